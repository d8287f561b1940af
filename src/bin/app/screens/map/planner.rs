//! A route that is being chosen: the stops that have been tapped, and the ways that the worker finds through them.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::{Course, Intent, State};
use rutter::map::routes::{self, Way};
use rutter::worker::Ways;
use rutter::world::map::Hex;

use crate::browser::worker;
use crate::state::Session;

#[derive(Clone, Copy)]
pub struct Planner {
    session: Session,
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
            stops: RwSignal::default(),
            extends: RwSignal::new(session.now().state.has_arrived()),
            ways: RwSignal::new(None),
            searches: StoredValue::new(0),
        };
        Effect::new(move || {
            session.sheet.track();
            planner.search(planner.stops.get(), planner.extends.get());
        });
        planner
    }

    fn search(self, stops: Vec<Hex>, extends: bool) {
        let search = self.searches.get_value().wrapping_add(1);
        self.searches.set_value(search);
        self.ways.set(None);
        let begun = routes::setting_out(&self.dawn(), extends);
        if !stops.is_empty() && begun.hexes.len() + stops.len() > 1 {
            let seed = self.session.with_game(|game| game.journey().seed());
            worker::ask(
                Ways { from: self.session.moment(), timing: self.session.now().timing(), begun, stops, seed },
                move |ways| {
                    if self.searches.try_get_value() == Some(search) {
                        self.ways.set(Some(ways));
                    }
                },
            );
        }
    }

    fn dawn(self) -> State {
        self.session.now().now()
    }

    pub fn is_on_map(self) -> bool {
        self.session.setup.read().route.is_mapped()
    }

    pub fn offers(self) -> Vec<Way> {
        self.ways.get().and_then(Result::ok).unwrap_or_default()
    }

    pub fn clear(self) {
        self.stops.set(Vec::new());
    }

    /// Tapping a stop again takes it away.
    pub fn toggle_stop(self, hex: Hex) {
        let mut stops = self.stops.write();
        if stops.extract_if(.., |stop| *stop == hex).count() == 0 {
            stops.push(hex);
        }
    }

    pub fn take(self, course: Course) {
        if self.session.intend(Intent::Follow(course)) {
            self.clear();
            self.extends.set(self.session.now().state.has_arrived());
        }
    }

    pub fn step(self, hex: Hex) {
        self.session.intend(Intent::Place(hex));
    }
}
