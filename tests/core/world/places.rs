//! Coming to places, and coming to know of them.

use rutter::play::Stop;

use super::*;

fn visits(trip: &Trip) -> Vec<(Nearness, Seconds, bool)> {
    let visit = |fact: &Fact| if let Fact::Visited(visit) = fact { Some(*visit) } else { None };
    trip.sheet().facts.iter().filter_map(visit).map(|visit| (visit.nearness, visit.after / HOUR, visit.known)).collect()
}

#[test]
fn a_place_is_known_already_found_on_sight_or_hidden() {
    let mut trip = five_a_explorer(json!({}));
    trip.add_place(Hex(4, 9), "City", PlaceKind::Settlement, Visibility::Known);
    trip.add_place(Hex(0, 2), "Tower", PlaceKind::Ruin, Visibility::Visible);
    let cache = trip.add_place(Hex(0, 2), "Cache", PlaceKind::Lair, Visibility::Hidden);
    assert_eq!(trip.places_shown(), ["City"]);
    assert_eq!(trip.step(Direction::South).places_shown(), ["Tower", "City"]);
    assert_eq!(trip.step(Direction::South).places_shown(), ["Tower", "City"]);
    assert_eq!(trip.at_dusk(Act::Reveal(cache)).places_shown(), ["Cache", "Tower", "City"]);
}

#[test]
fn a_new_place_is_secret() {
    let map = five_a_explorer(json!({})).state().setup.map.unwrap();
    assert_eq!(map.new_place(Hex(0, 0)).visibility(), Visibility::Hidden);
}

#[test]
fn the_gm_is_told_of_a_hidden_place_on_passing_beside_it_and_on_entering() {
    let mut trip = going_south(json!({}));
    trip.add_place(Hex(0, 2), "Cache", PlaceKind::Lair, Visibility::Hidden);
    // The hexes begin 3 and 9 miles down, in the second hour and the fifth.
    assert_eq!(visits(&trip), [(Nearness::Beside, 1, false), (Nearness::Entered, 4, false)]);
}

#[test]
fn fast_forward_stops_on_the_day_that_the_party_passes_a_place() {
    let mut trip = going_south(json!({}));
    trip.add_place(Hex(1, 7), "Cache", PlaceKind::Lair, Visibility::Hidden);
    // The first hex beside it begins 39 miles down, on day 3.
    assert_eq!((trip.game.fast_forward(30).unwrap().stop, trip.day()), (Stop::Secret, 3));
    // 66 miles end on day 5.
    assert_eq!((trip.game.fast_forward(30).unwrap().stop, trip.day()), (Stop::Arrived, 5));
}

#[test]
fn arrival_names_the_place() {
    let mut trip = going_south(json!({}));
    trip.add_place(Hex(0, 1), "Abbey", PlaceKind::Temple, Visibility::Visible);
    assert_eq!(visits(trip.make_for(Hex(0, 1))).last(), Some(&(Nearness::Arrived, 3, true)));
}

#[test]
fn an_adventuring_party_comes_to_places_at_its_own_pace() {
    let mut trip = to_the_lost_city(&outward());
    // At 6 km an hour it is beside the hut after 35 km. The hut is never in its path.
    assert_eq!(visits(trip.navigate(20)), [(Nearness::Beside, 35 / 6, true)]);
    assert_eq!(trip.camp().places_shown(), ["Home", "Witch Hut"]);
}
