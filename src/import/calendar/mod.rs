//! Calendars from Simple Calendar and Fantasy-Calendar. Whatever a file holds that cannot be kept is listed.

mod fantasy;
mod simple;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::foundry::field::Field;
use crate::fault::{Fault, Result, require};
use crate::id::Id;
use crate::json;
use crate::words::count;
use crate::world::calendar::{Calendar, Date, Days, FURTHEST_YEAR, Moon, Season, SeasonStart};

const LARGEST_CALENDAR: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub calendar: Calendar,
    pub today: Date,
    /// A sentence for each thing that was not kept, or not as it was.
    pub left_out: Vec<String>,
}

pub fn read(text: &str) -> Result<Imported> {
    require(text.len() <= LARGEST_CALENDAR, "", "a calendar file can be at most 32 MB")?;
    let value: Value = json::read(text.trim_start_matches('\u{feff}'))?;
    let file = Field::root(&value);
    let reader = reader_for(&file).ok_or(Fault::new("this is no export of Simple Calendar or Fantasy-Calendar"))?;
    reader(&file)
}

/// Whether a file is one of these tools', sound or not.
pub fn is_a_calendar(text: &str) -> bool {
    json::read::<Value>(text).is_ok_and(|value| reader_for(&Field::root(&value)).is_some())
}

type Reader = fn(&Field) -> Result<Imported>;

fn reader_for(file: &Field) -> Option<Reader> {
    // A plan may have a "calendar" too.
    let is_simple = file.at("ruleset").is_blank() && !file.at_any(&["calendar.months", "calendars"]).is_blank();
    if file.at("static_data").is_object() { Some(fantasy::read) } else { is_simple.then_some(simple::read) }
}

impl Imported {
    /// Checks the months and the date, so that the rest can be reckoned from them.
    fn new(calendar: Calendar, today: Date, left_out: Vec<String>) -> Result<Self> {
        calendar.validate()?;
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

/// Both tools allow a blank name.
fn name_or(field: &Field, otherwise: &str) -> String {
    Some(field.text()).filter(|name| !name.is_empty()).unwrap_or(otherwise).into()
}
