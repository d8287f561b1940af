//! Simple Calendar, the Foundry module. Its months and days count from 0.

use super::{Field, Imported, name_or, needed, year};
use crate::fault::{Fault, Result, at_most};
use crate::world::calendar::{Calendar, Date, Intervals, LONGEST_MONTH, Leap, MOST_MONTHS, Month};

pub fn read(file: &Field) -> Result<Imported> {
    let all = if file.at("calendar").is_object() { vec![file.at("calendar")] } else { file.at("calendars").members() };
    let source = all.first().ok_or(Fault::at("calendars", "there are none"))?;
    let (leap_years, months) = (leap_years(&source.at("leapYear"))?, source.at("months").members());
    at_most("months", months.len(), MOST_MONTHS)?;
    let calendar = Calendar {
        months: months.iter().map(|field| month(field, leap_years.as_ref())).collect::<Result<_>>()?,
        weekdays: source.at("weekdays").members().iter().map(|day| name_or(&day.at("name"), "Day")).collect(),
        era: source.at("year.postfix").text().into(),
        ..Calendar::default()
    };
    calendar.validate()?;
    let current = source.at("currentDate");
    let this_year = year(&current.at("year").or(source.at("year.numericRepresentation")))?;
    let today = match current.is_object() {
        true => date(&calendar, this_year, &current.at("month"), &current.at("day"))?,
        false => calendar.first_of_year(this_year),
    };
    let mut imported = Imported::new(calendar, today, Vec::new())?;
    imported.leave_out_if(!current.is_object(), "The file has no current date, so set today's.");

    let first_day = imported.calendar.first_of_year(year(&source.at("year.yearZero"))?);
    imported.calendar.set_weekday(first_day, source.at("year.firstWeekday").whole(0..=255)?.unwrap_or(0));
    for season in source.at("seasons").members() {
        let start = date(&imported.calendar, this_year, &season.at("startingMonth"), &season.at("startingDay"));
        let start = start.ok().map(|start| (start.month, start.day));
        imported.add_season(season.at("name").text(), season.at("icon").text(), start);
    }
    for moon in source.at("moons").members() {
        add_moon(&mut imported, &moon, leap_years.as_ref())?;
    }

    for other in &all[1..] {
        imported.left_out.push(format!("The calendar {}. Only a file's first is read.", other.at("name").text()));
    }
    // A full export lists its notes under each calendar's id.
    let notes = file.at("notes").members();
    let notes = notes.iter().map(|item| if item.is_object() { 1 } else { item.members().len() });
    imported.leave_out_entries(notes.sum(), "note");
    imported.leave_out_if(!source.at("year.prefix").is_blank(), "The words before the year.");
    imported.leave_out_if(!source.at("year.yearNames").members().is_empty(), "The names of years.");
    imported.leave_out_clock(&source.at("time.hoursInDay"));
    imported.finish()
}

/// One leap day in each leap year, if there are any.
fn leap_years(field: &Field) -> Result<Option<Leap>> {
    let every = match field.at("rule").text() {
        "" | "none" => None,
        "gregorian" => Some(Intervals::gregorian()),
        "custom" => {
            let years = field.at("customMod").whole(0..=10_000)?.filter(|years| *years > 0);
            years.map(|years| Intervals::of(years as u16))
        }
        _ => return Err(field.fault(format!("{} is no rule that Rutter knows", field.at("rule").quoted()))),
    };
    Ok(every.map(|every| Leap { days: 1, every, from: 0 }))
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

/// The month is one of the calendar's. The day may be past its end.
fn date(calendar: &Calendar, year: i32, month: &Field, day: &Field) -> Result<Date> {
    let month = needed(month, 0, calendar.months.len() as i64 - 1)? as u8 + 1;
    Ok(Date { year, month, day: calendar.month(month).numbered_after + needed(day, 0, LONGEST_MONTH)? as u16 + 1 })
}

fn add_moon(imported: &mut Imported, moon: &Field, leap_years: Option<&Leap>) -> Result {
    let (name, first) = (name_or(&moon.at("name"), "Moon"), moon.at("firstNewMoon"));
    let (calendar, today) = (&imported.calendar, imported.today);
    let first_new = date(calendar, year(&first.at("year"))?, &first.at("month"), &first.at("day"))?;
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
