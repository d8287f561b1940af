//! The country itself, as SVG. The core works out the shapes, and `style/map.css` inks them.

use leptos::prelude::*;
use rutter::map::{Window, drawing};
use rutter::world::content::Terrain;
use rutter::world::map::{Cell, HexMark};

use super::ShownAtlas;
use crate::browser::pictures::{self, Lookup};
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
    let marked = move |mark| move || area(&|cell| cell.has(mark));
    let network = move |mark| Memo::new(move |_| drawing::network(&atlas.read().hexes, window.get(), mark));
    let (river, road) = (network(HexMark::River), network(HexMark::Road));
    // From afar, a pattern would be a blur that is slow to paint.
    let fill = move |near: &'static str, far: &'static str| move || if is_detailed() { near } else { far };
    let outside = if clipped {
        view! {
            <clipPath id="explored">
                <path d=move || area(&is_painted) />
            </clipPath>
            <g clip-path="url(#explored)">
                <Backdrop atlas />
            </g>
        }
        .into_any()
    } else {
        view! {
            <Backdrop atlas />
            <path fill=fill("url(#ruled)", "#8882") d=move || area(&|cell| !is_painted(cell)) />
        }
        .into_any()
    };
    let lands = Memo::new(move |_| drawing::terrains(&atlas.read(), window.get()));
    view! {
        {outside}
        <For each=move || lands.get() key=|land| land.0 let:land>
            <Scope>
                <Land
                    land=follow_id(lands, land, |land| land.0)
                    is_detailed
                    is_over_picture=move || atlas.read().picture.is_some()
                />
            </Scope>
        </For>
        <path fill="url(#ruled)" d=move || is_detailed().then(|| area(&is_painted)) />
        <path fill=fill("url(#hatched)", "#0002") d=marked(HexMark::Difficult) />
        <path fill=fill("url(#crossed)", "#0007") d=marked(HexMark::Impassable) />
        <path class="border" d=move || is_detailed().then(|| drawing::borders(&atlas.read().hexes, window.get())) />
        <path class="bank" d=river />
        <path class="river" d=river />
        <path class="verge" d=road />
        <path class="highway" d=road />
        <path class="trodden" d=network(HexMark::Known) />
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
    let frontier = move || drawing::outline(&atlas.read().hexes, window.get(), HexMark::Explored);
    view! {
        <path class="veil" d=move || unseen.get() />
        // The veil would fade the hex lines too.
        <path fill="url(#ruled)" d=move || unseen.get().filter(|_| window.get().detailed) />
        <path class="frontier" d=move || window.get().detailed.then(frontier) />
    }
}

/// Every hex in view that has one look.
#[component]
fn Land(
    land: Memo<(Terrain, String)>,
    #[prop(into)] is_detailed: Signal<bool>,
    #[prop(into)] is_over_picture: Signal<bool>,
) -> impl IntoView {
    let (terrain, outline) = (move || land.read().0, move || land.get().1);
    let has_signs = move || is_detailed.get() && !is_over_picture.get();
    view! {
        <path
            class=move || if is_over_picture.get() { "wash" } else { "land" }
            fill=move || terrain_colour(terrain())
            d=outline
        />
        <path fill=move || format!("url(#{})", terrain()) d=move || has_signs().then(outline) />
    }
}

/// The GM's own picture, if the map has one and this browser does too.
#[component]
fn Backdrop(atlas: ShownAtlas) -> impl IntoView {
    let placed = Memo::new(move |_| atlas.read().picture);
    let orientation = Memo::new(move |_| atlas.read().orientation);
    let lookup = pictures::watch(Memo::new(move |_| placed.get().map(|picture| picture.id)));
    move || {
        let (Some(picture), Lookup::Found(url)) = (placed.get(), lookup.get()) else { return None };
        let [x, y, width, height] = drawing::picture_frame(picture, orientation.get());
        Some(view! { <image class="upright" href=url x=x y=y width=width height=height preserveAspectRatio="none" /> })
    }
}
