//! Opening a stored journey. The code for earlier formats is fetched only by a browser that holds such a save.

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use rutter::fault::Result;
use rutter::journey::Journey;
use rutter::save::{self, Opener, StoredJourney};

use crate::browser::LocalStore;

thread_local!(static OPENER: Cell<Opener> = const { Cell::new(StoredJourney::open) });

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn any_format() -> Result<Opener, SplitLoaderError> {
    Ok(StoredJourney::open_any_format)
}

/// The signal is true once there is nothing to wait for. If the fetch fails, opening an old save says so.
pub fn get_ready_to_open() -> ReadSignal<bool> {
    let has_old_saves = save::has_earlier_formats(&LocalStore::open());
    let (is_ready, set_ready) = signal(!has_old_saves);
    if has_old_saves {
        spawn_local(async move {
            any_format().await.into_iter().for_each(|opener| OPENER.set(opener));
            set_ready.set(true);
        });
    }
    is_ready
}

pub(super) fn opener() -> Opener {
    OPENER.get()
}

pub fn open_stored(id: &str) -> Result<(StoredJourney, Journey)> {
    opener()(&LocalStore::open(), id)
}
