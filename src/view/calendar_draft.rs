//! A calendar while the GM edits it. It may be unsound until it is saved.

use serde::{Deserialize, Serialize};

use crate::fault::Result;
use crate::import::calendar::Imported;
use crate::journey::{Anchor, CalendarEdit, Edit, State};
use crate::words;
use crate::world::calendar::{
    Calendar, Date, Days, Intervals, Leap, MOST_MONTHS, Month, Moon, Preset, Season, SeasonStart,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CalendarDraft {
    pub calendar: Calendar,
    pub today: Date,
    /// What its file held that could not be kept.
    pub left_out: Vec<String>,
}

impl From<Imported> for CalendarDraft {
    fn from(Imported { calendar, today, left_out }: Imported) -> Self {
        Self { calendar, today, left_out }
    }
}

impl From<Preset> for CalendarDraft {
    fn from(preset: Preset) -> Self {
        Self { calendar: preset.calendar(), today: preset.usual_date(), left_out: Vec::new() }
    }
}

impl CalendarDraft {
    /// The journey's own calendar, if it has one.
    pub fn of(state: &State) -> Option<Self> {
        let almanac = state.setup.almanac.as_ref()?;
        let (calendar, today) = ((*almanac.calendar).clone(), almanac.date_of(state.progress.day));
        Some(Self { calendar, today, left_out: Vec::new() })
    }

    /// The edit that makes it the calendar of a journey which is on this day.
    pub fn saved_on(&self, day: u32) -> Edit {
        Edit::Calendar(CalendarEdit::Put(self.calendar.clone().into(), Anchor { day, date: self.today }))
    }

    /// Keeps up with the days that were played while it lay unsaved.
    pub fn let_days_pass(&mut self, days: i64) {
        self.today = self.ordinal().map_or(self.today, |today| self.calendar.date(today + days));
    }

    fn check(&self) -> Result {
        self.calendar.validate().and_then(|()| self.calendar.has(self.today))
    }

    fn ordinal(&self) -> Option<i64> {
        self.check().ok().map(|()| self.calendar.ordinal(self.today))
    }

    /// Today in full, or else what is wrong.
    pub fn summary(&self) -> String {
        match self.check() {
            Ok(()) => format!("Today is {}.", words::date_in_full(&self.calendar, self.today)),
            Err(fault) => words::refusal(&fault),
        }
    }

    /// Today's weekday, where the week runs on through today and so can be turned.
    pub fn weekday(&self) -> Option<usize> {
        self.check().ok().filter(|()| self.calendar.month(self.today.month).starts_on.is_none())?;
        self.calendar.weekday(self.today)
    }

    pub fn set_weekday(&mut self, weekday: usize) {
        if self.check().is_ok() {
            self.calendar.set_weekday(self.today, weekday as i64);
        }
    }

    pub fn moon_age(&self, index: usize) -> Option<Days> {
        Some(self.calendar.moons.get(index)?.age(self.ordinal()?))
    }

    pub fn set_moon_age(&mut self, index: usize, age: Days) {
        if let Some((ordinal, moon)) = self.ordinal().zip(self.calendar.moons.get_mut(index)) {
            moon.set_age(ordinal, age);
        }
    }

    /// Makes a change that would move every day since year 1, and keeps today's weekday and moons as they were.
    fn reshape(&mut self, change: impl FnOnce(&mut Self)) {
        let weekday = self.weekday();
        let ages: Vec<_> = (0..self.calendar.moons.len()).filter_map(|index| self.moon_age(index)).collect();
        change(self);
        weekday.into_iter().for_each(|weekday| self.set_weekday(weekday));
        ages.into_iter().enumerate().for_each(|(index, age)| self.set_moon_age(index, age));
    }

    pub fn edit_month(&mut self, index: usize, change: &dyn Fn(&mut Month)) {
        self.reshape(|draft| draft.calendar.months.get_mut(index).into_iter().for_each(change));
    }

    pub fn edit_moon(&mut self, index: usize, change: &dyn Fn(&mut Moon)) {
        self.reshape(|draft| draft.calendar.moons.get_mut(index).into_iter().for_each(change));
    }

    pub fn can_add_a_month(&self) -> bool {
        self.calendar.months.len() < MOST_MONTHS
    }

    pub fn insert_month(&mut self, index: usize, month: Month) {
        self.reshape(|draft| {
            draft.calendar.months.insert(index.min(draft.calendar.months.len()), month);
            draft.month_numbers().filter(|number| usize::from(**number) > index).for_each(|number| *number += 1);
        });
    }

    /// What was dated in it moves to the month before. The last month left stays.
    pub fn remove_month(&mut self, index: usize) {
        if index < self.calendar.months.len() && self.calendar.months.len() > 1 {
            self.reshape(|draft| {
                draft.calendar.months.remove(index);
                draft
                    .month_numbers()
                    .filter(|number| usize::from(**number) > index.max(1))
                    .for_each(|later| *later -= 1);
            });
        }
    }

    fn month_numbers(&mut self) -> impl Iterator<Item = &mut u8> {
        self.calendar.seasons.iter_mut().map(|start| &mut start.month).chain([&mut self.today.month])
    }

    /// From names with commas between them.
    pub fn set_weekdays(&mut self, names: &str) {
        let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
        self.reshape(|draft| draft.calendar.weekdays = names.map(String::from).collect());
    }

    pub fn add_season(&mut self) {
        self.calendar.seasons.push(SeasonStart { season: Season::Spring, month: 1, day: 1 });
    }

    pub fn add_moon(&mut self) {
        self.calendar.moons.push(Moon { name: "Moon".into(), cycle: 28.0.into(), shift: Days::default() });
    }
}

pub fn new_month() -> Month {
    Month::new("New month", 30)
}

pub fn new_festival() -> Month {
    Month { outside_week: true, ..Month::new("Festival", 1) }
}

pub fn new_leap() -> Leap {
    Leap { days: 1, every: Intervals::of(4), from: 0 }
}

/// "Midwinter: 1 day, outside the week".
pub fn month_in_brief(month: &Month) -> String {
    let leaps = if month.leaps.is_empty() { "" } else { ", with leap days" };
    let week = if month.outside_week { ", outside the week" } else { "" };
    format!("{}: {}{leaps}{week}", words::isolated(&month.name), words::count(i64::from(month.days), "day"))
}
