//! What holds of a party on any map, whatever the GM and the dice do.

use std::collections::BTreeSet;

use proptest::test_runner::TestCaseResult;
use proptest::{prop_assert, prop_assert_eq};
use rutter::forecast::{Forecast, Outset};
use rutter::play::Game;
use rutter::players::PlayersView;
use rutter::rules::travel::{is_open, true_distance_to_go};
use rutter::world::map::{Hex, Point, between, squared_distance};

use super::check;
use super::hexcrawl::{Hexcrawl, Move, hexcrawls};
use super::scenario::export;
use crate::support::*;

/// Positions round to the unit of length, which is under 2 mm.
const ROUNDING: f64 = 10.0;

fn for_any_hexcrawl(holds: impl Fn(Hexcrawl) -> TestCaseResult) {
    Ruleset::ALL.iter().for_each(|&ruleset| check(ruleset, hexcrawls(ruleset), &holds));
}

/// Shows each fact that has come to pass, with the state before and after it.
fn replay(trip: &Trip, mut look: impl FnMut(&State, &Fact, &State) -> TestCaseResult) -> TestCaseResult {
    let (mut state, sheet) = ((**trip.game.journey().start()).clone(), trip.game.sheet());
    let mut follow = |state: &mut State, facts: &[Fact]| {
        facts.iter().try_for_each(|fact| {
            let before = state.clone();
            state.apply(fact);
            look(&before, fact, state)
        })
    };
    for day in trip.days() {
        let dawn = state.clone();
        state = state.edited(&day.taps);
        prop_assert!(apart(&state, truly(&dawn), truly(&state)) < ROUNDING, "an edit moved the party");
        follow(&mut state, &day.facts)?;
    }
    follow(&mut trip.state(), if sheet.has_set_out() { &sheet.facts } else { &[] })
}

fn truly(state: &State) -> Point {
    state.setup.route.map_point(state.progress.position).unwrap()
}

fn believed(state: &State) -> Point {
    state.setup.route.map_point(state.believed()).unwrap()
}

fn apart(state: &State, one: Point, other: Point) -> f64 {
    squared_distance(one, other).sqrt() * state.setup.route.step() as f64
}

/// The hexes that a fact takes the party through: along its route, or else in a straight line.
fn passed(before: &State, fact: &Fact, after: &State) -> Vec<Hex> {
    const SAMPLES: u16 = 400;
    let (route, ends) = (&after.setup.route, [before, after].map(|state| state.progress.position));
    let mut hexes = match fact {
        Fact::Travelled(_) if ends.iter().all(|end| end.astray == [0, 0]) => {
            let [from, to] = ends.map(|end| route.hex_index(end).0);
            route.path[from.min(to)..=from.max(to)].to_vec()
        }
        Fact::Travelled(_) => {
            let share = |nth| (f64::from(nth) + 0.5) / f64::from(SAMPLES);
            (0..SAMPLES).map(|nth| Hex::at(between(truly(before), truly(after), share(nth)))).collect()
        }
        _ => Vec::new(),
    };
    hexes.extend(after.hex());
    hexes.dedup();
    hexes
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
            let moved = apart(after, truly(before), truly(after));
            prop_assert!(moved < reach as f64 + ROUNDING, "{moved} by {fact:?}");
            Ok(())
        })
    });
}

#[test]
fn the_party_never_enters_a_barred_hex() {
    for_any_hexcrawl(|hexcrawl| {
        replay(&hexcrawl.played(), |before, fact, after| {
            let barred = passed(before, fact, after).into_iter().find(|hex| !is_open(&after.setup, *hex));
            prop_assert!(barred.is_none(), "{barred:?} by {fact:?} on {:?}", after.setup.route.path);
            Ok(())
        })
    });
}

#[test]
fn the_party_never_skips_a_waypoint() {
    for_any_hexcrawl(|hexcrawl| {
        let mut owed: Vec<Hex> = Vec::new();
        replay(&hexcrawl.played(), |before, fact, after| {
            let is_laid_again = before.setup.route.provisional && !before.is_lost() && !after.setup.route.exploring;
            match fact {
                Fact::Rerouted(rerouting) if !is_laid_again => {
                    owed = rerouting.route.waypoints.iter().map(|index| rerouting.route.path[*index]).collect();
                }
                Fact::Turned { .. } => owed.clear(),
                Fact::Happened(Event::Arrived, _) => prop_assert!(owed.is_empty(), "{owed:?}"),
                _ => {}
            }
            let passed = passed(before, fact, after);
            owed.retain(|hex| !passed.contains(hex));
            Ok(())
        })
    });
}

#[test]
fn where_a_lost_party_believes_it_is_changes_only_as_it_walks() {
    for_any_hexcrawl(|hexcrawl| {
        let mut last = None;
        replay(&hexcrawl.played(), |before, fact, after| {
            if let (Fact::Travelled(_), Some(last)) = (fact, last) {
                prop_assert!(apart(before, last, believed(before)) < ROUNDING, "{last:?} to {:?}", believed(before));
            }
            if !after.is_lost() {
                last = None;
            } else if matches!(fact, Fact::Travelled(_) | Fact::Changed(Change { why: Cause::Travel, .. })) {
                last = Some(believed(after));
            }
            Ok(())
        })
    });
}

#[test]
fn no_act_after_the_dice_changes_what_was_told() {
    // Foraging comes in the evening, so a march that goes on puts it off.
    let told = |trip: &Trip| {
        let is_told = |fact: &&Fact| match fact {
            Fact::Checked(outcome) => {
                !matches!(outcome.attempt.key.purpose, Purpose::ForageFood | Purpose::ForageWater)
            }
            Fact::Changed(change) => change.why == Cause::Activity,
            // The night's encounter belongs to wherever the camp turns out to be.
            Fact::Encounter(met) => met.watch.is_none(),
            fact => matches!(fact, Fact::Travelled(_) | Fact::Found(_) | Fact::Weather(..)),
        };
        trip.game.sheet().facts.iter().filter(is_told).cloned().collect::<Vec<_>>()
    };
    for_any_hexcrawl(|hexcrawl| {
        let mut trip = hexcrawl.start();
        for next in &hexcrawl.moves {
            let is_bound = match next {
                Move::Route(_) | Move::Intend(_) => trip.game.sheet().has_set_out(),
                Move::Attend(_) => trip.game.sheet().is_under_way(),
                _ => false,
            };
            let before = if is_bound { told(&trip) } else { Vec::new() };
            let hours_gone = trip.game.sheet().hours.gone;
            next.make(&mut trip);
            let after = told(&trip);
            let still_stands = |fact: &Fact| match fact {
                // One that is still to come keeps its hour, and takes its nature from where the party is by then.
                Fact::Encounter(coming) if coming.starts_at() >= hours_gone => {
                    after.iter().any(|later| matches!(later, Fact::Encounter(met) if met.hour == coming.hour))
                }
                _ => after.contains(fact),
            };
            let gone = before.iter().find(|fact| !still_stands(fact));
            prop_assert!(gone.is_none(), "{next:?} undid {gone:?}");
        }
        Ok(())
    });
}

#[test]
fn the_players_view_holds_nothing_that_the_party_has_not_seen() {
    for_any_hexcrawl(|hexcrawl| {
        let trip = hexcrawl.under_way();
        let start = trip.game.journey().start().hex().unwrap();
        let (mut seen, mut searched) = (BTreeSet::from_iter(start.within(1)), BTreeSet::new());
        replay(&trip, |before, fact, after| {
            seen.extend(passed(before, fact, after).into_iter().flat_map(|hex| hex.within(1)));
            searched.extend(after.hex().filter(|_| matches!(fact, Fact::Searched { .. })));
            Ok(())
        })?;
        let (State { setup, progress }, morning) = (trip.now(), trip.game.sheet().this_morning().progress);
        let (map, shown) = (setup.map.unwrap(), PlayersView::of(trip.game.sheet()).map.unwrap());
        for (hex, _) in shown.hexes.iter().filter(|(_, cell)| cell.region().is_some()) {
            let mut sketches = progress.chart.sketch.iter().chain(&morning.chart.sketch);
            let sketched = sketches.find(|sketched| sketched.drawn == hex).map(|sketched| sketched.truly);
            prop_assert!(seen.contains(&sketched.unwrap_or(hex)), "{hex:?}");
        }
        for place in map.places.iter().filter(|place| shown.landmarks.iter().any(|mark| mark.name == place.name)) {
            prop_assert!(if place.secret { &searched } else { &seen }.contains(&place.hex), "{place:?}");
        }
        Ok(())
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
    for_any_hexcrawl(|hexcrawl| {
        let mut trip = hexcrawl.played();
        let forecast =
            Forecast { from: Outset::at_dawn(trip.game.journey()), days: DAYS, seed: SEED, never_short: false };
        trip.game = Game::new(trip.game.journey().clone().reseeded(forecast.trial_seed(0)));
        hexcrawl
            .moves
            .iter()
            .filter(|next| matches!(next, Move::Route(_)))
            .take(1)
            .for_each(|next| next.make(&mut trip));
        let forecast = Forecast { from: Outset::now(trip.game.journey(), trip.game.sheet()), ..forecast };
        let (mut totals, first_day, intended) = (forecast.totals(), trip.day(), forecast.from.intended());
        forecast.run(&mut totals, 1);
        trip.game.play_automatically(DAYS).unwrap();

        let (end, to_go) = (trip.state(), |state: &State| true_distance_to_go(&state.setup, state.progress.position));
        prop_assert_eq!(totals.days, u64::from(trip.day() - first_day));
        prop_assert_eq!(totals.progress, i128::from(to_go(&intended) - to_go(&end)));
        prop_assert_eq!(totals.stores[0], i128::from(end.stat(end.setup.profile().stores[0])));
        Ok(())
    });
}
