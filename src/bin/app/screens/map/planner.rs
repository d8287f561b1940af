//! A route that is being chosen: the stops that have been tapped, and the ways that the worker finds through them.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::cartography::routes::{self, Way};
use rutter::fault::Result;
use rutter::journey::{Course, Intent, Moment};
use rutter::view::map::direction_to;
use rutter::worker::Ways;
use rutter::world::map::Hex;

use crate::browser::worker;
use crate::state::{Session, Since};

#[derive(Clone, Copy)]
pub struct Planner {
    session: Session,
    pub is_on_map: Memo<bool>,
    /// The hexes tapped so far. For a party not yet on the map, the first is where it stands.
    pub stops: RwSignal<Vec<Hex>>,
    /// Whether they come after the present route, and not in its place.
    pub extends: RwSignal<bool>,
    /// The fastest, and then the safest. `None` while the worker is looking.
    pub ways: RwSignal<Option<Result<Vec<Way>>>>,
    /// How many searches have begun. Only the last one's reply is wanted.
    searches: StoredValue<u32>,
}

impl Planner {
    pub fn new(session: Session) -> Self {
        let planner = Self {
            session,
            is_on_map: session.view(|sheet| sheet.state.hex().is_some()),
            stops: RwSignal::default(),
            extends: RwSignal::new(false),
            ways: RwSignal::new(None),
            searches: StoredValue::new(0),
        };
        Effect::new(move || planner.search(planner.stops.get(), planner.extends.get()));
        // A way has been taken, or an undo has moved the party from where these ways begin.
        Effect::watch(move || session.sheet.track(), move |_, _, _| planner.clear(), false);
        planner
    }

    fn search(self, stops: Vec<Hex>, extends: bool) {
        let search = self.searches.get_value().wrapping_add(1);
        self.searches.set_value(search);
        self.ways.set(None);
        let sheet = self.session.now();
        let begun = routes::setting_out(&sheet.state, extends);
        if !stops.is_empty() && begun.hexes.len() + stops.len() > 1 {
            self.ask(sheet.moment_on_the_road(), begun, move |ways| self.ways.set(Some(ways)));
        }
    }

    /// The reply is dropped if the stops have changed by then.
    fn ask(self, moment: Moment, begun: Course, done: impl FnOnce(Result<Vec<Way>>) + 'static) {
        let (search, seed) = (self.searches.get_value(), self.session.with_game(|game| game.journey().seed()));
        let request = Ways { from: self.session.moment(), moment, begun, stops: self.stops.get_untracked(), seed };
        worker::ask(request, move |ways| {
            if self.searches.try_get_value() == Some(search) {
                done(ways);
            }
        });
    }

    pub fn offers(self) -> Vec<Way> {
        self.ways.get().and_then(Result::ok).unwrap_or_default()
    }

    pub fn clear(self) {
        self.stops.set(Vec::new());
        self.extends.set(false);
    }

    /// Tapping a stop again takes it away.
    pub fn toggle_stop(self, hex: Hex) {
        let mut stops = self.stops.write();
        if stops.extract_if(.., |stop| *stop == hex).count() == 0 {
            stops.push(hex);
        }
    }

    pub fn take(self, way: Way) {
        let rank = self.offers().iter().position(|offer| *offer == way).unwrap_or_default();
        let intent = Intent::Follow(way.course);
        let tap = [intent.clone().into()];
        let take = move |since| match since {
            Since::Now => _ = self.session.intend(intent.clone()),
            Since::ThisMorning => self.take_this_morning(rank),
        };
        self.session.decide(&tap, Arc::new(take));
    }

    /// The ways on offer begin where the party is now, so they are found again from where it woke.
    fn take_this_morning(self, rank: usize) {
        let session = self.session;
        let begun = routes::setting_out(&session.now().morning, self.extends.get_untracked());
        self.ask(Moment::Morning, begun, move |ways| {
            if let Some(way) = session.app.report(ways).and_then(|ways| ways.into_iter().take(rank + 1).next_back()) {
                session.tap_since(Since::ThisMorning, vec![Intent::Follow(way.course).into()]);
            }
        });
    }

    pub fn put_party_in(self, hex: Hex) {
        self.session.intend(Intent::Place(hex));
    }

    /// A tap further off does nothing by itself, so that a slip cannot carry the party across the map.
    pub fn step(self, hex: Hex) {
        match direction_to(&self.session.now().state, hex).map(Intent::Step) {
            _ if !self.is_on_map.get_untracked() => self.put_party_in(hex),
            Some(step) => _ = self.session.intend(step),
            None => {}
        }
    }
}
