//! What the first screen does to the journeys in this browser's storage.

use leptos::prelude::*;
use rutter::fault::{Fault, Result};
use rutter::journey::{Edit, Journey};
use rutter::play::Game;
use rutter::save::{self, Listing, StoredJourney};

use crate::browser::host::Way;
use crate::browser::{self, LocalStore};
use crate::state::{App, Subject, newly_stored, open_stored};

pub fn name_of(listing: &Listing) -> &str {
    listing.summary.as_ref().map_or("An unreadable journey", |summary| &summary.name)
}

fn open_renamed(id: &str, rename: impl FnOnce(String) -> String) -> Result<(StoredJourney, Journey)> {
    let (stored, journey) = open_stored(id)?;
    let name = rename(journey.state().setup.name);
    let mut game = Game::new(journey);
    game.enter(vec![Edit::Name(name).into()])?;
    Ok((stored, game.journey().clone()))
}

/// Says whether the name was accepted.
pub fn rename(app: App, id: &str, name: String) -> bool {
    let renamed = open_renamed(id, |_| name).and_then(|(mut stored, journey)| {
        stored.save(&mut LocalStore::open(), &journey, stored.saved_at()).map_err(|error| Fault::new(error.to_string()))
    });
    app.library.notify();
    app.report(renamed).is_some()
}

/// The copy is listed just below the original.
pub fn duplicate(app: App, id: &str) {
    let copy = open_renamed(id, |name| name.chars().take(190).collect::<String>() + " (copy)");
    if let Some((original, journey)) = app.report(copy) {
        app.add_to_library(newly_stored(), journey, original.saved_at().saturating_sub(1));
    }
}

/// Says whether storage had room for that.
pub fn put_in_bin(app: App, id: &str) -> bool {
    let had_room = save::put_in_bin(&mut LocalStore::open(), id, browser::now()).is_ok();
    app.library.notify();
    had_room
}

pub fn restore(app: App, id: &str) {
    save::take_from_bin(&mut LocalStore::open(), id);
    app.library.notify();
}

pub fn erase(app: App, id: &str) {
    save::erase(&mut LocalStore::open(), id);
    app.after_erasing();
}

pub fn rescue_file(id: &str) -> String {
    save::rescue_file(&save::stored_records(&LocalStore::open(), id))
}

pub fn export_all(app: App, way: Way) {
    let (store, unsaved) = (LocalStore::open(), app.unsaved.get_untracked());
    let listings = save::list(&store).into_iter();
    let ids = listings.map(|listing| listing.id).filter(|id| unsaved.iter().all(|(stored, _)| stored.id() != id));
    let opened: Vec<_> = ids.map(|id| open_stored(&id)).collect();
    let stored = opened.iter().flatten().map(|(_, journey)| journey);
    let journeys = stored.chain(unsaved.iter().map(|(_, game)| game.journey())).cloned().collect();
    app.back_up(way, Subject::Library(journeys), move || {
        if opened.iter().any(Result::is_err) {
            app.also_complain(
                "The journeys that cannot be read are not in that file. Download each of them by itself.",
            );
        }
        for (mut stored, journey) in opened.into_iter().flatten() {
            stored.note_export(&journey);
            // If this note cannot be saved, the reminder merely stays.
            let _ = stored.save(&mut LocalStore::open(), &journey, stored.saved_at());
        }
        app.library.notify();
    });
}
