//! Files coming in: plans, exports, the players' file, and the map pictures that come with them.

use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::Journey;
use rutter::json::ByLine;
use rutter::players::PlayersView;
use rutter::save::{self, Contents, Store, StoredJourney};
use rutter::worker::FindFault;

use super::{Address, App, newly_stored};
use crate::browser::pictures::{self, Kept};
use crate::browser::{self, LocalStore, files, worker};

/// Holds the players' export that was opened last.
const HANDOUT_KEY: &str = "rutter-handout";
const NOT_STORED: &str =
    "The map's picture could not be stored, so it lasts only until this tab closes. Export the journey to keep it.";

/// Paths to faults are left to the worker, to keep them out of the first download.
fn read(file: &str) -> Result<Contents> {
    save::read_with::<ByLine>(file, browser::random_seed())
}

/// For a journey that has come from an export, and so has a backup already.
fn stored_from_export(journey: &Journey) -> StoredJourney {
    let mut stored = newly_stored();
    stored.note_export(journey);
    stored
}

impl App {
    /// Imports files that were brought together. One that opens does not hide the fault in one that did not.
    pub fn importer(self) -> files::OnText {
        self.error.set(None);
        Rc::new(move |name, text| {
            // Opening a journey clears the message.
            let earlier = self.error.get_untracked();
            self.import(&name, text);
            let faults: Vec<_> = earlier.into_iter().chain(self.error.get_untracked()).collect();
            self.error.set((!faults.is_empty()).then(|| faults.join(" ")));
        })
    }

    pub fn import(self, name: &str, text: Result<String>) {
        self.error.set(None);
        match text {
            Ok(file) => self.take_in(name, &file),
            Err(fault) => self.refuse(name, fault),
        }
    }

    fn refuse(self, name: &str, why: impl Display) {
        self.also_complain(format_args!("{name} was not opened, and nothing has changed. {why}."));
    }

    fn take_in(self, name: &str, file: &str) {
        match read(file) {
            Ok(Contents::Plan(journey)) => self.begin(journey),
            Ok(Contents::Journey(journey)) => {
                self.begin_in(stored_from_export(&journey), journey.clone());
                self.keep_pictures(&[journey], file);
            }
            Ok(Contents::Players(view)) => self.open_handout(*view, file),
            Ok(Contents::Library(journeys)) => {
                self.keep_pictures(&journeys, file);
                // Files list the latest first, and so does the library.
                for journey in journeys.into_iter().rev() {
                    self.add_to_library(stored_from_export(&journey), journey, browser::now());
                }
            }
            Ok(Contents::Rescued(journeys)) => journeys.into_iter().rev().for_each(|salvage| match salvage {
                Ok(salvage) => {
                    salvage.losses().into_iter().for_each(|losses| self.also_complain(losses));
                    self.add_to_library(newly_stored(), salvage.journey, browser::now());
                }
                Err(fault) => self.also_complain(format_args!("{name} has a journey that was not opened: {fault}.")),
            }),
            Err(fault) => {
                let name = name.to_owned();
                worker::ask(FindFault(file.into()), move |found| {
                    self.refuse(&name, found.ok().flatten().unwrap_or(fault.to_string()));
                });
            }
        }
    }

    /// Opens a players' export, read-only. If storage is full, it lasts until a reload.
    fn open_handout(self, view: PlayersView, file: &str) {
        let mut store = LocalStore::open();
        store.remove(HANDOUT_KEY);
        _ = store.set(HANDOUT_KEY, file);
        self.handout.set(Some(Arc::new(view)));
        self.go(Address::Handout);
    }

    /// The players' export that was opened last.
    pub fn handout(self) -> Option<Arc<PlayersView>> {
        let stored = || match read(&LocalStore::open().get(HANDOUT_KEY)?) {
            Ok(Contents::Players(view)) => Some(Arc::new(*view)),
            _ => None,
        };
        self.handout.get().or_else(stored)
    }

    /// Keeps the pictures that came in `file` with these journeys.
    fn keep_pictures(self, journeys: &[Journey], file: &str) {
        for url in save::pictures_in(journeys, file) {
            self.keep_picture("The map's picture".into(), url, drop);
        }
    }

    /// Keeps a picture, given as a data URL, or says why not.
    pub fn keep_picture(self, name: String, url: Result<String>, kept: impl FnOnce(Kept) + 'static) {
        let done = move |result: Result<Kept>| match result {
            Ok(picture) => {
                let is_stored = picture.stored;
                kept(picture);
                if !is_stored {
                    self.also_complain(NOT_STORED);
                }
            }
            Err(fault) => self.also_complain(format_args!("{name} was not used: {fault}.")),
        };
        match url {
            Ok(url) => pictures::keep(&url, done),
            Err(fault) => done(Err(fault)),
        }
    }
}
