//! A world's calendar: months, weeks, leap years, seasons and moons. It knows no journey, and so no today.

mod leap;
mod moon;
mod presets;
mod reckoning;

pub use leap::{Intervals, Leap};
pub use moon::{Days, Moon, Phase};
pub use presets::Preset;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bidi::isolated;
use crate::fault::{Fault, Result, at_most, each, in_range, require, valid_name};
use crate::id::{ids, is_default};

pub const FURTHEST_YEAR: i64 = 1_000_000;
pub const LONGEST_MONTH: i64 = 1_000;
pub const MOST_MONTHS: usize = 100;
pub const MOST_MOONS: usize = 20;
const MOST_WEEKDAYS: usize = 100;
const MOST_SEASONS: usize = 24;
const MOST_LEAPS: usize = 8;

ids! {
    #[derive(Default)]
    Season "season" { Spring: "Spring", #[default] Summer: "Summer", Autumn: "Autumn" | "Fall", Winter: "Winter" }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    pub months: Vec<Month>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weekdays: Vec<String>,
    /// How many days into the week the year 1 begins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub week_offset: u8,
    /// Written after the year.
    #[serde(default, skip_serializing_if = "is_default")]
    pub era: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seasons: Vec<SeasonStart>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moons: Vec<Moon>,
}

/// A named run of days. A festival is a short month, and one that only leap years have is a month of no days.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Month {
    pub name: String,
    pub days: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub leaps: Vec<Leap>,
    /// Its days take no weekday, and the week goes on after them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outside_week: bool,
    /// The weekday that it always begins on, from 1. Other months take no notice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts_on: Option<u8>,
    /// Its days are numbered on from this, as in the second half of a month that a festival splits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub numbered_after: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SeasonStart {
    pub season: Season,
    pub month: u8,
    pub day: u16,
}

/// Months and days count from 1, and festivals count among the months. There is a year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Date {
    pub year: i32,
    pub month: u8,
    pub day: u16,
}

impl Month {
    pub fn new(name: &str, days: u16) -> Self {
        Self { name: name.into(), days, ..Self::default() }
    }

    pub fn length_in(&self, year: i32) -> u16 {
        let leaps = self.leaps.iter().filter(|leap| leap.falls_in(year));
        self.days.saturating_add_signed(leaps.map(|leap| leap.days).sum())
    }

    /// Its length in a year that has all of its leap days.
    pub fn longest(&self) -> u16 {
        self.leaps.iter().fold(self.days, |days, leap| days.saturating_add_signed(leap.days.max(0)))
    }

    fn shortest(&self) -> i64 {
        i64::from(self.days) + self.leaps.iter().map(|leap| i64::from(leap.days.min(0))).sum::<i64>()
    }

    fn has_day(&self, day: u16, length: i64) -> bool {
        (1..=length).contains(&(i64::from(day) - i64::from(self.numbered_after)))
    }

    /// Whether any year could have this day.
    pub fn may_have(&self, day: u16) -> bool {
        self.has_day(day, self.longest().into())
    }

    fn validate(&self, weekdays: usize) -> Result {
        valid_name("name", &self.name)?;
        in_range("days", self.days, 0..=LONGEST_MONTH)?;
        in_range("numbered_after", self.numbered_after, 0..=LONGEST_MONTH)?;
        at_most("leaps", self.leaps.len(), MOST_LEAPS)?;
        each("leaps", &self.leaps, |leap| in_range("days", leap.days, -LONGEST_MONTH..=LONGEST_MONTH))?;
        require(self.shortest() >= 0, "leaps", format_args!("they take more days than {} has", self.name))?;
        self.starts_on.map_or(Ok(()), |weekday| in_range("starts_on", weekday, 1..=weekdays as i64))
    }
}

impl Calendar {
    /// The month of a valid date.
    pub fn month(&self, number: u8) -> &Month {
        &self.months[usize::from(number) - 1]
    }

    fn find_month(&self, number: u8) -> Result<&Month> {
        in_range("month", number, 1..=self.months.len() as i64).map(|()| self.month(number))
    }

    /// The arithmetic is only for a calendar that has passed this, and dates that have passed [`Self::has`].
    pub fn validate(&self) -> Result {
        at_most("months", self.months.len(), MOST_MONTHS)?;
        at_most("weekdays", self.weekdays.len(), MOST_WEEKDAYS)?;
        at_most("seasons", self.seasons.len(), MOST_SEASONS)?;
        at_most("moons", self.moons.len(), MOST_MOONS)?;
        require(self.era.chars().count() <= 40, "era", "it is longer than 40 characters")?;
        each("months", &self.months, |month| month.validate(self.weekdays.len()))?;
        require(self.months.iter().any(|month| month.shortest() > 0), "months", "every year needs at least one day")?;
        each("weekdays", &self.weekdays, |name| valid_name("", name))?;
        each("seasons", &self.seasons, |start| self.may_have(start.month, start.day))?;
        each("moons", &self.moons, Moon::validate)
    }

    /// Whether any year could have this day.
    pub fn may_have(&self, month: u8, day: u16) -> Result {
        let month = self.find_month(month)?;
        require(month.may_have(day), "day", format_args!("{} has no day {day}", month.name))
    }

    pub fn has(&self, Date { year, month, day }: Date) -> Result {
        in_range("year", year, -FURTHEST_YEAR..=FURTHEST_YEAR)?;
        let month = self.find_month(month)?;
        match month.has_day(day, month.length_in(year).into()) {
            true => Ok(()),
            false => Err(Fault::at("day", format!("{} has no day {day} in the year {year}", month.name))),
        }
    }

    /// None if the calendar has no seasons. Before the year's first begins, it is still the last.
    pub fn season(&self, date: Date) -> Option<Season> {
        let latest = self.seasons.iter().max_by_key(|start| {
            let begins = (start.month, start.day);
            (begins <= (date.month, date.day), begins)
        });
        latest.map(|start| start.season)
    }

    pub fn phases(&self, date: Date) -> impl Iterator<Item = (&Moon, Phase)> {
        let ordinal = self.ordinal(date);
        self.moons.iter().map(move |moon| (moon, moon.phase(ordinal)))
    }

    /// "9 Frostmonth 812", or "Midwinter 812" for a festival of one day.
    pub fn in_words(&self, date: Date) -> String {
        format!("{} {}", self.day_in_words(date), self.year_in_words(date.year))
    }

    pub fn day_in_words(&self, date: Date) -> String {
        let month = self.month(date.month);
        match date.day == 1 && month.length_in(date.year) == 1 {
            true => isolated(&month.name).into(),
            false => format!("{} {}", date.day, isolated(&month.name)),
        }
    }

    pub fn year_in_words(&self, year: i32) -> String {
        format!("{year} {}", isolated(self.era.trim())).trim_end().into()
    }
}
