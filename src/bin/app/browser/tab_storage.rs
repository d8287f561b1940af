//! What must outlast a reload, but not its tab. It takes none of the room that journeys have.

use leptos::prelude::*;
use rutter::json;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

pub fn is_available() -> bool {
    storage().is_some()
}

pub fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    json::read(&storage()?.get_item(key).ok()??).ok()
}

/// Says whether there was room.
pub fn set<T: Serialize>(key: &str, value: Option<&T>) -> bool {
    storage().is_some_and(|storage| {
        let is_cleared = storage.remove_item(key).is_ok();
        value.map_or(is_cleared, |value| storage.set_item(key, &json::compact(value)).is_ok())
    })
}
