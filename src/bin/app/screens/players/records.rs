//! What the players can look up: the places that they know of, and in their file the days gone by.

use leptos::prelude::*;
use rutter::cartography::Landmark;
use rutter::id::Id;

use super::Shown;
use crate::components::{Bullets, Card, Finder, Folded, Glyph, Icon, LongList, Scope, follow_place};

#[component]
pub fn KnownPlaces(shown: Shown) -> impl IntoView {
    let places = Memo::new(move |_| shown.read().map.as_ref().map(|map| map.landmarks.clone()).unwrap_or_default());
    let finder = Finder::new(Memo::new(move |_| places.read().iter().map(|place| place.name.clone()).collect()));
    let number = move |hex| shown.read().map.as_ref().map(|map| map.name_of(hex)).unwrap_or_default();
    let place = move |place: Landmark| {
        let (kind, Landmark { hex, name, text, .. }) = (place.kind(), place);
        view! {
            <li>
                <div class="flow">
                    <Glyph icon=Icon::Site(kind) />
                    <h3 dir="auto">{name}</h3>
                    <span class="hint">{move || format!("{}, hex {}", kind.name(), number(hex))}</span>
                </div>
                <p dir="auto">{text}</p>
            </li>
        }
    };
    view! {
        <Show when=move || !places.read().is_empty()>
            <Card title="Known places">
                <LongList finder label="Find a place">
                    <ul class="known-places" aria-label="Known places">
                        {move || finder.pick(&places.read()).into_iter().map(place).collect_view()}
                    </ul>
                </LongList>
            </Card>
        </Show>
    }
}

#[component]
pub fn PastDays(shown: Shown) -> impl IntoView {
    let finder = Finder::new(Memo::new(move |_| shown.read().journal.iter().map(|day| day.0.clone()).collect()));
    let days = Memo::new(move |_| finder.pick(&shown.read().journal));
    let day = move |place: usize| {
        let day = follow_place(days, place);
        view! {
            <Folded summary=move || day.get().0>
                <Bullets lines=move || day.get().1 />
            </Folded>
        }
    };
    view! {
        <Show when=move || !shown.read().journal.is_empty()>
            <Card title="The journal">
                <LongList finder label="Find a day">
                    <For each=move || 0..days.read().len() key=|place| *place let:place>
                        <Scope>{day(place)}</Scope>
                    </For>
                </LongList>
            </Card>
        </Show>
    }
}
