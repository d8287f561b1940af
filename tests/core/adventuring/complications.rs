//! The complication, terrain and obstacle tables.

use super::*;
use crate::support::Complication::*;

/// Ada is at +6, so [`PASS`] passes in difficult terrain too.
fn eventful(mut plan: Value) -> Trip {
    plan["options"]["encounters"] = json!("standard");
    plan["ada"]["bonuses"] = json!({"navigation": 6});
    adventuring(plan)
}

fn rows(plan: Value) -> Vec<Option<Complication>> {
    let mut trip = eventful(plan);
    assert_eq!(trip.navigate(PASS).dice(Purpose::Complication), "1d20");
    let met = |shown| trip.type_in(Purpose::Complication, shown).encounters().pop().and_then(|met| met.complication);
    (1..=20).map(met).collect()
}

fn takes(minutes: i32) -> Answer {
    Answer::Number(minutes)
}

fn picked(kind: Complication) -> Entry {
    Entry::Act(Act::Complicate(Some(kind)))
}

#[test]
fn each_row_of_the_table_gives_its_complication() {
    let rows = rows(json!({}));
    assert_eq!(rows[..10], [None; 10]);
    assert_eq!(rows[10..15], [FairCombat, UnfairCombat, UnfairCombat, UnfairCombat, UnfairCombat].map(Some));
    assert_eq!(rows[15..], [Exploration, Social, Astray, DifficultTerrain, Obstacle].map(Some));
}

#[test]
fn the_combat_rows_can_be_swapped() {
    let rows = rows(json!({"options": {"combat_rows": "swapped"}}));
    assert_eq!(rows[10..16], [UnfairCombat, FairCombat, FairCombat, FairCombat, FairCombat, Exploration].map(Some));
}

#[test]
fn the_daily_roll_can_be_turned_off() {
    assert!(!adventuring(json!({"options": {"encounters": "none"}})).asks(Purpose::Complication));
}

#[test]
fn one_navigation_check_follows_each_complication_at_its_hour() {
    assert_eq!(eventful(json!({})).type_in(Purpose::Complication, 10).navigate(PASS).missing(), []);
    for row in [11, 12, 16, 17, 18, 20] {
        let mut trip = eventful(json!({}));
        assert_eq!(trip.meet(row, 7).dice(Purpose::EncounterHour), "1d10");
        assert_eq!(trip.navigate(PASS).navigation().dc, 18);
        assert_eq!(trip.clone().navigate(PASS).camp().spot(), [0.0, 60.0], "row {row}");
        assert_eq!(trip.stray(Heading::East, 4).camp().spot(), [24.0, 36.0], "row {row}");
    }
}

#[test]
fn the_check_after_a_complication_can_end_a_wander() {
    let mut trip = adventuring(json!({"options": null}));
    assert_eq!(trip.meet(17, 3).stray(Heading::South, 6).navigate(PASS).camp().spot(), [0.0, -12.0 + 48.0]);
}

#[test]
fn the_gm_says_how_long_a_fight_or_an_obstacle_takes() {
    for (row, asked) in [(11, true), (12, true), (16, true), (17, true), (18, false), (19, false), (20, true)] {
        let mut trip = eventful(json!({}));
        assert_eq!(trip.meet(row, 3).navigate(PASS).asks(AdventuringPurpose::Delay), asked, "row {row}");
        if asked {
            trip.answer(AdventuringPurpose::Delay, takes(90)).navigate(PASS).camp();
            assert_eq!((trip.distance(), trip.prompts()), (8.5 * 6.0, vec![Purpose::Outcome]), "row {row}");
        }
    }
}

#[test]
fn a_delay_ends_at_nightfall_and_leaves_the_check_to_the_dawn() {
    let mut trip = eventful(json!({}));
    assert_eq!(
        trip.meet(20, 3).navigate(PASS).answer(AdventuringPurpose::Delay, takes(100_000)).camp().distance(),
        12.0
    );
    assert_eq!(trip.type_in(Purpose::Complication, 1).navigate(PASS).camp().distance(), 72.0);
}

#[test]
fn difficult_terrain_runs_for_1d10_miles_at_half_speed_and_dr_24() {
    for (switch, km) in [("miles", 8.0), ("km", 5.0)] {
        let mut trip = eventful(json!({"options": {"terrain_length": switch}}));
        assert_eq!(trip.meet(19, 2).type_in(Purpose::TerrainLength, 5).dice(Purpose::TerrainLength), "1d10");
        assert_eq!((trip.navigation().dc, trip.navigate(PASS).navigation().dc), (18, 24));
        // Each km of it takes the time of two.
        assert_eq!((trip.navigate(PASS).camp().distance(), trip.stat(Stat::RoughAhead)), (60.0 - km, 0), "{switch}");
    }
}

#[test]
fn difficult_terrain_lasts_overnight() {
    let mut trip = eventful(json!({}));
    trip.meet(19, 10).type_in(Purpose::TerrainLength, 10).navigate(PASS).navigate(PASS).camp();
    assert_eq!((trip.distance(), trip.type_in(Purpose::Complication, 1).navigation().dc), (57.0, 24));
    assert_eq!(trip.navigate(PASS).camp().distance(), 57.0 + 60.0 - 13.0);
}

#[test]
fn a_lost_party_can_wander_out_of_difficult_terrain() {
    let mut trip = eventful(json!({"options": {"terrain_length": "km"}}));
    trip.meet(19, 1).type_in(Purpose::TerrainLength, 3).navigate(PASS).stray(Heading::South, 2);
    assert_eq!(trip.navigation().dc, 18);
    assert_eq!(trip.navigate(PASS).camp().spot(), [0.0, -3.0 - 6.0 + 48.0]);
}

#[test]
fn difficult_terrain_on_difficult_ground_counts_once() {
    let mut trip = eventful(json!({"leg": {"difficult": true}}));
    assert_eq!(trip.meet(19, 1).navigate(PASS).navigation().dc, 24);
    assert_eq!(trip.navigate(PASS).camp().distance(), 30.0);
}

fn assert_rows(row: u16, table: Purpose, words: [&str; 10]) {
    let mut trip = eventful(json!({}));
    assert_eq!(trip.meet(row, 1).navigate(PASS).dice(table), "1d10");
    for (shown, word) in (1..).zip(words) {
        let text = trip.type_in(table, shown).encounters().remove(0).text;
        assert!(text.to_lowercase().contains(word), "{shown} is {text}, and should be {word}");
    }
}

#[test]
fn a_d10_names_the_terrain() {
    let words = ["mud", "snow", "ice", "broken", "forest", "flood", "quicksand", "steep", "bog", "battlefield"];
    assert_rows(19, Purpose::Terrain, words);
}

#[test]
fn snow_is_2d10_decimetres_deep() {
    let mut trip = eventful(json!({}));
    assert_eq!(trip.meet(19, 1).navigate(PASS).type_in(Purpose::Terrain, 2).dice(Purpose::Depth), "2d10");
    assert!(trip.type_in(Purpose::Depth, 13).encounters()[0].text.contains(" 13 decimetres"));
    assert!(!trip.type_in(Purpose::Terrain, 1).asks(Purpose::Depth));
}

#[test]
fn a_d10_names_the_obstacle() {
    let words = ["gorge", "river", "band", "cliff", "camp", "slide", "lake", "fog", "lava", "frozen"];
    assert_rows(20, Purpose::Obstacle, words);
}

#[test]
fn the_gm_can_pick_or_roll_as_many_more_as_they_like() {
    let mut trip = eventful(json!({}));
    trip.meet(11, 9).enter(picked(Obstacle)).enter(Entry::Act(Act::Complicate(None)));
    trip.type_in(Purpose::EncounterHour.nth(1), 2);
    trip.type_in(Purpose::Complication.nth(2), 17).type_in(Purpose::EncounterHour.nth(2), 5);
    trip.navigate(PASS).answer(AdventuringPurpose::Delay.nth(1), takes(60)).navigate(PASS).navigate(PASS);
    let met: Vec<_> = trip.encounters().iter().map(|met| met.complication.unwrap()).collect();
    assert_eq!(met, [Obstacle, Social, FairCombat], "in the order of their hours: 2, 5 and 9");
    assert_eq!(trip.navigate(PASS).camp().distance(), 54.0);
}

#[test]
fn an_added_complication_takes_no_die_from_another_check() {
    let mut trip = adventuring(json!({"options": null}));
    trip.meet(18, 7).navigate(PASS).stray(Heading::East, 4);
    trip.enter(picked(Social)).type_in(Purpose::EncounterHour.nth(1), 2);
    assert_eq!(trip.navigate(PASS).camp().spot(), [24.0, 36.0]);
}

#[test]
fn terrain_that_the_party_has_not_reached_waits_for_the_morning() {
    for (order, travels) in [(Order::StopAfter(Some(120)), true), (Order::Rest(true), false)] {
        let mut trip = adventuring(json!({}));
        trip.enter(order).enter(picked(DifficultTerrain)).type_in(Purpose::EncounterHour.nth(1), 9);
        trip.type_in(Purpose::TerrainLength.nth(1), 5);
        if travels {
            trip.navigate(PASS);
        }
        assert_eq!((trip.camp().stat(Stat::RoughAhead), trip.navigation().dc), (8 * KM, 24));
    }
}

#[test]
fn a_party_that_arrives_first_never_meets_the_complication() {
    let mut trip = eventful(json!({"leg": {"km": 12}}));
    assert!(!trip.clone().meet(18, 2).navigate(PASS).navigate(PASS).camp().happened(Event::ArrivedFirst));
    assert!(trip.meet(19, 3).navigate(PASS).camp().happened(Event::ArrivedFirst));
    assert_eq!((&trip.changes()[..], trip.asks(Purpose::Complication)), ("", false));
}
