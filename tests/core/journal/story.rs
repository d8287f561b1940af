//! The journal says what happened.

use rutter::words::Phrases;

use super::*;

#[test]
fn every_activity_with_a_check_has_its_own_words_for_each_grade() {
    for ruleset in Ruleset::ALL {
        let deeds: Phrases = serde_json::from_str(ruleset.profile().wording.deeds).unwrap();
        assert!(ruleset.built_in().activities().all(|activity| deeds.contains_key(activity.id())));
        for (id, grades) in deeds {
            assert!(Activity::parse(&id).is_ok() || Purpose::parse(&id).is_ok(), "{id}");
            assert_eq!(grades.iter().collect::<std::collections::BTreeSet<_>>().len(), Grade::ALL.len(), "{id}");
        }
    }
}

#[test]
fn a_chase_is_told_with_the_check_that_moved_it() {
    let pursuer = json!({"name": "The riders", "days": 2, "passive_survival": 14});
    let mut trip = five_a(json!({"pursuer": pursuer, "party": [{"activity": "cover-tracks"}, {"activity": "busk"}]}));
    trip.roll(ADA, SUCCESS).roll(BO, FAILURE).camp();
    let told = ["Ada hid the trail, and the riders fell a day behind.", "Supper left 48 Supply."];
    assert_eq!(page(&trip, Edition::Gm, 1)[2..], told);
}

#[test]
fn only_the_saves_that_failed_are_told_and_those_together() {
    let mut trip = five_a(json!({"party": [{}, {}, {}], "region": {"type": "haunted-lands"}}));
    for (who, natural) in [(ADA, FAILURE), (BO, SUCCESS), (CY, FAILURE)] {
        trip.type_in(FiveAPurpose::NightTerrors.of(who), natural);
    }
    let told = ["Supper left 47 Supply.", "Ada and Cy lay awake with the horrors, and took a level of strife."];
    assert_eq!(page(trip.camp(), Edition::Players, 1)[2..], told);
}

#[test]
fn play_uses_the_journals_words() {
    use rutter::view::play::{ItemView, PlayView};
    let mut trip = five_a(json!({"ada": {"activity": "pathfinding"}, "leg": {"road": false}}));
    let view = PlayView::of(trip.roll(ADA, SUCCESS).game.sheet());
    assert_eq!(
        view.rows[0].assignments[0].items[1..],
        [ItemView::Result("Picked a way through, at half speed".into())]
    );
    assert_eq!(page(&trip, Edition::Gm, 1)[2], "Ada picked a way through, at half speed.");
}

#[test]
fn a_foragers_food_and_water_are_one_haul() {
    let mut trip = five_e(json!({"ada": {"activity": "forage"}}));
    trip.roll(ADA, 20).amount(ADA, 4).type_in(Purpose::Yield.of(ADA).nth(1), 2).camp();
    let told = page(&trip, Edition::Players, 1).join(" ");
    assert!(told.contains("Ada went foraging, and brought in 4 lb of food and 2 gal of water."), "{told}");
}

#[test]
fn a_save_that_is_failed_hour_after_hour_is_told_once() {
    let mut trip = five_e(json!({}));
    trip.enter(Order::PressOn(180));
    while let Some(key) = trip.missing().first().copied() {
        trip.type_in(key, 1);
    }
    let told = page(trip.camp(), Edition::Gm, 1);
    let saves: Vec<_> = told.iter().filter(|line| line.contains("forced march")).collect();
    assert_eq!(saves, ["Ada flagged on the forced march, and took 3 levels of exhaustion."]);
}

#[test]
fn a_party_that_stays_lost_is_said_to() {
    let mut trip = five_e(json!({"region": {"type": "forest"}, "leg": {"road": false}}));
    for nth in 0..3 {
        trip.type_in(Purpose::Navigation.of(ADA).nth(nth), 1).type_in(Purpose::LostHours.nth(nth), 1);
    }
    trip.type_in(Purpose::Navigation.of(ADA).nth(3), 20).camp();
    let told = [
        "Ada misread the land, and the party lost its way.",
        "Ada misread the land, and the party stayed lost (twice).",
        "Ada took good bearings, and the party found the way again.",
    ];
    assert_eq!(page(&trip, Edition::Gm, 1)[2..5], told);
}

#[test]
fn a_supper_that_leaves_the_water_finishes_only_the_food() {
    let mut trip = five_e(json!({"food_lb": 1, "weather": "rain"}));
    let told = page(trip.camp(), Edition::Players, 1);
    assert_eq!(told[2..], ["There was fresh water to hand.", "Supper finished the food."]);
}

#[test]
fn a_reason_is_kept_and_names_the_number_that_it_is_for() {
    let mut trip = five_a(json!({}));
    trip.act(Act::Set { tally: Stat::Supply.into(), to: 9, note: "Rats".into() }).act(adjust(
        Stat::Coin.of(ADA),
        1,
        "Alms",
    ));
    let told = page(trip.camp(), Edition::Gm, 1);
    assert_eq!(told[told.len() - 2..], ["Supply changed: Rats.", "Ada: Coin changed: Alms."]);
}

#[test]
fn an_amount_that_two_travellers_share_is_said_of_each() {
    let mut trip = five_a(json!({"party": [{}, {}]}));
    trip.game.stay(Stay::new(Quarters::Settlement, None), 1).unwrap();
    let told = page(&trip, Edition::Gm, 1).join(" ");
    assert!(told.contains("Ada and Bo each paid 1 gp"), "{told}");
}
