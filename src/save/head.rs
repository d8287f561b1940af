//! A stored journey's head: the one record that every save writes, and that names all the others.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bulky::rejoin;
use super::file::known_format;
use super::library::{Store, Summary, head_key};
use super::packed_state::Bulk;
use super::parts::PartName;
use super::salvage::Remains;
use crate::dice::Seed;
use crate::fault::{Fault, Result, require};
use crate::journey::{DAYS_PER_VOLUME, Day, LARGEST_FILE, MOST_DAYS, Provisional, State, Tap};
use crate::json;

/// It is generic in today's taps and results, which are all of it that the formats differ in.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Head<T = Tap, P = Provisional> {
    pub format: u32,
    /// Counts saves, so that a writer can tell that another has been here.
    pub revision: u64,
    pub saved_at: u64,
    pub exported_on_day: Option<u32>,
    pub summary: Summary,
    pub seed: Seed,
    pub start: PartName,
    /// What is large in that state's set-up, and so is kept apart. The same goes for the other two.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub start_bulk: Vec<PartName>,
    pub dawn: PartName,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dawn_bulk: Vec<PartName>,
    pub volumes: Vec<PartName>,
    pub recent: Vec<PartName>,
    pub today: Vec<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provisional: Option<P>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub superseded: Vec<PartName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bookmark: Option<PartName>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bookmark_bulk: Vec<PartName>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<PartName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exported_history: Option<u32>,
    /// The taps that are too large for `today`, each with its place among them all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub large_taps: Vec<(usize, PartName)>,
    /// The same for the facts of `provisional`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub large_facts: Vec<(usize, PartName)>,
}

/// The two keys that every version of a head has.
#[derive(Deserialize)]
pub(super) struct Stamp {
    pub format: u32,
    #[serde(default)]
    pub revision: u64,
}

/// Whether a journey is stored in an earlier format.
pub(super) fn is_old(store: &dyn Store, id: &str) -> bool {
    let stamp = store.get(&head_key(id)).and_then(|text| json::read::<Stamp>(&text).ok());
    stamp.is_some_and(|stamp| super::old::is_old(stamp.format))
}

impl<T: Clone + DeserializeOwned, P: DeserializeOwned> Head<T, P> {
    /// Checks that every part is there and whole.
    pub fn verify(&self, store: &dyn Store, id: &str) -> Result {
        BTreeSet::from_iter(self.parts()).into_iter().try_for_each(|name| name.load::<()>(store, id).map(drop))
    }

    /// The start, today's dawn and any bookmark, each with its bulk.
    pub fn states(&self) -> impl Iterator<Item = (PartName, &[PartName])> {
        let bookmark = self.bookmark.map(|name| (name, &self.bookmark_bulk[..]));
        [(self.start, &self.start_bulk[..]), (self.dawn, &self.dawn_bulk[..])].into_iter().chain(bookmark)
    }

    /// The parts that the journey cannot do without.
    pub fn parts(&self) -> impl Iterator<Item = PartName> {
        [&self.start, &self.dawn]
            .into_iter()
            .chain(&self.volumes)
            .chain(&self.recent)
            .chain(&self.superseded)
            .chain(&self.bookmark)
            .chain(self.states().flat_map(|(_, bulk)| bulk))
            .chain(self.large_taps.iter().chain(&self.large_facts).map(|(_, name)| name))
            .copied()
    }

    /// Today's taps, with None for one that cannot be read.
    pub fn taps(&self, store: &dyn Store, id: &str) -> Vec<Option<T>> {
        rejoin(self.today.clone(), self.large_taps.iter().map(|(place, name)| (*place, name.read(store, id))))
    }

    pub fn read(store: &dyn Store, id: &str) -> Result<Self> {
        let text = store.get(&head_key(id)).ok_or(Fault::new("there is no such journey in this browser"))?;
        let damaged = |fault: Fault| Fault::new(format!("this save is damaged: {fault}"));
        known_format(json::read::<Stamp>(&text).map_err(damaged)?.format).map_err(|fault| Fault::new(fault.cause))?;
        let head: Self = json::read(&text).map_err(damaged)?;
        let size = head.parts().chain(head.undone.iter().copied()).map(PartName::size).fold(0, usize::saturating_add);
        let fits = head.volumes.len() <= MOST_DAYS as usize / DAYS_PER_VOLUME && head.recent.len() < DAYS_PER_VOLUME;
        require(fits && size <= LARGEST_FILE, "", "it is larger than a journey can be").map_err(damaged)?;
        Ok(head)
    }
}

impl Head {
    pub fn results(&self, store: &dyn Store, id: &str) -> Option<Provisional> {
        let Provisional { revision, facts } = self.provisional.clone()?;
        let facts = rejoin(facts, self.large_facts.iter().map(|(place, name)| (*place, name.read(store, id))));
        Some(Provisional { revision, facts: facts.into_iter().flatten().collect() })
    }

    /// Whatever can still be read.
    pub fn remains(self, store: &dyn Store, id: &str) -> Remains {
        let state = |name: PartName, bulk: &[PartName]| {
            let mut state = name.read::<State>(store, id)?;
            bulk.iter().filter_map(|name| name.read::<Bulk>(store, id)).for_each(|bulk| bulk.put_in(&mut state.setup));
            state.setup.validate().ok()?;
            let state = state.settled();
            state.validate().ok().map(|()| state)
        };
        let start = state(self.start, &self.start_bulk).filter(|start| start.progress.day == 1);
        let dawn = state(self.dawn, &self.dawn_bulk);
        let has_lost_bulk = self.dawn_bulk.iter().any(|name| name.load::<()>(store, id).is_err());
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
        Remains { seed: self.seed, start, dawn, has_lost_bulk, days, today, provisional, superseded }
    }
}
