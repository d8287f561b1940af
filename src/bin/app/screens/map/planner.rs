//! A route that is being chosen: the stops that have been tapped, and the ways that the worker finds through them.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::{Course, Intent, Timing};
use rutter::map::routes::{self, Way};
use rutter::view::course::state_at;
use rutter::view::map::direction_to;
use rutter::worker::Ways;
use rutter::world::map::Hex;

use crate::browser::worker;
use crate::editors::Steering;
use crate::state::Session;

#[derive(Clone, Copy)]
pub struct Planner {
    session: Session,
    pub steering: Steering,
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
            steering: Steering::new(session),
            is_on_map: session.view(|sheet| sheet.now().hex().is_some()),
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
        let begun = routes::setting_out(&sheet.now(), extends);
        if !stops.is_empty() && begun.hexes.len() + stops.len() > 1 {
            self.ask(sheet.timing(), begun, move |ways| self.ways.set(Some(ways)));
        }
    }

    /// The reply is dropped if the stops have changed by then.
    fn ask(self, timing: Timing, begun: Course, done: impl FnOnce(Result<Vec<Way>>) + 'static) {
        let (search, seed) = (self.searches.get_value(), self.session.with_game(|game| game.journey().seed()));
        let request = Ways { from: self.session.moment(), timing, begun, stops: self.stops.get_untracked(), seed };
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
        self.steering.ask_when(&intent.clone(), move |timing| {
            if timing == self.session.now().timing() {
                self.steering.enter(timing, intent.clone());
            } else {
                self.take_earlier(timing, rank);
            }
        });
    }

    /// The ways on offer begin where the party is now, so they are found again from where it was then.
    fn take_earlier(self, timing: Timing, rank: usize) {
        let app = self.session.app;
        let Some(then) = app.report(self.session.with_game(|game| state_at(game, timing))) else { return };
        self.ask(timing, routes::setting_out(&then, self.extends.get_untracked()), move |ways| {
            if let Some(way) = app.report(ways).and_then(|ways| ways.into_iter().take(rank + 1).next_back()) {
                self.steering.enter(timing, Intent::Follow(way.course));
            }
        });
    }

    pub fn put_party_in(self, hex: Hex) {
        self.session.intend(Intent::Place(hex));
    }

    /// A tap further off does nothing by itself, so that a slip cannot carry the party across the map.
    pub fn step(self, hex: Hex) {
        let now = self.session.now().now();
        match direction_to(&now, hex).map(Intent::Step) {
            _ if !self.is_on_map.get_untracked() => self.put_party_in(hex),
            // A route has used the day's hours, so the GM says at which of them it was left.
            Some(step) if !now.setup.route.exploring => self.steering.begin(step),
            Some(step) => _ = self.session.intend(step),
            None => {}
        }
    }
}
