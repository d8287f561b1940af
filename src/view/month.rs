//! One month of the calendar, with its moons and reminders, and the day that the GM has picked in it.

use std::ops::Range;

use crate::journey::{Almanac, Anchor, CalendarEdit, Edit, Reminder, State};
use crate::words;
use crate::world::calendar::{Calendar, Date, FURTHEST_YEAR, Phase};

/// How many days go in a row where there is no week.
const USUAL_ROW: usize = 7;
const QUARTERS: [Phase; 4] = [Phase::New, Phase::FirstQuarter, Phase::Full, Phase::LastQuarter];

#[derive(Clone, Debug, PartialEq)]
pub struct MonthView {
    pub title: String,
    /// The first days of the months on either side.
    pub earlier: Date,
    pub later: Date,
    /// Empty for a month outside the week.
    pub weekdays: Vec<String>,
    pub columns: usize,
    pub days: Vec<DayCell>,
    /// The days on which each moon is new and full.
    pub moons: Vec<String>,
    /// Each of this month's, under the day that it falls on.
    pub reminders: Vec<(String, Reminder)>,
    pub picked: String,
    /// The ways to make the picked day today.
    pub moves: Vec<(&'static str, &'static str, Edit)>,
    /// The reminders that a skip to the picked day would pass.
    pub passed: Vec<(String, Reminder)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DayCell {
    pub date: Date,
    /// From 1.
    pub column: usize,
    pub spoken: String,
    pub is_today: bool,
    pub has_reminder: bool,
    /// Each moon that is at one of its quarters.
    pub quarters: Vec<Phase>,
}

impl MonthView {
    /// None if the journey has no such date.
    pub fn of(state: &State, picked: Date) -> Option<Self> {
        let almanac = state.setup.almanac.as_deref().filter(|almanac| almanac.calendar.has(picked).is_ok())?;
        let (calendar, today) = (&*almanac.calendar, almanac.date_of(state.progress.day));
        let dates: Vec<_> = calendar.days_of_month(picked).collect();
        let weekdays = if calendar.weekday(picked).is_some() { calendar.weekdays.clone() } else { Vec::new() };
        let columns = if weekdays.is_empty() { USUAL_ROW } else { weekdays.len() };
        let cell = |(place, &date): (usize, &Date)| DayCell::of(almanac, date, place % columns, today);
        let reminders = dates.iter().flat_map(|&date| {
            almanac
                .reminders_on(date)
                .map(move |reminder| (when(&calendar.day_in_words(date), reminder), reminder.clone()))
        });
        let anchor = Anchor { day: state.progress.day, date: picked };
        let correct = ("Make this today", "Earlier days are dated afresh", CalendarEdit::Recount(anchor));
        let skip = ("Skip to this day", "Past days keep their dates", CalendarEdit::Skip(anchor));
        let can_skip = picked > today && anchor.day > 1;
        let moves = [(picked != today).then_some(correct), can_skip.then_some(skip)];
        Some(Self {
            title: format!(
                "{} {}",
                words::isolated(&calendar.month(picked.month).name),
                calendar.year_in_words(picked.year)
            ),
            earlier: calendar.days_of_month(calendar.after(*dates.first()?, -1)).next()?,
            later: calendar.after(*dates.last()?, 1),
            weekdays,
            columns,
            days: dates.iter().enumerate().map(cell).collect(),
            moons: moons(calendar, &dates),
            reminders: reminders.collect(),
            picked: words::date_in_full(calendar, picked),
            passed: if can_skip { passed(almanac, today..picked) } else { Vec::new() },
            moves: moves.into_iter().flatten().map(|(name, means, edit)| (name, means, Edit::Calendar(edit))).collect(),
        })
    }
}

impl DayCell {
    fn of(almanac: &Almanac, date: Date, place_in_row: usize, today: Date) -> Self {
        let calendar = &almanac.calendar;
        let has_reminder = almanac.reminders_on(date).next().is_some();
        let quarters: Vec<_> = calendar.phases(date).filter(|(_, phase)| QUARTERS.contains(phase)).collect();
        let moons = quarters.iter().map(|(moon, phase)| words::moon_phase(calendar, moon, *phase));
        let marks = [(date == today, "today"), (has_reminder, "has a reminder")];
        let marks = marks.into_iter().filter(|(applies, _)| *applies).map(|(_, mark)| mark.to_owned());
        let spoken: Vec<_> = [calendar.day_in_words(date)].into_iter().chain(marks).chain(moons).collect();
        Self {
            date,
            column: calendar.weekday(date).unwrap_or(place_in_row) + 1,
            spoken: spoken.join(", "),
            is_today: date == today,
            has_reminder,
            quarters: quarters.into_iter().map(|(_, phase)| phase).collect(),
        }
    }
}

/// The date, or else the nearest that the calendar has: 31 May becomes 30 June.
pub fn nearest(calendar: &Calendar, date: Date) -> Date {
    let date = Date { year: date.year.clamp(-FURTHEST_YEAR as i32, FURTHEST_YEAR as i32), ..date };
    let in_month = calendar.days_of_month(date).min_by_key(|other| other.day.abs_diff(date.day));
    in_month.unwrap_or_else(|| calendar.after(Date { day: calendar.month(date.month).numbered_after + 1, ..date }, 0))
}

pub fn month_options(calendar: &Calendar) -> Vec<(u8, String)> {
    (1..=u8::MAX).zip(&calendar.months).map(|(number, month)| (number, month.name.clone())).collect()
}

/// The reminders in some days that are skipped, each under its date.
pub fn passed(almanac: &Almanac, days: Range<Date>) -> Vec<(String, Reminder)> {
    let dated =
        |(date, reminder): (Date, &Reminder)| (when(&almanac.calendar.in_words(date), reminder), reminder.clone());
    almanac.reminders_in(days).into_iter().map(dated).collect()
}

fn when(date: &str, reminder: &Reminder) -> String {
    let yearly = if reminder.yearly { ", every year" } else { "" };
    format!("{date}{yearly}{}", if reminder.secret { ", secret" } else { "" })
}

fn moons(calendar: &Calendar, dates: &[Date]) -> Vec<String> {
    let lines = calendar.moons.iter().filter_map(|moon| {
        let on = |(phase, name): (Phase, &str)| {
            let days = dates.iter().filter(|date| moon.phase(calendar.ordinal(**date)) == phase);
            let days: Vec<_> = days.map(|date| date.day.to_string()).collect();
            (!days.is_empty()).then(|| format!("{name} on {}", words::list(&days)))
        };
        let parts: Vec<_> = [(Phase::New, "new"), (Phase::Full, "full")].into_iter().filter_map(on).collect();
        (!parts.is_empty()).then(|| format!("{}: {}.", words::isolated(&moon.name), parts.join("; ")))
    });
    lines.collect()
}
