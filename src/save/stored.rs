//! One journey in the store.
//!
//! Saving writes new parts, then switches the head, then deletes the parts that nothing uses.
//! Wherever it is cut off, the head names a whole journey: the old one or the new.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use serde::de::DeserializeOwned;

use super::bin::take_from_bin;
use super::bulky::Bulky;
use super::file::FORMAT;
use super::head::{Head, Stamp, is_old};
use super::library::{Store, StoreError, Summary, head_key, part_keys};
use super::old;
use super::packed_state::PackedState;
use super::parts::{PartName, PartReader, PartWriter};
use crate::fault::{Fault, Result, require};
use crate::journey::{Entry, Fact, History, Journey, Loose, Packed, Provisional, Tap, Undone};
use crate::json;

/// [`StoredJourney::open`], or [`StoredJourney::open_any_format`].
pub type Opener = fn(&dyn Store, &str) -> Result<(StoredJourney, Journey)>;

const NEEDS_MIGRATING: &str = "an earlier Rutter saved it, and the part that reads such saves has not been fetched. \
                               Check the connection, and reload";

/// Redo goes back this far after a reload. Each step adds to the head, which every tap writes.
const MOST_UNDONE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The head is not the one that this slot last saw, so it is left alone.
    #[error("this journey has been changed in another tab")]
    Superseded,
}

#[derive(Clone, Debug)]
pub struct StoredJourney {
    id: String,
    revision: u64,
    saved_at: u64,
    /// The latest export has every day before this one, as the journey now has them.
    exported_on_day: Option<u32>,
    /// The checksum of the days that it holds, which redo may bring back.
    exported_history: Option<u32>,
    /// The start, today's dawn and any bookmark, as they were last saved.
    states: Vec<PackedState>,
    taps: Bulky<Tap>,
    facts: Bulky<Fact>,
    /// The parts that the stored head names, and their pieces.
    stored: BTreeSet<PartName>,
}

impl StoredJourney {
    /// A slot for a journey that has never been saved. `id` has no dot in it.
    pub fn new(id: String) -> Self {
        Self {
            id,
            revision: 0,
            saved_at: 0,
            exported_on_day: None,
            exported_history: None,
            states: Vec::new(),
            taps: Bulky::new(),
            facts: Bulky::new(),
            stored: BTreeSet::new(),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Saving with this for `now` keeps the journey's place in the library.
    pub fn saved_at(&self) -> u64 {
        self.saved_at
    }

    pub fn exported_on_day(&self) -> Option<u32> {
        self.exported_on_day
    }

    /// Notes that the GM has a file of `journey`. The next save stores the note.
    pub fn note_export(&mut self, journey: &Journey) {
        self.exported_on_day = Some(journey.day_number());
        self.exported_history = Some(journey.history().checksum());
    }

    /// An export stops covering the days that have been undone or replayed since.
    fn review_export(&mut self, journey: &Journey) {
        let Some(covered) = self.exported_on_day else { return };
        let replayed = journey.today().iter().flatten().filter_map(|entry| match entry {
            Entry::Corrected { day, replayed: true, .. } => Some(*day),
            _ => None,
        });
        let is_as_exported = self.exported_history == Some(journey.history().checksum());
        let today = journey.day_number();
        self.exported_on_day = Some(if is_as_exported { today } else { replayed.fold(covered.min(today), u32::min) });
    }

    /// Opens a journey without unpacking its history, running a rule, or writing anything.
    /// It refuses an earlier format, so that the page's first download need not hold the code for those.
    pub fn open(store: &dyn Store, id: &str) -> Result<(Self, Journey)> {
        require(!is_old(store, id), "", NEEDS_MIGRATING)?;
        let head: Head = Head::read(store, id)?;
        let mut parts = PartReader { store, id, found: BTreeSet::new() };
        let mut states = Vec::new();
        for (name, bulk) in head.states() {
            states.push(PackedState::load(&mut parts, name, bulk, &states)?);
        }
        let (start, dawn) = (states[0].state.clone(), states[1].state.clone());
        let recent = parts.load_all(&head.recent)?.into_iter().map(Loose::from_packed).collect();
        let history = History { volumes: parts.load_all(&head.volumes)?, recent };
        let adds_up = history.len() + 1 == dawn.progress.day as usize;
        require(adds_up && start.progress.day == 1, "", "this save is damaged: its days do not add up")?;
        let mut journey = Journey::resume(head.seed, start, history, dawn);
        let today: Option<_> = head.taps(store, id).into_iter().collect();
        journey.set_today(today.ok_or(Fault::new("a part of this save is missing or damaged"))?)?;
        journey.recall(head.results(store, id));
        head.large_taps.iter().chain(&head.large_facts).for_each(|(_, name)| _ = parts.load::<()>(*name));
        journey.superseded = parts.load_all(&head.superseded)?;
        // Redo stops short of a step that is damaged. That is no reason to refuse the journey.
        journey.undone = head.undone.iter().rev().map_while(|name| parts.load(*name).ok()).collect();
        journey.undone.reverse();
        if let Some((place, bookmark)) = journey.bookmark().zip(states.get(2)) {
            place.get_or_init(|| bookmark.state.clone());
        }

        let Head { revision, saved_at, exported_on_day, exported_history, .. } = head;
        let (stored, unsaved) = (parts.found, Self::new(id.into()));
        let slot = Self { revision, saved_at, exported_on_day, exported_history, states, stored, ..unsaved };
        Ok((slot, journey))
    }

    /// One of an earlier format is read right through, and stays as it is in the store until it is next saved.
    pub fn open_any_format(store: &dyn Store, id: &str) -> Result<(Self, Journey)> {
        if is_old(store, id) { old::open(store, id) } else { Self::open(store, id) }
    }

    /// The slot of a journey that will be packed afresh. A save that fails leaves every part that `head` names.
    pub(super) fn in_place_of<T: Clone + DeserializeOwned, P: DeserializeOwned>(
        head: &Head<T, P>,
        store: &dyn Store,
        id: &str,
    ) -> Self {
        let mut parts = PartReader { store, id, found: BTreeSet::new() };
        head.parts().chain(head.undone.iter().copied()).for_each(|name| _ = parts.load::<()>(name));
        let Head { revision, saved_at, exported_on_day, .. } = *head;
        Self { revision, saved_at, exported_on_day, stored: parts.found, ..Self::new(id.into()) }
    }

    /// `now` orders the library. Any clock that rises will do.
    pub fn save(&mut self, store: &mut dyn Store, journey: &Journey, now: u64) -> Result<(), SaveError> {
        self.review_export(journey);
        match store.get(&head_key(&self.id)).map(|text| json::read::<Stamp>(&text)) {
            // It is new, or was deleted or erased under us: write it whole.
            None => self.stored.clear(),
            Some(Ok(stamp)) if stamp.format <= FORMAT && stamp.revision == self.revision => {}
            Some(_) => return Err(SaveError::Superseded),
        }

        // A part that has gone from the store is written again, and a journey that is being played is wanted.
        let present = BTreeSet::from_iter(part_keys(store, &self.id));
        self.stored.retain(|name| present.contains(&name.key(&self.id)));
        take_from_bin(store, &self.id);

        let undone = &journey.undone[journey.undone.len().saturating_sub(MOST_UNDONE)..];
        match self.switch(store, journey, undone, now) {
            // What was undone may be just what did not fit. Redo then lasts until a reload.
            Err(StoreError) if !undone.is_empty() => Ok(self.switch(store, journey, &[], now)?),
            switched => Ok(switched?),
        }
    }

    /// Writes a version, and deletes the parts that the head does not name, whether that is the new head or the old.
    fn switch(
        &mut self,
        store: &mut dyn Store,
        journey: &Journey,
        undone: &[Packed<Undone>],
        now: u64,
    ) -> Result<(), StoreError> {
        let written = self.write(store, journey, undone, now);
        // A save that fails must give back the room that it took, or each try would leave less.
        if written.as_ref() != Ok(&self.stored) {
            if let Ok(named) = &written {
                self.stored.clone_from(named);
            }
            let in_use: BTreeSet<_> = self.stored.iter().map(|name| name.key(&self.id)).collect();
            part_keys(store, &self.id).iter().filter(|key| !in_use.contains(*key)).for_each(|key| store.remove(key));
        }
        written.map(drop)
    }

    /// Writes the new parts and then the head, and returns the parts that the head names.
    fn write(
        &mut self,
        store: &mut dyn Store,
        journey: &Journey,
        undone: &[Packed<Undone>],
        now: u64,
    ) -> Result<BTreeSet<PartName>, StoreError> {
        let known = self.states.len();
        for state in [journey.start(), journey.dawn()].into_iter().chain(journey.bookmark().and_then(OnceLock::get)) {
            self.states.push(PackedState::new(state, &self.states));
        }
        self.states.drain(..known);
        let mut parts = PartWriter { store, id: &self.id, stored: &self.stored, named: BTreeSet::new() };
        let (start, start_bulk) = self.states[0].put(&mut parts)?;
        let (dawn, dawn_bulk) = self.states[1].put(&mut parts)?;
        let (bookmark, bookmark_bulk) = self.states.get(2).map(|state| state.put(&mut parts)).transpose()?.unzip();
        let history = journey.history();
        let (today, large_taps) = self.taps.split(journey.today());
        let (facts, large_facts) = self.facts.split(journey.provisional().map_or(&[], |results| &results.facts));
        let head = Head {
            format: FORMAT,
            revision: self.revision.wrapping_add(1),
            saved_at: now,
            exported_on_day: self.exported_on_day,
            summary: Summary::of(&journey.as_last_seen()),
            seed: journey.seed(),
            start,
            start_bulk,
            dawn,
            dawn_bulk,
            volumes: parts.put_all(&history.volumes)?,
            recent: parts.put_all(history.recent.iter().map(|day| day.packed()))?,
            today,
            provisional: journey.provisional().map(|results| Provisional { revision: results.revision, facts }),
            superseded: parts.put_all(&journey.superseded)?,
            bookmark,
            bookmark_bulk: bookmark_bulk.unwrap_or_default(),
            undone: parts.put_all(undone)?,
            exported_history: self.exported_history,
            large_taps: parts.put_placed(&large_taps)?,
            large_facts: parts.put_placed(&large_facts)?,
        };
        let named = parts.named;
        store.set(&head_key(&self.id), &json::compact(&head))?;
        (self.revision, self.saved_at) = (head.revision, now);
        Ok(named)
    }
}
