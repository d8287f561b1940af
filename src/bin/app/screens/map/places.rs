//! Havens and named places, with the GM's notes.

use leptos::prelude::*;
use rutter::journey::MapEdit;
use rutter::world::map::{Hex, Place};

use super::edit;
use crate::components::{Button, Checkbox, Each, Icon, NotesField, Scope, TextField, Variant, WhenSome};
use crate::state::use_session;

const MOST_LISTED: usize = 100;

#[component]
pub fn PlacesPanel(cursor: RwSignal<Option<Hex>>) -> impl IntoView {
    let setup = use_session().setup;
    let listed = Memo::new(move |_| {
        setup.read().map.iter().flat_map(|map| &map.places).take(MOST_LISTED).cloned().collect::<Vec<_>>()
    });
    view! {
        <Show when=move || cursor.get().is_none()>
            <p class="hint">"Tap a hex to name it, or to read its notes."</p>
        </Show>
        // Each hex gets fields of its own, so what was typed for one is never shown for the next.
        <For each=move || cursor.get() key=|hex| *hex let:hex>
            <Scope><PlaceFields hex /></Scope>
        </For>
        <div class="pots">
            <Each of=listed let:place>
                <Button
                    variant=Variant::Option
                    label=move || place.get().name
                    icon=move || if place.read().haven { Icon::Haven } else { Icon::Place }
                    pressed=move || cursor.get() == Some(place.read().hex)
                    on_press=move || cursor.set(Some(place.get().hex))
                />
            </Each>
        </div>
    }
}

#[component]
fn PlaceFields(hex: Hex) -> impl IntoView {
    let session = use_session();
    let place = Memo::new(move |_| session.setup.read().map.as_ref()?.places_in(hex).next().cloned());
    let hex_name = move || session.setup.read().map.as_ref().map(|map| map.name_of(hex)).unwrap_or_default();
    let now = move || place.get().unwrap_or_else(|| Place { hex, ..Place::default() });
    let set = move |changed| _ = edit(session, MapEdit::Place(changed));
    view! {
        <div class="row">
            <TextField
                label=move || format!("Name of the place in hex {}", hex_name())
                value=move || now().name
                on_change=move |name| set(Place { name, ..now() })
            />
        </div>
        <WhenSome value=place let:place>
            <div class="row">
                <Checkbox label="Haven" checked=move || place.read().haven on_change=move |haven| set(Place { haven, ..now() }) />
                <Checkbox
                    label="Secret from players"
                    checked=move || place.read().secret
                    on_change=move |secret| set(Place { secret, ..now() })
                />
            </div>
            <NotesField label="GM notes" value=move || place.get().notes on_change=move |notes| set(Place { notes, ..now() }) />
            <div class="row">
                <Button label="Remove this place" icon=Icon::Close on_press=move || _ = edit(session, MapEdit::RemovePlace(hex)) />
            </div>
        </WhenSome>
    }
}
