//! Entering a tap. It holds from now, and the GM is asked only if it would change what has been told.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::{Entry, Tap};
use rutter::play::Game;
use rutter::view::course::FromWhen;

use super::Session;
use crate::browser::LocalStore;

/// When a tap holds from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Since {
    Now,
    ThisMorning,
}

impl Since {
    fn enter(self, game: &mut Game, tap: Tap) -> Result {
        match self {
            Self::Now => game.enter_from_now(tap),
            Self::ThisMorning => game.enter(tap),
        }
    }
}

/// A change that waits for the GM to say when it holds from.
pub type Undecided = Arc<dyn Fn(Since) + Send + Sync>;

/// A run of edits in one editor, for all of which the first answer stands.
#[derive(Clone, Copy)]
pub struct Run {
    since: Since,
    /// How many dialogs were open, which tells an editor from the screen under it.
    pub depth: u32,
}

/// Set when a change is withdrawn, so that its field shows the old value again.
#[derive(Default)]
pub struct Withdrawn;

impl Session {
    /// Enters one tap.
    pub fn tap(self, tap: Tap) {
        self.tap_then(tap, || ());
    }

    /// Enters one tap, and runs `then` if it is accepted. That may be later, once the GM has been asked.
    pub fn tap_then(self, tap: Tap, then: impl Fn() + Send + Sync + 'static) {
        self.edit(tap, false, Arc::new(then));
    }

    /// The same for a tap that was read from a file, for which storage may have no room.
    pub fn bring_in(self, tap: Tap, then: impl Fn() + Send + Sync + 'static) {
        self.edit(tap, true, Arc::new(then));
    }

    /// Enters a tap with no question, and says whether it was accepted.
    pub fn tap_since(self, since: Since, tap: Tap) -> bool {
        self.change(|game| since.enter(game, tap)).is_some()
    }

    /// Runs `then` with the answer that a tap needs, asking for it if it matters.
    pub fn decide(self, tap: &[Entry], then: Undecided) {
        if self.is_worth_asking(tap) { self.ask_since(then) } else { then(Since::Now) }
    }

    fn is_worth_asking(self, tap: &[Entry]) -> bool {
        self.with_game(|game| FromWhen::is_asked(game, tap))
    }

    fn ask_since(self, then: Undecided) {
        if self.undecided.read_untracked().is_none() {
            self.undecided.set(Some(then));
        }
    }

    fn edit(self, tap: Tap, needs_room: bool, then: Arc<dyn Fn() + Send + Sync>) {
        let depth = self.app.modals.get_untracked();
        let is_an_edit = tap.iter().any(|entry| matches!(entry, Entry::Edit(_) | Entry::Order(_)));
        let run = self.run.get_value().filter(|run| is_an_edit && run.depth == depth);
        let matters = self.is_worth_asking(&tap);
        let enter = move |since: Since, run: Option<Run>| {
            if self.change(|game| self.enter_if_room(game, since, tap.clone(), needs_room)).is_some() {
                self.run.set_value(run);
                then();
            }
        };
        match run {
            _ if !matters => enter(Since::Now, run),
            Some(Run { since, .. }) => enter(since, run),
            None => self.ask_since(Arc::new(move |since| enter(since, Some(Run { since, depth })))),
        }
    }

    fn enter_if_room(self, game: &mut Game, since: Since, tap: Tap, needs_room: bool) -> Result {
        if !needs_room {
            return since.enter(game, tap);
        }
        let mut larger = game.clone();
        since.enter(&mut larger, tap)?;
        self.stored.read_value().has_room_for(&LocalStore::open(), larger.journey()).map(|()| *game = larger)
    }
}
