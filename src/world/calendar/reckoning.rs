//! Date arithmetic. Whole years are counted, never walked, so any year costs the same.

use super::{Calendar, Date, FURTHEST_YEAR, Month};

impl Calendar {
    /// How many days a date is after the first of year 1.
    pub fn ordinal(&self, date: Date) -> i64 {
        self.days_before(date, |_| true)
    }

    /// The same as [`Self::ordinal`], but without the days that are outside the week.
    pub fn days_of_weeks_before(&self, date: Date) -> i64 {
        self.days_before(date, |month| !month.outside_week)
    }

    pub fn date(&self, ordinal: i64) -> Date {
        let mean_year = self.new_year(FURTHEST_YEAR as i32 + 1) as f64 / FURTHEST_YEAR as f64;
        let mut year = (ordinal as f64 / mean_year).floor() as i32 + 1;
        // The guess is out by no more than the leap days of one cycle.
        let mut day = ordinal - self.new_year(year);
        while day < 0 {
            year -= 1;
            day = ordinal - self.new_year(year);
        }
        loop {
            for (number, month) in (1..).zip(&self.months) {
                let length = i64::from(month.length_in(year));
                if day < length {
                    return Date { year, month: number, day: month.numbered_after + day as u16 + 1 };
                }
                day -= length;
            }
            year += 1;
        }
    }

    pub fn after(&self, date: Date, days: i64) -> Date {
        self.date(self.ordinal(date) + days)
    }

    /// A date's place in [`Self::weekdays`]. None outside the week.
    pub fn weekday(&self, date: Date) -> Option<usize> {
        let month = self.month(date.month);
        if month.outside_week || self.weekdays.is_empty() {
            return None;
        }
        let count = match month.starts_on {
            Some(first) => i64::from(first) - 1 + days_into(month, date),
            None => i64::from(self.week_offset) + self.days_of_weeks_before(date),
        };
        Some(count.rem_euclid(self.weekdays.len() as i64) as usize)
    }

    pub fn weekday_name(&self, date: Date) -> Option<&str> {
        self.weekday(date).map(|index| self.weekdays[index].as_str())
    }

    /// Turns the week so that it has reached `weekday` by this date.
    pub fn set_weekday(&mut self, date: Date, weekday: i64) {
        let counted = self.days_of_weeks_before(date);
        self.week_offset = (weekday - counted).rem_euclid(self.weekdays.len().max(1) as i64) as u8;
    }

    /// Every day of the month that a date is in.
    pub fn days_of_month(&self, date: Date) -> impl Iterator<Item = Date> + use<> {
        let month = self.month(date.month);
        let (before, length) = (month.numbered_after, month.length_in(date.year));
        (1..=length).map(move |day| Date { day: before + day, ..date })
    }

    pub fn first_of_year(&self, year: i32) -> Date {
        self.date(self.new_year(year))
    }

    fn new_year(&self, year: i32) -> i64 {
        self.months.iter().map(|month| days_in_years_before(month, year)).sum()
    }

    /// The days from the first of year 1 to a date, in the months that count.
    fn days_before(&self, date: Date, counts: fn(&Month) -> bool) -> i64 {
        let days = |(number, month): (u8, &Month)| {
            let this_year = if number == date.month { days_into(month, date) } else { 0 };
            days_in_years_before(month, date.year + i32::from(number < date.month)) + this_year
        };
        (1..).zip(&self.months).filter(|(_, month)| counts(month)).map(days).sum()
    }
}

fn days_in_years_before(month: &Month, year: i32) -> i64 {
    let leap_days: i64 = month.leaps.iter().map(|leap| leap.days_before(year)).sum();
    i64::from(month.days) * (i64::from(year) - 1) + leap_days
}

fn days_into(month: &Month, date: Date) -> i64 {
    i64::from(date.day) - i64::from(month.numbered_after) - 1
}
