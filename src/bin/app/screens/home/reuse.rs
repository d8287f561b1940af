//! Taking parts of another journey in the library into a new one.

use leptos::prelude::*;
use rutter::import::reuse::{Parts, Source};
use rutter::save::{self, Listing};

use crate::browser::{LocalStore, tab_storage};
use crate::components::{Card, Checkbox, Select, or_none};
use crate::state::{open_stored, use_app};

const CHOICE_KEY: &str = "rutter-reuse";

#[component]
pub fn Reuse(source: RwSignal<Option<Source>>) -> impl IntoView {
    let (app, chosen) = (use_app(), RwSignal::new(None::<String>));
    let option = |Listing { id, summary, .. }| {
        summary.ok().map(|summary| (id, format!("{}, day {}", summary.name, summary.day)))
    };
    let journeys: Vec<_> = save::list(&LocalStore::open()).into_iter().filter_map(option).collect();
    let choose = move |id: Option<String>| {
        let opened = id.as_ref().and_then(|id| app.report(open_stored(id)));
        chosen.set(id.filter(|_| opened.is_some()));
        source.set(opened.map(|(_, journey)| Source::all_of(journey.state())));
    };
    if let Some((id, parts)) = tab_storage::get::<(String, Parts)>(CHOICE_KEY)
        && journeys.iter().any(|(listed, _)| *listed == id)
    {
        choose(Some(id));
        source.write().iter_mut().for_each(|source| source.parts = parts);
    }
    ImmediateEffect::new_scoped(move || {
        let parts = source.read().as_ref().map(|source| source.parts);
        tab_storage::set(CHOICE_KEY, chosen.get().zip(parts).as_ref());
    });
    (!journeys.is_empty()).then(|| {
        view! {
            <Card title="From another journey">
                <div class="row">
                    <Select label="Take from" options=or_none("None", journeys) value=chosen on_change=choose />
                    <Part source label="Its party" part=|parts| &mut parts.party />
                    <Part source label="Its house rules" part=|parts| &mut parts.house_rules />
                    <Part source label="Its map and regions" part=|parts| &mut parts.map />
                    <Part source label="Its tables" part=|parts| &mut parts.tables />
                    <Part source label="Its calendar and date" part=|parts| &mut parts.calendar />
                </div>
            </Card>
        }
    })
}

/// A tick for one part, if the other journey has it.
#[component]
fn Part(source: RwSignal<Option<Source>>, label: &'static str, part: fn(&mut Parts) -> &mut bool) -> impl IntoView {
    let is_offered = move || source.read().as_ref().is_some_and(|source| *part(&mut Parts::in_journey(&source.state)));
    let is_taken = move || source.read().as_ref().map(|source| source.parts).is_some_and(|mut parts| *part(&mut parts));
    let take = move |take| source.write().iter_mut().for_each(|source| *part(&mut source.parts) = take);
    view! {
        <Show when=is_offered>
            <Checkbox label checked=is_taken on_change=take />
        </Show>
    }
}
