//! Icons in the page.

use leptos::prelude::*;
pub use rutter::cartography::signs::terrain_colour;
use rutter::world::content::Terrain;

use super::Icon;

#[component]
pub fn Glyph(#[prop(into)] icon: Signal<Icon>) -> impl IntoView {
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || icon.try_get().map(Icon::path) />
        </svg>
    }
}

/// A region type's glyph on its colour.
#[component]
pub fn Emblem(#[prop(into)] terrain: Signal<Terrain>) -> impl IntoView {
    view! {
        <span class="emblem" style:background=move || terrain.try_get().map(terrain_colour)>
            <Glyph icon=move || Icon::Terrain(terrain.get()) />
        </span>
    }
}
