//! Changes to a journey's calendar, its date and its reminders.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::almanac::MOST_REMINDERS;
use super::{Almanac, Anchor, Reminder, Setup};
use crate::fault::{Fault, Result, at_most};
use crate::world::calendar::{Calendar, Date, FURTHEST_YEAR};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum CalendarEdit {
    /// Adds a calendar or replaces it, and says what today is in the new one.
    Put(Arc<Calendar>, Anchor),
    /// Removes the calendar, and its reminders.
    Remove,
    /// The date was wrong: every day is counted afresh from this one.
    Recount(Anchor),
    /// Time has passed: earlier days keep their dates.
    Skip(Anchor),
    /// Adds a reminder, unless it is there already.
    Remind(Reminder),
    Forget(Reminder),
}

impl CalendarEdit {
    pub(super) fn validate(&self, setup: &Setup) -> Result {
        let almanac = || setup.almanac.as_deref().ok_or(Fault::new("this journey has no calendar"));
        match self {
            Self::Put(calendar, today) => calendar.validate().and_then(|()| today.validate(calendar)),
            Self::Remove | Self::Forget(_) => Ok(()),
            Self::Recount(today) | Self::Skip(today) => today.validate(&almanac()?.calendar),
            Self::Remind(reminder) => {
                at_most("reminders", almanac()?.reminders.len() + 1, MOST_REMINDERS)?;
                reminder.validate(&almanac()?.calendar)
            }
        }
    }

    pub(super) fn make(&self, almanac: &mut Option<Arc<Almanac>>) {
        match (self, almanac.as_mut().map(Arc::make_mut)) {
            (Self::Put(calendar, today), Some(old)) => old.change_to(calendar, *today),
            (Self::Put(calendar, today), None) => {
                let new = Almanac { calendar: calendar.clone(), anchors: vec![*today], reminders: Vec::new() };
                *almanac = Some(new.into());
            }
            (Self::Remove, _) | (_, None) => *almanac = None,
            (Self::Recount(today), Some(almanac)) => almanac.anchors = vec![*today],
            (Self::Skip(today), Some(almanac)) => almanac.skip_to(*today),
            (Self::Remind(reminder), Some(Almanac { reminders, .. })) => {
                reminders.retain(|other| other != reminder);
                reminders.push(reminder.clone());
            }
            (Self::Forget(reminder), Some(almanac)) => almanac.reminders.retain(|other| other != reminder),
        }
    }
}

impl Almanac {
    /// The edits that make it from nothing.
    pub fn as_edits(&self) -> impl Iterator<Item = CalendarEdit> {
        let put = self.anchors.first().map(|first| CalendarEdit::Put(self.calendar.clone(), *first));
        let skips = self.anchors.iter().skip(1).copied().map(CalendarEdit::Skip);
        put.into_iter().chain(skips).chain(self.reminders.iter().cloned().map(CalendarEdit::Remind))
    }

    fn skip_to(&mut self, today: Anchor) {
        let first = Anchor { day: 1, date: within_reach(&self.calendar, self.date_of(1)) };
        self.anchors.retain(|anchor| (2..today.day).contains(&anchor.day));
        self.anchors.insert(0, first);
        self.anchors.retain(|anchor| anchor.day < today.day);
        self.anchors.push(today);
    }

    /// A date that the new calendar also has is kept. Any other stays as many days from today as it was.
    fn change_to(&mut self, new: &Arc<Calendar>, today: Anchor) {
        let (old, old_today) = (self.calendar.clone(), self.date_of(today.day));
        let namesake = |date: Date| {
            let named = (1..).zip(&new.months).filter(|(_, month)| month.name == old.month(date.month).name);
            let candidates = named.map(|(month, _)| Date { month, ..date }).filter(|date| new.has(*date).is_ok());
            candidates.min_by_key(|candidate| candidate.month.abs_diff(date.month))
        };
        let counted = |date: Date| {
            let days = (old.ordinal(date) - old.ordinal(old_today)).clamp(-FURTHEST_YEAR, FURTHEST_YEAR);
            within_reach(new, new.after(today.date, days))
        };
        let carried = |date| namesake(date).unwrap_or_else(|| counted(date));
        self.reminders.iter_mut().for_each(|reminder| reminder.date = carried(reminder.date));
        // Only skips of time need the earlier anchors, and they make sense only while today stays the same day.
        let keeps_skips = self.anchors.len() > 1 && carried(old_today) == today.date;
        self.anchors.retain(|anchor| keeps_skips && anchor.day < today.day);
        self.anchors.iter_mut().for_each(|anchor| anchor.date = carried(anchor.date));
        self.anchors.push(today);
        self.calendar = new.clone();
    }
}

/// Counting can run past the last year that a save may hold.
fn within_reach(calendar: &Calendar, date: Date) -> Date {
    let year = date.year.clamp(-FURTHEST_YEAR as i32, FURTHEST_YEAR as i32);
    if year == date.year { date } else { calendar.first_of_year(year) }
}
