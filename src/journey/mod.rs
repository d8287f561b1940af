//! A journey as data: where it began, what has happened since, and what has been entered today.

pub mod content;
mod entry;
mod fact;
mod history;
mod key;
pub mod map;
mod packed;
mod party;
mod region;
mod route;
mod settings;
mod skill;
mod state;
mod stats;
mod validate;

use std::sync::{Arc, OnceLock};

pub use entry::*;
pub use fact::*;
pub(crate) use history::Loose;
pub use history::{DAYS_PER_VOLUME, Day, History};
pub use key::*;
pub use packed::Packed;
pub use party::*;
pub use region::*;
pub use route::*;
pub use settings::*;
pub use skill::*;
pub use state::*;
pub use stats::*;
pub use validate::{MOST_DAYS, MOST_LEGS, MOST_REGIONS, MOST_TRAVELLERS};

use crate::dice::Seed;
use crate::fault::{Checked, require};

/// The largest file that Rutter reads, and so the largest journey that it will make.
pub const LARGEST_FILE: usize = 256 << 20;

/// A valid journey. Files become one only through [`crate::save`].
#[derive(Clone, Debug)]
pub struct Journey {
    seed: Seed,
    start: Arc<State>,
    history: History,
    /// `start` with every day of `history` applied.
    dawn: Arc<State>,
    today: Vec<Tap>,
    /// The state at the start of each volume after the first, worked out when first needed.
    checkpoints: Vec<OnceLock<Arc<State>>>,
}

impl Journey {
    pub fn new(start: State, seed: Seed) -> Checked<Self> {
        start.validate()?;
        require(start.progress.day == 1, "progress.day", "a journey starts on day 1")?;
        let start = Arc::new(start);
        Ok(Self::resume(seed, start.clone(), History::default(), start))
    }

    /// Puts a journey together from parts that were valid when they were stored.
    pub(crate) fn resume(seed: Seed, start: Arc<State>, history: History, dawn: Arc<State>) -> Self {
        let checkpoints = vec![OnceLock::new(); history.volumes.len()];
        Self { seed, start, history, dawn, today: Vec::new(), checkpoints }
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The same journey with other app dice from today on.
    pub fn reseeded(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    pub fn start(&self) -> &Arc<State> {
        &self.start
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Today's dawn, before anything entered today.
    pub fn dawn(&self) -> &Arc<State> {
        &self.dawn
    }

    pub fn today(&self) -> &[Tap] {
        &self.today
    }

    pub fn day_number(&self) -> u32 {
        self.dawn.progress.day
    }

    /// Today's dawn with today's edits made.
    pub fn state(&self) -> State {
        (*self.dawn).clone().edited(&self.today)
    }

    /// Adds a tap to today, or refuses the whole of it.
    pub fn enter(&mut self, tap: Tap) -> Checked {
        let taps = [tap];
        self.state().checked_edits(&taps).map_err(|mut fault| {
            fault.place = fault.place.trim_start_matches("taps[0]").trim_start_matches('.').into();
            fault
        })?;
        self.today.extend(taps);
        Ok(())
    }

    pub(crate) fn set_today(&mut self, taps: Vec<Tap>) -> Checked {
        (*self.dawn).clone().checked_edits(&taps)?;
        self.today = taps;
        Ok(())
    }

    /// Ends today as `day` tells it, and opens the next.
    pub(crate) fn close(&mut self, day: Day) -> Checked {
        // An export spaces its JSON out, and must still fit when it does.
        let fits = self.history.size() < LARGEST_FILE / 4 * 3;
        require(fits, "", "this journey is as large as a file can hold; carry the party over to a new one")?;
        let dawn = Arc::new((*self.dawn).clone().checked_after(&day)?);
        self.history.push(day)?;
        self.checkpoints.resize(self.history.volumes.len(), dawn.clone().into());
        self.dawn = dawn;
        self.today.clear();
        Ok(())
    }

    pub(crate) fn take_back_tap(&mut self) -> Option<Tap> {
        self.today.pop()
    }

    /// Takes back the days that one tap closed, and makes the first of them today again.
    pub(crate) fn reopen(&mut self) -> Checked<Vec<Day>> {
        let mut history = self.history.clone();
        let mut days: Vec<Day> = Vec::new();
        while days.last().is_none_or(|day| day.joined) {
            let Some(day) = history.pop()? else { break };
            days.push(day);
        }
        days.reverse();
        self.rewind(history, days.first().map(|day| day.taps.clone()).unwrap_or_default())?;
        Ok(days)
    }

    /// Goes back to the dawn after `history`, which must be an earlier part of this one's.
    fn rewind(&mut self, history: History, today: Vec<Tap>) -> Checked {
        self.dawn = Arc::new(self.dawn_of(history.len() as u32 + 1)?);
        self.checkpoints.truncate(history.volumes.len());
        self.history = history;
        self.set_today(today)
    }

    /// The state in which a volume of the history begins.
    pub fn checkpoint(&self, volume: usize) -> Checked<Arc<State>> {
        let mut state = self.start.clone();
        for (index, checkpoint) in self.checkpoints.iter().enumerate().take(volume) {
            if checkpoint.get().is_none() {
                let next = self.history.volume(index)?.iter().try_fold((*state).clone(), State::checked_after)?;
                checkpoint.get_or_init(|| Arc::new(next));
            }
            state = checkpoint.get().cloned().unwrap_or(state);
        }
        Ok(state)
    }

    /// The dawn of a past day, before that day's edits.
    pub fn dawn_of(&self, number: u32) -> Checked<State> {
        let volume = number.saturating_sub(1) as usize / DAYS_PER_VOLUME;
        let days = self.history.volume(volume)?;
        let mut earlier = days.iter().take_while(|day| day.number < number);
        earlier.try_fold((*self.checkpoint(volume)?).clone(), State::checked_after)
    }
}
