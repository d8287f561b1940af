//! The map around the party, and a button for each way. One tap on a neighbour goes there.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Intent;
use rutter::view::play::{HexView, NearbyView};
use rutter::world::map::{Direction, Orientation};

use super::country::COUNTRY;
use crate::components::{Glyph, Icon, Lazy, Scope, Shortcut, follow, terrain_colour};
use crate::state::use_session;

#[component]
pub fn Nearby(nearby: Memo<NearbyView>) -> impl IntoView {
    let here = Memo::new(move |_| nearby.read().here.clone());
    let orientation = Memo::new(move |_| nearby.read().orientation);
    let around = move || nearby.get().around.into_iter().map(move |way| (orientation.get(), way));
    let neighbour = move |(orientation, (direction, first)): (Orientation, (Direction, HexView))| {
        let find = move || nearby.read().around.iter().find(|(way, _)| *way == direction).map(|(_, hex)| hex.clone());
        view! { <Scope><Neighbour orientation direction hex=follow(first, find) /></Scope> }
    };
    view! {
        <div class="nearby" class:aside=move || nearby.read().is_on_a_route role="group" aria-label="Nearby hexes">
            <div class="country">
                <Lazy part=COUNTRY which=() />
            </div>
            <div class="beside">
                <span class="heart" title=move || here.get().description>
                    <Glyph icon=Icon::Party />
                    <span>{move || here.get().number}</span>
                </span>
                <p class="name">{move || nearby.get().hours}</p>
                <p class="hint">{move || nearby.get().note}</p>
            </div>
            <div class=move || format!("compass {}", orientation.get())>
                <For each=around key=|(orientation, (direction, _))| (*orientation, *direction) children=neighbour />
            </div>
        </div>
    }
}

fn colour(hex: &HexView) -> Option<&'static str> {
    hex.terrain.map(terrain_colour)
}

/// One that is barred can still be pressed, and says why it is.
#[component]
fn Neighbour(orientation: Orientation, direction: Direction, hex: Memo<HexView>) -> impl IntoView {
    let session = use_session();
    let icon = Memo::new(move |_| hex.with(|hex| hex.place.map(Icon::Site).or(hex.terrain.map(Icon::Terrain))));
    view! {
        <div
            class=format!("petal {}", direction.id())
            class:barred=move || hex.read().is_barred
            class:paved=move || hex.read().has_a_road
            style:background=move || colour(&hex.read())
        >
            <span class="bearing" />
            {move || icon.get().map(|icon| view! { <Glyph icon /> })}
            <span aria-hidden="true">{move || hex.get().number}</span>
            <button
                type="button"
                aria-label=format!("Go {}", direction.id())
                aria-keyshortcuts=Shortcut::step(orientation, direction).declared()
                title=move || hex.get().description
                on:click=move |_| _ = session.intend(Intent::Step(direction))
            />
        </div>
    }
}
