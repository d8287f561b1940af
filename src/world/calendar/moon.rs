//! Moons, and their phases.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fault::{Result, require, valid_name};
use crate::id::{Id, ids, is_default};

const DAY: i64 = 1_000_000;
const LONGEST_CYCLE: i64 = 100_000 * DAY;

ids! {
    /// Each of the four quarters lasts one day.
    Phase "phase" {
        New: "New", WaxingCrescent: "Waxing crescent", FirstQuarter: "First quarter", WaxingGibbous: "Waxing gibbous",
        Full: "Full", WaningGibbous: "Waning gibbous", LastQuarter: "Last quarter", WaningCrescent: "Waning crescent",
    }
}

/// A time in millionths of a day. Files write it in days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "f64", into = "f64")]
pub struct Days(pub i64);

impl Days {
    pub const ONE: Self = Self(DAY);
}

impl From<f64> for Days {
    fn from(days: f64) -> Self {
        Self((days * DAY as f64).round() as i64)
    }
}

impl From<Days> for f64 {
    fn from(days: Days) -> Self {
        days.0 as f64 / DAY as f64
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Moon {
    pub name: String,
    /// From one new moon to the next.
    pub cycle: Days,
    /// It is new this long after the first day of year 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shift: Days,
}

impl Moon {
    pub fn validate(&self) -> Result {
        valid_name("name", &self.name)?;
        require((DAY..=LONGEST_CYCLE).contains(&self.cycle.0), "cycle", "it must be from 1 to 100,000 days")?;
        require((-LONGEST_CYCLE..=LONGEST_CYCLE).contains(&self.shift.0), "shift", "it must be within 100,000 days")
    }

    /// How long it is since the moon was new, on the day of this [ordinal](super::Calendar::ordinal).
    pub fn age(&self, ordinal: i64) -> Days {
        Days((ordinal * DAY).saturating_sub(self.shift.0).rem_euclid(self.cycle.0.max(1)))
    }

    /// Shifts the moon so that it has this age on this day.
    pub fn set_age(&mut self, ordinal: i64, age: Days) {
        self.shift = Days((ordinal * DAY).saturating_sub(age.0).rem_euclid(self.cycle.0.max(1)));
    }

    /// A quarter falls on the day that is nearest to it.
    pub fn phase(&self, ordinal: i64) -> Phase {
        // Counted four times over, so that a quarter of the cycle is whole.
        let (age, quarter, half_day) = (4 * self.age(ordinal).0, self.cycle.0, 2 * DAY);
        let nearest = (age + quarter / 2) / quarter;
        let is_on_it = (-half_day..half_day).contains(&(age - nearest * quarter));
        Phase::ALL[if is_on_it { nearest % 4 * 2 } else { age / quarter * 2 + 1 } as usize]
    }
}
