//! A day's result does not depend on the order of its taps.

use proptest::prop_assert_eq;

use super::for_any_journey;
use super::scenario::{enter_all, facts, type_every_die};
use crate::support::{Edit, Entry, finish_day};

#[test]
fn entry_order_changes_nothing() {
    for_any_journey(|scenario| {
        let forwards = scenario.play(|trip| type_every_die(trip, <[_]>::first));
        let backwards = scenario.play(|trip| type_every_die(trip, <[_]>::last));
        prop_assert_eq!(facts(&forwards), facts(&backwards));
        Ok(())
    });
}

#[test]
fn dice_may_come_before_the_entries_that_call_for_them() {
    for_any_journey(|scenario| {
        let mut trip = scenario.start();
        for mut taps in scenario.days {
            // A die stays with its job, so a change of activities is the one entry whose place matters.
            taps.retain(|tap| !matches!(tap[0], Entry::Edit(Edit::Activities(..))));
            let mut dice_first = trip.clone();
            enter_all(&mut trip, &taps);
            let before_dice = trip.game.journey().today().len();
            type_every_die(&mut trip, <[_]>::first);

            enter_all(&mut dice_first, &trip.game.journey().today()[before_dice..]);
            enter_all(&mut dice_first, &taps);
            prop_assert_eq!(dice_first.game.sheet(), trip.game.sheet());
            finish_day(&mut trip.game).unwrap();
        }
        Ok(())
    });
}
