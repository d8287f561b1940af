//! Reading a number that the GM has typed. It is taken as typed, or refused in the unit that it was typed in.

use std::ops::RangeInclusive;

use super::{decimal_to, duration, unit_of};
use crate::fault::{Fault, Result, require};
use crate::journey::{Order, Orders, Purpose, Setup, Stat};
use crate::play::{Sheet, consult};
use crate::rules;
use crate::units::{HOUR, LARGEST_AMOUNT, MINUTE};

/// Far more than anything takes, and still exact as a float.
const VAST: i64 = 1_000_000_000_000_000;
/// Fields show two decimal places, so 0.33 hours must pass for 20 minutes.
const LEEWAY: f64 = 0.009;

/// What a number field takes: whole parts, of which there are `one` to the unit shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    one: i64,
    least: i64,
    most: i64,
    /// `least` and `most` are the real limits, and not only what the number's type can hold.
    is_exact: bool,
}

impl Measure {
    pub fn any(one: i64) -> Self {
        Self::fitting(one, -VAST..=VAST)
    }

    /// Whatever a type can hold. The journey may yet refuse it.
    pub fn fitting(one: i64, parts: RangeInclusive<i64>) -> Self {
        Self { one, least: *parts.start(), most: *parts.end(), is_exact: false }
    }

    pub fn within(one: i64, parts: RangeInclusive<i64>) -> Self {
        Self { is_exact: true, ..Self::fitting(one, parts) }
    }

    /// Hours, counted in minutes.
    pub fn hours(most: i64) -> Self {
        Self::within(HOUR / MINUTE, 0..=most * HOUR / MINUTE)
    }

    pub fn of_stat(setup: &Setup, stat: Stat) -> Self {
        Self::within(unit_of(setup, stat).0, stat.range())
    }

    /// A number that the rules ask for during the day.
    pub fn of_question(purpose: Purpose) -> Self {
        let one = purpose.parts().into();
        Self::within(one, 0..=LARGEST_AMOUNT * one)
    }

    pub fn show(self, parts: i64) -> String {
        decimal_to(2, parts, self.one)
    }

    /// The parts in what was typed. None if that is blank.
    pub fn read(self, label: &str, typed: Option<f64>) -> Result<Option<i64>> {
        let Some(number) = typed else { return Ok(None) };
        require(number.is_finite(), "", format_args!("{label}: that is not a number"))?;
        let parts = (number * self.one as f64).round();
        self.check(label, parts as i64)?;
        let is_whole = (parts / self.one as f64 - number).abs() <= LEEWAY;
        match self.one {
            _ if is_whole => Ok(Some(parts as i64)),
            1 => Err(Fault::new(format!("{label}: it must be a whole number"))),
            _ => Err(Fault::new(format!("{label}: it goes in steps of {}", self.show(1)))),
        }
    }

    pub fn check(self, label: &str, parts: i64) -> Result {
        let cause = match (parts < self.least, parts > self.most, self.is_exact) {
            (false, false, _) => return Ok(()),
            (true, ..) if self.least == 0 => "it cannot be negative".into(),
            (true, _, true) => format!("the least is {}", self.show(self.least)),
            (true, _, false) => "that is too low".into(),
            (_, true, true) => format!("the most is {}", self.show(self.most)),
            (_, true, false) => "that is too large".into(),
        };
        Err(Fault::new(format!("{label}: {cause}")))
    }
}

/// The order to stop after so many minutes, unless the day's travel would be over before then.
pub fn stop_after(sheet: &Sheet, minutes: Option<u16>) -> Result<Order> {
    let setup = &sheet.state.setup;
    let unlimited = Orders { stop_after: None, has_stopped: false, ..(*sheet.orders).clone() };
    // Boarding a ship or leaving thin air makes a day longer than it looked at dawn.
    let travelled = sheet.stretches().map(|stretch| stretch.seconds).sum();
    let day = consult(setup, &sheet.morning.progress, &unlimited, rules::hours_ahead).max(travelled);
    let longer = setup.profile().wording.longer_day;
    match minutes {
        Some(minutes) if i64::from(minutes) * MINUTE > day => Err(Fault::new(match day {
            0 => "the party does not travel today".into(),
            _ => format!("today's travel ends after {} anyway. To go on for longer, {longer}", duration(day)),
        })),
        _ => Ok(Order::StopAfter(minutes)),
    }
}
