//! Searching a hex.

use super::*;

fn searching(mut trip: Trip) -> (Trip, Key) {
    trip.add_place(trip.hex(), "Cache", PlaceKind::Lair, Visibility::Hidden);
    let key = trip.intend(Intent::Search(None)).missing()[0];
    assert_eq!(key.purpose, Purpose::Search);
    (trip, key)
}

#[test]
fn a_search_takes_two_hours_and_finds_what_is_hidden_on_a_pass() {
    for (trip, dc, hours) in [(five_a_explorer(json!({})), 14, 8), (adventuring_explorer(json!({})), 18, 10)] {
        let (mut trip, key) = searching(trip);
        assert_eq!(trip.terms(key).dc, i32::from(dc));
        assert_eq!(trip.clone().type_in(key, dc - 1).places_shown(), [""; 0]);
        assert_eq!(trip.type_in(key, dc).places_shown(), ["Cache"]);
        assert_eq!(trip.hours_left(), (hours - 2) * HOUR);
    }
}

#[test]
fn its_time_and_its_dc_can_be_edited() {
    let changes = || json!({"options": {"search_minutes": 60}, "region": {"search_dc": 7}});
    for (trip, hours) in [(five_a_explorer(changes()), 8), (adventuring_explorer(changes()), 10)] {
        let (mut trip, key) = searching(trip);
        assert_eq!((trip.terms(key).dc, trip.type_in(key, 7).hours_left()), (7, (hours - 1) * HOUR));
    }
}

#[test]
fn the_best_placed_searches_with_the_best_skill() {
    let (trip, key) = searching(five_a_explorer(json!({"party": [{}, {"bonuses": {"investigation": 5}}]})));
    assert_eq!((key.who, trip.die(key).attempt.as_ref().unwrap().skill), (Some(BO), Skill::Investigation));
}

#[test]
fn a_search_at_dawn_comes_out_of_the_days_march() {
    let (mut trip, key) = searching(going_south(json!({})));
    assert_eq!(trip.type_in(key, FAILURE).walked_today(), 12 * MILE);
}
