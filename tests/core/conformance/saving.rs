//! A journey comes back whole, from a file or from storage.

use proptest::prop_assert_eq;
use rutter::play::Game;
use rutter::save::{Records, StoredJourney};

use super::for_any_journey;
use super::scenario::{export, type_every_die};
use crate::support::{ADA, Trip};

#[test]
fn export_then_import_is_the_identity() {
    for_any_journey(|scenario| {
        let mut trip = scenario.play(|trip| type_every_die(trip, <[_]>::first));
        trip.game.roll_missing(|key| key.who == Some(ADA)).unwrap();
        let reopened = Trip::open(&export(&trip));
        prop_assert_eq!(
            (reopened.state(), reopened.days(), reopened.game.sheet()),
            (trip.state(), trip.days(), trip.game.sheet())
        );
        prop_assert_eq!(export(&reopened), export(&trip));
        Ok(())
    });
}

#[test]
fn a_journey_reopened_from_storage_each_day_plays_on_as_if_left_open() {
    for_any_journey(|scenario| {
        let (mut store, mut slot) = (Records::new(), StoredJourney::new("trip".into()));
        let reopened = scenario.play(|trip| {
            type_every_die(trip, <[_]>::first);
            slot.save(&mut store, trip.game.journey(), 1).unwrap();
            let (opened, journey) = StoredJourney::open(&store, "trip").unwrap();
            (slot, trip.game) = (opened, Game::new(journey));
        });
        let left_open = scenario.play(|trip| type_every_die(trip, <[_]>::first));
        prop_assert_eq!(export(&reopened), export(&left_open));
        Ok(())
    });
}
