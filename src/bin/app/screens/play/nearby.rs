//! The hexes around the party. One tap on a neighbour goes there.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Intent;
use rutter::view::play::{HexView, NearbyView};
use rutter::world::map::Direction;

use crate::components::{Button, Glyph, Icon, Scope, Shortcut, follow, terrain_colour};
use crate::state::use_session;

#[component]
pub fn Nearby(nearby: Memo<NearbyView>) -> impl IntoView {
    let session = use_session();
    let here = Memo::new(move |_| nearby.read().here.clone());
    let neighbour = move |(direction, first): (Direction, HexView)| {
        let find = move || nearby.read().around.iter().find(|(way, _)| *way == direction).map(|(_, hex)| hex.clone());
        view! { <Scope><Neighbour direction hex=follow(first, find) /></Scope> }
    };
    view! {
        <div class="nearby" class:aside=move || nearby.read().is_on_a_route role="group" aria-label="Nearby hexes">
            <div class="flower">
                <div
                    class="petal heart"
                    title=move || here.get().description
                    style:background=move || colour(&here.read())
                >
                    <Glyph icon=Icon::Party />
                    <span>{move || here.get().number}</span>
                </div>
                <For each=move || nearby.read().around.clone() key=|(direction, _)| *direction children=neighbour />
            </div>
            <div class="beside">
                <p class="name">{move || nearby.get().hours}</p>
                <Button
                    label="Search"
                    spoken="Search this hex"
                    icon=Icon::Search
                    shortcut=Shortcut::SEARCH
                    on_press=move || _ = session.intend(Intent::Search(None))
                />
                <p class="hint">{move || nearby.get().note}</p>
            </div>
        </div>
    }
}

fn colour(hex: &HexView) -> Option<&'static str> {
    hex.terrain.map(terrain_colour)
}

/// One that is barred can still be pressed, and says why it is.
#[component]
fn Neighbour(direction: Direction, hex: Memo<HexView>) -> impl IntoView {
    let session = use_session();
    let icon = Memo::new(move |_| hex.with(|hex| hex.place.map(Icon::Site).or(hex.terrain.map(Icon::Terrain))));
    view! {
        <div
            class=format!("petal {}", direction.id())
            class:barred=move || hex.read().is_barred
            class:paved=move || hex.read().has_a_road
            style:background=move || colour(&hex.read())
        >
            {move || icon.get().map(|icon| view! { <Glyph icon /> })}
            <span aria-hidden="true">{move || hex.get().number}</span>
            <button
                type="button"
                aria-label=format!("Go {}", direction.id())
                aria-keyshortcuts=Shortcut::step(direction).declared()
                title=move || hex.get().description
                on:click=move |_| _ = session.intend(Intent::Step(direction))
            />
        </div>
    }
}
