//! A day can stop at any die or halt, be put away, and go on.

use proptest::prop_assert_eq;

use super::for_any_journey;
use super::scenario::{export, facts};
use crate::support::{Entry, Reason, Trip};

#[test]
fn suspending_at_every_question_matches_automatic_play() {
    for_any_journey(|scenario| {
        let suspended = scenario.play(|trip| {
            loop {
                let sheet = trip.game.sheet();
                let die = sheet.missing_dice().next().map(|die| Entry::Roll(vec![die.key]));
                let halt = sheet.now.halt.filter(|halt| halt.reason != Reason::Dusk).map(Entry::GoOn);
                let Some(answer) = die.or(halt) else { break };
                *trip = Trip::open(&export(trip.enter(answer)));
            }
            // Only something that comes in the night can still hold the day up.
            let sheet = trip.game.sheet();
            assert!(sheet.is_complete || sheet.news.by_night > 0);
        });
        prop_assert_eq!(facts(&suspended), facts(&scenario.play(|_| ())));
        Ok(())
    });
}
