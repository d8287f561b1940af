//! What the GM's map shows, and what its tools enter.

use rutter::cartography::{Atlas, drawing};
use rutter::view::map::{self, PartySpots};
use rutter::view::palette::{self, Paint};
use rutter::view::place::{self, Knowledge};

use super::*;

const CACHE: PlaceId = PlaceId(Hex(1, 0), 0);

/// The party is in the first hex, beside a new place.
fn beside_a_cache() -> Trip {
    let mut trip = five_a_on(&["0r*5"; 3], &east_to(4));
    let cache = Place { name: "Cache".into(), ..trip.state().setup.map.unwrap().new_place(CACHE.0) };
    trip.on_map(MapEdit::Place(cache));
    trip
}

fn is_marked_secret(trip: &Trip) -> bool {
    let sheet = trip.game.sheet();
    Atlas::of(&sheet.state.setup, &map::chart(sheet)).unwrap().landmarks[0].is_secret
}

#[test]
fn a_terrain_makes_its_region_once_and_in_the_tap_that_paints_it() {
    let mut trip = five_a_on(&["0*5"; 3], &east_to(1));
    let marsh = palette::terrains(&trip.state()).into_iter().find(|pot| pot.name == "Unrelenting Marsh").unwrap();
    for hex in [Hex(3, 1), Hex(4, 2)] {
        let tap = marsh.paint.over(&trip.state(), &[hex]).unwrap();
        trip.game.enter(tap).unwrap();
        assert_eq!(trip.state().setup.map.unwrap().hexes.get(hex).region(), Some(RegionId(4)));
    }
    let state = trip.state();
    assert_eq!(state.setup.regions.len(), 4 + 1);
    assert_eq!(marsh.paint.over(&state, &[Hex(3, 1)]), None);
    assert!(marsh.paint.is_like(Paint::Brush(Brush::Region(Some(RegionId(4)))), &state));
    assert_eq!(palette::regions(&state).len(), 4, "the marsh has one pot, among the terrains");
}

#[test]
fn a_new_place_is_secret_until_it_is_revealed_and_can_be_hidden_again() {
    let mut trip = beside_a_cache();
    let knowledge = |trip: &Trip| Knowledge::of(trip.game.sheet(), CACHE);
    assert_eq!((knowledge(&trip), is_marked_secret(&trip)), (Knowledge::Unknown, true));
    trip.act(Act::Reveal(CACHE));
    assert_eq!((knowledge(&trip), is_marked_secret(&trip)), (Knowledge::Known, false));
    trip.camp();
    assert_eq!(knowledge(&trip), Knowledge::Known);
    let cache = trip.state().setup.place(CACHE).unwrap().clone();
    trip.game.enter(place::conceal(cache)).unwrap();
    assert_eq!((knowledge(&trip), is_marked_secret(&trip)), (Knowledge::Unknown, true));
}

#[test]
fn at_dawn_the_party_is_drawn_in_its_camp_and_has_seen_nothing_of_the_days_road() {
    let trip = beside_a_cache();
    let sheet = trip.game.sheet();
    assert_eq!(PartySpots::of(sheet).party, Some(drawing::spot(Hex(0, 0))));
    assert!(!map::chart(sheet).seen.contains(&Hex(2, 0)));
}

#[test]
fn the_open_steps_leave_out_the_edge_and_what_is_barred() {
    let mut trip = five_a_on(&["0*5"; 3], &east_to(1));
    trip.paint(Brush::Mark(HexMark::Impassable, true), &[Hex(0, 1)]);
    assert_eq!(map::open_steps(&trip.now()), [Hex(1, 0)]);
    assert_eq!(map::direction_to(&trip.now(), Hex(0, 1)), Some(Direction::South));
    assert_eq!(map::direction_to(&trip.now(), Hex(0, 2)), None);
}

#[test]
fn a_dragged_road_leaves_out_the_corners_that_it_clipped() {
    assert_eq!(palette::thinned(&[Hex(0, 0), Hex(1, 0), Hex(0, 1), Hex(0, 2)]), [Hex(0, 0), Hex(0, 1), Hex(0, 2)]);
    let ring = Hex(2, 2).neighbours();
    assert_eq!(palette::thinned(&ring), ring);
}
