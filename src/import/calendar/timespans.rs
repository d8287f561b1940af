//! The year as Fantasy-Calendar and Calendarium both describe it: timespans, and leap days within them.

use super::{Field, Imported, Today, name_or, needed, year};
use crate::fault::{Fault, Result, at_most};
use crate::world::calendar::{Calendar, Date, Intervals, LONGEST_MONTH, Leap, MOST_MONTHS, Month};

pub struct LeapDay {
    pub name: String,
    pub timespan: Option<f64>,
    /// None if its rule is more than a [`Leap`] can hold.
    pub leap: Option<Leap>,
    /// Without one, it only makes its timespan longer.
    pub festival: Option<Festival>,
    pub changes_the_week: bool,
}

/// A leap day that stands apart from its timespan.
pub struct Festival {
    /// The day that it follows, where 0 is before the first.
    pub after: u16,
    pub outside_week: bool,
    /// It takes a number from the days that follow it.
    pub is_numbered: bool,
}

/// The rule for `intervals` such as `400,!100,4`. None if it is more than a [`Leap`] can hold.
pub fn leap(days: i16, intervals: &str, offset: i32) -> Option<Leap> {
    // An interval with a + ignores the offset, so a rule that has both kinds counts from two years.
    let ignoring = intervals.matches('+').count();
    let from = if ignoring == intervals.split(',').count() { 0 } else { offset };
    let every = intervals.replace('+', "").parse().ok().filter(|_| ignoring == 0 || from == 0)?;
    Some(Leap { days, every, from })
}

pub fn is_intercalary(timespan: &Field) -> bool {
    timespan.at("type").text().eq_ignore_ascii_case("intercalary")
}

/// The timespans as months. A festival is a month of its own, and splits the one that it is in.
pub struct Year {
    weekdays: Vec<String>,
    /// Whether the week runs on from one timespan into the next.
    overflows: bool,
    months: Vec<Month>,
    /// For each month, the timespan that it is all or part of.
    timespans: Vec<usize>,
    left_out: Vec<String>,
}

impl Year {
    pub fn new(timespans: &[Field], leap_days: &[LeapDay], weekdays: Vec<String>, overflows: bool) -> Result<Self> {
        let mut year = Self { weekdays, overflows, months: Vec::new(), timespans: Vec::new(), left_out: Vec::new() };
        for (index, timespan) in timespans.iter().enumerate() {
            let its_own = leap_days.iter().filter(|leap_day| leap_day.timespan == Some(index as f64));
            year.add(timespan, its_own.collect())?;
            year.timespans.resize(year.months.len(), index);
            at_most("months", year.months.len(), MOST_MONTHS)?;
        }
        Ok(year)
    }

    /// The calendar on this day, or else on the first of year 1.
    pub fn open_on(&self, today: Option<Date>) -> Result<Imported> {
        let calendar = Calendar { months: self.months.clone(), weekdays: self.weekdays.clone(), ..Calendar::default() };
        Imported::new(calendar, today.map_or(Today::SomeTimeIn(1), Today::Given), self.left_out.clone())
    }

    /// Both tools give a day by its place in the timespan, which counts that year's festivals.
    pub fn date(&self, year: i32, timespan: &Field, day: &Field) -> Result<Date> {
        let (index, place) = place_of(timespan, day)?;
        let missing =
            || Fault::new(format!("its current date is wrong: {} in the year {year}", self.lacks(index, place)));
        let (month, day) = self.find(index, place, &|month| month.length_in(year)).ok_or_else(missing)?;
        Ok(Date { year, month, day })
    }

    /// The month and the day on which something falls in a year without leap days, or else in one with them.
    pub fn yearly(&self, timespan: &Field, day: &Field) -> Option<(u8, u16)> {
        let (index, place) = place_of(timespan, day).ok()?;
        self.find(index, place, &|month| month.days).or_else(|| self.find(index, place, &Month::longest))
    }

    fn parts(&self, index: usize) -> impl Iterator<Item = (u8, &Month)> {
        (1..).zip(&self.months).zip(&self.timespans).filter(move |(_, of)| **of == index).map(|(part, _)| part)
    }

    fn find(&self, index: usize, mut place: u16, length: &dyn Fn(&Month) -> u16) -> Option<(u8, u16)> {
        for (number, month) in self.parts(index) {
            if place <= length(month) {
                return Some((number, month.numbered_after + place));
            }
            place -= length(month);
        }
        None
    }

    fn lacks(&self, index: usize, place: u16) -> String {
        match self.parts(index).max_by_key(|(_, month)| month.longest()) {
            Some((_, month)) => format!("{} has no day {place}", month.name),
            None => format!("there is no month {}", index + 1),
        }
    }

    fn add(&mut self, timespan: &Field, leap_days: Vec<&LeapDay>) -> Result {
        let name = name_or(&timespan.at("name"), "Month");
        let length = needed(&timespan.at("length"), 0, LONGEST_MONTH)? as u16;
        let outside_week = is_intercalary(timespan);
        let week = Some(self.weekdays.len()).filter(|days| *days > 0 && !self.overflows && !outside_week);
        let part = |after: u16, until: u16, numbers_taken: u16| Month {
            outside_week,
            starts_on: week.map(|week| (usize::from(after) % week + 1) as u8),
            numbered_after: after + numbers_taken,
            ..Month::new(&name, until - after)
        };
        if !timespan.at("week").members().is_empty() {
            self.left_out.push(format!("{name}'s own weekdays. It has the usual ones."));
        }
        let interval = timespan.at("interval").whole(0..=10_000)?.unwrap_or(1);
        if interval > 1 {
            let every = Intervals::of(interval as u16);
            let leaps = vec![Leap { days: length as i16, every, from: year(&timespan.at("offset"))? }];
            self.months.push(Month { leaps, ..part(0, 0, 0) });
            if !leap_days.is_empty() {
                self.left_out.push(format!("The leap days of {name}, a month that not every year has."));
            }
            return Ok(());
        }

        let (leaps, festivals) = self.sort_out(&name, leap_days);
        at_most("months", festivals.len(), MOST_MONTHS)?;
        let (mut done, mut numbers_taken) = (0, 0);
        for (festival, month) in festivals {
            let after = festival.after.min(length);
            if after > done {
                self.months.push(part(done, after, numbers_taken));
            }
            done = after;
            if festival.is_numbered && month.leaps.is_empty() {
                numbers_taken += 1;
            } else if festival.is_numbered && done < length {
                let own = &month.name;
                self.left_out.push(format!("The number that {own} takes. {name}'s days keep theirs in every year."));
            }
            self.months.push(month);
        }
        if done < length || !leaps.is_empty() {
            self.months.push(Month { leaps, ..part(done, length, numbers_taken) });
        }
        Ok(())
    }

    /// The leap days that lengthen the timespan called `name`, and its festivals in order.
    fn sort_out<'a>(&mut self, name: &str, leap_days: Vec<&'a LeapDay>) -> (Vec<Leap>, Vec<(&'a Festival, Month)>) {
        let (mut leaps, mut festivals) = (Vec::new(), Vec::new());
        for LeapDay { name: own, leap, festival, changes_the_week, .. } in leap_days {
            match (leap.clone(), festival) {
                (None, _) => self.left_out.push(format!("{own}, for its rule of leap years. Later dates will drift.")),
                (Some(leap), Some(festival)) if leap.days > 0 => {
                    let (days, leaps) = if leap.every == Intervals::of(1) { (1, vec![]) } else { (0, vec![leap]) };
                    let month = Month { leaps, outside_week: festival.outside_week, ..Month::new(own, days) };
                    festivals.push((festival, month));
                }
                (Some(leap), _) => {
                    leaps.push(leap);
                    self.left_out.push(format!("The name {own}. The leap day is kept, as part of {name}."));
                    self.left_out.extend(changes_the_week.then(|| format!("The change that {own} makes to the week.")));
                }
            }
        }
        festivals.sort_by_key(|(festival, _)| festival.after);
        (leaps, festivals)
    }
}

/// Timespans count from 0, and their days from 1.
fn place_of(timespan: &Field, day: &Field) -> Result<(usize, u16)> {
    Ok((needed(timespan, 0, MOST_MONTHS as i64)? as usize, needed(day, 1, 2 * LONGEST_MONTH)? as u16))
}
