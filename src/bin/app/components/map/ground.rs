//! The country itself, as SVG. The core works out the shapes, and `style/map.css` inks them.

use leptos::prelude::*;
use rutter::cartography::{Atlas, Window, drawing, network};
use rutter::world::content::Terrain;
use rutter::world::map::{Cell, HexMark};

use super::ShownAtlas;
use super::backdrop::Backdrop;
use crate::components::{Scope, follow_id, terrain_colour};

fn is_painted(cell: Cell) -> bool {
    cell.region().is_some()
}

#[component]
pub fn Ground(
    atlas: ShownAtlas,
    window: Memo<Window>,
    /// Shows nothing outside the atlas's own hexes, not even the picture.
    clipped: bool,
) -> impl IntoView {
    let is_detailed = move || window.get().detailed;
    let area = move |wanted: &dyn Fn(Cell) -> bool| drawing::area(&atlas.read().hexes, window.get(), wanted);
    let marked = move |mark| Memo::new(move |_| area(&|cell| cell.has(mark)));
    let blank = Memo::new(move |_| (!clipped).then(|| area(&|cell| !is_painted(cell))));
    let ruled = Memo::new(move |_| is_detailed().then(|| area(&is_painted)));
    let lines = move |mark| Memo::new(move |_| network(&atlas.read().hexes, window.get(), mark));
    let (river, road) = (lines(HexMark::River), lines(HexMark::Road));
    // From afar, a pattern would be a blur that is slow to paint.
    let fill = move |near: &'static str, far: &'static str| move || if is_detailed() { near } else { far };
    // The players' blank hexes go on without end, since where they stopped would say how large the map is.
    let uncharted = move || (clipped && is_detailed()).then_some("M-2e3-2e3H11e4V11e4H-2e3z");
    let lands = Memo::new(move |_| drawing::terrains(&atlas.read(), window.get()));
    view! {
        <path class="uncharted" fill="url(#ruled)" d=uncharted />
        <g class="lands">
            <For each=move || lands.get() key=|land| land.0 let:land>
                <Scope><Land land=follow_id(lands, land, |land| land.0) is_detailed /></Scope>
            </For>
        </g>
        <Backdrop atlas clipped />
        <path fill=fill("url(#ruled)", "#8882") d=blank />
        <path fill="url(#ruled)" d=ruled />
        <path class="shaded" fill=fill("url(#hatched)", "#0002") d=marked(HexMark::Difficult) />
        <path class="shaded" fill=fill("url(#crossed)", "#0007") d=marked(HexMark::Impassable) />
        <Outlines atlas window shows_regions=!clipped />
        <path class="bank" d=river />
        <path class="river" d=river />
        <path class="verge" d=road />
        <path class="highway" d=road />
        <path class="trodden" d=lines(HexMark::Known) />
    }
}

/// Borders and shores. The players get no regions' borders, which would part what they have seen while lost.
#[component]
fn Outlines(atlas: ShownAtlas, window: Memo<Window>, shows_regions: bool) -> impl IntoView {
    let drawn = move |draw: fn(&Atlas, Window) -> String| {
        Memo::new(move |_| window.get().detailed.then(|| draw(&atlas.read(), window.get())))
    };
    let shore = drawn(drawing::shore);
    let regions = shows_regions.then(|| {
        let shades = Memo::new(move |_| drawing::shades(&atlas.read(), window.get()));
        view! {
            <path class="darker" d=move || shades.read()[0].clone() />
            <path class="lighter" d=move || shades.read()[1].clone() />
            <path class="region-border" d=drawn(|atlas, window| drawing::region_borders(&atlas.hexes, window)) />
        }
    });
    view! {
        {regions}
        <path class="border" d=drawn(drawing::borders) />
        <path class="surf" d=shore />
        <path class="shore" d=shore />
    }
}

/// Veils the hexes that the players have not seen, and outlines those that they have.
#[component]
pub fn Veil(atlas: ShownAtlas, window: Memo<Window>) -> impl IntoView {
    let is_seen = |cell: Cell| cell.has(HexMark::Explored);
    // A map that is still being drawn keeps its colours.
    let is_in_play = Memo::new(move |_| atlas.read().hexes.iter().any(|(_, cell)| is_seen(cell)));
    let unseen = Memo::new(move |_| {
        is_in_play.get().then(|| drawing::area(&atlas.read().hexes, window.get(), &|cell| !is_seen(cell)))
    });
    let ruled = Memo::new(move |_| window.get().detailed.then(|| unseen.get()).flatten());
    let frontier = Memo::new(move |_| {
        window.get().detailed.then(|| drawing::outline(&atlas.read().hexes, window.get(), HexMark::Explored))
    });
    view! {
        <path class="veil" d=unseen />
        // The veil would fade the hex lines too.
        <path fill="url(#ruled)" d=ruled />
        <path class="frontier" d=frontier />
    }
}

/// Every hex in view that has one look.
#[component]
fn Land(land: Memo<(Terrain, String)>, #[prop(into)] is_detailed: Signal<bool>) -> impl IntoView {
    let (terrain, outline) = (move || land.read().0, move || land.get().1);
    view! {
        <path class="land" fill=move || terrain_colour(terrain()) d=outline />
        <path fill=move || format!("url(#{})", terrain()) d=move || is_detailed.get().then(outline) />
    }
}
