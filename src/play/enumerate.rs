//! Exact figures, by playing a step once for every way that its dice can fall.

use crate::dice::Dice;
use crate::journey::Key;
use crate::rules::{Answerer, Step};

/// One die of the path being followed: its possible results, and which of them is in play.
struct Fork {
    chances: Vec<(u16, f64)>,
    taken: usize,
}

struct Enumerator<'a> {
    path: Vec<Fork>,
    depth: usize,
    fixed: &'a dyn Fn(Key, Dice) -> Option<u16>,
}

impl Answerer for Enumerator<'_> {
    fn roll(&mut self, key: Key, dice: Dice) -> Step<u16> {
        if let Some(result) = (self.fixed)(key, dice) {
            return Ok(result);
        }
        if self.depth == self.path.len() {
            self.path.push(Fork { chances: dice.chances(), taken: 0 });
        }
        let fork = &self.path[self.depth];
        self.depth += 1;
        Ok(fork.chances[fork.taken].0)
    }

    /// Other days are no part of the figure, so any result will do.
    fn foresee(&self, _: u32, _: Key, dice: Dice) -> u16 {
        *dice.range().end()
    }
}

/// Runs `step` for each combination of the dice that it asks for, and returns each outcome with its
/// probability. Dice that `fixed` gives a result for are not varied.
pub fn every_way<T>(
    fixed: &dyn Fn(Key, Dice) -> Option<u16>,
    mut step: impl FnMut(&mut dyn Answerer) -> T,
) -> Vec<(f64, T)> {
    let mut answerer = Enumerator { path: Vec::new(), depth: 0, fixed };
    let mut outcomes = Vec::new();
    loop {
        answerer.depth = 0;
        let outcome = step(&mut answerer);
        outcomes.push((answerer.path.iter().map(|fork| fork.chances[fork.taken].1).product(), outcome));
        while answerer.path.pop_if(|fork| fork.taken + 1 == fork.chances.len()).is_some() {}
        match answerer.path.last_mut() {
            Some(fork) => fork.taken += 1,
            None => return outcomes,
        }
    }
}
