//! `rutter dates`: the days to come, by a journey's calendar or another tool's.

use rutter::dice::Seed;
use rutter::fault::{Fault, Result};
use rutter::import::calendar;
use rutter::world::calendar::{Calendar, Date, Phase, Season};
use rutter::{json, save};
use serde::Serialize;

#[derive(Serialize)]
struct Day<'a> {
    year: i32,
    month: &'a str,
    day: u16,
    weekday: Option<&'a str>,
    season: Option<Season>,
    moons: Vec<MoonThatDay<'a>>,
}

#[derive(Serialize)]
struct MoonThatDay<'a> {
    name: &'a str,
    phase: Phase,
}

pub fn report(text: &str, days: u32) -> Result<String> {
    if calendar::is_a_calendar(text) {
        let file = calendar::read(text)?;
        file.left_out.iter().for_each(|note| eprintln!("rutter: not kept: {note}"));
        return Ok(list(&file.calendar, file.today, days, None));
    }
    let state = save::read_one(text, Seed(0))?.state();
    let almanac = state.setup.almanac.as_ref().ok_or(Fault::new("this journey has no \"calendar\""))?;
    Ok(list(&almanac.calendar, almanac.date_of(state.progress.day), days, Some(state.season())))
}

/// `standing_season` is for a calendar that has none.
fn list(calendar: &Calendar, today: Date, days: u32, standing_season: Option<Season>) -> String {
    let day = |date: Date| Day {
        year: date.year,
        month: &calendar.month(date.month).name,
        day: date.day,
        weekday: calendar.weekday_name(date),
        season: calendar.season(date).or(standing_season),
        moons: calendar.phases(date).map(|(moon, phase)| MoonThatDay { name: &moon.name, phase }).collect(),
    };
    let days: Vec<_> = (0..days).map(|ahead| day(calendar.after(today, ahead.into()))).collect();
    json::readable(&days, 1) + "\n"
}
