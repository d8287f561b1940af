//! Play that stops at every halt and every die, and makes a random entry there.

use std::cell::RefCell;
use std::collections::HashSet;
use std::mem::discriminant;

use proptest::collection::vec;
use proptest::test_runner::TestCaseResult;
use proptest::{prop_assert, prop_assert_eq};
use rutter::play::Sheet;

use super::check;
use super::generate::journeys;
use super::hexcrawl::hexcrawls;
use super::moves::{Move, advance, on_a_map, on_legs};
use super::scenario::export;
use super::tracing::{ROUNDING, apart, replay, skips_no_stop, truly};
use crate::support::*;

const PLAYS: u32 = 12;
const STOPS: std::ops::Range<usize> = 1..40;

/// The kinds of halt at which an entry was made, so that the search cannot quietly miss one.
#[derive(Default)]
struct Reached(RefCell<HashSet<std::mem::Discriminant<Reason>>>);

impl Reached {
    #[track_caller]
    fn includes(&self, reasons: &[Reason]) {
        for reason in reasons {
            assert!(self.0.borrow().contains(&discriminant(reason)), "no entry was made at {reason:?}");
        }
    }
}

#[test]
fn on_typed_legs_what_is_told_stands_and_the_day_is_the_automatic_one() {
    let reached = Reached::default();
    for &ruleset in Ruleset::ALL {
        let plays = (journeys(ruleset), vec(on_legs(ruleset), STOPS));
        check(ruleset, PLAYS, plays, |(scenario, moves)| play(scenario.start(), &moves, &reached));
    }
    reached.includes(&[Reason::Dawn, Reason::Encounter(0), Reason::Called(0), Reason::Arrival, Reason::Dusk]);
}

#[test]
fn on_a_map_what_is_told_stands_and_the_day_is_the_automatic_one() {
    let (reached, place) = (Reached::default(), rutter::world::map::PlaceId(Default::default(), 0));
    for &ruleset in Ruleset::ALL {
        let plays = hexcrawls(ruleset, vec(on_a_map(ruleset), STOPS));
        check(ruleset, PLAYS, plays, |hexcrawl| play(hexcrawl.start(), &hexcrawl.moves, &reached));
    }
    reached.includes(&[Reason::Standstill, Reason::Encounter(0), Reason::Find(place), Reason::Place(place)]);
    reached.includes(&[Reason::Arrival, Reason::Dusk]);
}

fn play(mut trip: Trip, moves: &[Move], reached: &Reached) -> TestCaseResult {
    for next in moves {
        let before = trip.clone();
        if next.make(&mut trip).is_ok() {
            let halt = before.game.sheet().halted_for();
            reached.0.borrow_mut().extend(halt.as_ref().map(discriminant));
            what_was_told_stands(&before, &trip)?;
            undoes_and_reopens(&before, &mut trip, halt.is_some())?;
        } else {
            prop_assert!(trip.game.journey().today() == before.game.journey().today(), "a refusal left a tap");
        }
        let before = trip.clone();
        advance(&mut trip);
        what_was_told_stands(&before, &trip)?;
    }
    finish_day(&mut trip.game).unwrap();
    for day in trip.days() {
        is_the_automatic_day(&trip, &day)?;
        keeps_its_hours(&day)?;
    }
    keeps_its_pace(&trip)?;
    skips_no_stop(&trip)
}

fn is_on_the_road(fact: &Fact) -> bool {
    fact.seconds() > 0
        || matches!(fact, Fact::Searched { .. } | Fact::Encounter(_) | Fact::Found(_) | Fact::Weather(..))
}

fn what_was_told_stands(before: &Trip, after: &Trip) -> TestCaseResult {
    let (sheet, taps_before) = (before.game.sheet(), before.game.journey().today());
    // Until somebody rolls or the party sets out, now is this morning.
    if sheet.now.is_dawn {
        return Ok(());
    }
    let (taps, facts) = match after.day() == before.day() {
        true => (after.game.journey().today().to_vec(), after.game.sheet().told().to_vec()),
        false => after.game.journey().history().day(before.day()).map(|day| (day.taps, day.facts)).unwrap(),
    };
    let (told, entered) = (sheet.told(), taps[taps_before.len()..].concat());
    let story = || format!("at {:?}, {entered:?} after {}", sheet.now, json!(taps_before));

    let reopens_the_march = sheet.has_ended_its_march()
        && sheet.now.moment.phase() < Phase::Night
        && entered.iter().any(Entry::is_for_the_road);
    let evening = told.iter().rposition(is_on_the_road).map_or(0, |last| last + 1);
    let is_put_off = |place: usize, fact: &Fact| {
        let is_a_job = matches!(fact, Fact::Checked(outcome) if outcome.attempt.key.purpose == Purpose::Activity);
        reopens_the_march && place >= evening && !is_a_job
    };
    let adjusted = |tap: &[Entry]| {
        tap.iter().find_map(|entry| match entry {
            Entry::Act(Act::Adjust { tally, .. } | Act::Set { tally, .. }) if tally.who.is_some() => {
                Some((*tally, moment_of(tap)))
            }
            _ => None,
        })
    };
    let retracted = adjusted(&entered).filter(|latest| taps_before.iter().any(|tap| adjusted(tap) == Some(*latest)));
    let is_taken_back = |fact: &Fact| match (fact, retracted) {
        (Fact::Changed(change), Some((tally, _))) => change.tally.who == tally.who,
        (Fact::Happened(Event::Died | Event::Doomed, who), Some((tally, _))) => *who == tally.who,
        _ => false,
    };
    // The GM's change comes after a die that was out, and after a march that was opened again. So its running total
    // can move, and it has nothing left to do if those take the number to its limit.
    let is_waiting = sheet.missing_dice().next().is_some()
        || before.game.journey().agenda().latest().moment.phase() > sheet.now.moment.phase();
    let is_the_same = |fact: &Fact, other: &Fact| match (fact, other) {
        (Fact::Changed(one), Fact::Changed(other)) if is_waiting && one.why == Cause::Gm => {
            Change { to: other.to, ..*one } == *other || (one.tally, one.to) == (other.tally, other.to)
        }
        _ => fact == other,
    };
    let mut still_told = facts.iter();
    for (place, fact) in told.iter().enumerate() {
        let stands = is_put_off(place, fact) || is_taken_back(fact) || still_told.any(|other| is_the_same(fact, other));
        prop_assert!(stands, "{fact:?} was undone {}", story());
    }

    // Nor does anything new go in before the time that has passed, or faster than the pace chosen by then.
    let timed = |facts: &[Fact]| facts.iter().filter(|fact| fact.seconds() > 0).cloned().collect::<Vec<_>>();
    let (passed, now) = (timed(told), timed(&facts));
    prop_assert!(now.starts_with(&passed), "time was put in {}", story());
    let chosen = after.now().setup.pace;
    let hasty = now[passed.len()..].iter().filter_map(Fact::stretch).find(|stretch| stretch.pace > Some(chosen));
    prop_assert!(hasty.is_none(), "{hasty:?} is faster than {chosen:?} {}", story());
    Ok(())
}

fn undoes_and_reopens(before: &Trip, trip: &mut Trip, reopens: bool) -> TestCaseResult {
    let entered = trip.game.sheet().clone();
    if reopens {
        *trip = Trip::open(&export(trip));
        prop_assert!(*trip.game.sheet() == entered, "it reopened otherwise at {:?}", entered.now);
    }
    trip.game.undo().unwrap();
    prop_assert!(trip.game.sheet() == before.game.sheet(), "undo left another day at {:?}", entered.now);
    trip.game.redo().unwrap();
    prop_assert!(*trip.game.sheet() == entered, "redo left another day at {:?}", entered.now);
    Ok(())
}

/// The same entries, with nobody there to roll or to go on.
fn is_the_automatic_day(trip: &Trip, day: &Day) -> TestCaseResult {
    let (journey, mut taps) = (trip.game.journey(), day.taps.clone());
    taps.iter_mut().for_each(|tap| tap.retain(|entry| !matches!(entry, Entry::GoOn(_) | Entry::Roll(_))));
    let automatic = Sheet::finished(&journey.dawn_of(day.number).unwrap(), &taps, journey.seed());
    prop_assert_eq!(&automatic.facts, &day.facts);
    Ok(())
}

/// Each encounter comes in the hour that the clock shows, so they come in order.
fn keeps_its_hours(day: &Day) -> TestCaseResult {
    let mut clock = 0;
    for fact in &day.facts {
        clock += fact.seconds();
        if let Fact::Encounter(met) = fact
            && met.watch.is_none()
        {
            prop_assert_eq!(i64::from(met.hour), clock / HOUR + 1, "after {}", json!(day.taps));
        }
    }
    prop_assert!(clock <= 24 * HOUR);
    Ok(())
}

fn keeps_its_pace(trip: &Trip) -> TestCaseResult {
    replay(trip, |before, fact, after| {
        let reach = match fact {
            Fact::Moved(_) => return Ok(()),
            Fact::Travelled(stretch) => {
                let times: f64 = stretch.slowed.iter().map(|(_, quarters)| f64::from(*quarters) / 4.0).product();
                // Time rounds to the second.
                let reach = distance_in(stretch.seconds + 1, stretch.speed + if stretch.fast_travel { MILE } else { 0 })
                    as f64
                    * times;
                prop_assert!(stretch.distance as f64 <= reach + ROUNDING, "{stretch:?}");
                stretch.distance as f64
            }
            _ => 0.0,
        };
        let moved = apart(truly(before), truly(after));
        prop_assert!(moved < reach + ROUNDING, "it moved {moved} by {fact:?}");
        Ok(())
    })
}
