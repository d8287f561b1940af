//! Fantasy-Calendar.

use super::timespans::{self, Festival, LeapDay, Year};
use super::{Field, Imported, name_or, year};
use crate::fault::Result;
use crate::world::calendar::LONGEST_MONTH;

pub fn read(file: &Field) -> Result<Imported> {
    let (source, current) = (file.at("static_data"), file.at("dynamic_data"));
    let year_data = source.at("year_data");
    let weekdays = year_data.at("global_week").members().iter().map(|day| name_or(day, "Day")).collect();
    let leap_days: Vec<_> = year_data.at("leap_days").members().iter().map(leap_day).collect::<Result<_>>()?;
    let overflows = year_data.at("overflow").is_true();
    let timespans = Year::new(&year_data.at("timespans").members(), &leap_days, weekdays, overflows)?;
    let today = timespans.date(year(&current.at("year"))?, &current.at("timespan"), &current.at("day"))?;
    let mut imported = timespans.open_on(Some(today))?;

    // Its weeks and moons are counted from the first day of its first year.
    let has_year_zero = source.at("settings.year_zero_exists").is_true();
    let epoch = imported.calendar.first_of_year(if has_year_zero { 0 } else { 1 });
    imported.calendar.set_weekday(epoch, year_data.at("first_day").whole(0..=255)?.unwrap_or(1) - 1);
    let days_since = imported.calendar.ordinal(today) - imported.calendar.ordinal(epoch);
    for moon in source.at("moons").members() {
        add_moon(&mut imported, &moon, days_since)?;
    }
    let seasons = source.at("seasons.data").members();
    if source.at("seasons.global_settings.periodic_seasons").is_true() {
        imported.leave_out_undated_seasons(&seasons);
    } else {
        for season in seasons {
            let start = timespans.yearly(&season.at("timespan"), &season.at("day"));
            imported.add_season(season.at("name").text(), season.at("type").text(), start);
        }
    }

    imported.leave_out_eras(&source.at("eras").members(), "settings.ends_year");
    if !has_year_zero {
        imported.leave_out_missing_year_zero();
    }
    imported.leave_out_if(!source.at("cycles.data").members().is_empty(), "The named cycles.");
    imported.leave_out_if(!source.at("seasons.locations").members().is_empty(), "Locations and their weather.");
    imported.leave_out_entries(file.at("events").members().len(), "event");
    imported.leave_out_clock(&source.at("clock.hours"));
    imported.finish()
}

fn leap_day(field: &Field) -> Result<LeapDay> {
    let days = if field.at("removes_day").is_true() { -1 } else { 1 };
    let after = field.at("day").whole(0..=LONGEST_MONTH)?.unwrap_or(0) as u16;
    let festival = Festival { after, outside_week: true, is_numbered: !field.at("not_numbered").is_true() };
    Ok(LeapDay {
        name: name_or(&field.at("name"), "Leap day"),
        timespan: field.at("timespan").plain_number(),
        leap: timespans::leap(days, &field.at("interval").quoted().replace('"', ""), year(&field.at("offset"))?),
        festival: field.at("intercalary").is_true().then_some(festival),
        changes_the_week: field.at("adds_week_day").is_true() || field.at("removes_week_day").is_true(),
    })
}

fn add_moon(imported: &mut Imported, moon: &Field, days_since_epoch: i64) -> Result {
    let name = name_or(&moon.at("name"), "Moon");
    if moon.at("custom_phase").is_true() {
        imported.left_out.push(format!("The moon {name}, which has its own order of phases."));
    } else if moon.at("hidden").is_true() {
        imported.left_out.push(format!("The moon {name}, which is hidden. Players see every moon here."));
    } else {
        let age = days_since_epoch as f64 - moon.at("shift").number()?.unwrap_or(0.0);
        imported.add_moon(&name, moon.at("cycle").number()?.unwrap_or(0.0), age);
    }
    Ok(())
}
