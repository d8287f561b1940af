//! Exact figures at +5, by enumerating the dice through the engine.

use super::*;

#[test]
fn navigation_in_a_forest() {
    for (pace, chance) in [("slow", 319.0 / 400.0), ("normal", 11.0 / 20.0)] {
        let mut trip = off_road("forest", json!({"pace": pace, "ada": {"bonuses": {"survival": 5}}}));
        // One hour has room for one check.
        trip.enter(Order::StopAfter(Some(60)));
        assert_close(each_day(&trip, &[(Purpose::LostHeading, 1)], |state, _| (!state.is_lost()).into()), chance);
    }
}

#[test]
fn foraging_in_grassland() {
    for (pace, pounds) in [("normal", 121.0 / 40.0), ("fast", 1331.0 / 800.0)] {
        let ada = json!({"activity": "forage", "abilities": {"wis": 14}, "bonuses": {"survival": 5}});
        let trip = five_e(json!({"pace": pace, "ada": ada}));
        for store in [Stat::Food, Stat::Water] {
            assert_close(each_day(&trip, &[], |state, _| state.stat(store) as f64 / 4.0 - 49.0), pounds);
        }
    }
}

#[test]
fn ten_hours_at_a_fast_pace() {
    let mut trip = five_e(json!({"pace": "fast"}));
    trip.enter(Order::PressOn(120));
    for (hour, dc) in [(1, 11), (2, 12)] {
        let save = Purpose::ForcedMarch.of(ADA).nth(hour);
        assert_eq!(trip.terms(save).dc, dc);
        trip.type_in(save, 20);
    }
    assert_eq!(trip.camp().distance(), 37.5);
}
