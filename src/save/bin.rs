//! Deleted journeys. Deleting only writes a mark beside one, so bringing it back needs no room and cannot fail.

use super::library::{Listing, Store, StoreError, erase, list_all};

/// How long the bin keeps a journey.
pub const DAYS_IN_BIN: u64 = 30;
const MILLISECONDS_IN_A_DAY: u64 = 24 * 60 * 60 * 1_000;

fn mark_key(id: &str) -> String {
    format!("rutter-bin.{id}")
}

pub(super) fn deleted_at(store: &dyn Store, id: &str) -> Option<u64> {
    store.get(&mark_key(id))?.parse().ok()
}

/// `now` is in milliseconds, here and below.
pub fn put_in_bin(store: &mut dyn Store, id: &str, now: u64) -> Result<(), StoreError> {
    store.set(&mark_key(id), &now.to_string())
}

pub fn take_from_bin(store: &mut dyn Store, id: &str) {
    if deleted_at(store, id).is_some() {
        store.remove(&mark_key(id));
    }
}

/// Erases the journeys in the bin that `is_due` picks, and says whether there were any.
pub fn erase_from_bin(store: &mut dyn Store, is_due: impl Fn(&Listing) -> bool) -> bool {
    let due: Vec<_> = list_all(store).into_iter().filter(|listing| listing.is_in_bin() && is_due(listing)).collect();
    due.iter().for_each(|listing| erase(store, &listing.id));
    !due.is_empty()
}

impl Listing {
    pub fn is_in_bin(&self) -> bool {
        self.deleted_at.is_some()
    }

    /// The days that the bin will still keep it, with part of a day counted as one.
    pub fn days_left(&self, now: u64) -> u64 {
        let days_in_bin = now.saturating_sub(self.deleted_at.unwrap_or(now)) / MILLISECONDS_IN_A_DAY;
        DAYS_IN_BIN.saturating_sub(days_in_bin)
    }
}
