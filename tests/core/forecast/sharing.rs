//! A tap copies nothing large, and a forecast is sent no more than it reads.

use std::sync::Arc;

use rutter::world::map::{Hex, Place};

use super::*;

fn with_a_place_added_today() -> Trip {
    let mut trip = adventuring_on(&["0*12"], &east_to(11));
    let (name, notes) = ("Oxby".into(), "The reeve is a thief.".into());
    trip.on_map(MapEdit::Place(Place { hex: Hex(1, 0), name, notes, haven: true, ..Place::default() }));
    trip
}

#[test]
fn a_die_does_not_make_todays_edits_again() {
    let mut trip = with_a_place_added_today();
    let before = trip.state().setup;
    let after = &trip.navigate(20).game.sheet().state.setup;
    assert!(Arc::ptr_eq(before.map.as_ref().unwrap(), after.map.as_ref().unwrap()));
    assert!(Arc::ptr_eq(&before.party, &after.party) && Arc::ptr_eq(&before.regions, &after.regions));
}

#[test]
fn undo_and_redo_keep_todays_edits_in_step() {
    let mut trip = with_a_place_added_today();
    trip.navigate(20).camp();
    let mut places_after = |step: fn(&mut rutter::play::Game) -> rutter::fault::Result| {
        step(&mut trip.game).unwrap();
        trip.state().setup.map.unwrap().places.len()
    };
    assert_eq!([(); 3].map(|()| places_after(|game| game.undo())), [1, 1, 0]);
    assert_eq!([(); 3].map(|()| places_after(|game| game.redo())), [1, 1, 1]);
}

#[test]
fn a_forecast_is_the_same_without_the_words_of_places() {
    let trip = with_a_place_added_today();
    let sent = json!(now(&trip).abridged()).to_string();
    assert!(!sent.contains("Oxby") && !sent.contains("reeve"));
    for trip in samples().into_iter().chain([trip]) {
        let abridged = Forecast { from: now(&trip).abridged(), ..forecast(&trip, 30) };
        assert_eq!(json!(abridged.figures(50)), json!(forecast(&trip, 30).figures(50)));
    }
}
