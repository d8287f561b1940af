//! The GM's own map, around the party. Its code is not in the first download.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use rutter::journey::Intent;
use rutter::view::map::{self, PartySpots};
use rutter::world::map::Hex;

use super::context::{PlayDialog, use_play};
use crate::components::map::{
    Hands, Lines, MapViewer, Markers, OpenSteps, PartyBadges, PartyTracks, ShownAtlas, gms_atlas,
};
use crate::components::{Fetched, Part, Scope, follow_some};

pub const COUNTRY: Part<()> = || Box::pin(country());

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn country() -> Fetched<()> {
    Ok(|()| {
        view! {
            <ShowLet some=follow_some(gms_atlas(use_play().session)) let:atlas>
                <Scope><Country atlas /></Scope>
            </ShowLet>
        }
        .into_any()
    })
}

/// A tap on a neighbour steps there. One further off opens that hex's key.
#[component]
fn Country(atlas: ShownAtlas) -> impl IntoView {
    let play = use_play();
    let session = play.session;
    let touch = move |hexes: Vec<Hex>| {
        let (state, hex) = (&session.now().state, hexes[0]);
        match map::direction_to(state, hex) {
            Some(direction) => _ = session.intend(Intent::Step(direction)),
            None if state.setup.places_in(Some(hex)).next().is_some() => play.open(PlayDialog::Hex(hex)),
            None => {}
        }
    };
    let hands = Hands { on_touch: Callback::new(touch), ..Hands::default() };
    let (spots, home) = (session.view(PartySpots::of), session.view(|sheet| map::home(&sheet.state)));
    let occupied = Memo::new(move |_| spots.read().all().collect::<Vec<_>>());
    let is_free = session.view(|sheet| !sheet.state.has_a_destination());
    view! {
        <MapViewer atlas home occupied veiled=true hands close_up=true>
            <Lines slot>
                <Show when=move || is_free.get()>
                    <Scope><OpenSteps /></Scope>
                </Show>
                <PartyTracks />
            </Lines>
            <Markers slot>
                <PartyBadges spots />
            </Markers>
        </MapViewer>
    }
}
