//! Any journey plays to its last camp, and its numbers add up.

use std::sync::Arc;

use proptest::{prop_assert, prop_assert_eq};
use rutter::dice::Seed;
use rutter::play::Automatic;
use rutter::rules::{self, Today};

use super::for_any_journey;
use super::scenario::{facts, type_every_die};
use crate::support::{Agenda, Cause, Change, Entry, Fact, Library, Mark, State, Used};

#[test]
fn every_day_ends_and_each_number_keeps_its_range_and_its_owner() {
    for_any_journey(|scenario| {
        let trip = scenario.play(|trip| type_every_die(trip, <[_]>::first));
        prop_assert!(trip.days().len() >= scenario.days.len());
        for fact in facts(&trip) {
            let Fact::Changed(Change { tally, to, .. }) = fact else { continue };
            prop_assert!(tally.stat.range().contains(&to), "{tally:?} is {to}");
            prop_assert_eq!(tally.stat.scope().owners(), (tally.who.is_some(), tally.region.is_some()));
        }
        Ok(())
    });
}

#[test]
fn start_plus_found_less_eaten_is_the_end() {
    for_any_journey(|scenario| {
        let trip = scenario.play(|_| ());
        let start = trip.game.journey().start();
        for store in start.setup.ruleset.profile().stores {
            let mut held = start.stat(*store);
            for fact in facts(&trip) {
                if let Fact::Changed(change) = fact
                    && change.tally.stat == *store
                {
                    held += change.by;
                    prop_assert!(held >= 0 && held == change.to && (change.why != Cause::Meal || change.by < 0));
                }
            }
            prop_assert_eq!(held, trip.stat(*store));
        }
        Ok(())
    });
}

#[test]
fn play_without_facts_reaches_the_same_state() {
    for_any_journey(|mut scenario| {
        // Automatic play has nobody to answer its questions.
        scenario.days.iter_mut().for_each(|taps| taps.retain(|tap| !matches!(tap[0], Entry::Answer(..))));
        let mut trip = scenario.play(|_| ());
        trip.game.play_automatically(10).unwrap();
        let mut state = (**trip.game.journey().start()).clone();
        for day in trip.days() {
            let (agenda, mut table) =
                (Agenda::new(&state, &day.taps), Automatic { seed: Seed(scenario.seed), day: day.number });
            rules::play_day(&mut Today::following(agenda.stages(), &mut state.progress, &mut table)).unwrap();
            state = state.edited(&day.taps);
            state.progress.day += 1;
        }
        prop_assert_eq!(without_hearsay(state), without_hearsay(trip.game.journey().state()));
        Ok(())
    });
}

/// A rumour is only words, and no rule reads it. So like other words it is made only when facts are kept.
fn without_hearsay(mut state: State) -> State {
    let rumours: Vec<_> = Library::built_in().rumours.iter().map(|rumour| Used(None, Mark::of(&rumour.text))).collect();
    state.progress.used.retain(|used| !rumours.contains(used));
    Arc::make_mut(&mut state.progress.chart).rumoured.clear();
    state
}
