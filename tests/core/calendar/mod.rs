//! Calendars: their arithmetic, their files, and what they do to a journey.

mod files;
mod journeys;
mod other_tools;
mod reckoning;

use rutter::import::calendar as import;
use rutter::world::calendar::{Calendar, Date, Phase, Preset};

use crate::support::*;

/// For Simple Calendar: twelve months of three ten-day weeks, five festivals, and one more in leap years.
/// Today is 18 Darkening 812, and winter begins on the 20th.
const TENDAY: &str = include_str!("../../calendars/tenday.json");

fn date(year: i32, month: u8, day: u16) -> Date {
    Date { year, month, day }
}

/// So many days from a date on, such as "2 Thaw 1: Tue".
fn days_from(calendar: &Calendar, first: Date, count: i64) -> Vec<String> {
    let told = |date| format!("{}: {}", calendar.in_words(date), calendar.weekday_name(date).unwrap_or("none"));
    (0..count).map(|days| told(calendar.after(first, days))).collect()
}
