//! What one telling of a day has that another lacks.

use crate::journey::Fact;
use crate::words::Narrator;

/// A line for each fact of `one` that `other` lacks. Dice and running totals are not counted as differences.
pub fn only_in(narrator: Narrator, one: &[Fact], other: &[Fact]) -> Vec<String> {
    let is_same = |a: &Fact, b: &Fact| match (a, b) {
        (Fact::Changed(a), Fact::Changed(b)) => (a.tally, a.by, a.why) == (b.tally, b.by, b.why),
        _ => a == b || narrator.fact(a) == narrator.fact(b),
    };
    let is_a_result =
        |fact: &&Fact| !matches!(fact, Fact::Rolled(_) | Fact::InStore(..) | Fact::Knack(..) | Fact::Saw(_));
    let mut unmatched: Vec<_> = other.iter().filter(is_a_result).collect();
    let mut told = Vec::new();
    for fact in one.iter().filter(is_a_result) {
        match unmatched.iter().position(|candidate| is_same(fact, candidate)) {
            Some(index) => _ = unmatched.remove(index),
            None => told.push(narrator.fact(fact)),
        }
    }
    told.retain(|line| !line.is_empty());
    told
}
