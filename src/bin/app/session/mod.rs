//! The open journey. Screens read its signals, and change it only through [`Session::change`].

mod saving;

use std::sync::Arc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::forecast::Moment;
use rutter::journey::*;
use rutter::play::{Game, Sheet};
use rutter::rules::built_in;
use rutter::save::StoredJourney;
use rutter::words::Narrator;
use rutter::worker::Request;
use rutter::world::content::{HouseRules, Tables};
use rutter::world::*;

pub use saving::Saving;

use crate::address::{Address, Tab};
use crate::app::App;
use crate::browser::{self, worker};
use crate::dialogs::Dialog;
use crate::play::Cursor;

/// A handle that is free to copy into closures. Opening another journey reuses it.
#[derive(Clone, Copy)]
pub struct Session(&'static Signals);

pub struct Signals {
    pub app: App,
    /// Today. It changes on every tap.
    pub sheet: RwSignal<Arc<Sheet>>,
    /// Party, regions and route. A die leaves it alone, and so all that is drawn from it.
    pub setup: Memo<Arc<Setup>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub cursor: RwSignal<Cursor>,
    /// Digits typed for the pad's die, while another may yet follow.
    pub typing: RwSignal<Option<u16>>,
    /// What the latest tap did, for screen readers.
    pub announcement: RwSignal<String>,
    pub saving: RwSignal<Saving>,
    /// Nothing has been changed since the journey was opened.
    pub just_opened: RwSignal<bool>,
    game: StoredValue<Game>,
    slot: StoredValue<StoredJourney>,
}

impl std::ops::Deref for Session {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

impl Session {
    pub fn new(app: App, slot: StoredJourney, game: Game) -> Self {
        let sheet = RwSignal::new(game.sheet().clone());
        let session = Self(Box::leak(Box::new(Signals {
            app,
            sheet,
            setup: Memo::new(move |_| Arc::new(sheet.read().state.setup.clone())),
            dialog: RwSignal::new(None),
            cursor: RwSignal::new(Cursor::default()),
            typing: RwSignal::new(None),
            announcement: RwSignal::new(String::new()),
            saving: RwSignal::new(Saving::Saved),
            just_opened: RwSignal::new(true),
            game: StoredValue::new(game),
            slot: StoredValue::new(slot),
        })));
        crate::play::listen_for_digits(session);
        session
    }

    pub fn switch_to(self, slot: StoredJourney, game: Game) {
        self.dialog.set(None);
        self.cursor.set(Cursor::default());
        self.saving.set(Saving::Saved);
        self.sheet.set(game.sheet().clone());
        self.game.set_value(game);
        self.slot.set_value(slot);
        self.just_opened.set(true);
        self.claim();
    }

    pub fn id(self) -> String {
        self.slot.read_value().id().into()
    }

    pub fn href(self, tab: Tab, topic: &str) -> String {
        Address::journey(&self.id(), tab, topic).href()
    }

    /// Today, without subscribing to it: for event handlers.
    pub fn now(self) -> Arc<Sheet> {
        self.sheet.get_untracked()
    }

    pub fn with_game<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        read(&self.game.read_value())
    }

    /// Now, for the worker to look ahead from.
    pub fn moment(self) -> Box<Moment> {
        self.with_game(|game| Box::new(Moment::now(game.journey(), game.sheet())))
    }

    /// Sends a request to the worker, and puts its answer in `answer` if that is still wanted.
    pub fn ask<R: Request<Reply: Send + Sync> + 'static>(self, request: R, answer: RwSignal<Option<R::Reply>>) {
        answer.set(None);
        worker::ask(request, move |reply| drop(answer.try_set(self.app.report(reply))));
    }

    /// Changes the game, saves it and tells the screens. A refusal changes nothing, and is shown.
    pub fn change<T>(self, change: impl FnOnce(&mut Game) -> Result<T>) -> Option<T> {
        if self.saving.get_untracked() == Saving::Following {
            self.app.complain("Another tab is playing this journey. Take over to make changes here.");
            return None;
        }
        let result = change(&mut self.game.write_value());
        self.app.report(result).inspect(|_| self.changed())
    }

    fn changed(self) {
        let (before, after) = (self.now(), self.game.read_value().sheet().clone());
        self.announcement.set(announcement(&before, &after));
        if before.morning.day != after.morning.day {
            self.cursor.set(Cursor::default());
        }
        self.just_opened.maybe_update(std::mem::take);
        self.sheet.set(after);
        self.save();
    }

    /// Enters one tap, and says whether it was accepted.
    pub fn tap(self, tap: Tap) -> bool {
        self.change(|game| game.enter(tap)).is_some()
    }

    pub fn enter(self, entry: impl Into<Entry>) {
        self.tap(vec![entry.into()]);
    }

    pub fn answer(self, key: Key, answer: Answer) {
        self.enter(Entry::Answer(key, answer));
    }

    pub fn act(self, act: Act) {
        self.enter(Entry::Act(self.now().time_of_day(), act));
    }

    pub fn edit_house_rules(self, change: &dyn Fn(&mut HouseRules)) -> bool {
        let mut house_rules = (*self.now().state.setup.house_rules).clone();
        change(&mut house_rules);
        self.tap(vec![Edit::HouseRules(Arc::new(house_rules)).into()])
    }

    pub fn edit_tables(self, change: &dyn Fn(&mut Tables)) -> bool {
        self.edit_house_rules(&|house_rules| {
            change(house_rules.tables.get_or_insert_with(|| built_in().tables.clone()))
        })
    }

    pub fn open(self, dialog: Dialog) {
        self.app.error.set(None);
        self.dialog.set(Some(dialog));
    }

    /// Closes the dialog, keeping what was being typed in it. It stays open if that is refused.
    pub fn close(self) -> bool {
        let shown = self.app.error.get_untracked();
        browser::leave_field();
        let is_clear = self.app.error.get_untracked().is_none_or(|error| Some(error) == shown);
        if is_clear {
            self.dialog.set(None);
        }
        is_clear
    }

    /// Enters a dialog's result, and closes it unless that was refused.
    pub fn conclude(self, tap: Tap) {
        if self.tap(tap) {
            self.dialog.set(None);
        }
    }
}

/// The facts that a tap has added, in words.
fn announcement(before: &Sheet, after: &Sheet) -> String {
    let narrator = Narrator::new(&after.state.setup);
    if before.morning.day != after.morning.day {
        let (weather, region) = after.weather();
        return format!("Dawn of day {} in {}. {weather}.", after.morning.day, narrator.region(region));
    }
    let unchanged = before.facts.iter().zip(&after.facts).take_while(|(old, new)| old == new).count();
    let is_new = |fact: &&Fact| {
        matches!(fact, Fact::Checked(_) | Fact::Changed(_) | Fact::Travelled(_) | Fact::Happened(..))
            && !before.facts[unchanged..].contains(fact)
    };
    let lines = after.facts[unchanged..].iter().filter(is_new).take(20).map(|fact| narrator.fact(fact));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(". ")
}
