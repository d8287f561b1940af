//! The strip under the map: what is in the hex last touched, and a key to what the players know.

use leptos::prelude::*;
use rutter::words;
use rutter::world::map::Hex;

use crate::components::Checkbox;
use crate::state::use_session;

/// The GM would rather see the whole map in full colour.
#[derive(Clone, Copy, Default)]
pub struct Unveiled(pub bool);

#[component]
pub fn Legend(cursor: RwSignal<Option<Hex>>, unveiled: RwSignal<Unveiled>) -> impl IntoView {
    let setup = use_session().setup;
    view! {
        <div class="map-foot">
            <div class="legend" role="status">
                <span>{move || cursor.get().map(|hex| words::hex(&setup.read(), hex))}</span>
            </div>
            <div class="map-key" role="group" aria-label="Key to the map">
                <span><i class="swatch seen" />"Seen by the players"</span>
                <span><i class="swatch unknown" />"A place they don't know of"</span>
                <Checkbox
                    label="Fade unseen hexes"
                    checked=move || !unveiled.get().0
                    on_change=move |fades: bool| unveiled.set(Unveiled(!fades))
                />
            </div>
        </div>
    }
}
