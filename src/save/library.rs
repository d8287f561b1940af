//! The library of journeys in a key-value store, such as localStorage.
//!
//! A journey is one small head at `rutter.ID`, and immutable parts at `rutter.ID.PART`.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::bin::{deleted_at, take_from_bin};
use super::head::{Head, is_old};
use crate::bidi::unmarked;
use crate::fault::Result;
use crate::journey::{Provisional, Ruleset, State, Tap};
use crate::words;

/// Other projects may share the origin, so every key has this prefix.
const PREFIX: &str = "rutter.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the browser's storage is full or blocked")]
pub struct StoreError;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub fn head_key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

/// The keys of a journey's parts.
pub(super) fn part_keys(store: &dyn Store, id: &str) -> Vec<String> {
    let prefix = head_key(id) + ".";
    store.keys().into_iter().filter(|key| key.starts_with(&prefix)).collect()
}

/// What the first screen shows of a journey, kept in its head so that listing unpacks nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub ruleset: Ruleset,
    pub day: u32,
    pub whereabouts: String,
    pub party: String,
}

impl Summary {
    pub fn of(state: &State) -> Self {
        let names: Vec<_> = state.characters().take(8).map(|(_, traveller)| traveller.name.as_str()).collect();
        let (name, ruleset) = (state.setup.name.clone(), state.setup.ruleset);
        Self {
            name,
            ruleset,
            day: state.progress.day,
            whereabouts: unmarked(&words::whereabouts(state)),
            party: names.join(", "),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: String,
    /// Or why the head cannot be read.
    pub summary: Result<Summary>,
    pub saved_at: u64,
    pub exported_on_day: Option<u32>,
    pub characters: usize,
    /// When it was put in the bin.
    pub deleted_at: Option<u64>,
}

/// The journeys that are not in the bin, the latest first.
pub fn list(store: &dyn Store) -> Vec<Listing> {
    list_all(store).into_iter().filter(|listing| !listing.is_in_bin()).collect()
}

/// Every saved journey, the latest first.
pub fn list_all(store: &dyn Store) -> Vec<Listing> {
    let mut listings = Vec::new();
    for id in ids(store) {
        let listing = match is_old(store, &id) {
            true => listing::<IgnoredAny, IgnoredAny>(store, id),
            false => listing::<Tap, Provisional>(store, id),
        };
        listings.insert(listings.partition_point(|other: &Listing| other.saved_at > listing.saved_at), listing);
    }
    listings
}

/// Whether some journey needs [`super::StoredJourney::open_any_format`].
pub fn has_earlier_formats(store: &dyn Store) -> bool {
    ids(store).any(|id| is_old(store, &id))
}

fn ids(store: &dyn Store) -> impl Iterator<Item = String> {
    store.keys().into_iter().filter_map(|key| key.strip_prefix(PREFIX).filter(|id| !id.contains('.')).map(Into::into))
}

fn listing<T: Clone + DeserializeOwned, P: DeserializeOwned>(store: &dyn Store, id: String) -> Listing {
    let head = Head::<T, P>::read(store, &id);
    let (saved_at, exported_on_day) = head.as_ref().map_or((0, None), |head| (head.saved_at, head.exported_on_day));
    Listing {
        summary: head.and_then(|head| head.verify(store, &id).map(|()| head.summary)),
        saved_at,
        exported_on_day,
        characters: stored_records(store, &id).iter().map(|(key, value)| key.len() + value.len()).sum(),
        deleted_at: deleted_at(store, &id),
        id,
    }
}

/// A journey's keys and values just as they are stored, with the head last.
pub type Records = Vec<(String, String)>;

pub fn stored_records(store: &dyn Store, id: &str) -> Records {
    let keys = part_keys(store, id).into_iter().chain([head_key(id)]);
    keys.filter_map(|key| store.get(&key).map(|value| (key, value))).collect()
}

/// Deletes a journey for good. The head goes first, so that half a journey is never listed.
pub fn erase(store: &mut dyn Store, id: &str) {
    store.remove(&head_key(id));
    part_keys(store, id).iter().for_each(|key| store.remove(key));
    take_from_bin(store, id);
}

/// Records are a store too, which is how saved data comes back from a file.
impl Store for Records {
    fn get(&self, key: &str) -> Option<String> {
        self.iter().find(|(stored, _)| stored == key).map(|(_, value)| value.clone())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        Store::remove(self, key);
        self.push((key.into(), value.into()));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.retain(|(stored, _)| stored != key);
    }

    fn keys(&self) -> Vec<String> {
        self.iter().map(|(key, _)| key.clone()).collect()
    }
}
