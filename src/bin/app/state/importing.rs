//! Files coming in: plans, exports, the players' file, and the map pictures that come with them.

use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use rutter::fault::Result;
use rutter::id::Id;
use rutter::journey::{Journey, Ruleset};
use rutter::json::{self, ByLine};
use rutter::players::PlayersView;
use rutter::save::{self, Contents, Store, StoredJourney};
use rutter::worker::FindFault;

use super::{Address, App, newly_stored, with_room};
use crate::browser::pictures::{self, Kept};
use crate::browser::{self, LocalStore, files, worker};

/// Each rule set's sample plan, already read, so that the reader of plans is not in the first download. A test writes it.
const SAMPLES: &str = include_str!("samples.jsonl");
/// Holds the players' export that was opened last.
const HANDOUT_KEY: &str = "rutter-handout";
const NOT_STORED: &str =
    "The map's picture could not be stored, so it lasts only until this tab closes. Export the journey to keep it.";
const NOT_FETCHED: &str =
    "The part of Rutter that reads files could not be fetched. Check the connection and try again";

/// Takes a file's name and text, and says whether it opened.
type Opener = fn(App, &str, String) -> bool;

/// The code that reads files is left out of the first download. It comes with the dialogs.
#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn opener() -> Result<Opener, SplitLoaderError> {
    Ok(App::open_file)
}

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
    /// Imports files that were brought together.
    pub fn importer(self) -> files::OnText {
        self.error.set(None);
        Rc::new(move |name, text| self.bring(name, text, Box::new(|| {})))
    }

    /// Imports one file, and calls `taken` unless it is refused.
    pub fn import(self, name: &str, text: String, taken: impl FnOnce() + 'static) {
        self.error.set(None);
        self.bring(name.into(), Ok(text), Box::new(taken));
    }

    fn bring(self, name: String, text: Result<String>, taken: Box<dyn FnOnce()>) {
        spawn_local(async move {
            match (opener().await, text) {
                (Ok(open), Ok(file)) => self.keeping_the_message(|| _ = open(self, &name, file).then(taken)),
                (_, Err(fault)) => self.refuse(&name, fault),
                (Err(_), _) => self.refuse(&name, NOT_FETCHED),
            }
        });
    }

    pub fn play_sample(self, ruleset: Ruleset) {
        let start = json::read(SAMPLES.lines().nth(ruleset.index()).unwrap_or_default());
        let sample = start.and_then(|start| Journey::new(start, browser::random_seed()));
        self.report(sample).into_iter().for_each(|journey| self.begin(journey));
    }

    /// Opening a journey clears the message. A file that opens must not hide the fault in one that did not.
    fn keeping_the_message(self, open: impl FnOnce()) {
        let earlier = self.error.write().take();
        open();
        let faults: Vec<_> = earlier.into_iter().chain(self.error.get_untracked()).collect();
        self.error.set((!faults.is_empty()).then(|| faults.join(" ")));
    }

    /// Says whether the file was taken.
    fn open_file(self, name: &str, file: String) -> bool {
        match read(&file) {
            Ok(contents) => self.take_in(name, contents, &file).inspect_err(|fault| self.refuse(name, fault)).is_ok(),
            Err(fault) => {
                let name = name.to_owned();
                worker::ask(FindFault(file), move |found| {
                    self.refuse(&name, found.ok().flatten().unwrap_or(fault.to_string()));
                });
                false
            }
        }
    }

    fn refuse(self, name: &str, why: impl Display) {
        self.also_complain(format_args!("{name} was not opened, and nothing has changed. {why}."));
    }

    /// An export always opens, if only in memory. Its pictures are stored first, so a journey on show is whole.
    fn take_in(self, name: &str, contents: Contents, file: &str) -> Result {
        match contents {
            Contents::Plan(journey) => self.begin(with_room(journey)?),
            Contents::Journey(journey) => {
                let pictures = save::pictures_in(std::slice::from_ref(&journey), file);
                self.keep_pictures(pictures, Box::new(move || self.begin_in(stored_from_export(&journey), journey)));
            }
            Contents::Players(view) => self.open_handout(*view, file),
            Contents::Library(journeys) => {
                let pictures = save::pictures_in(&journeys, file);
                // Files list the latest first, and so does the library.
                let add = move || {
                    for journey in journeys.into_iter().rev() {
                        self.add_to_library(stored_from_export(&journey), journey, browser::now());
                    }
                };
                self.keep_pictures(pictures, Box::new(add));
            }
            Contents::Rescued(journeys) => journeys.into_iter().rev().for_each(|salvage| match salvage {
                Ok(salvage) => {
                    salvage.losses().into_iter().for_each(|losses| self.also_complain(losses));
                    self.add_to_library(newly_stored(), salvage.journey, browser::now());
                }
                Err(fault) => self.also_complain(format_args!("{name} has a journey that was not opened: {fault}.")),
            }),
        }
        Ok(())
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

    /// Keeps the pictures that came with some journeys, one after another, and `then` goes on.
    fn keep_pictures(self, mut urls: Vec<Result<String>>, then: Box<dyn FnOnce()>) {
        match urls.pop() {
            Some(url) => self.keep_picture("The map's picture".into(), url, move |_| self.keep_pictures(urls, then)),
            None => self.keeping_the_message(then),
        }
    }

    /// Keeps a picture, given as a data URL, or says why not.
    pub fn keep_picture(self, name: String, url: Result<String>, done: impl FnOnce(Option<Kept>) + 'static) {
        let done = move |result: Result<Kept>| {
            match &result {
                Ok(Kept { stored: true, .. }) => {}
                Ok(_) => self.also_complain(NOT_STORED),
                Err(fault) => self.also_complain(format_args!("{name} was not used: {fault}.")),
            }
            self.keeping_the_message(|| done(result.ok()));
        };
        match url {
            Ok(url) => pictures::keep(&url, done),
            Err(fault) => done(Err(fault)),
        }
    }
}
