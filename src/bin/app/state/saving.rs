//! Keeping the open journey saved, and sharing it with other tabs. Only one tab writes; the rest follow.

use leptos::prelude::*;
use rutter::play::Game;
use rutter::save::{self, SaveError, Store, StoredJourney};
use rutter::words;

use super::{Session, Subject, Tab, newly_stored, open_stored};
use crate::browser::host::Way;
use crate::browser::{self, LocalStore};

/// A tab writes its journey's id here to say that it has taken over.
const WRITER_KEY: &str = "rutter-writer";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Saved,
    /// Storage is full or blocked, so play goes on in memory.
    Failing,
    /// Another tab is the writer.
    Following,
}

impl Session {
    pub fn save(self) {
        let saved =
            self.stored.write_value().save(&mut LocalStore::open(), self.game.read_value().journey(), browser::now());
        if saved == Err(SaveError::Superseded) {
            return self.save_as_copy();
        }
        let saving = if saved.is_ok() { Saving::Saved } else { Saving::Failing };
        if self.saving.get_untracked() != saving {
            self.saving.set(saving);
        }
    }

    /// Two tabs have both changed the journey. Neither's play is thrown away.
    fn save_as_copy(self) {
        self.stored.set_value(newly_stored());
        self.save();
        self.go(Tab::Play, "");
        self.app.complain("The stored journey was changed from outside this tab. Both versions are kept: this one is now a separate copy.");
    }

    /// Tells other tabs that this one is the writer. If that cannot be written, the head's revision still guards it.
    pub(super) fn claim(self) {
        let _ = LocalStore::open().set(WRITER_KEY, &format!("{} {}", self.id(), browser::random_seed()));
    }

    pub fn take_over(self) {
        self.catch_up();
        self.saving.set(Saving::Saved);
        self.app.error.set(None);
        self.claim();
    }

    /// Reads what another tab has saved. If that is caught half written, the next event brings the rest.
    fn catch_up(self) {
        if let Ok((stored, journey)) = open_stored(&self.id()) {
            self.stored.set_value(stored);
            self.game.set_value(Game::new(journey));
            self.reloaded.notify();
            self.sheet.set(self.game.read_value().sheet().clone());
        }
    }

    /// Another tab has changed `key`.
    pub fn storage_changed(self, key: &str) {
        if self.saving.get_untracked() == Saving::Failing {
            return;
        }
        if key == WRITER_KEY
            && LocalStore::open().get(key).is_some_and(|claim| claim.split(' ').next() == Some(&self.id()))
        {
            self.saving.set(Saving::Following);
        } else if key == save::head_key(&self.id()) {
            self.catch_up();
        }
    }

    /// The journey, if it is only in memory, for the library to hold on to.
    pub fn unsaved(self) -> Option<(StoredJourney, Game)> {
        (self.saving.get_untracked() == Saving::Failing).then(|| (self.stored.get_value(), self.game.get_value()))
    }

    pub fn export_by(self, way: Way) {
        let (id, journey) = (self.id(), self.with_game(|game| game.journey().clone()));
        self.app.back_up(way, Subject::Journey(journey.clone().into()), move || {
            let is_still_open = self.app.open_session().is_some() && self.id() == id;
            if is_still_open && self.saving.get_untracked() != Saving::Following {
                self.stored.write_value().note_export(&journey);
                self.save();
                self.app.library.notify();
            }
        });
    }

    pub fn export(self) {
        self.export_by(Way::Download);
    }

    /// How long it is since the last export, in words.
    pub fn since_export(self) -> String {
        self.app.library.track();
        words::since_export(self.sheet.read().day(), self.stored.read_value().exported_on_day())
    }
}
