//! A journey's calendar: which date each of its days is, and what the GM wants to be reminded of.

use std::ops::Range;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{MOST_DAYS, Setup, State};
use crate::fault::{Result, at_most, each, in_range, require, valid_text};
use crate::id::is_default;
use crate::world::calendar::{Calendar, Date, Moon, Phase, Season};

pub(super) const MOST_REMINDERS: usize = 2_000;
/// How many years to look through for the leap day that a yearly reminder is on.
const LONGEST_WAIT: usize = 10_001;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Almanac {
    pub calendar: Arc<Calendar>,
    /// The days whose dates were set, in order. Others count on from the latest before them, or back from the first.
    pub anchors: Vec<Anchor>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reminders: Vec<Reminder>,
}

/// A day of the journey, and its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Anchor {
    pub day: u32,
    pub date: Date,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reminder {
    pub date: Date,
    pub text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// It comes round again in each later year that has its day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub yearly: bool,
}

impl Anchor {
    pub(super) fn validate(self, calendar: &Calendar) -> Result {
        in_range("day", self.day, 1..=i64::from(MOST_DAYS) + 1)?;
        calendar.has(self.date).map_err(|fault| fault.within("date"))
    }
}

impl Reminder {
    pub fn falls_on(&self, date: Date) -> bool {
        date == self.date || (self.yearly && date > self.date && Date { year: self.date.year, ..date } == self.date)
    }

    pub fn validate(&self, calendar: &Calendar) -> Result {
        require(!self.text.trim().is_empty(), "text", "a reminder needs some words")?;
        valid_text("text", &self.text)?;
        calendar.has(self.date).map_err(|fault| fault.within("date"))
    }
}

impl Almanac {
    /// For a journey whose first day is `date`.
    pub fn starting(calendar: Arc<Calendar>, date: Date, reminders: Vec<Reminder>) -> Self {
        Self { calendar, anchors: vec![Anchor { day: 1, date }], reminders }
    }

    /// For another journey, whose first day is this one's `day`.
    pub fn going_on_from(&self, day: u32) -> Self {
        Self::starting(self.calendar.clone(), self.date_of(day), self.reminders.clone())
    }

    pub fn validate(&self) -> Result {
        self.calendar.validate().map_err(|fault| fault.within("calendar"))?;
        let in_order = !self.anchors.is_empty() && self.anchors.is_sorted_by(|a, b| a.day < b.day);
        require(in_order, "anchors", "there must be at least one, in the order of their days")?;
        each("anchors", &self.anchors, |anchor| anchor.validate(&self.calendar))?;
        at_most("reminders", self.reminders.len(), MOST_REMINDERS)?;
        each("reminders", &self.reminders, |reminder| reminder.validate(&self.calendar))
    }

    pub fn date_of(&self, day: u32) -> Date {
        let anchor = self.anchors[self.anchors.partition_point(|anchor| anchor.day <= day).saturating_sub(1)];
        self.calendar.after(anchor.date, i64::from(day) - i64::from(anchor.day))
    }

    pub fn in_words(&self, day: u32) -> String {
        self.calendar.in_words(self.date_of(day))
    }

    /// The secret ones too.
    pub fn reminders_on(&self, date: Date) -> impl Iterator<Item = &Reminder> {
        self.reminders.iter().filter(move |reminder| reminder.falls_on(date))
    }

    /// Those that fall in some days, each once, in the order of the first dates that they fall on.
    pub fn reminders_in(&self, days: Range<Date>) -> Vec<(Date, &Reminder)> {
        let first_date = |reminder: &Reminder| {
            let last_year = if reminder.yearly { days.end.year } else { reminder.date.year };
            let years = (days.start.year.max(reminder.date.year)..=last_year).take(LONGEST_WAIT);
            let mut dates = years.map(|year| Date { year, ..reminder.date });
            dates.find(|date| days.contains(date) && self.calendar.has(*date).is_ok())
        };
        let mut found: Vec<_> = self.reminders.iter().filter_map(|one| Some((first_date(one)?, one))).collect();
        found.sort_by_key(|(date, _)| *date);
        found
    }

    /// The dates that were skipped to reach a day, if its date was set.
    pub fn skipped_before(&self, day: u32) -> Option<Range<Date>> {
        let anchor = self.anchors.iter().skip(1).rfind(|anchor| anchor.day == day)?;
        Some(self.calendar.after(self.date_of(day - 1), 1)..anchor.date)
    }
}

/// Each of these takes a day of the journey, from 1.
impl Setup {
    /// The calendar's season, or the GM's choice where no calendar has seasons. Rules ask only here.
    pub fn season_on(&self, day: u32) -> Season {
        let dated = self.almanac.as_ref().and_then(|almanac| almanac.calendar.season(almanac.date_of(day)));
        dated.unwrap_or(self.conditions.season)
    }

    pub fn season_follows_the_date(&self) -> bool {
        self.almanac.as_ref().is_some_and(|almanac| !almanac.calendar.seasons.is_empty())
    }

    /// "9 Frostmonth 812". None with no calendar.
    pub fn date_in_words(&self, day: u32) -> Option<String> {
        self.almanac.as_ref().map(|almanac| almanac.in_words(day))
    }

    /// Empty with no calendar.
    pub fn moons_on(&self, day: u32) -> impl Iterator<Item = (&Moon, Phase)> {
        self.almanac.iter().flat_map(move |almanac| almanac.calendar.phases(almanac.date_of(day)))
    }

    /// The secret ones too.
    pub fn reminders_on(&self, day: u32) -> impl Iterator<Item = &Reminder> {
        self.almanac.iter().flat_map(move |almanac| almanac.reminders_on(almanac.date_of(day)))
    }
}

impl State {
    pub fn season(&self) -> Season {
        self.setup.season_on(self.progress.day)
    }
}
