//! A journey as data: where it began, what has happened since, and what has been entered today.

mod agenda;
mod almanac;
mod calendar_edit;
mod chart;
mod course;
mod deletion;
mod encounter;
mod entry;
mod every_place;
mod fact;
mod gift;
mod gift_presets;
mod ground;
mod handling;
mod history;
mod intent;
mod key;
mod legs;
mod map_edit;
mod means;
mod moment;
mod orders;
mod packed;
mod party;
mod position;
pub mod profile;
mod provisional;
pub mod purpose_rules;
mod route;
mod settings;
pub mod stat_rules;
mod state;
mod stats;
mod table_edit;
mod total;
mod undo;
mod validate;
mod watches;

use std::sync::{Arc, OnceLock};

pub use agenda::{Agenda, Happening, MOST_HAPPENINGS, Stage};
pub use almanac::{Almanac, Anchor, Reminder};
pub use calendar_edit::CalendarEdit;
pub use chart::{Chart, Sighting, Sketched, Trodden};
pub use course::{Aim, Course, LONGEST_COURSE};
pub use encounter::{Beat, Draw, DrawStep, Encounter, Origin, Particulars, Used, Watch};
pub use entry::{Act, Amendment, Answer, Edit, Entry, Occasion, Order, Overrule, Pause, Tap, Trigger, moment_of};
pub use fact::{
    Attempt, Cause, Change, Credit, Event, Fact, Hindrance, Knack, Lasting, LastingKind, Nearness, Outcome, Pastime,
    Period, Roll, Standing, Stretch, Visit,
};
pub use gift::{Gift, GiftKind, GiftUse, MOST_GIFTS};
pub use gift_presets::GiftPreset;
pub use handling::{Handling, Response};
pub(crate) use history::Loose;
pub use history::{DAYS_PER_VOLUME, Day, History};
pub use intent::{Intent, Quarters, Stay};
pub use key::{Choice, Key, Purpose};
pub use legs::Legs;
pub use map_edit::{Brush, MapEdit, Stroke};
pub use means::{Current, Means, Temperature};
pub use moment::{Halt, Moment, Phase, Reason};
pub use orders::Orders;
pub(crate) use packed::PIECE_SIZES;
pub use packed::{Packed, Piece};
pub use party::{ChosenActivity, Feature, Kind, Size, Traveller, TravellerId};
pub use position::{OnLegs, OnMap, Position, Whereabouts};
pub use provisional::Provisional;
pub use purpose_rules::PurposeTag;
pub use route::{Heading, Leg, LegEdit, Offset, Route, onward};
pub use settings::{
    CombatRowsSwitch, Conditions, EncounterSwitch, ExpertiseSwitch, Options, Pace, PathfindingSwitch, Rival, Ruleset,
    ScoutSwitch, Season, Side, SightSwitch, TerrainLengthSwitch, WeatherSwitch,
};
pub use stat_rules::{Scope, StatTag};
pub use state::{Progress, Setup, State, free_name};
pub use stats::{Stat, Stats, Tally};
pub use table_edit::TableEdit;
pub use total::{Addend, Natural, Total};
pub(crate) use undo::Undone;
pub use validate::{MOST_DAYS, MOST_LEGS, MOST_REGIONS, MOST_TIME_OWED, MOST_TRAVELLERS};
pub use watches::{MOST_WATCHES, WatchOrder};

use crate::dice::Seed;
use crate::fault::{Fault, Result, require};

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
    /// Follows from `dawn` and `today`. An edit can copy a whole map, so none is made again for a die.
    agenda: Agenda,
    provisional: Option<Provisional>,
    /// The state at the start of each volume after the first, worked out when first needed.
    checkpoints: Vec<OnceLock<Arc<State>>>,
    /// What each replay replaced, the latest last: the days from the corrected one on, then that today's taps.
    pub(crate) superseded: Vec<Packed<Vec<Day>>>,
    /// What redo would put back, the next last.
    pub(crate) undone: Vec<Packed<Undone>>,
}

impl Journey {
    pub fn new(start: State, seed: Seed) -> Result<Self> {
        start.validate()?;
        require(start.progress.day == 1, "progress.day", "a journey starts on day 1")?;
        let start = Arc::new(start);
        Ok(Self::resume(seed, start.clone(), History::default(), start))
    }

    /// Puts a journey together from parts that were valid when they were stored.
    pub(crate) fn resume(seed: Seed, start: Arc<State>, history: History, dawn: Arc<State>) -> Self {
        let checkpoints = vec![OnceLock::new(); history.volumes.len()];
        Self {
            seed,
            start,
            history,
            agenda: Agenda::new(&dawn, &[]),
            dawn,
            today: Vec::new(),
            provisional: None,
            checkpoints,
            superseded: Vec::new(),
            undone: Vec::new(),
        }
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

    pub fn agenda(&self) -> &Agenda {
        &self.agenda
    }

    /// With all of today's edits made.
    pub fn setup(&self) -> &Setup {
        &self.agenda.latest().setup
    }

    /// Today's dawn, under the latest setup.
    pub fn state(&self) -> State {
        State { setup: self.setup().clone(), progress: self.dawn.progress.clone() }.settled()
    }

    /// Adds a tap to today, or refuses the whole of it.
    pub fn enter(&mut self, tap: Tap) -> Result {
        let taps = [tap];
        self.state().checked_edits(&taps).map_err(|mut fault| {
            fault.place = fault.place.trim_start_matches("taps[0]").trim_start_matches('.').into();
            fault
        })?;
        self.agenda.add(&taps[0]);
        let changes_the_period = taps[0].iter().any(|entry| matches!(entry, Entry::Order(Order::Period(_))));
        self.today.extend(taps);
        if changes_the_period {
            self.edit_afresh();
        }
        Ok(())
    }

    pub(crate) fn set_today(&mut self, taps: Vec<Tap>) -> Result {
        (*self.dawn).clone().checked_edits(&taps)?;
        self.today = taps;
        self.edit_afresh();
        Ok(())
    }

    fn edit_afresh(&mut self) {
        self.agenda = Agenda::new(&self.dawn, &self.today);
    }

    /// Ends today as `day` tells it, and opens the next.
    pub(crate) fn close(&mut self, day: Day) -> Result {
        self.has_room()?;
        let dawn = Arc::new((*self.dawn).clone().checked_after(&day)?);
        day.follows_from(&self.dawn.progress.stats)?;
        self.history.push(day)?;
        self.checkpoints.resize(self.history.volumes.len(), dawn.clone().into());
        self.dawn = dawn;
        self.today.clear();
        self.edit_afresh();
        Ok(())
    }

    fn has_room(&self) -> Result {
        let size = self.history.size() + self.superseded.iter().map(Packed::size).sum::<usize>();
        // An export spaces its JSON out, and must still fit when it does.
        let fits = size < LARGEST_FILE / 4 * 3;
        require(fits, "", "this journey is as large as a file can hold; carry the party over to a new one")
    }

    pub(crate) fn take_back_tap(&mut self) -> Option<Tap> {
        let tap = self.today.pop()?;
        if tap.iter().any(|entry| entry.is_timed() || matches!(entry, Entry::Edit(_) | Entry::Order(_))) {
            self.edit_afresh();
        }
        Some(tap)
    }

    /// Takes back the days that one tap closed, and makes the first of them today again.
    pub(crate) fn reopen(&mut self) -> Result {
        let mut history = self.history.clone();
        let mut taps = Vec::new();
        while let Some(day) = history.pop()? {
            taps = day.taps;
            if !day.joined {
                break;
            }
        }
        self.rewind(history, taps)
    }

    /// Goes back to the dawn after `history`, which must be an earlier part of this one's.
    fn rewind(&mut self, history: History, today: Vec<Tap>) -> Result {
        self.dawn = Arc::new(self.dawn_of(history.len() as u32 + 1)?);
        self.checkpoints.truncate(history.volumes.len());
        self.history = history;
        self.set_today(today)
    }

    /// Goes back to the dawn of a past day. Returns the run of days taken off, which ends with today's taps.
    pub(crate) fn rewind_to(&mut self, number: u32) -> Result<Vec<Day>> {
        self.history.has_day(number)?;
        let mut history = self.history.clone();
        let mut run = history.take_latest((self.day_number() - number) as usize)?;
        run.push(Day::unplayed(self.day_number(), self.today.clone()));
        self.rewind(history, Vec::new())?;
        Ok(run)
    }

    /// Keeps a run from [`Self::rewind_to`], for [`Self::reinstate`].
    pub(crate) fn supersede(&mut self, run: &Vec<Day>) -> Result {
        let follows_on = run.windows(2).all(|pair| pair[0].number.checked_add(1) == Some(pair[1].number));
        let is_past = run.last().is_some_and(|last| last.number <= self.day_number());
        require(run.len() > 1 && follows_on && is_past, "", "these are not days of this journey, in order")?;
        self.superseded.push(Packed::new(run));
        self.has_room()
    }

    /// Puts back the days that the latest replay replaced. No rule runs.
    pub(crate) fn reinstate(&mut self) -> Result {
        let mut run = self.superseded.pop().map(|run| run.unpack()).transpose()?.unwrap_or_default();
        let today = run.pop().filter(|today| today.number == self.day_number());
        let (Some(today), Some(first)) = (today, run.first()) else {
            return Err(Fault::new("the days that it replaced are not in this save"));
        };
        self.rewind_to(first.number)?;
        run.into_iter().try_for_each(|day| self.close(day))?;
        self.set_today(today.taps)
    }

    /// The state in which a volume of the history begins.
    pub fn checkpoint(&self, volume: usize) -> Result<Arc<State>> {
        let earlier = &self.checkpoints[..volume.min(self.checkpoints.len())];
        let known = earlier.iter().rposition(|checkpoint| checkpoint.get().is_some());
        let mut state = known.and_then(|index| earlier[index].get()).unwrap_or(&self.start);
        for (index, checkpoint) in earlier.iter().enumerate().skip(known.map_or(0, |index| index + 1)) {
            let next = self.history.volume(index)?.iter().try_fold((**state).clone(), State::checked_after)?;
            state = checkpoint.get_or_init(|| Arc::new(next));
        }
        Ok(state.clone())
    }

    /// Works out the next of the checkpoints that a volume's depends on, which unpacks one volume. False if it is known.
    pub fn approach_checkpoint(&self, volume: usize) -> Result<bool> {
        let earlier = &self.checkpoints[..volume.min(self.checkpoints.len())];
        let known = earlier.iter().rposition(|checkpoint| checkpoint.get().is_some()).map_or(0, |index| index + 1);
        if known < earlier.len() { self.checkpoint(known + 1).map(|_| true) } else { Ok(false) }
    }

    /// Where the state in which the last full volume begins is kept. With it saved, the latest days can be
    /// read and undone without unpacking all that came before them.
    pub(crate) fn bookmark(&self) -> Option<&OnceLock<Arc<State>>> {
        self.checkpoints.iter().nth_back(1)
    }

    /// The dawn of a past day, before that day's edits.
    pub fn dawn_of(&self, number: u32) -> Result<State> {
        let volume = number.saturating_sub(1) as usize / DAYS_PER_VOLUME;
        let days = self.history.volume(volume)?;
        let mut earlier = days.iter().take_while(|day| day.number < number);
        earlier.try_fold((*self.checkpoint(volume)?).clone(), State::checked_after)
    }
}
