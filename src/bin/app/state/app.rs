//! What outlives any one screen: the address, the open journey, and the message on show.

use std::fmt::Display;
use std::sync::Arc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::Journey;
use rutter::play::Game;
use rutter::players::PlayersView;
use rutter::save::StoredJourney;

use super::second_window::SecondWindow;
use super::{Address, Saving, Session, Tab, open_stored};
use crate::browser::host::{self, Device};
use crate::browser::{self, LocalStore, files, tab_storage, worker};

/// Holds the address on show, for the next page that loads in this tab.
const SHOWN_KEY: &str = "rutter-shown";

/// A handle that is free to copy into closures. There is one app, and it lives as long as the page.
#[derive(Clone, Copy)]
pub struct App {
    pub address: RwSignal<Address>,
    /// What went wrong with the GM's latest action.
    pub error: RwSignal<Option<String>>,
    /// How many dialogs are open.
    pub modals: RwSignal<u32>,
    /// Fires when the library in storage has changed.
    pub library: Trigger,
    /// Journeys that could not be saved and are not open. They last only as long as the tab.
    pub unsaved: RwSignal<Vec<(StoredJourney, Game)>>,
    pub device: RwSignal<Device>,
    /// The first screen is on show. What a day can be played without waits for that.
    pub has_painted: RwSignal<bool>,
    pub second_window: SecondWindow,
    /// The players' export that was opened in this tab.
    pub(super) handout: RwSignal<Option<Arc<PlayersView>>>,
    /// Owns the signals that must outlive the screen that first needs them.
    pub(super) owner: StoredValue<Owner>,
    session: StoredValue<Option<Session>>,
}

/// Refuses a new journey that storage has no room for.
pub fn with_room(journey: Journey) -> Result<Journey> {
    newly_stored().has_room_for(&LocalStore::open(), &journey).map(|()| journey)
}

/// Whatever comes in gets a new id, so it never replaces another journey.
pub fn newly_stored() -> StoredJourney {
    StoredJourney::new(browser::random_seed().to_string())
}

impl App {
    pub fn start() -> Self {
        let app = Self {
            address: RwSignal::new(Address::Home),
            error: RwSignal::new(None),
            modals: RwSignal::new(0),
            library: Trigger::new(),
            unsaved: RwSignal::new(Vec::new()),
            device: RwSignal::new(Device::default()),
            has_painted: RwSignal::new(false),
            second_window: SecondWindow::default(),
            handout: RwSignal::new(None),
            owner: StoredValue::new(Owner::new()),
            session: StoredValue::new(None),
        };
        app.follow_the_browser(
            tab_storage::get::<String>(SHOWN_KEY).map_or(Address::Home, |href| Address::parse(&href)),
        );
        browser::listen("hashchange", move |_| app.follow_the_browser(app.address.get_untracked()));
        browser::listen("storage", move |event| match app.open_session() {
            Some(session) => session.storage_changed(&browser::changed_key(&event)),
            None => app.library.notify(),
        });
        // A tablet may close a hidden page without another word, so what is being typed is entered now.
        for leaving in ["pagehide", "visibilitychange"] {
            browser::listen(leaving, |_| browser::leave_field());
        }
        files::on_drop_or_paste(move || *app.address.read_untracked() == Address::Home, move || app.importer());
        browser::after_paint(move || app.has_painted.set(true));
        app.second_window.connect(app);
        host::watch_controller(worker::restart_if_starting);
        host::watch_device(move |device| app.device.set(device));
        Effect::new(move || {
            host::keep_awake(matches!(*app.address.read(), Address::Journey { .. } | Address::Players(_)))
        });
        Effect::new(move || host::guard_unsaved(app.has_unsaved()));
        app
    }

    /// The session, while a journey's screen is showing.
    pub fn open_session(self) -> Option<Session> {
        self.session.get_value().filter(|_| matches!(*self.address.read_untracked(), Address::Journey { .. }))
    }

    /// A signal that a screen finds as it left it, for as long as the page lives. There is one for each type.
    pub fn remembered<T: Default + Send + Sync + 'static>(self) -> RwSignal<T> {
        self.owner.get_value().with(|| {
            use_context().unwrap_or_else(|| {
                let signal = RwSignal::<T>::default();
                provide_context(signal);
                signal
            })
        })
    }

    pub fn has_unsaved(self) -> bool {
        self.address.track();
        !self.unsaved.read().is_empty()
            || self.open_session().is_some_and(|session| session.saving.get() == Saving::Failing)
    }

    pub fn go(self, address: Address) {
        browser::set_hash(&address.href());
        self.show(address);
    }

    /// Back and Forward do not lead out of the players' view, as the players may be holding the tablet.
    fn follow_the_browser(self, shown: Address) {
        if browser::is_revisited() && shown.is_turned_round() {
            self.go(shown);
        } else {
            self.show(Address::parse(&browser::hash()));
        }
    }

    fn show(self, address: Address) {
        tab_storage::set(SHOWN_KEY, Some(&address.href()));
        if self.address.with_untracked(|current| *current == address) {
            return;
        }
        browser::leave_field();
        self.error.set(None);
        let wanted = if let Address::Journey { id, .. } = &address { Some(id.as_str()) } else { None };
        let current = self.open_session();
        if current.map(Session::id).as_deref() != wanted {
            let opened = match wanted.map(|id| self.fetch(id)).transpose() {
                Ok(opened) => opened,
                Err(fault) => {
                    self.go(Address::Home);
                    return self.complain(format_args!("That journey cannot be opened: {fault}."));
                }
            };
            self.unsaved.write().extend(current.and_then(Session::unsaved));
            opened.into_iter().for_each(|(stored, game, is_saved)| self.take_up(stored, game, is_saved));
        }
        self.address.set(address);
        host::screen_changed();
    }

    /// A journey from memory or from storage, and whether it was storage.
    fn fetch(self, id: &str) -> Result<(StoredJourney, Game, bool)> {
        let held = self.unsaved.write().extract_if(.., |(stored, _)| stored.id() == id).next();
        let from_storage = || open_stored(id).map(|(stored, journey)| (stored, Game::new(journey), true));
        held.map_or_else(from_storage, |(stored, game)| Ok((stored, game, false)))
    }

    fn take_up(self, stored: StoredJourney, game: Game, is_saved: bool) {
        let first = || self.owner.get_value().with(|| Session::new(self, stored.clone(), game.clone()));
        let session = self.session.get_value().unwrap_or_else(first);
        self.session.set_value(Some(session));
        session.switch_to(stored, game);
        if !is_saved {
            session.save();
        }
    }

    /// Adds a journey to the library, where `saved_at` gives it its place.
    pub fn add_to_library(self, mut stored: StoredJourney, journey: Journey, saved_at: u64) {
        if stored.save(&mut LocalStore::open(), &journey, saved_at).is_err() {
            self.unsaved.write().push((stored, Game::new(journey)));
        }
        self.library.notify();
    }

    pub fn begin(self, journey: Journey) {
        self.begin_in(newly_stored(), journey);
    }

    pub(super) fn begin_in(self, stored: StoredJourney, journey: Journey) {
        host::ask_to_persist();
        let address = Address::journey(stored.id(), Tab::Play, "");
        self.add_to_library(stored, journey, browser::now());
        self.go(address);
    }

    pub fn complain(self, message: impl Display) {
        self.error.set(Some(message.to_string()));
    }

    /// Adds to the message on show, where one action has several things to report.
    pub fn also_complain(self, message: impl Display) {
        let shown = self.error.get_untracked().map_or_else(String::new, |shown| shown + " ");
        self.complain(format_args!("{shown}{message}"));
    }

    /// Shows a fault, or clears the last one.
    pub fn report<T>(self, result: Result<T>) -> Option<T> {
        let message = result.as_ref().err().map(rutter::words::refusal);
        if *self.error.read_untracked() != message {
            self.error.set(message);
        }
        result.ok()
    }
}
