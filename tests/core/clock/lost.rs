//! A lost party's players and its GM are told nothing that is untrue of it, or that it could not know.

use rutter::cartography::drawing::spot;
use rutter::players::PlayersView;
use rutter::words::journal::{Edition, markdown};
use rutter::words::warnings;
use rutter::world::map::{HexMark, Place};

use super::*;

/// Adventuring, over hexes of 12 km, so two hours to a hex. The course runs north from the middle of a column.
fn going_north(rows: &[&str]) -> Trip {
    let plan = adventuring_plan(json!({"regions": [{}, {"type": "restless-sea"}]}));
    mapped(plan, 12 * KM, rows, &Vec::from_iter((0..=5).rev().map(|row| Hex(0, row))))
}

/// It stops two hexes south of where it set out, and believes that it is two to the north.
fn astray(trip: &mut Trip) -> &mut Trip {
    trip.enter(Order::StopAfter(Some(240))).stray(Heading::South, 6).run_on();
    assert_eq!((trip.now().hex(), trip.now().progress.believed_hex()), (Some(Hex(0, 7)), Some(Hex(0, 3))));
    trip
}

fn listed(trip: &Trip) -> Vec<(String, Hex)> {
    let landmarks = PlayersView::of(trip.game.sheet()).map.unwrap().landmarks;
    landmarks.into_iter().map(|landmark| (landmark.name, landmark.hex)).collect()
}

#[test]
fn what_it_finds_is_listed_where_it_believes_it_is_until_it_finds_the_way() {
    let mut trip = going_north(&["0"; 10]);
    let place = |row, name: &str, secret| Place { hex: Hex(0, row), name: name.into(), secret, ..Place::default() };
    trip.on_map(MapEdit::Places(vec![place(7, "Crypt", true), place(8, "Spire", false)]));
    astray(&mut trip).game.intend(Intent::Search(None)).unwrap();
    trip.type_in(trip.awaited().unwrap(), 20);
    assert_eq!(listed(&trip), [("Crypt".into(), Hex(0, 3)), ("Spire".into(), Hex(0, 4))]);

    let true_hex = trip.now().setup.map.unwrap().name_of(Hex(0, 7));
    let told = markdown(&trip.game, Edition::Players).unwrap() + &json!(PlayersView::of(trip.game.sheet())).to_string();
    assert!(told.contains("Crypt") && !told.contains(&true_hex), "{told}");

    trip.camp().navigate(20);
    assert_eq!(listed(&trip), [("Crypt".into(), Hex(0, 7)), ("Spire".into(), Hex(0, 8))]);
}

#[test]
fn the_false_trail_goes_when_it_finds_the_way() {
    let mut trip = going_north(&["0"; 10]);
    let trail = |trip: &Trip| {
        let view = PlayersView::of(trip.game.sheet());
        let hexes = view.map.unwrap().hexes;
        (view.trail, Vec::from_iter(hexes.iter().filter(|(_, cell)| cell.has(HexMark::Known)).map(|(hex, _)| hex.1)))
    };
    let down = |rows: &[i16]| Vec::from_iter(rows.iter().map(|row| spot(Hex(0, *row))));
    assert_eq!(trail(astray(&mut trip)), (down(&[5, 4, 3]), vec![3, 4, 5]));
    trip.camp().enter(Order::StopAfter(Some(120))).navigate(20).run_on();
    assert_eq!(trail(&trip), (down(&[5, 6, 7, 6]), vec![5, 6, 7]));
}

#[test]
fn it_is_not_warned_of_a_sea_that_it_only_believes_it_is_near() {
    let of_the_sea = |trip: &Trip| {
        let warnings = warnings(trip.game.sheet());
        warnings.iter().filter(|warning| warning.contains("shore") || warning.contains("at sea")).count()
    };
    let mut trip = going_north(&["0"; 10]);
    trip.paint(Brush::Region(Some(NEXT)), &[Hex(0, 3), Hex(0, 2)]);
    assert_eq!(of_the_sea(&trip), 1);
    assert!(trip.clone().navigate(20).camp().happened(Event::StoppedAtShore));

    // After three hours it believes that it is on the shore, and after four out at sea.
    trip.enter(Order::HaltAt(3 * HOUR)).stray(Heading::South, 6);
    assert_eq!((trip.time(), of_the_sea(&trip)), (3 * HOUR, 0));
    trip.enter(Order::StopAfter(Some(240))).run_on();
    assert_eq!((trip.now().progress.believed_hex(), of_the_sea(&trip)), (Some(Hex(0, 3)), 0));
    assert!(!trip.camp().happened(Event::StoppedAtShore) && of_the_sea(&trip) == 0);
}
