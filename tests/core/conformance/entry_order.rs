//! A day's result does not depend on the order of its taps.

use proptest::prop_assert_eq;

use super::for_any_journey;
use super::scenario::{facts, type_every_die};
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
        for mut entries in scenario.days {
            // A die stays with its job, so a change of activities is the one entry whose place matters.
            entries.retain(|entry| !matches!(entry, Entry::Edit(Edit::Activities(..))));
            let mut dice_first = trip.clone();
            entries.iter().for_each(|entry| _ = trip.enter(entry.clone()));
            let before_dice = trip.game.journey().today().len();
            type_every_die(&mut trip, <[_]>::first);

            let dice = trip.game.journey().today()[before_dice..].iter().flatten();
            dice.chain(&entries).for_each(|entry| _ = dice_first.enter(entry.clone()));
            prop_assert_eq!(dice_first.game.sheet(), trip.game.sheet());
            finish_day(&mut trip.game).unwrap();
        }
        Ok(())
    });
}
