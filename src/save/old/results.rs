//! The results that were last seen of a day in progress, which the GM is told about if they have changed.
//!
//! The old ones ran on through the night, and were cut into stretches at other points. Neither is a change, so they are
//! kept as the facts that are told now, but for those that truly differ.

use super::halts::going_on;
use crate::journey::{Encounter, Fact, Journey};
use crate::play::Sheet;
use crate::units::{MINUTE, distance_in};
use crate::words::Narrator;

pub fn as_last_seen(journey: &Journey, was: &[Fact]) -> Vec<Fact> {
    let (dawn, taps, seed) = (journey.dawn(), journey.today(), journey.seed());
    let (now, whole) =
        (going_on(dawn, taps, seed, &[]), going_on(dawn, taps, seed, &Sheet::halts_to_come(dawn, taps, seed)));
    let narrator = Narrator::new(&now.state.setup);
    let stands = |fact: &&Fact| !matches!(fact, Fact::Rolled(_)) && is_in_both(narrator, fact, was, &whole.facts);
    // An old day told some things ahead of a die that they now wait for.
    let is_gone = |fact: &&Fact| {
        !is_in_both(narrator, fact, was, &whole.facts)
            && (whole.is_complete || whole.facts.iter().any(|other| is_about_the_same(fact, other)))
    };
    now.told().iter().filter(stands).chain(was.iter().filter(is_gone)).cloned().collect()
}

/// Whether two tellings of a day agree about what one of their facts says.
fn is_in_both(narrator: Narrator, fact: &Fact, was: &[Fact], is: &[Fact]) -> bool {
    let totals = |amount: &dyn Fn(&Fact) -> i64| {
        [was, is].map(|facts| {
            facts.iter().filter(|other| is_about_the_same(fact, other)).map(amount).fold(0, i64::saturating_add)
        })
    };
    let line = |fact: &Fact| match fact {
        Fact::Encounter(met) => narrator.fact(&Fact::Encounter(Encounter { hour: 1, ..(**met).clone() }.into())),
        _ => narrator.fact(fact),
    };
    match fact {
        Fact::Travelled(stretch) => {
            let [before, after] = totals(&|fact| fact.stretch().map_or(0, |stretch| stretch.distance));
            (before - after).abs() <= distance_in(MINUTE, stretch.speed)
        }
        Fact::Changed(_) => {
            let [before, after] = totals(&|fact| if let Fact::Changed(change) = fact { change.by } else { 0 });
            before == after || line(fact).is_empty()
        }
        // These follow from the entries and the travel, and are now told at other points of it.
        Fact::Rerouted(_) | Fact::Visited(_) | Fact::Searched { .. } => true,
        _ => {
            let told = line(fact);
            told.is_empty() || [was, is].iter().all(|facts| facts.iter().any(|other| line(other) == told))
        }
    }
}

fn is_about_the_same(one: &Fact, other: &Fact) -> bool {
    match (one, other) {
        (Fact::Travelled(_), Fact::Travelled(_)) | (Fact::Weather(..), Fact::Weather(..)) => true,
        (Fact::Changed(one), Fact::Changed(other)) => (one.tally, one.why) == (other.tally, other.why),
        (Fact::Checked(one), Fact::Checked(other)) => one.attempt.key == other.attempt.key,
        _ => false,
    }
}
