//! How much a browser's storage holds, and whether there is room in it for something large.

use super::library::{Records, Store, stored_records};
use super::stored::StoredJourney;
use crate::fault::{Result, require};
use crate::journey::Journey;

/// In characters. Chromium, Firefox and WebKit all give a site this many, where they are ASCII, as parts are.
const CAPACITY: usize = 5 << 20;
/// A year of days for a party of six takes about half of this.
const ROOM_TO_PLAY: usize = 300_000;
/// What needs less than this is never refused. If even that cannot be saved, play goes on in memory.
const LARGE: usize = 100_000;

fn size(store: &dyn Store) -> usize {
    store.keys().iter().map(|key| key.len() + store.get(key).map_or(0, |value| value.len())).sum()
}

/// From 0 to 1. It counts every key, since other projects on the origin use the same room.
pub fn share_used(store: &dyn Store) -> f64 {
    (size(store) as f64 / CAPACITY as f64).min(1.0)
}

impl StoredJourney {
    /// Refuses a version of the journey that is so much larger that it would leave no room to play on.
    pub fn has_room_for(&self, store: &dyn Store, journey: &Journey) -> Result {
        let mut trial = Records::new();
        _ = self.clone().save(&mut trial, journey, 0);
        let needed = size(&trial).saturating_sub(size(&stored_records(store, self.id())));
        if needed < LARGE {
            return Ok(());
        }
        let free = CAPACITY.saturating_sub(size(store) + ROOM_TO_PLAY);
        let megabytes = |characters: usize| format!("{:.1} MB", characters as f64 / f64::from(1 << 20));
        let remedy = if needed + ROOM_TO_PLAY > CAPACITY {
            "Bring in less of it"
        } else {
            "Export and erase another journey, or bring in less"
        };
        let (needs, has) = (megabytes(needed), megabytes(free));
        let cause = format_args!("this needs {needs} of the browser's storage, which can spare {has}. {remedy}");
        require(needed <= free, "", cause)
    }
}
