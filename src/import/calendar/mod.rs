//! Calendars from other tools. Whatever a file holds that cannot be kept is listed.

mod calendarium;
mod fantasy;
mod simple;
mod timespans;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::foundry::field::Field;
use crate::fault::{Fault, Result, require};
use crate::id::Id;
use crate::json;
use crate::save::tidy;
use crate::words::count;
use crate::world::calendar::{Calendar, Date, Days, FURTHEST_YEAR, Moon, Season, SeasonStart};

const LARGEST_CALENDAR: usize = 32 << 20;
const THOSE_READ: &str = "Simple Calendar, Fantasy-Calendar or Calendarium";

/// The tools whose files are known and not read, each with keys that only its files have together.
const NOT_READ: [(&str, [&str; 2]); 3] = [
    ("Seasons & Stars", ["translations", "months"]),
    ("Calendaria, or Foundry's own calendar", ["months.values", "days.values"]),
    ("donjon", ["year_len", "month_len"]),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub calendar: Calendar,
    pub today: Date,
    /// A sentence for each thing that was not kept, or not as it was.
    pub left_out: Vec<String>,
}

pub fn read(text: &str) -> Result<Imported> {
    require(text.len() <= LARGEST_CALENDAR, "", "a calendar file can be at most 32 MB")?;
    let value: Value = json::read(&tidy(text))?;
    let file = Field::root(&value);
    match format_of(&file) {
        Some(Format::Read(reader)) => reader(&file),
        Some(Format::NotRead(tool)) => {
            Err(Fault::new(format!("this is from {tool}, which Rutter does not read; use an export of {THOSE_READ}")))
        }
        None => Err(Fault::new(format!("this is no export of {THOSE_READ}"))),
    }
}

/// Whether a file is a known tool's calendar, readable or not.
pub fn is_a_calendar(text: &str) -> bool {
    json::read::<Value>(&tidy(text)).is_ok_and(|value| format_of(&Field::root(&value)).is_some())
}

enum Format {
    Read(fn(&Field) -> Result<Imported>),
    NotRead(&'static str),
}

/// What a file says of its current date.
enum Today {
    Given(Date),
    SomeTimeIn(i32),
}

fn format_of(file: &Field) -> Option<Format> {
    let calendar = file.at("calendar").or(file.clone());
    let has = |key: &&str| !calendar.at(key).is_blank();
    if !file.at("ruleset").is_blank() {
        // A plan may have a "calendar" too.
        None
    } else if file.at("static_data").is_object() {
        Some(Format::Read(fantasy::read))
    } else if !calendarium::calendars(file).is_empty() {
        Some(Format::Read(calendarium::read))
    } else if let Some((tool, _)) = NOT_READ.iter().find(|(_, keys)| keys.iter().all(has)) {
        Some(Format::NotRead(tool))
    } else {
        let is_simple = !file.at_any(&["calendar.months", "calendars", "monthSettings"]).is_blank();
        is_simple.then_some(Format::Read(simple::read))
    }
}

impl Imported {
    /// Checks the months and the date, so that the rest can be reckoned from them.
    fn new(calendar: Calendar, today: Today, mut left_out: Vec<String>) -> Result<Self> {
        calendar.validate()?;
        let today = match today {
            Today::Given(date) => date,
            Today::SomeTimeIn(year) => {
                left_out.push("The file has no current date, so set today's.".into());
                calendar.first_of_year(year)
            }
        };
        calendar.has(today).map_err(|fault| Fault::new(format!("its current date is wrong: {}", fault.cause)))?;
        Ok(Self { calendar, today, left_out })
    }

    /// Rutter's rules know four seasons, so the file's must be named or marked as one of them.
    fn add_season(&mut self, name: &str, mark: &str, start: Option<(u8, u16)>) {
        let words = mark.split('-').chain(name.split(|letter: char| !letter.is_alphabetic()));
        let season = words.filter_map(|word| Season::parse(word).ok()).next();
        let start = start.filter(|(month, day)| self.calendar.may_have(*month, *day).is_ok());
        let loss = match season.zip(start) {
            Some((season, (month, day))) => {
                self.calendar.seasons.push(SeasonStart { season, month, day });
                (Season::parse(name) != Ok(season)).then(|| format!("The season {name} is kept as {season}."))
            }
            None if season.is_none() => {
                Some(format!("The season {name} is not spring, summer, autumn or winter. Add it as one of them."))
            }
            None => Some(format!("The season {name} begins on a day that the calendar does not have.")),
        };
        self.left_out.extend(loss);
    }

    /// `age` is how many days ago the moon was new.
    fn add_moon(&mut self, name: &str, cycle: f64, age: f64) {
        let mut moon = Moon { name: name.into(), cycle: cycle.into(), shift: Days::default() };
        match moon.validate() {
            Ok(()) => {
                moon.set_age(self.calendar.ordinal(self.today), age.rem_euclid(cycle).into());
                self.calendar.moons.push(moon);
            }
            Err(fault) => self.left_out.push(format!("The moon {name} is left out ({fault}).")),
        }
    }

    fn leave_out_if(&mut self, applies: bool, what: &str) {
        self.left_out.extend(applies.then(|| what.into()));
    }

    fn leave_out_entries(&mut self, number: usize, noun: &str) {
        let what = format!("{}. Add those that matter as reminders.", count(number as i64, noun));
        self.leave_out_if(number > 0, &what);
    }

    fn leave_out_calendars(&mut self, others: &[Field]) {
        let told = |other: &Field| format!("The calendar {}. Only one of a file's is read.", other.at("name").text());
        self.left_out.extend(others.iter().map(told));
    }

    fn leave_out_undated_seasons(&mut self, seasons: &[Field]) {
        self.leave_out_if(!seasons.is_empty(), "The seasons, which have lengths and no dates. Add each by its date.");
    }

    /// `ends_year` is the key that says whether an era cuts its year short.
    fn leave_out_eras(&mut self, eras: &[Field], ends_year: &str) {
        self.leave_out_if(!eras.is_empty(), "The eras. Years are numbered straight through.");
        let is_cut_short = eras.iter().any(|era| era.at(ends_year).is_true());
        self.leave_out_if(is_cut_short, "Years that an era cuts short, so check today's weekday and moons.");
    }

    fn leave_out_missing_year_zero(&mut self) {
        let step = "The step from year −1 to 1. Rutter has a year 0: check the weekday and moons.";
        self.leave_out_if(self.today.year < 1, step);
    }

    fn leave_out_clock(&mut self, hours: &Field) {
        self.leave_out_if(hours.plain_number().is_some_and(|hours| hours != 24.0), "The length of the day.");
        self.left_out.push("The time of day, sunrise and sunset, colours and date formats.".into());
    }

    fn finish(self) -> Result<Self> {
        self.calendar.validate().map(|()| self)
    }
}

/// A number that must be there.
fn needed(field: &Field, least: i64, most: i64) -> Result<i64> {
    field.whole(least..=most)?.ok_or_else(|| field.fault("it is missing".into()))
}

fn year(field: &Field) -> Result<i32> {
    Ok(field.whole(-FURTHEST_YEAR..=FURTHEST_YEAR)?.unwrap_or(0) as i32)
}

/// These tools allow a blank name.
fn name_or(field: &Field, otherwise: &str) -> String {
    Some(field.text()).filter(|name| !name.is_empty()).unwrap_or(otherwise).into()
}
