//! What stays readable at any zoom: names, and glyphs on discs.

use leptos::prelude::*;
use rutter::map::drawing::{self, Spot};
use rutter::map::labels::{self, Label};
use rutter::map::{Landmark, Window};

use super::ShownAtlas;
use crate::components::Icon;

const DISC: &str = "M0 12a12 12 0 0 0 24 0 12 12 0 0 0-24 0";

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
pub fn Lettering(atlas: ShownAtlas, window: Memo<Window>, size: Memo<i32>) -> impl IntoView {
    let regions = Memo::new(move |_| labels::region_names(&atlas.read()));
    let landmark = |&Landmark { hex, haven, .. }: &Landmark| {
        view! { <Badge class="landmark" icon=if haven { Icon::Haven } else { Icon::Place } at=drawing::spot(hex) /> }
    };
    let name = |Label { centre: [x, y], name, is_region }| {
        view! { <text class=if is_region { "region-name" } else { "place-name" } x=x y=y>{name}</text> }
    };
    let names = move || labels::legible(&atlas.read(), &regions.read(), window.get(), size.get());
    view! {
        {move || labels::landmarks_in(&atlas.read(), window.get()).map(landmark).collect_view()}
        {move || names().into_iter().map(name).collect_view()}
    }
}
