//! Which years are leap years, and how many there have been.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::{is_default, json_as_text};

const MOST_INTERVALS: usize = 4;
const LONGEST_INTERVAL: u16 = 10_000;

/// Days that a month gains in some years, or loses if they are below 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Leap {
    pub days: i16,
    pub every: Intervals,
    /// The year that the intervals are counted from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: i32,
}

/// Such as `400,!100,4`. The longest interval that divides a year decides: it is a leap year unless there is a `!`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intervals(Vec<Interval>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Interval {
    years: i64,
    leaps: bool,
}

impl Intervals {
    pub fn of(years: u16) -> Self {
        Self(vec![Interval { years: years.clamp(1, LONGEST_INTERVAL).into(), leaps: true }])
    }

    pub fn gregorian() -> Self {
        Self([(400, true), (100, false), (4, true)].map(|(years, leaps)| Interval { years, leaps }).into())
    }
}

impl Leap {
    pub fn falls_in(&self, year: i32) -> bool {
        let since = i64::from(year) - i64::from(self.from);
        self.every.0.iter().find(|interval| since % interval.years == 0).is_some_and(|interval| interval.leaps)
    }

    /// The days that it adds from the start of year 1 to the start of `year`.
    pub(super) fn days_before(&self, year: i32) -> i64 {
        let up_to = |year: i64| leap_years(&self.every.0, 1, year - i64::from(self.from));
        i64::from(self.days) * (up_to(i64::from(year) - 1) - up_to(0))
    }
}

/// Counts the leap years among the multiples of `step` up to `last`, by inclusion and exclusion.
fn leap_years(intervals: &[Interval], step: i64, last: i64) -> i64 {
    let [first, rest @ ..] = intervals else { return 0 };
    let decided = step / greatest_common_divisor(step, first.years) * first.years;
    let own = if first.leaps { last.div_euclid(decided) } else { 0 };
    own + leap_years(rest, step, last) - leap_years(rest, decided, last)
}

fn greatest_common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

impl FromStr for Intervals {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let interval = |part: &str| {
            let exception = part.trim().strip_prefix('!');
            let years = exception.unwrap_or(part).trim().parse::<u16>().ok()?;
            (1..=LONGEST_INTERVAL)
                .contains(&years)
                .then(|| Interval { years: years.into(), leaps: exception.is_none() })
        };
        let mut intervals = Vec::<Interval>::new();
        for part in text.split(',') {
            let next = interval(part)
                .filter(|_| intervals.len() < MOST_INTERVALS)
                .ok_or("leap years are up to four intervals of 1 to 10,000 years, such as \"4\" or \"400,!100,4\"")?;
            intervals.insert(intervals.partition_point(|longer| longer.years >= next.years), next);
        }
        Ok(Self(intervals))
    }
}

impl fmt::Display for Intervals {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |interval: &Interval| format!("{}{}", if interval.leaps { "" } else { "!" }, interval.years);
        out.write_str(&self.0.iter().map(written).collect::<Vec<_>>().join(","))
    }
}

json_as_text!(Intervals, { "type": "string" });
