//! localStorage as a [`Store`].

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use rutter::save::{Store, StoreError};
use web_sys::Storage;

/// Holds nothing where the browser blocks storage. Every write then fails, and says so.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn open() -> Self {
        // gloo-storage throws where storage is blocked, so probe first.
        Self(matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw))
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.as_ref().ok_or(StoreError)?.set_item(key, value).map_err(|_| StoreError)
    }

    fn remove(&mut self, key: &str) {
        // A key that cannot be removed only takes up room.
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
