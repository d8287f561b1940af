//! Calendarium, the Obsidian plugin: its `data.json`, or a calendar that it has exported.

use super::timespans::{self, Festival, LeapDay, Year, is_intercalary};
use super::{Field, Imported, name_or, year};
use crate::fault::{Fault, Result};
use crate::world::calendar::LONGEST_MONTH;

pub fn calendars<'a>(file: &Field<'a>) -> Vec<Field<'a>> {
    let listed = file.at("calendars").or(file.clone()).members();
    listed.into_iter().chain([file.clone()]).filter(|calendar| calendar.at("static").is_object()).collect()
}

pub fn read(file: &Field) -> Result<Imported> {
    let (mut all, usual) = (calendars(file), file.at("defaultCalendar").text());
    all.sort_by_key(|calendar| calendar.at("id").text() != usual);
    let (source, others) = all.split_first().ok_or(Fault::at("calendars", "there are none"))?;
    let (fixed, current) = (source.at("static"), source.at("current"));
    let (months, overflows) = (fixed.at("months").members(), fixed.at("overflow").is_true());
    let weekdays = fixed.at("weekdays").members().iter().map(|day| name_or(&day.at("name"), "Day")).collect();
    let leap_days = fixed.at("leapDays").members();
    let leap_days: Vec<_> = leap_days.iter().map(|field| leap_day(field, &months, overflows)).collect::<Result<_>>()?;
    let timespans = Year::new(&months, &leap_days, weekdays, overflows)?;
    let today = || timespans.date(year(&current.at("year"))?, &current.at("month"), &current.at("day"));
    let mut imported = timespans.open_on((!current.at("day").is_blank()).then(today).transpose()?)?;

    let first_weekday = fixed.at("firstWeekDay").whole(0..=255)?.unwrap_or(0);
    let shift = fixed.at("offset").whole(-1_000..=1_000)?.unwrap_or(0);
    imported.calendar.set_weekday(imported.calendar.first_of_year(1), first_weekday + shift);
    add_moons(&mut imported, &fixed.at("moons").members())?;
    let seasons = source.at("seasonal.seasons").members();
    if source.at("seasonal.type").text().eq_ignore_ascii_case("periodic") {
        imported.leave_out_undated_seasons(&seasons);
    } else {
        for season in seasons {
            let start = timespans.yearly(&season.at("month"), &season.at("day"));
            imported.add_season(season.at("name").text(), season.at("kind").text(), start);
        }
    }

    imported.leave_out_calendars(others);
    imported.leave_out_eras(&fixed.at("eras").members(), "endsYear");
    imported.leave_out_missing_year_zero();
    imported.leave_out_if(
        months.iter().any(|month| month.at("interval").plain_number() > Some(1.0)),
        "Calendarium's count of months that not every year has, so check today's date, weekday and moons.",
    );
    imported.leave_out_if(fixed.at("useCustomYears").is_true(), "The names of years.");
    imported.leave_out_entries(source.at("events").members().len(), "event");
    imported.left_out.push("Weather, colours and date formats.".into());
    imported.finish()
}

fn leap_day(field: &Field, months: &[Field], overflows: bool) -> Result<LeapDay> {
    let timespan = field.at("timespan").plain_number();
    let is_outside_week = field.at("intercalary").is_true();
    // An ordinary leap day turns the week even when it is in a month that does not.
    let is_among_festivals = timespan.and_then(|index| months.get(index as usize)).is_some_and(is_intercalary);
    // With no day to follow, it is shown at the end of its month.
    let after = field.at("after").whole(0..=LONGEST_MONTH)?.filter(|day| *day > 0).unwrap_or(LONGEST_MONTH) as u16;
    let festival = Festival { after, outside_week: is_outside_week || !overflows, is_numbered: true };
    Ok(LeapDay {
        name: name_or(&field.at("name"), "Leap day"),
        timespan,
        leap: timespans::leap(1, &intervals(&field.at("interval"))?, year(&field.at("offset"))?),
        festival: (is_outside_week || is_among_festivals).then_some(festival),
        changes_the_week: false,
    })
}

/// A list of conditions, written as `4,!100,400`.
fn intervals(list: &Field) -> Result<String> {
    let mut conditions = Vec::new();
    for condition in list.members() {
        let years = if condition.is_object() { condition.at("interval") } else { condition.clone() };
        let (is_exception, ignores_offset) = (condition.at("exclusive").is_true(), condition.at("ignore").is_true());
        conditions.extend(years.whole(0..=i64::MAX)?.map(|years| (years, is_exception, ignores_offset)));
    }
    // A rule that begins with an exception holds in every other year.
    if let Some(&(_, true, ignores_offset)) = conditions.iter().min() {
        conditions.push((1, false, ignores_offset));
    }
    let written = |&(years, is_exception, ignores_offset): &(i64, bool, bool)| {
        format!("{}{}{years}", if ignores_offset { "+" } else { "" }, if is_exception { "!" } else { "" })
    };
    Ok(conditions.iter().map(written).collect::<Vec<_>>().join(","))
}

/// Its moons count only the days that are in the week, from the first of year 1.
fn add_moons(imported: &mut Imported, moons: &[Field]) -> Result {
    let days = imported.calendar.days_of_weeks_before(imported.today) as f64;
    for moon in moons {
        let age = days - moon.at("offset").number()?.unwrap_or(0.0);
        imported.add_moon(&name_or(&moon.at("name"), "Moon"), moon.at("cycle").number()?.unwrap_or(0.0), age);
    }
    imported.leave_out_if(
        !moons.is_empty() && imported.calendar.months.iter().any(|month| month.outside_week),
        "The moons' pause on days outside the week. They are matched today, and then run on evenly.",
    );
    Ok(())
}
