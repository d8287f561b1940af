//! The map's repeating fills. There is one for each look, so that a forest of any size is one path.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::world::content::Terrain;

use crate::components::Icon;

const OUTLINES: &str = "M0 52l15 26h60l30-52L90 0M15 78 0 104M75 78l15 26M105 26h60l15 26M165 26l15-26";

#[component]
pub fn Patterns() -> impl IntoView {
    let signs = |&terrain: &Terrain| {
        let path = Icon::Terrain(terrain).path();
        view! {
            <Tile id=terrain.id()>
                <g transform="translate(21 2) scale(2)"><path class="sign upright" d=path /></g>
                <g transform="translate(111 54) scale(2)"><path class="sign upright" d=path /></g>
            </Tile>
        }
    };
    view! {
        <defs>
            <Tile id="ruled">
                <path class="ruling-halo" d=OUTLINES />
                <path class="ruling" d=OUTLINES />
            </Tile>
            {Terrain::ALL.iter().map(signs).collect_view()}
            <Shading id="hatched" path="M-3 3l6-6M0 18 18 0M15 21l6-6" />
            <Shading id="crossed" path="M0 18 18 0M0 0l18 18" />
        </defs>
    }
}

/// A tile that repeats with the grid. It holds two whole hexes' middles, and parts of their neighbours' outlines.
#[component]
fn Tile(id: &'static str, children: Children) -> impl IntoView {
    view! {
        <pattern id=id x="-45" y="-26" width="180" height="104" patternUnits="userSpaceOnUse">
            {children()}
        </pattern>
    }
}

#[component]
fn Shading(id: &'static str, path: &'static str) -> impl IntoView {
    view! {
        <pattern id=id width="18" height="18" patternUnits="userSpaceOnUse">
            <path class=id d=path />
        </pattern>
    }
}
