//! Presets, and the gifts that a character sheet proposes.

use rutter::import::party::{Arrival, welcome};
use rutter::view::arrivals::ArrivalView;
use rutter::view::gifts::{GiftCard, on_offer};

use super::*;
use crate::foundry::{WREN, actor};

fn arrival(trip: &Trip) -> Arrival {
    let mut sheet: Value = serde_json::from_str(WREN).unwrap();
    sheet["items"].as_array_mut().unwrap().extend([
        json!({"type": "spell", "name": "Goodberry"}),
        json!({"type": "spell", "name": "Somebody’s Tiny Hut (ritual)"}),
        json!({"type": "feat", "name": "Natural Explorer: Swamp"}),
        json!({"type": "feat", "name": "Natural Explorer (Mountains)"}),
        json!({"type": "consumable", "name": "Scroll of Create Food and Water"}),
        json!({"type": "equipment", "name": "Decanter of Endless Water", "system": {"quantity": 0}}),
    ]);
    Arrival::among(&trip.state().setup.party, &[], actor(&sheet.to_string()))
}

fn proposed(trip: &Trip, arrival: &Arrival) -> Vec<String> {
    let views = ArrivalView::all(std::slice::from_ref(arrival), &trip.state().setup.party, Ruleset::FiveE);
    views[0].proposals.iter().map(|proposal| proposal.label.clone()).collect()
}

fn bring_in(trip: &mut Trip, arrival: Arrival) -> Vec<String> {
    trip.game.enter(welcome(&trip.state().setup, &[arrival])).unwrap();
    GiftCard::all(trip.game.sheet(), BO).into_iter().map(|card| card.title).collect()
}

#[test]
fn a_sheet_proposes_the_gifts_that_it_has_and_only_those_confirmed_come_in() {
    let mut trip = five_e(json!({}));
    let mut wren = arrival(&trip);
    let explorer = "Natural Explorer: never lost, double forage, sure-footed, only in Mountain and Swamp";
    assert_eq!(proposed(&trip, &wren), ["Goodberry: feeds 10", "Tiny Hut: shelters", explorer]);
    assert_eq!(bring_in(&mut trip.clone(), wren.clone()), [""; 0]);
    [("Goodberry", true), ("Tiny Hut", true), ("Tiny Hut", false)]
        .into_iter()
        .for_each(|(name, is)| wren.actor.confirm(name, is));
    assert_eq!(bring_in(&mut trip, wren), ["Goodberry"]);

    // A later sheet keeps that one, and proposes only the others.
    let mut again = arrival(&trip);
    assert_eq!(proposed(&trip, &again), ["Tiny Hut: shelters", explorer]);
    again.actor.confirm("Natural Explorer", true);
    assert_eq!(bring_in(&mut trip, again), ["Goodberry", "Natural Explorer"]);
}

#[test]
fn every_gift_on_offer_can_be_added_and_none_is_offered_where_it_would_do_nothing() {
    for (rule_set, useless) in [
        (five_a as fn(Value) -> Trip, &["Create or Destroy Water", "Decanter of Endless Water"][..]),
        (adventuring, &["Tiny Hut", "Instant Fortress", "Eyes of the Eagle"]),
        (five_e, &[]),
    ] {
        let mut trip = rule_set(json!({}));
        let offers = on_offer(&trip.state().setup);
        let names = GiftPreset::ALL.iter().map(|preset| preset.name);
        assert_eq!(names.filter(|name| offers.iter().all(|(_, label)| label != name)).collect::<Vec<_>>(), useless);
        for (gifts, _) in offers {
            trip.enter(Edit::Traveller(ADA, Traveller { gifts, ..Traveller::new("Ada", Kind::Character) }.into()));
            assert_eq!(GiftCard::all(trip.game.sheet(), ADA).len(), 1);
        }
    }
}
