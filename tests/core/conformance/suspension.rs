//! A day can stop at any die, be put away, and go on.

use proptest::prop_assert_eq;

use super::for_any_journey;
use super::scenario::{export, facts};
use crate::support::{Entry, Trip};

#[test]
fn suspending_at_every_question_matches_automatic_play() {
    for_any_journey(|scenario| {
        let suspended = scenario.play(|trip| {
            while let Some(&key) = trip.missing().first() {
                *trip = Trip::open(&export(trip.enter(Entry::Roll(vec![key]))));
            }
            assert!(trip.game.sheet().is_complete);
        });
        prop_assert_eq!(facts(&suspended), facts(&scenario.play(|_| ())));
        Ok(())
    });
}
