//! Mounts and vehicles: their speed, and what they can carry.

use super::*;

fn horse() -> Value {
    json!({"kind": "animal", "km_per_hour": 10.5})
}

/// Ada, at 200 lb, on a horse. The stores weigh 10 + 5 × 8 lb.
fn riding(pace: &str, capacity: u32) -> Trip {
    let horse = json!({"kind": "animal", "km_per_hour": 10, "capacity_lb": capacity, "load_lb": 30});
    adventuring(json!({"pace": pace, "food_lb": 10, "water_gal": 5, "party": [{"rides": "Bo", "load_lb": 200}, horse]}))
}

#[test]
fn a_rider_goes_at_the_speed_entered_for_the_mount() {
    let km = |pace| a_day(json!({"pace": pace, "party": [{"rides": "Bo"}, horse()]}));
    assert_eq!(["slow", "moderate", "fast"].map(km), [52.5, 105.0, 210.0]);
}

#[test]
fn the_slowest_member_sets_the_speed() {
    assert_eq!(a_day(json!({"party": [{"rides": "Bo"}, horse(), {}]})), 60.0);
    assert_eq!(a_day(json!({"party": [{"rides": "Bo"}, horse(), {"kind": "wagon", "km_per_hour": 4}]})), 40.0);
}

#[test]
fn the_rider_of_a_dead_mount_walks() {
    let mut trip = riding("moderate", 500);
    assert_eq!(trip.set(Stat::Dead.of(BO), 1).navigate(PASS).camp().distance(), 60.0);
}

#[test]
fn riders_cargo_and_stores_count_against_capacity() {
    assert_eq!(
        riding("moderate", 280).game.sheet().consult(|today| today.rules().burden(today)),
        Some((200 + 30 + 10 + 40, 280))
    );
    for (capacity, km) in [(280, 100.0), (279, 60.0)] {
        let mut trip = riding("moderate", capacity);
        assert_eq!((trip.navigate(PASS).camp().distance(), trip.happened(Event::Overloaded)), (km, km == 60.0));
    }
}

#[test]
fn room_on_one_carrier_does_not_lighten_anothers_rider() {
    let carrier = |capacity: u32| json!({"kind": "animal", "km_per_hour": 10, "capacity_lb": capacity});
    let km = |capacity| a_day(json!({"party": [{"rides": "Bo", "load_lb": 200}, carrier(capacity), carrier(5_000)]}));
    assert_eq!([200, 199].map(km), [100.0, 60.0]);
}

#[test]
fn a_vehicle_carries_a_mount_and_all_that_is_on_it() {
    let trip = adventuring(json!({"food_lb": 0, "water_gal": 0, "party": [
        {"rides": "Bo", "load_lb": 200},
        {"kind": "animal", "rides": "Cy", "load_lb": 30, "capacity_lb": 400},
        {"kind": "galley", "capacity_lb": 9_000},
    ]}));
    assert_eq!(trip.game.sheet().consult(|today| today.rules().burden(today)), Some((230, 9_000)));
}

#[test]
fn an_overloaded_party_cannot_go_fast() {
    for (capacity, edge, km) in [(280, Edge::Disadvantage, 200.0), (279, Edge::Normal, 60.0)] {
        let mut trip = riding("fast", capacity);
        assert_eq!((trip.navigation().edge, trip.navigate(PASS).camp().distance()), (edge, km));
    }
}

#[test]
fn a_mount_that_is_dead_or_gone_is_not_offered() {
    let away = json!({"kind": "animal", "features": ["away"]});
    let mut trip = adventuring(json!({"party": [{}, horse(), horse(), away]}));
    let state = &trip.set(Stat::Dead.of(BO), 1).game.sheet().state;
    assert_eq!(rutter::view::party::carriers(state, ADA, Kind::Character), [(CY, "Cy".into())]);
}
