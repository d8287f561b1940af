//! Play with nobody at the table: the app rolls every die and takes every default.

use crate::dice::{Dice, Seed};
use crate::journey::{Key, Orders, Progress, Setup};
use crate::rules::{Answerer, Step, Today};

/// Rolls the same dice as a journey with this seed would, and keeps no facts.
pub struct Automatic {
    pub seed: Seed,
    pub day: u32,
}

impl Answerer for Automatic {
    fn roll(&mut self, key: Key, dice: Dice) -> Step<u16> {
        Ok(self.foresee(self.day, key, dice))
    }

    #[inline]
    fn foresee(&self, day: u32, key: Key, dice: Dice) -> u16 {
        key.seed(self.seed, day, 0).roll(dice)
    }
}

/// Puts a question to the rules about a moment of play, and changes nothing.
pub fn consult<T>(setup: &Setup, progress: &Progress, orders: &Orders, question: impl FnOnce(&Today) -> T) -> T {
    let mut answerer = Automatic { seed: Seed(0), day: progress.day };
    question(&Today::new(setup, &mut progress.clone(), orders, &mut answerer))
}
