//! One journey in the store.
//!
//! Saving writes new parts, then switches the head, then deletes the parts that nothing uses.
//! Wherever it is cut off, the head names a whole journey: the old one or the new.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bin::take_from_bin;
use super::bulky::{Bulky, rejoin};
use super::file::{FORMAT, known_format};
use super::library::{Store, StoreError, Summary, head_key, part_keys};
use super::salvage::Remains;
use crate::dice::Seed;
use crate::fault::{Fault, Result, require};
use crate::journey::{
    DAYS_PER_VOLUME, Day, Entry, Fact, History, Journey, LARGEST_FILE, Loose, MOST_DAYS, Packed, Provisional, State,
    Tap,
};
use crate::json;

/// Redo goes back this far after a reload. Each step adds to the head, which every tap writes.
const MOST_UNDONE: usize = 200;

/// Names a part by its checksum and its unpacked size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PartName(u32, usize);

impl PartName {
    fn of<T>(packed: &Packed<T>) -> Self {
        Self(packed.checksum(), packed.size())
    }

    fn key(self, id: &str) -> String {
        format!("{}.{:x}-{:x}", head_key(id), self.0, self.1)
    }

    fn load<T>(self, store: &dyn Store, id: &str) -> Result<Packed<T>> {
        let text = store.get(&self.key(id)).ok_or(Fault::new("a part of this save is missing"))?;
        let packed = Packed::from_text(&text, self.1);
        require(packed.checksum() == self.0, "", "a part of this save is damaged")?;
        Ok(packed)
    }

    fn read<T: Serialize + DeserializeOwned>(self, store: &dyn Store, id: &str) -> Option<T> {
        self.load(store, id).and_then(|packed| packed.unpack()).ok()
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Head {
    format: u32,
    /// Counts saves, so that a writer can tell that another has been here.
    revision: u64,
    pub saved_at: u64,
    pub exported_on_day: Option<u32>,
    pub summary: Summary,
    seed: Seed,
    start: PartName,
    dawn: PartName,
    volumes: Vec<PartName>,
    recent: Vec<PartName>,
    today: Vec<Tap>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    provisional: Option<Provisional>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    superseded: Vec<PartName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<PartName>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<PartName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exported_history: Option<u32>,
    /// The taps that are too large for `today`, each with its place among them all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    large_taps: Vec<(usize, PartName)>,
    /// The same for the facts of `provisional`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    large_facts: Vec<(usize, PartName)>,
}

/// The two keys that every version of a head has.
#[derive(Deserialize)]
struct Stamp {
    format: u32,
    #[serde(default)]
    revision: u64,
}

impl Head {
    /// Checks that every part is there and whole.
    pub fn verify(&self, store: &dyn Store, id: &str) -> Result {
        self.parts().try_for_each(|name| name.load::<()>(store, id).map(drop))
    }

    /// The parts that the journey cannot do without.
    fn parts(&self) -> impl Iterator<Item = PartName> {
        [&self.start, &self.dawn]
            .into_iter()
            .chain(&self.volumes)
            .chain(&self.recent)
            .chain(&self.superseded)
            .chain(&self.bookmark)
            .chain(self.large_taps.iter().chain(&self.large_facts).map(|(_, name)| name))
            .copied()
    }

    /// Today's taps, with None for one that cannot be read.
    fn taps(&self, store: &dyn Store, id: &str) -> Vec<Option<Tap>> {
        rejoin(self.today.clone(), self.large_taps.iter().map(|(place, name)| (*place, name.read(store, id))))
    }

    fn results(&self, store: &dyn Store, id: &str) -> Option<Provisional> {
        let Provisional { revision, facts } = self.provisional.clone()?;
        let facts = rejoin(facts, self.large_facts.iter().map(|(place, name)| (*place, name.read(store, id))));
        Some(Provisional { revision, facts: facts.into_iter().flatten().collect() })
    }

    pub fn read(store: &dyn Store, id: &str) -> Result<Self> {
        let text = store.get(&head_key(id)).ok_or(Fault::new("there is no such journey in this browser"))?;
        let damaged = |fault: Fault| Fault::new(format!("this save is damaged: {fault}"));
        known_format(json::read::<Stamp>(&text).map_err(damaged)?.format).map_err(|fault| Fault::new(fault.cause))?;
        let head: Self = json::read(&text).map_err(damaged)?;
        let size = head.parts().chain(head.undone.iter().copied()).map(|name| name.1).fold(0, usize::saturating_add);
        let fits = head.volumes.len() <= MOST_DAYS as usize / DAYS_PER_VOLUME && head.recent.len() < DAYS_PER_VOLUME;
        require(fits && size <= LARGEST_FILE, "", "it is larger than a journey can be").map_err(damaged)?;
        Ok(head)
    }

    /// Whatever can still be read.
    pub fn remains(self, store: &dyn Store, id: &str) -> Remains {
        let state = |name: PartName| name.read::<State>(store, id).filter(|state| state.validate().is_ok());
        let (start, dawn) = (state(self.start).filter(|start| start.progress.day == 1), state(self.dawn));
        let named = self.volumes.len() * DAYS_PER_VOLUME + self.recent.len();
        let mut days = vec![None; dawn.as_ref().map_or(named, |dawn| dawn.progress.day as usize - 1)];
        for day in self.volumes.iter().chain(&self.recent).filter_map(|name| name.read::<Vec<Day>>(store, id)).flatten()
        {
            if let Some(place) = (day.number as usize).checked_sub(1).and_then(|index| days.get_mut(index)) {
                *place = Some(day);
            }
        }
        let superseded = self.superseded.iter().map(|name| name.read(store, id)).collect();
        let (today, provisional) = (self.taps(store, id), self.results(store, id));
        Remains { seed: self.seed, start, dawn, days, today, provisional, superseded }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The head is not the one that this slot last saw, so it is left alone.
    #[error("this journey has been changed in another tab")]
    Superseded,
}

/// A state beside its packed form, so that an unchanged one is not packed again.
type Cached = Option<(Arc<State>, Packed<State>)>;

#[derive(Clone, Debug)]
pub struct StoredJourney {
    id: String,
    revision: u64,
    saved_at: u64,
    /// The latest export has every day before this one, as the journey now has them.
    exported_on_day: Option<u32>,
    /// The checksum of the days that it holds, which redo may bring back.
    exported_history: Option<u32>,
    start: Cached,
    dawn: Cached,
    bookmark: Cached,
    taps: Bulky<Tap>,
    facts: Bulky<Fact>,
    /// The parts that the stored head names.
    stored: Vec<PartName>,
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
            start: None,
            dawn: None,
            bookmark: None,
            taps: Bulky::new(),
            facts: Bulky::new(),
            stored: Vec::new(),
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
    pub fn open(store: &dyn Store, id: &str) -> Result<(Self, Journey)> {
        let head = Head::read(store, id)?;
        let state = |name: PartName| -> Result<_> {
            let packed = name.load::<State>(store, id)?;
            let state = packed.unpack()?;
            state.validate()?;
            Ok((Arc::new(state), packed))
        };
        let (start, dawn) = (state(head.start)?, state(head.dawn)?);
        let history = History {
            volumes: head.volumes.iter().map(|name| name.load(store, id)).collect::<Result<_>>()?,
            recent: head
                .recent
                .iter()
                .map(|name| name.load(store, id).map(Loose::from_packed))
                .collect::<Result<_>>()?,
        };
        let adds_up = history.len() + 1 == dawn.0.progress.day as usize;
        require(adds_up && start.0.progress.day == 1, "", "this save is damaged: its days do not add up")?;
        let mut stored: Vec<_> = head.parts().collect();
        let mut journey = Journey::resume(head.seed, start.0.clone(), history, dawn.0.clone());
        let today: Option<_> = head.taps(store, id).into_iter().collect();
        journey.set_today(today.ok_or(Fault::new("a part of this save is missing or damaged"))?)?;
        journey.recall(head.results(store, id));
        journey.superseded = head.superseded.iter().map(|name| name.load(store, id)).collect::<Result<_>>()?;
        // Redo stops short of a step that is damaged. That is no reason to refuse the journey.
        journey.undone = head.undone.iter().rev().map_while(|name| name.load(store, id).ok()).collect();
        journey.undone.reverse();
        stored.extend(journey.undone.iter().map(PartName::of));
        let bookmark = head.bookmark.map(state).transpose()?;
        if let (Some(place), Some((state, _))) = (journey.bookmark(), &bookmark) {
            place.get_or_init(|| state.clone());
        }

        let Head { revision, saved_at, exported_on_day, exported_history, .. } = head;
        let (start, dawn, unsaved) = (Some(start), Some(dawn), Self::new(id.into()));
        let slot =
            Self { revision, saved_at, exported_on_day, exported_history, start, dawn, bookmark, stored, ..unsaved };
        Ok((slot, journey))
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
        let present = part_keys(store, &self.id);
        self.stored.retain(|name| present.contains(&name.key(&self.id)));
        take_from_bin(store, &self.id);

        let written = self.write(store, journey, now);
        // A save that fails must give back the room that it took, or each try would leave less.
        if written.as_ref() != Ok(&self.stored) {
            if let Ok(named) = &written {
                self.stored.clone_from(named);
            }
            let in_use: Vec<_> = self.stored.iter().map(|name| name.key(&self.id)).collect();
            part_keys(store, &self.id).iter().filter(|key| !in_use.contains(key)).for_each(|key| store.remove(key));
        }
        Ok(written.map(drop)?)
    }

    /// Writes the new parts and then the head, and returns the parts that the head names.
    fn write(&mut self, store: &mut dyn Store, journey: &Journey, now: u64) -> Result<Vec<PartName>, StoreError> {
        let (start, dawn) = (pack(&mut self.start, journey.start()), pack(&mut self.dawn, journey.dawn()));
        let bookmark = journey.bookmark().and_then(|place| place.get()).map(|state| pack(&mut self.bookmark, state));
        let mut parts = Parts { store, id: &self.id, stored: &self.stored, named: Vec::new() };
        let history = journey.history();
        let undone = &journey.undone[journey.undone.len().saturating_sub(MOST_UNDONE)..];
        let (today, large_taps) = self.taps.split(journey.today());
        let (facts, large_facts) = self.facts.split(journey.provisional().map_or(&[], |results| &results.facts));
        let head = Head {
            format: FORMAT,
            revision: self.revision.wrapping_add(1),
            saved_at: now,
            exported_on_day: self.exported_on_day,
            summary: Summary::of(&journey.state_on_its_map()),
            seed: journey.seed(),
            start: parts.put(&start)?,
            dawn: parts.put(&dawn)?,
            volumes: history.volumes.iter().map(|volume| parts.put(volume)).collect::<Result<_, _>>()?,
            recent: history.recent.iter().map(|day| parts.put(day.packed())).collect::<Result<_, _>>()?,
            today,
            provisional: journey.provisional().map(|results| Provisional { revision: results.revision, facts }),
            superseded: journey.superseded.iter().map(|run| parts.put(run)).collect::<Result<_, _>>()?,
            bookmark: bookmark.map(|state| parts.put(&state)).transpose()?,
            undone: undone.iter().map(|step| parts.put(step)).collect::<Result<_, _>>()?,
            exported_history: self.exported_history,
            large_taps: parts.put_each(&large_taps)?,
            large_facts: parts.put_each(&large_facts)?,
        };
        let named = parts.named;
        store.set(&head_key(&self.id), &json::compact(&head))?;
        (self.revision, self.saved_at) = (head.revision, now);
        Ok(named)
    }
}

fn pack(cache: &mut Cached, state: &Arc<State>) -> Packed<State> {
    cache.take_if(|(cached, _)| !Arc::ptr_eq(cached, state));
    cache.get_or_insert_with(|| (state.clone(), Packed::new(&**state))).1.clone()
}

/// Writes the parts that the store does not have yet.
struct Parts<'a> {
    store: &'a mut dyn Store,
    id: &'a str,
    stored: &'a [PartName],
    named: Vec<PartName>,
}

impl Parts<'_> {
    fn put<T>(&mut self, packed: &Packed<T>) -> Result<PartName, StoreError> {
        let name = PartName::of(packed);
        if !self.stored.contains(&name) && !self.named.contains(&name) {
            self.store.set(&name.key(self.id), packed.text())?;
        }
        self.named.push(name);
        Ok(name)
    }

    fn put_each<T>(&mut self, placed: &[(usize, Packed<T>)]) -> Result<Vec<(usize, PartName)>, StoreError> {
        placed.iter().map(|(place, packed)| Ok((*place, self.put(packed)?))).collect()
    }
}
