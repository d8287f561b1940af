//! Whether a party stays fed if it keeps to some activities. Advice is tried on the forecast before it is given.

use super::study::horizon;
use super::{Forecast, Outset, Totals};
use crate::dice::Seed;

const TRIALS: u64 = 200;
/// Every choice of activities gets the same dice.
const SEED: Seed = Seed(0);
const TOLERABLE_HUNGER: f64 = 0.05;
const TOLERABLE_DEATHS: f64 = 0.01;
/// A death weighs as much as this many parties that go hungry.
const DEATH: f64 = 10.0;
/// A smaller difference in harm may be no more than the dice.
const CLEAR_DIFFERENCE: f64 = 0.05;

/// From this risk of going short, the GM is warned.
pub(super) const LIKELY: f64 = 0.5;

pub(super) fn trials(from: Outset, most_days: u32, never_short: bool) -> Totals {
    let forecast = Forecast { days: horizon(&from.dawn).min(most_days), from, seed: SEED, never_short };
    let mut totals = forecast.totals();
    forecast.run(&mut totals, TRIALS);
    totals
}

/// The shares of trials with each misfortune.
pub(super) struct Outlook {
    hunger: f64,
    death: f64,
}

impl Outlook {
    pub fn of(from: Outset, most_days: u32) -> Self {
        let totals = trials(from, most_days, false);
        Self { hunger: totals.share(totals.went_short), death: totals.share(totals.deaths) }
    }

    pub fn is_fed(&self) -> bool {
        self.hunger <= TOLERABLE_HUNGER
    }

    pub fn is_safe(&self) -> bool {
        self.is_fed() && self.death <= TOLERABLE_DEATHS
    }

    /// Against an `earlier` outlook, with fewer on food duty. If that is sure to go hungry, a tie favours more food.
    pub fn is_better_than(&self, earlier: &Self) -> bool {
        let gain = earlier.hunger - self.hunger + DEATH * (earlier.death - self.death);
        self.is_safe() || gain > CLEAR_DIFFERENCE || (gain >= 0.0 && earlier.hunger > 1.0 - TOLERABLE_HUNGER)
    }
}
