//! Choosing the way: by destination and waypoints, or a hex at a time.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::MapEdit;
use rutter::journey::State;
use rutter::map::drawing;
use rutter::map::routes::{self, Way};
use rutter::words;
use rutter::worker::Ways;
use rutter::world::map::Hex;

use crate::browser::worker;
use crate::components::map::badge;
use crate::legacy::widgets::*;
use crate::state::Session;
use crate::state::Tab;

#[derive(Clone, Copy)]
pub struct Planner {
    session: Session,
    /// The hexes tapped so far. For a party not yet on the map, the first is where it stands.
    stops: RwSignal<Vec<Hex>>,
    /// Whether they come after the present route, and not in its place.
    extends: RwSignal<bool>,
    /// `None` while the worker is looking.
    ways: RwSignal<Option<Result<Vec<Way>>>>,
}

impl Planner {
    pub fn new(session: Session) -> Self {
        let extends = RwSignal::new(session.now().state.has_arrived());
        let planner = Self { session, stops: RwSignal::new(Vec::new()), extends, ways: RwSignal::new(None) };
        let asked = RwSignal::new(0_u32);
        Effect::new(move || {
            session.sheet.track();
            let (stops, extends, question) = (planner.stops.get(), extends.get(), asked.get_untracked() + 1);
            asked.set(question);
            planner.ways.set(None);
            let begun = routes::setting_out(&planner.dawn(), extends);
            if !stops.is_empty() && begun.len() + stops.len() > 1 {
                let request = Ways {
                    from: session.moment(),
                    begun,
                    stops,
                    seed: session.with_game(|game| game.journey().seed()),
                };
                worker::ask(request, move |ways| {
                    if asked.try_get_untracked() == Some(question) {
                        planner.ways.set(Some(ways));
                    }
                });
            }
        });
        planner
    }

    fn dawn(self) -> State {
        self.session.with_game(|game| game.journey().state())
    }

    fn is_on_map(self) -> bool {
        self.session.setup.read().route.is_mapped()
    }

    pub fn clear(self) {
        self.stops.set(Vec::new());
    }

    /// Tapping a stop again takes it away.
    pub fn add_stop(self, hex: Hex) {
        let mut stops = self.stops.write();
        if stops.extract_if(.., |stop| *stop == hex).count() == 0 {
            stops.push(hex);
        }
    }

    fn take(self, hexes: Vec<Hex>) {
        if super::edit(self.session, MapEdit::Course(hexes)) {
            self.clear();
            self.extends.set(self.session.now().state.has_arrived());
        }
    }

    pub fn step(self, hex: Hex) {
        let (dawn, start) = (self.dawn(), self.stops.read_untracked().first().copied());
        if start.is_none() && !dawn.setup.route.is_mapped() {
            return self.add_stop(hex);
        }
        self.session.app.report(routes::stepping(&dawn, start, hex)).into_iter().for_each(|hexes| self.take(hexes));
    }

    pub fn lines(self) -> AnyView {
        let ways = self.ways.get().and_then(Result::ok).unwrap_or_default();
        all(ways.iter().zip(["fastest", "safest"]).map(|(way, class)| stroke(class, drawing::through(&way.hexes))))
    }

    pub fn flags(self) -> AnyView {
        all(self.stops.get().into_iter().map(|hex| badge("stop", "flag", drawing::spot(hex))))
    }

    fn standing(self) -> AnyView {
        let sheet = self.session.sheet.get();
        let state = &sheet.state;
        let standing = format!("{}; {}.", words::capitalised(&words::whereabouts(state)), words::distance_note(&sheet));
        let has_strayed = state.progress.position.astray != [0, 0];
        when(self.is_on_map(), || {
            all([
                paragraph("total", standing),
                when(has_strayed, || hint(words::true_position(state))),
                all(words::barred_route(&state.setup, sheet.morning.position)
                    .map(|warning| paragraph("warning", warning))),
            ])
        })
    }

    pub fn route_panel(self) -> AnyView {
        let (stops, is_on_map) = (self.stops.read().len(), self.is_on_map());
        let advice = match stops {
            0 if !is_on_map => "The party is not on this map yet. Tap the hex where it stands.",
            1 if !is_on_map => "Now tap its destination, or waypoints in order.",
            0 => "Tap a destination, or waypoints in order. A new route holds from this morning.",
            _ => "",
        };
        let ways = match self.ways.get() {
            _ if !advice.is_empty() => hint(advice),
            None => hint("Trying out the ground…"),
            Some(Err(fault)) => {
                html! { <p class="warning" role="alert">{words::capitalised(&format!("{fault}."))}</p> }
            }
            Some(Ok(ways)) => all([
                block(
                    "offers",
                    ways.into_iter().zip(["way fast", "way safe"]).map(|(way, class)| self.offer(way, class)),
                ),
                hint(
                    "Times come from playing this party's jobs and pace on each kind of ground. Danger counts the encounters to expect, once more for each tier, and the wear on each character.",
                ),
            ]),
        };
        all([
            self.standing(),
            when(is_on_map, || {
                segmented(
                    "Go on from",
                    &["The party", "The route's end"],
                    Some(self.extends.get().into()),
                    move |index| self.extends.set(index == 1),
                )
            }),
            ways,
            when(stops > 0, || row([Button::new("Clear the waypoints").icon("close").on(move || self.clear())])),
        ])
    }

    fn offer(self, Way { title, hexes, figures }: Way, class: &'static str) -> AnyView {
        let take = Button::new("Go this way")
            .spoken(format!("Go this way: {title}"))
            .primary()
            .on(move || self.take(hexes.clone()));
        block(class, [heading(2, &title), all(figures.into_iter().map(|figure| paragraph("", figure))), take])
    }

    pub fn step_panel(self) -> AnyView {
        let advice = match (self.is_on_map(), self.stops.read().is_empty()) {
            (false, true) => "The party is not on this map yet. Tap the hex where it stands.",
            _ => {
                "Go hex by hex: tap a hex beside the route's end to add it, or beside this morning's camp to turn that way. The party travels on for as long as the day lasts."
            }
        };
        all([
            self.standing(),
            hint(advice),
            row([link("button", self.session.href(Tab::Play, ""), text("", "To today's rolls"))]),
        ])
    }
}
