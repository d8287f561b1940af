//! What outlives any one screen: the address, the open journey, and the message on show.

use std::fmt::Display;
use std::sync::OnceLock;

use leptos::prelude::*;
use rutter::fault::Checked;
use rutter::journey::Journey;
use rutter::play::Game;
use rutter::save::{self, Contents, Slot};

use crate::address::{Address, Tab};
use crate::browser::{self, LocalStore};
use crate::session::Session;

/// A handle that is free to copy into closures. There is one app, and it lives as long as the page.
#[derive(Clone, Copy)]
pub struct App(&'static Signals);

pub struct Signals {
    pub address: RwSignal<Address>,
    /// What went wrong with the GM's latest action.
    pub error: RwSignal<Option<String>>,
    /// Fires when the library in storage has changed.
    pub shelf: Trigger,
    owner: Owner,
    session: OnceLock<Session>,
}

impl std::ops::Deref for App {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

impl App {
    pub fn start() -> Self {
        let app = Self(Box::leak(Box::new(Signals {
            address: RwSignal::new(Address::Home),
            error: RwSignal::new(None),
            shelf: Trigger::new(),
            owner: Owner::new(),
            session: OnceLock::new(),
        })));
        app.show(Address::parse(&browser::hash()));
        browser::listen("hashchange", move |_| app.show(Address::parse(&browser::hash())));
        app
    }

    /// None until a journey has been opened.
    pub fn session(self) -> Option<Session> {
        self.session.get().copied()
    }

    pub fn go(self, address: Address) {
        browser::set_hash(&address.href());
        self.show(address);
    }

    fn show(self, address: Address) {
        if self.address.with_untracked(|current| *current == address) {
            return;
        }
        self.error.set(None);
        if let Address::Journey { id, .. } = &address
            && let Err(fault) = self.open(id)
        {
            self.go(Address::Home);
            return self.complain(format_args!("That journey cannot be opened: {fault}."));
        }
        self.session().iter().for_each(|session| session.dialog.set(None));
        self.address.set(address);
        browser::host::screen_changed();
    }

    fn open(self, id: &str) -> Checked {
        if self.session().is_none_or(|session| session.id() != id) {
            let (slot, journey) = Slot::open(&LocalStore::open(), id)?;
            self.take_up(slot, Game::new(journey));
        }
        Ok(())
    }

    fn take_up(self, slot: Slot, game: Game) -> Session {
        match self.session() {
            Some(session) => session.switch_to(slot, game),
            None => *self.session.get_or_init(|| self.owner.with(|| Session::new(self, slot, game))),
        }
    }

    /// Saves a journey under a new id, so it never replaces another, and opens it.
    pub fn begin(self, journey: Journey) {
        let session = self.take_up(Slot::new(browser::random_seed().to_string()), Game::new(journey));
        session.save();
        self.go(Address::journey(&session.id(), Tab::Play, ""));
    }

    pub fn import(self, name: &str, text: Checked<String>) {
        match text.and_then(|text| save::read(&text, browser::random_seed())) {
            Ok(Contents::Plan(journey) | Contents::Journey(journey)) => self.begin(journey),
            Ok(Contents::Library(journeys)) => journeys.into_iter().for_each(|journey| self.begin(journey)),
            Err(fault) => self.complain(format_args!("{name} was not opened, and nothing has changed. {fault}.")),
        }
    }

    pub fn complain(self, message: impl Display) {
        self.error.set(Some(message.to_string()));
    }

    /// Shows a fault, or clears the last one.
    pub fn report<T>(self, result: Checked<T>) -> Option<T> {
        self.error
            .set(result.as_ref().err().map(|fault| format!("{}.", rutter::words::capitalised(&fault.to_string()))));
        result.ok()
    }
}
