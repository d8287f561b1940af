//! Playing day after day until something needs the GM. The usual party walks 16 miles a day.

use rutter::play::{Game, Stop};
use rutter::save;

use super::*;

/// Why it stopped, and the day that it stopped on.
fn skip(trip: &mut Trip) -> (Stop, u32) {
    (trip.game.fast_forward(40).unwrap().stop, trip.day())
}

fn skip_from(changes: Value) -> (Stop, u32) {
    skip(&mut five_a(changes))
}

#[test]
fn it_stops_on_arrival_and_then_refuses() {
    let mut trip = five_a(json!({"leg": {"miles": 40}}));
    assert_eq!([skip(&mut trip), skip(&mut trip)], [(Stop::Arrived, 3), (Stop::Arrived, 4)]);
    assert!(trip.game.fast_forward(40).unwrap_err().to_string().contains("has arrived"));
    assert_eq!(trip.day(), 4);
}

#[test]
fn it_stops_once_at_a_border() {
    for miles in [20, 32] {
        let mut trip = five_a(json!({"regions": [{}, {}], "route": [{"miles": miles}, {"miles": 64}]}));
        assert_eq!([skip(&mut trip), skip(&mut trip)], [(Stop::Border, 3), (Stop::Arrived, 6)]);
    }
}

#[test]
fn it_stops_after_passing_through_a_region() {
    let route = json!([{"miles": 20}, {"miles": 2}, {"region": "Home"}]);
    assert_eq!(skip_from(json!({"regions": [{}, {}], "route": route})), (Stop::Border, 3));
}

#[test]
fn it_stops_for_low_supplies_before_anyone_is_hungry() {
    let mut trip = five_a(json!({"supply": 5}));
    assert_eq!([(); 3].map(|()| skip(&mut trip)), [(Stop::LowStores, 5), (Stop::LowStores, 6), (Stop::Hunger, 7)]);

    let mut plan = wanderer("moderate", 100_000);
    (plan["water_gal"], plan["party"][0]["forage"]) = (json!(4), json!(false));
    assert_eq!(skip(&mut Trip::open(&plan.to_string())), (Stop::LowStores, 4));
}

#[test]
fn it_stops_when_somebody_is_doomed() {
    assert_eq!(skip_from(json!({"supply": 0, "ada": {"fatigue": 6}})), (Stop::Peril, 2));
}

/// At a crawl the party loses three quarters of a day on a slow pursuer.
#[test]
fn it_stops_at_a_meeting() {
    let mut trip = five_a(json!({"pursuer": {"name": "Riders", "days": 2}}));
    assert_eq!(skip(trip.enter(Edit::Pace(Pace::Crawl))), (Stop::Meeting, 3));
    assert!(trip.asks(Purpose::NewGap));
}

#[test]
fn it_stops_at_the_dawn_of_each_encounter() {
    let mut by_hand = five_a(json!({"options": null}));
    let mut skipping = by_hand.clone();
    for _ in 0..4 {
        while by_hand.camp_with_app_dice().encounters().is_empty() {}
        assert_eq!(skip(&mut skipping), (Stop::Encounter, by_hand.day()));
        assert_eq!(skipping.state(), by_hand.state());
        assert_eq!(skip(&mut skipping), (Stop::Met, by_hand.day()));
    }
}

#[test]
fn it_stops_at_a_fight_that_dawn_did_not_foretell() {
    let mut trip = five_a(json!({"ada": {"activity": "befriend-animal"}}));
    let mut by_hand = trip.clone();
    while !by_hand.camp_with_app_dice().prompts().contains(&Purpose::Fight) {}
    assert_eq!(skip(&mut trip), (Stop::Incident, by_hand.day() - 1));
    assert!(trip.asks(Purpose::Fight.of(ADA)));
}

#[test]
fn it_stops_at_its_limit() {
    assert_eq!(skip_from(json!({})), (Stop::Enough, 41));
}

/// Forty days reach into a packed volume of the history.
#[test]
fn one_undo_takes_all_of_it_back() {
    let mut trip = five_a(json!({}));
    trip.camp().enter(Edit::Pace(Pace::Normal));
    let exported = |game: &Game| save::export(game.journey()).unwrap();
    let before = exported(&trip.game);
    assert_eq!(skip(&mut trip), (Stop::Enough, 42));
    let after = exported(&trip.game);

    for mut game in [Trip::open(&after).game, trip.game] {
        game.undo().unwrap();
        assert_eq!(exported(&game), before);
        game.redo().unwrap();
        assert_eq!(exported(&game), after);
    }
}
