//! What holds for any journey, under any rule set.

mod corrections;
mod generate;

use generate::{Scenario, adventuring_journeys, journeys};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rutter::dice::Seed;
use rutter::play::{Automatic, Game};
use rutter::rules::course;
use rutter::rules::{self, Orders, Today};
use rutter::save;

use crate::support::*;

impl Scenario {
    /// Plays each day: the GM's entries, then whatever `at_the_table` does, then camp.
    fn play(&self, mut at_the_table: impl FnMut(&mut Trip)) -> Trip {
        let mut trip = Trip::open(&self.plan.to_string());
        trip.game = Game::new(trip.game.journey().clone().reseeded(Seed(self.seed)));
        for entries in &self.days {
            entries.iter().for_each(|entry| _ = trip.enter(entry.clone()));
            at_the_table(&mut trip);
            finish_day(&mut trip.game).unwrap();
        }
        trip
    }
}

fn export(trip: &Trip) -> String {
    save::export(trip.game.journey()).unwrap()
}

fn facts(trip: &Trip) -> Vec<Fact> {
    trip.days().into_iter().flat_map(|day| day.facts).collect()
}

/// Types every missing die, taking the next from wherever `pick` says. A die's face depends on its key alone.
fn type_every_die(trip: &mut Trip, pick: fn(&[Key]) -> Option<&Key>) {
    while let Some(&key) = pick(&trip.missing()) {
        let shown = key.seed(SEED, trip.day(), 0).roll(trip.die(key).dice);
        trip.type_in(key, shown);
    }
}

proptest! {
    #![proptest_config(Config { cases: 80, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn start_plus_found_less_eaten_is_the_end(scenario in journeys()) {
        let trip = scenario.play(|_| ());
        let start = trip.game.journey().start();
        for store in start.setup.profile().stores {
            let mut held = start.stat(*store);
            for fact in facts(&trip) {
                if let Fact::Changed(change) = fact && change.tally.stat == *store {
                    held += change.by;
                    prop_assert!(held >= 0 && held == change.to && (change.why != Cause::Meal || change.by < 0));
                }
            }
            prop_assert_eq!(held, trip.stat(*store));
        }
    }

    /// Positions round to the unit of length, so a stretch may be out by a few of those.
    #[test]
    fn an_adventuring_party_moves_as_far_as_it_walks_and_for_a_day_at_most(scenario in adventuring_journeys()) {
        let trip = scenario.play(|_| ());
        let route = trip.state().setup.route;
        let mut from = [0, 0];
        for day in trip.days() {
            let mut seconds = 0;
            for fact in day.facts {
                let (Fact::Travelled(Stretch { to, .. }) | Fact::Moved(to)) = fact else { continue };
                let to = course::point(&route, to);
                if let Fact::Travelled(stretch) = fact {
                    let moved = ((to[0] - from[0]) as f64).hypot((to[1] - from[1]) as f64);
                    prop_assert!((moved - stretch.distance as f64).abs() < 5.0, "{moved} for {stretch:?}");
                    seconds += stretch.seconds;
                }
                from = to;
            }
            prop_assert!(seconds <= 24 * HOUR);
        }
    }

    #[test]
    fn entry_order_changes_nothing(scenario in journeys()) {
        let forwards = scenario.play(|trip| type_every_die(trip, <[_]>::first));
        let backwards = scenario.play(|trip| type_every_die(trip, <[_]>::last));
        prop_assert_eq!(facts(&forwards), facts(&backwards));
    }

    #[test]
    fn undo_and_redo_retrace_every_step(scenario in journeys()) {
        let moment = |trip: &Trip| (trip.state(), trip.game.sheet().clone());
        let mut trip = Scenario { days: Vec::new(), ..scenario.clone() }.play(|_| ());
        let mut moments = vec![moment(&trip)];
        for entries in scenario.days {
            moments.extend(entries.into_iter().map(|entry| moment(trip.enter(entry))));
            trip.game.make_camp().unwrap();
            moments.push(moment(&trip));
        }
        let played = export(&trip);
        for earlier in moments.iter().rev().skip(1) {
            trip.game.undo().unwrap();
            prop_assert_eq!(&moment(&trip), earlier);
        }
        prop_assert!(!trip.game.can_undo());
        for later in &moments[1..] {
            trip.game.redo().unwrap();
            prop_assert_eq!(&moment(&trip), later);
        }
        prop_assert_eq!(export(&trip), played);
    }

    #[test]
    fn export_then_import_is_the_identity(scenario in journeys()) {
        let mut trip = scenario.play(|trip| type_every_die(trip, <[_]>::first));
        trip.game.roll_missing(|key| key.who == Some(ADA)).unwrap();
        let reopened = Trip::open(&export(&trip));
        prop_assert_eq!((reopened.state(), reopened.days(), reopened.game.sheet()), (trip.state(), trip.days(), trip.game.sheet()));
        prop_assert_eq!(export(&reopened), export(&trip));
    }

    #[test]
    fn suspending_at_every_question_matches_automatic_play(scenario in journeys()) {
        let suspended = scenario.play(|trip| {
            while let Some(&key) = trip.missing().first() {
                *trip = Trip::open(&export(trip.enter(Entry::Roll(vec![key]))));
            }
            assert!(trip.game.sheet().is_complete);
        });
        prop_assert_eq!(facts(&suspended), facts(&scenario.play(|_| ())));
    }

    #[test]
    fn play_without_facts_reaches_the_same_state(mut scenario in journeys()) {
        // Automatic play has nobody to answer its questions.
        scenario.days.iter_mut().for_each(|entries| entries.retain(|entry| !matches!(entry, Entry::Answer(..))));
        let mut trip = scenario.play(|_| ());
        trip.game.play_automatically(10).unwrap();
        let mut state = (**trip.game.journey().start()).clone();
        for day in trip.days() {
            state = state.edited(&day.taps);
            let (orders, mut table) = (Orders::from_taps(&day.taps), Automatic { seed: Seed(scenario.seed), day: day.number });
            rules::play_day(&mut Today::new(&state.setup, &mut state.progress, &orders, &mut table)).unwrap();
            state.progress.day += 1;
        }
        prop_assert_eq!(state, trip.state());
    }
}
