//! What stays readable at any zoom: names, and glyphs on discs.

use leptos::prelude::*;
use rutter::bidi::isolated;
use rutter::map::drawing::{self, Spot};
use rutter::map::labels::{self, Label};
use rutter::map::{Landmark, Window};
use rutter::world::map::{Hex, Numbers};

use super::ShownAtlas;
use crate::components::Icon;

const DISC: &str = "M0 12a12 12 0 0 0 24 0 12 12 0 0 0-24 0";
/// A number sits just inside its hex's northern side.
const NUMBER_RISE: i32 = drawing::HEIGHT * 3 / 8;

/// A glyph on a disc.
#[component]
pub fn Badge(class: &'static str, icon: Icon, at: Spot) -> impl IntoView {
    let [x, y] = at;
    view! {
        <g class=class transform=format!("translate({x} {y})")>
            <g class="badge">
                <path class="disc" d=DISC />
                <path class="device" d=icon.path() />
            </g>
        </g>
    }
}

/// Landmarks, and as many names as there is room for at this `size`.
#[component]
pub fn Lettering(atlas: ShownAtlas, window: Memo<Window>, size: Memo<i32>, occupied: Memo<Vec<Spot>>) -> impl IntoView {
    let regions = Memo::new(move |_| labels::region_names(&atlas.read()));
    let badge = |(at, landmark): (Spot, &Landmark)| {
        let class = if landmark.is_secret || landmark.is_rumoured { "landmark unknown" } else { "landmark" };
        view! { <Badge class icon=Icon::Site(landmark.kind()) at /> }
    };
    let badges = move || {
        labels::badges(&atlas.read(), window.get(), size.get(), &occupied.read()).into_iter().map(badge).collect_view()
    };
    let name = |Label { centre: [x, y], name, is_region, is_secret }| {
        let class = match (is_region, is_secret) {
            (true, _) => "region-name",
            (false, true) => "place-name unknown",
            (false, false) => "place-name",
        };
        view! { <text class=class x=x y=y>{isolated(&name).into_owned()}</text> }
    };
    let names = move || labels::legible(&atlas.read(), &regions.read(), window.get(), size.get(), &occupied.read());
    view! {
        {badges}
        <g class="upright">{move || names().into_iter().map(name).collect_view()}</g>
    }
}

/// The number of each hex in view, as the GM's own map has it.
#[component]
pub fn HexNumbers(atlas: ShownAtlas, window: Memo<Window>, painted_only: bool) -> impl IntoView {
    let numbered = move || {
        let atlas = atlas.read();
        let shown = window.get().hexes().filter(|hex| !painted_only || atlas.hexes.get(*hex).region().is_some());
        shown.map(|hex| (hex, atlas.numbers())).collect::<Vec<_>>()
    };
    let number = |(hex, numbers): (Hex, Numbers)| {
        let [x, y] = numbers.orientation.turn(drawing::spot(hex));
        view! { <text x=x y=y - NUMBER_RISE>{numbers.write(hex)}</text> }
    };
    view! {
        <g class="hex-numbers upright">
            <For each=numbered key=|numbered| *numbered children=number />
        </g>
    }
}
