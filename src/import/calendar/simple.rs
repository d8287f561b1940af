//! Simple Calendar, the Foundry module.

use super::{Field, Imported, Today, name_or, needed, year};
use crate::fault::{Fault, Result, at_most};
use crate::id::essence;
use crate::world::calendar::{Calendar, Date, Intervals, LONGEST_MONTH, Leap, MOST_MONTHS, Month};

/// One calendar of a file.
struct Source<'a> {
    fields: Field<'a>,
    /// It gives dates by the numbers that it shows. Later versions count months and days from 0.
    is_version_1: bool,
}

pub fn read(file: &Field) -> Result<Imported> {
    let is_version_1 = !file.at("monthSettings").is_blank();
    let all = match file.at("calendar") {
        only if only.is_object() => vec![only],
        _ if is_version_1 => vec![file.clone()],
        _ => file.at("calendars").members(),
    };
    let (first, others) = all.split_first().ok_or(Fault::at("calendars", "there are none"))?;
    let source = Source { fields: first.clone(), is_version_1 };
    let (leap_years, months) = (leap_years(&source.part("leapYear"))?, source.part("months").members());
    at_most("months", months.len(), MOST_MONTHS)?;
    let years = source.part("year");
    let calendar = Calendar {
        months: months.iter().map(|field| month(field, leap_years.as_ref())).collect::<Result<_>>()?,
        weekdays: source.part("weekdays").members().iter().map(|day| name_or(&day.at("name"), "Day")).collect(),
        era: years.at("postfix").text().into(),
        ..Calendar::default()
    };
    calendar.validate()?;
    let current = first.at("currentDate");
    let this_year = year(&current.at("year").or(years.at("numericRepresentation")))?;
    let today = match current.is_object() {
        true => Today::Given(source.today(&calendar, this_year, &current)?),
        false => Today::SomeTimeIn(this_year),
    };
    let mut imported = Imported::new(calendar, today, Vec::new())?;

    let first_day = imported.calendar.first_of_year(year(&years.at("yearZero"))?);
    imported.calendar.set_weekday(first_day, years.at("firstWeekday").whole(0..=255)?.unwrap_or(0));
    for season in source.part("seasons").members() {
        let start = source.season_start(&imported.calendar, &season);
        imported.add_season(season.at("name").text(), season.at("icon").text(), start);
    }
    for moon in source.part("moons").members() {
        add_moon(&mut imported, &source, &moon, leap_years.as_ref())?;
    }

    imported.leave_out_calendars(others);
    // A full export lists its notes under each calendar's id.
    let notes = file.at("notes").members();
    let notes = notes.iter().map(|item| if item.is_object() { 1 } else { item.members().len() });
    imported.leave_out_entries(notes.sum(), "note");
    imported.leave_out_if(!years.at("prefix").is_blank(), "The words before the year.");
    imported.leave_out_if(!years.at("yearNames").members().is_empty(), "The names of years.");
    imported.leave_out_clock(&source.part("time").at("hoursInDay"));
    imported.finish()
}

impl<'a> Source<'a> {
    /// In version 1, `months` is `monthSettings`, and so on.
    fn part(&self, key: &str) -> Field<'a> {
        match self.is_version_1 {
            true => self.fields.at(&format!("{}Settings", key.trim_end_matches('s'))),
            false => self.fields.at(key),
        }
    }

    /// A month and a day, each counted from 0. The calendar may not have them.
    fn places(&self, calendar: &Calendar, month: &Field, day: &Field) -> Result<(i64, i64)> {
        let [month, day] = [month, day].map(|field| needed(field, -2 * LONGEST_MONTH, 2 * LONGEST_MONTH));
        let (month, day) = (month?, day?);
        if !self.is_version_1 {
            return Ok((month, day));
        }
        let is_shown_as_it = |field: &Field| field.at("numericRepresentation").plain_number() == Some(month as f64);
        Ok(match self.part("months").members().iter().position(is_shown_as_it) {
            Some(place) => (place as i64, day - 1 - i64::from(calendar.months[place].numbered_after)),
            None => (month - 1, day - 1),
        })
    }

    fn today(&self, calendar: &Calendar, year: i32, current: &Field) -> Result<Date> {
        let (month, day) = self.places(calendar, &current.at("month"), &current.at("day"))?;
        let lacking =
            |key: &str| current.at(key).fault(format!("the calendar has no {key} {}", current.at(key).quoted()));
        match (usize::try_from(month).ok().filter(|month| *month < calendar.months.len()), day) {
            (None, _) => Err(lacking("month")),
            (_, ..0) => Err(lacking("day")),
            _ => Ok(nearest_date(calendar, year, (month, day))),
        }
    }

    /// One that starts before the first month starts with the year.
    fn season_start(&self, calendar: &Calendar, season: &Field) -> Option<(u8, u16)> {
        let places = self.places(calendar, &season.at("startingMonth"), &season.at("startingDay")).ok()?;
        let start = nearest_date(calendar, 0, places.max((0, 0)));
        (places.0 < calendar.months.len() as i64).then_some((start.month, start.day))
    }
}

/// Simple Calendar takes a month that it lacks for its first or its last. The day may be past the month's end.
fn nearest_date(calendar: &Calendar, year: i32, (month, day): (i64, i64)) -> Date {
    let month = month.clamp(0, calendar.months.len() as i64 - 1) as u8 + 1;
    Date { year, month, day: calendar.month(month).numbered_after + day.max(0) as u16 + 1 }
}

/// One leap day in each leap year, if there are any.
fn leap_years(field: &Field) -> Result<Option<Leap>> {
    let every = match essence(field.at("rule").text()).as_str() {
        "" | "none" => None,
        "gregorian" => Some(Intervals::gregorian()),
        "custom" => {
            let years = field.at("customMod").whole(0..=10_000)?.filter(|years| *years > 0);
            years.map(|years| Intervals::of(years as u16))
        }
        _ => return Err(field.fault(format!("{} is no rule that Rutter knows", field.at("rule").quoted()))),
    };
    let from = year(&field.at("startingYear"))?;
    Ok(every.map(|every| Leap { days: 1, every, from }))
}

fn month(field: &Field, leap_years: Option<&Leap>) -> Result<Month> {
    let days = needed(&field.at("numberOfDays"), 0, LONGEST_MONTH)?;
    let extra = field.at("numberOfLeapYearDays").whole(0..=LONGEST_MONTH)?.unwrap_or(days) - days;
    let leap = leap_years.filter(|_| extra != 0).map(|leap| Leap { days: extra as i16, ..leap.clone() });
    Ok(Month {
        name: name_or(&field.at("name"), "Month"),
        days: days as u16,
        leaps: leap.into_iter().collect(),
        outside_week: field.at("intercalary").is_true() && !field.at("intercalaryInclude").is_true(),
        starts_on: field.at("startingWeekday").whole(1..=255)?.map(|weekday| weekday as u8),
        numbered_after: field.at("numericRepresentationOffset").whole(0..=LONGEST_MONTH)?.unwrap_or(0) as u16,
    })
}

fn add_moon(imported: &mut Imported, source: &Source, moon: &Field, leap_years: Option<&Leap>) -> Result {
    let (name, first) = (name_or(&moon.at("name"), "Moon"), moon.at("firstNewMoon"));
    let (calendar, today) = (&imported.calendar, imported.today);
    let places = source.places(calendar, &first.at("month"), &first.at("day"))?;
    let first_new = nearest_date(calendar, year(&first.at("year"))?, places);
    // A moon that resets is counted from the latest such year, plus the part of that interval which has gone by.
    let reset = match first.at("yearReset").text() {
        "leap-year" => leap_years.and_then(|leap| {
            let since = (0..10_000).find(|years| leap.falls_in(today.year - years))?;
            Some((since, since + (1..=10_000).find(|years| leap.falls_in(today.year + years))?))
        }),
        "x-years" => {
            Some(year(&first.at("yearX"))?).filter(|years| *years > 0).map(|years| (today.year % years, years))
        }
        _ => None,
    };
    let (from, part) = reset.map_or((first_new, 0.0), |(since, interval)| {
        (Date { year: today.year - since, ..first_new }, f64::from(since) / f64::from(interval))
    });
    let days = (calendar.ordinal(today) - calendar.ordinal(from)) as f64;
    // There a quarter's day begins at the quarter, and here it is centred on it.
    let age = days + part + moon.at("cycleDayAdjust").number()?.unwrap_or(0.0) - 0.5;
    imported.add_moon(&name, moon.at("cycleLength").number()?.unwrap_or(0.0), age);
    let drift = format!("The resetting of {name}'s cycle. It is matched today, and then runs on evenly.");
    imported.leave_out_if(reset.is_some(), &drift);
    let phases = moon.at("phases").members();
    let is_usual = phases.len() == 8 && phases.iter().step_by(2).all(|phase| phase.at("singleDay").is_true());
    imported.leave_out_if(!phases.is_empty() && !is_usual, &format!("{name}'s own phases. It has the usual eight."));
    Ok(())
}
