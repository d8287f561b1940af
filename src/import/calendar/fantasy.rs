//! Fantasy-Calendar. Its timespans count from 0, and their days from 1.

use super::{Field, Imported, name_or, needed, year};
use crate::fault::{Result, at_most};
use crate::world::calendar::{Calendar, Date, Intervals, LONGEST_MONTH, Leap, MOST_MONTHS, Month};

pub fn read(file: &Field) -> Result<Imported> {
    let (source, current) = (file.at("static_data"), file.at("dynamic_data"));
    let year_data = source.at("year_data");
    let weekdays: Vec<_> = year_data.at("global_week").members().iter().map(|day| name_or(day, "Day")).collect();
    let restarts = !year_data.at("overflow").is_true() && !weekdays.is_empty();
    let mut year_so_far = Year { restarting_week: restarts.then_some(weekdays.len()), ..Year::default() };
    let leap_days = year_data.at("leap_days").members();
    for (index, timespan) in year_data.at("timespans").members().iter().enumerate() {
        let is_its_own = |leap_day: &&Field| leap_day.at("timespan").plain_number() == Some(index as f64);
        year_so_far.add(index, timespan, leap_days.iter().filter(is_its_own).collect())?;
        at_most("timespans", year_so_far.months.len(), MOST_MONTHS)?;
    }

    let (month, day) = year_so_far.find(&current)?;
    let today = Date { year: year(&current.at("year"))?, month, day };
    let calendar = Calendar { months: year_so_far.months.clone(), weekdays, ..Calendar::default() };
    let mut imported = Imported::new(calendar, today, year_so_far.left_out.clone())?;
    let is_split = imported.calendar.month(month).numbered_after > 0;
    imported.leave_out_if(is_split, "Today comes after a leap day within its month, so check the date.");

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
        imported
            .leave_out_if(!seasons.is_empty(), "The seasons, which have lengths and no dates. Add each by its date.");
    } else {
        for season in seasons {
            imported.add_season(season.at("name").text(), season.at("type").text(), year_so_far.find(&season).ok());
        }
    }

    let eras = source.at("eras").members();
    let is_cut_short = eras.iter().any(|era| era.at("settings.ends_year").is_true());
    imported.leave_out_if(!eras.is_empty(), "The eras. Years are numbered straight through.");
    imported.leave_out_if(is_cut_short, "Years that an era cuts short, so check today's weekday and moons.");
    let lacks_a_year = today.year < 1 && !has_year_zero;
    imported
        .leave_out_if(lacks_a_year, "The step from year −1 to 1. Rutter has a year 0: check the weekday and moons.");
    imported.leave_out_if(!source.at("cycles.data").members().is_empty(), "The named cycles.");
    imported.leave_out_if(!source.at("seasons.locations").members().is_empty(), "Locations and their weather.");
    imported.leave_out_entries(file.at("events").members().len(), "event");
    imported.leave_out_clock(&source.at("clock.hours"));
    imported.finish()
}

/// The timespans as months. A leap day outside the week is a month of its own, and splits the one that it is in.
#[derive(Default)]
struct Year {
    /// The length of the week, if each month starts it afresh.
    restarting_week: Option<usize>,
    months: Vec<Month>,
    /// For each month, the timespan that it is all or part of.
    timespans: Vec<Option<usize>>,
    left_out: Vec<String>,
}

impl Year {
    fn add(&mut self, index: usize, timespan: &Field, leap_days: Vec<&Field>) -> Result {
        let name = name_or(&timespan.at("name"), "Month");
        let length = needed(&timespan.at("length"), 0, LONGEST_MONTH)? as u16;
        let outside_week = timespan.at("type").text() == "intercalary";
        let week = self.restarting_week.filter(|_| !outside_week);
        let part = |after: u16, until: u16| Month {
            outside_week,
            starts_on: week.map(|week| (usize::from(after) % week + 1) as u8),
            numbered_after: after,
            ..Month::new(&name, until - after)
        };
        if !timespan.at("week").members().is_empty() {
            self.left_out.push(format!("{name}'s own weekdays. It has the usual ones."));
        }
        let interval = timespan.at("interval").whole(0..=10_000)?.unwrap_or(1);
        if interval > 1 {
            let every = Intervals::of(interval as u16);
            let leaps = vec![Leap { days: length as i16, every, from: year(&timespan.at("offset"))? }];
            self.push(Some(index), Month { leaps, ..part(0, 0) });
            if !leap_days.is_empty() {
                self.left_out.push(format!("The leap days of {name}, a month that not every year has."));
            }
            return Ok(());
        }

        let (mut leaps, mut festivals) = (Vec::new(), Vec::new());
        for leap_day in leap_days {
            let own_name = name_or(&leap_day.at("name"), "Leap day");
            match leap(leap_day)? {
                None => self.left_out.push(format!("{own_name}, for its rule of leap years. Later dates will drift.")),
                Some(leap) if leap_day.at("intercalary").is_true() && leap.days > 0 => {
                    let after = leap_day.at("day").whole(0..=LONGEST_MONTH)?.unwrap_or(0) as u16;
                    let festival = Month { leaps: vec![leap], outside_week: true, ..Month::new(&own_name, 0) };
                    festivals.push((after.min(length), festival));
                }
                Some(leap) => {
                    leaps.push(leap);
                    self.left_out.push(format!("The name {own_name}. The leap day is kept, as part of {name}."));
                    if leap_day.at("adds_week_day").is_true() || leap_day.at("removes_week_day").is_true() {
                        self.left_out.push(format!("The change that {own_name} makes to the week."));
                    }
                }
            }
        }
        festivals.sort_by_key(|(after, _)| *after);
        let mut done = 0;
        for (after, festival) in festivals {
            if after > done {
                self.push(Some(index), part(done, after));
            }
            self.push(None, festival);
            done = after;
        }
        if done < length || !leaps.is_empty() {
            self.push(Some(index), Month { leaps, ..part(done, length) });
        }
        Ok(())
    }

    fn push(&mut self, timespan: Option<usize>, month: Month) {
        self.timespans.push(timespan);
        self.months.push(month);
    }

    /// The month and the day for something with a `timespan` and a `day`.
    fn find(&self, dated: &Field) -> Result<(u8, u16)> {
        let timespan = needed(&dated.at("timespan"), 0, MOST_MONTHS as i64)? as usize;
        let day = needed(&dated.at("day"), 1, 2 * LONGEST_MONTH)? as u16;
        let mut months = (1..).zip(self.months.iter().zip(&self.timespans));
        let found = months.find(|(_, (month, of))| **of == Some(timespan) && month.may_have(day));
        found.map(|(month, _)| (month, day)).ok_or_else(|| dated.fault(format!("timespan {timespan} has no day {day}")))
    }
}

/// None if the rule is more than a [`Leap`] can hold.
fn leap(leap_day: &Field) -> Result<Option<Leap>> {
    let (written, offset) = (leap_day.at("interval").quoted(), year(&leap_day.at("offset"))?);
    // An interval with a + ignores the offset, so a rule that has both kinds counts from two years.
    let ignoring = written.matches('+').count();
    let from = if ignoring == written.split(',').count() { 0 } else { offset };
    let every = written.replace(['"', '+'], "").parse().ok().filter(|_| ignoring == 0 || from == 0);
    let days = if leap_day.at("removes_day").is_true() { -1 } else { 1 };
    Ok(every.map(|every| Leap { days, every, from }))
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
