//! What holds of a party on any map, whatever the GM and the dice do.

use proptest::collection::vec;
use proptest::test_runner::TestCaseResult;
use proptest::{prop_assert, prop_assert_eq};
use rutter::forecast::{Forecast, Outset};
use rutter::play::Game;
use rutter::rules::travel::{is_open, true_distance_to_go};

use super::hexcrawl::{Hexcrawl, hexcrawls};
use super::moves::{Move, wandering};
use super::scenario::export;
use super::tracing::{GRAZING, ROUNDING, apart, believed, passed, replay, skips_no_stop, truly};
use super::{JOURNEYS_PER_RULE_SET, check};
use crate::support::*;

fn for_any_hexcrawl(holds: impl Fn(Hexcrawl) -> TestCaseResult) {
    for &ruleset in Ruleset::ALL {
        check(ruleset, JOURNEYS_PER_RULE_SET, hexcrawls(ruleset, vec(wandering(), 1..24)), &holds);
    }
}

#[test]
fn the_party_never_moves_faster_than_its_pace() {
    for_any_hexcrawl(|hexcrawl| {
        let trip = hexcrawl.played();
        let (pace, day) = match trip.state().setup.ruleset {
            Ruleset::FiveA | Ruleset::FiveE => (3 * MILE, 8 * HOUR),
            Ruleset::Adventuring => (6 * KM, 10 * HOUR),
        };
        let time = |fact: &Fact| if let Fact::Travelled(stretch) = fact { stretch.seconds } else { 0 };
        prop_assert!(trip.days().iter().all(|past| past.facts.iter().map(time).sum::<Seconds>() <= day));
        replay(&trip, |before, fact, after| {
            // Time rounds to the second.
            let reach = if matches!(fact, Fact::Travelled(_)) { pace * (time(fact) + 1) / HOUR } else { 0 };
            let moved = apart(truly(before), truly(after));
            prop_assert!(moved < reach as f64 + ROUNDING, "{moved} by {fact:?}");
            Ok(())
        })
    });
}

#[test]
fn the_party_never_enters_a_barred_hex() {
    for_any_hexcrawl(|hexcrawl| {
        replay(&hexcrawl.played(), |before, fact, after| {
            let barred = passed(before, fact, after, -GRAZING).into_iter().find(|hex| !is_open(&after.setup, *hex));
            prop_assert!(barred.is_none(), "{barred:?} by {fact:?}");
            Ok(())
        })
    });
}

#[test]
fn the_party_never_skips_a_waypoint() {
    for_any_hexcrawl(|hexcrawl| skips_no_stop(&hexcrawl.played()));
}

#[test]
fn where_a_lost_party_believes_it_is_changes_only_as_it_walks() {
    for_any_hexcrawl(|hexcrawl| {
        let mut last = None;
        replay(&hexcrawl.played(), |before, fact, after| {
            if let (Fact::Travelled(_), Some(last)) = (fact, last) {
                prop_assert!(apart(last, believed(before)) < ROUNDING, "{last:?} to {:?}", believed(before));
            }
            if !after.is_lost() {
                last = None;
            } else if matches!(fact, Fact::Travelled(_)) {
                last = Some(believed(after));
            }
            Ok(())
        })
    });
}

#[test]
fn a_hexcrawl_exports_and_reopens_whole_at_any_hour() {
    for_any_hexcrawl(|hexcrawl| {
        let trip = hexcrawl.under_way();
        prop_assert_eq!(trip.game.sheet().state.validate(), Ok(()));
        let reopened = Trip::open(&export(&trip));
        prop_assert!(reopened.state() == trip.state() && reopened.game.sheet() == trip.game.sheet());
        Ok(())
    });
}

#[test]
fn a_forecasts_trial_is_the_hexcrawl_that_its_seed_would_play() {
    const DAYS: u32 = 4;
    for_any_hexcrawl(|mut hexcrawl| {
        // A forecast finds no places. So it has no halt to round a stretch at, and no new landmark to steer by.
        hexcrawl.places.clear();
        let mut trip = hexcrawl.played();
        let forecast =
            Forecast { from: Outset::at_dawn(trip.game.journey()), days: DAYS, seed: SEED, never_short: false };
        trip.game = Game::new(trip.game.journey().clone().reseeded(forecast.trial_seed(0)));
        hexcrawl
            .moves
            .iter()
            .filter(|next| matches!(next, Move::Route(_)))
            .take(1)
            .for_each(|next| _ = next.make(&mut trip));
        let forecast = Forecast { from: Outset::now(trip.game.journey(), trip.game.sheet()), ..forecast };
        let (mut totals, first_day, intended) = (forecast.totals(), trip.day(), forecast.from.intended());
        forecast.run(&mut totals, 1);
        trip.game.play_automatically(DAYS).unwrap();

        let (end, to_go) = (trip.state(), |state: &State| true_distance_to_go(&state.setup, &state.progress));
        prop_assert_eq!(totals.days, u64::from(trip.day() - first_day));
        prop_assert_eq!(totals.progress, i128::from(to_go(&intended) - to_go(&end)));
        prop_assert_eq!(totals.stores[0], i128::from(end.stat(end.setup.profile().stores[0])));
        Ok(())
    });
}
