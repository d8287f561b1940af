//! Taking parts of another journey in the library into a new one.

use leptos::prelude::*;
use rutter::import::reuse::{Parts, Source};
use rutter::save::{self, StoredJourney};

use crate::browser::LocalStore;
use crate::legacy::widgets::*;
use crate::state::App;

pub fn reuse_card(app: App, source: RwSignal<Option<Source>>) -> AnyView {
    let listings = save::list(&LocalStore::open()).into_iter();
    let (ids, names): (Vec<_>, Vec<_>) = listings
        .filter_map(|listing| Some((listing.id, listing.summary.ok()?)))
        .map(|(id, summary)| (id, format!("{}, day {}", summary.name, summary.day)))
        .unzip();
    if ids.is_empty() {
        return nothing();
    }
    let choose = move |place: usize| {
        let opened =
            place.checked_sub(1).and_then(|index| app.report(StoredJourney::open(&LocalStore::open(), &ids[index])));
        source.set(opened.map(|(_, journey)| Source::all_of(journey.state())));
    };
    let journeys = ["None".into()].into_iter().chain(names).enumerate().collect();
    let parts = live(move || {
        let source_now = source.read();
        let Some(Source { state, parts }) = &*source_now else { return nothing() };
        let (mut offered, mut taken) = (Parts::in_journey(state), *parts);
        let mut tick = |label, part: fn(&mut Parts) -> &mut bool| {
            let set = move |take| source.write().iter_mut().for_each(|source| *part(&mut source.parts) = take);
            when(*part(&mut offered), || checkbox(label, *part(&mut taken), set))
        };
        all([
            tick("Its party", |parts| &mut parts.party),
            tick("Its house rules", |parts| &mut parts.house_rules),
            tick("Its map and regions", |parts| &mut parts.map),
        ])
    });
    card("From another journey", [row([select("Take from", journeys, 0, choose), parts])])
}
