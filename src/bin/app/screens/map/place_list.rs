//! Lists of places, and the search that makes one.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::view::place::Listed;
use rutter::view::place_search::Findings;
use rutter::world::map::{Hex, PlaceId};
use web_sys::KeyboardEvent;

use crate::components::{Button, Icon, Scope, SearchField, Variant};
use crate::state::use_session;

const AT_A_TIME: usize = 100;

/// Enter goes to the first that it finds.
#[component]
pub fn Search(open: Memo<Option<PlaceId>>, seek: Callback<PlaceId>, go_to: Callback<Hex>) -> impl IntoView {
    let (setup, typed) = (use_session().setup, RwSignal::new(String::new()));
    let findings =
        Memo::new(move |_| setup.read().map.as_ref().map(|map| Findings::of(map, &typed.read())).unwrap_or_default());
    let (places, hex) = (Memo::new(move |_| findings.get().places), Memo::new(move |_| findings.read().hex.clone()));
    let is_searching = move || !typed.read().trim().is_empty();
    let on_key = move |event: KeyboardEvent| {
        let first = places.read_untracked().first().map(|place| place.id);
        match (hex.get_untracked(), first) {
            _ if event.key() != "Enter" => {}
            (Some((hex, _)), _) => go_to.run(hex),
            (None, first) => first.into_iter().for_each(|id| seek.run(id)),
        }
    };
    view! {
        <div class="row" on:keydown=on_key>
            <SearchField label="Find a name, a note or a hex number" typed />
        </div>
        <Show when=is_searching>
            <p class="hint" role="status">{move || findings.read().summary()}</p>
            <div class="found" role="group" aria-label="Found">
                <ShowLet some=hex let:((hex, number))>
                    <Button label=format!("Go to hex {number}") icon=Icon::Map on_press=move || go_to.run(hex) />
                </ShowLet>
                <Scope><PlaceButtons places open pick=seek /></Scope>
            </div>
        </Show>
    }
}

#[component]
pub fn PlaceButtons(places: Memo<Vec<Listed>>, open: Memo<Option<PlaceId>>, pick: Callback<PlaceId>) -> impl IntoView {
    let most = RwSignal::new(AT_A_TIME);
    let shown = move || places.read().iter().take(most.get()).cloned().collect::<Vec<_>>();
    let left = move || places.read().len().saturating_sub(most.get());
    view! {
        // Naming a place sorts the list again, perhaps while one of these is being pressed.
        <For each=shown key=|place| (place.id, place.name.clone(), place.kind.index(), place.detail.clone()) let:place>
            <Button
                variant=Variant::Option
                label=place.name
                detail=place.detail
                icon=Icon::Site(place.kind)
                pressed=move || open.get() == Some(place.id)
                on_press=move || pick.run(place.id)
            />
        </For>
        <Show when={move || left() > 0}>
            <Button
                label="Show more"
                detail=move || format!("{} to go", left())
                on_press=move || *most.write() += AT_A_TIME
            />
        </Show>
    }
}
