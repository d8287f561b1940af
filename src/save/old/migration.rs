//! An old journey told again day by day, with all that Undo and Redo could bring back.

use std::collections::BTreeMap;

use serde_json::Value;

use super::reading::{OldDay, OldResults, OldTap, OldUndone, UnreadDay};
use super::state::OldState;
use super::{credits, facts, halts, names, results, taps};
use crate::dice::Seed;
use crate::fault::{Fault, Result, at_most, each};
use crate::journey::{Day, Fact, Journey, MOST_DAYS, Packed, Provisional, State, Tap, Undone};

/// The revision of the rules that played format 1, which recorded none.
const FIRST_REVISION: u32 = 1;

pub struct OldJourney {
    pub seed: Seed,
    pub start: Value,
    pub days: Vec<UnreadDay>,
    pub today: Vec<OldTap>,
    pub results: Option<OldResults>,
    pub superseded: Vec<Vec<UnreadDay>>,
    /// The next to be redone is last.
    pub undone: Vec<OldUndone>,
}

/// One dawn, as it was and as it is now.
#[derive(Clone)]
pub struct Dawn {
    pub old: OldState,
    pub new: State,
    seed: Seed,
}

impl Dawn {
    pub fn of(old: OldState, seed: Seed) -> Result<Self> {
        let new = old.to_new();
        new.validate().map(|()| Self { old, new, seed })
    }

    /// The old state after a day's edits, the new taps, and what the edits did beyond the setup.
    fn begin(&self, old_taps: &[OldTap]) -> Result<(OldState, Vec<Tap>, Vec<Fact>)> {
        let mut old = self.old.clone();
        let (mut taps, upshots) = taps::convert(&mut old, old_taps)?;
        self.new.clone().checked_edits(&taps)?;
        halts::go_on_as_it_did(&self.new, &mut taps, self.seed);
        Ok((old, taps, upshots))
    }

    /// For a day that has not ended.
    pub fn taps(&self, old_taps: &[OldTap]) -> Result<Vec<Tap>> {
        self.begin(old_taps).map(|(_, taps, _)| taps)
    }

    /// Becomes the next dawn, unless there is a fault.
    pub fn close(&mut self, day: &UnreadDay) -> Result<Day> {
        let OldDay { number, joined, revision, taps, facts } = day.read()?;
        let (mut old, mut taps, upshots) = self.begin(&taps)?;
        let facts = facts::convert(&mut old, &self.new.progress, upshots, &facts)?;
        taps.extend(taps::catching_up(&old, &self.new.clone().edited(&taps).setup));
        let mut day = Day { number, joined, revision: revision.or(Some(FIRST_REVISION)), taps, facts };
        let next = self.new.clone().checked_after(&day)?;
        if revision.is_none() {
            credits::fill_in(&mut day, &self.new);
        }
        old.rest.progress.day = next.progress.day;
        (self.old, self.new) = (old, next);
        Ok(day)
    }

    /// Takes what was last seen of today's results into a journey that has today's taps.
    pub fn recall(&self, journey: &mut Journey, today: &[OldTap], seen: Option<&OldResults>) {
        let Some((seen, (old, ..))) = seen.zip(self.begin(today).ok()) else { return };
        let was = facts::those_that_fit(old, &self.new.progress, &seen.facts);
        journey.recall(Some(Provisional { revision: seen.revision, facts: results::as_last_seen(journey, &was) }));
    }
}

/// One course of events, with the dawns of it from which another branches off.
#[derive(Clone)]
pub struct Timeline {
    pub dawn: Dawn,
    forks: BTreeMap<u32, Option<Dawn>>,
}

impl Timeline {
    pub fn new<'a>(dawn: Dawn, branches: impl Iterator<Item = &'a Vec<UnreadDay>>) -> Self {
        Self { dawn, forks: branches.filter_map(|days| Some((days.first()?.number?, None))).collect() }
    }

    pub fn close(&mut self, day: &UnreadDay) -> Result<Day> {
        if let Some(fork) = self.forks.get_mut(&self.dawn.new.progress.day) {
            *fork = Some(self.dawn.clone());
        }
        self.dawn.close(day)
    }

    fn close_all(&mut self, days: &[UnreadDay]) -> Result<Vec<Day>> {
        days.iter().map(|day| self.close(day)).collect()
    }

    /// Goes back to the dawn of the first of these days, and has them follow from it.
    fn branch(&mut self, days: &[UnreadDay]) -> Result<Vec<Day>> {
        let fork = days.first().and_then(|first| self.forks.get(&first.number?)?.clone());
        self.dawn = fork.ok_or(Fault::new("these are not days of this journey, in order"))?;
        self.close_all(days)
    }

    /// The days that a correction replaced. The runs must come latest first, as Undo would bring them back.
    pub fn superseded(&mut self, run: &[UnreadDay]) -> Result<Vec<Day>> {
        let Some((today, days)) = run.split_last() else { return self.branch(run) };
        let (mut days, today) = (self.branch(days)?, today.read()?);
        days.push(Day::unplayed(today.number, self.dawn.taps(&today.taps)?));
        Ok(days)
    }

    /// `today` is the day's old taps, before the step and then after it.
    fn redo(&mut self, step: &OldUndone, today: &mut Vec<OldTap>) -> Result<Undone> {
        match step {
            OldUndone::Taps(more) => {
                today.extend_from_slice(more);
                Ok(Undone::Taps(self.dawn.taps(today)?.split_off(today.len() - more.len())))
            }
            OldUndone::Days { days, today: next } => {
                today.clone_from(next);
                Ok(Undone::Days { days: self.close_all(days)?, today: self.dawn.taps(next)? })
            }
            OldUndone::Replay { days, today: next } => {
                today.clone_from(next);
                Ok(Undone::Replay { days: self.branch(days)?, today: self.dawn.taps(next)? })
            }
        }
    }
}

impl OldJourney {
    pub fn migrate(self) -> Result<Journey> {
        let Self { seed, start, days, mut today, results, superseded, undone } = self;
        at_most("days", days.len(), MOST_DAYS as usize)?;
        let start = OldState::read(start).and_then(|start| Dawn::of(start, seed));
        let begun = start.and_then(|start| Ok((Journey::new(start.new.clone(), seed)?, start)));
        let (mut journey, start) = begun.map_err(|fault| fault.within("start"))?;

        let replays =
            undone.iter().filter_map(|step| if let OldUndone::Replay { days, .. } = step { Some(days) } else { None });
        let mut timeline = Timeline::new(start, superseded.iter().chain(replays));
        each("days", &days, |day| journey.close(timeline.close(day)?))?;
        let taps = timeline.dawn.taps(&today);
        taps.and_then(|taps| journey.set_today(taps)).map_err(|fault| fault.within("today"))?;
        timeline.dawn.recall(&mut journey, &today, results.as_ref());

        let (mut undoing, mut runs) = (timeline.clone(), Vec::new());
        for (index, run) in superseded.iter().enumerate().rev() {
            runs.insert(0, undoing.superseded(run).map_err(|fault| fault.within_item("superseded", index))?);
        }
        each("superseded", &runs, |run| journey.supersede(run))?;

        // Redo stops short of a step that is damaged. That is no reason to refuse the journey.
        let steps = undone.iter().rev().map_while(|step| timeline.redo(step, &mut today).ok());
        journey.undone = steps.map(|step| Packed::new(&step)).collect();
        journey.undone.reverse();
        names::withdraw_borrowed_names(&mut journey);
        Ok(journey)
    }
}
