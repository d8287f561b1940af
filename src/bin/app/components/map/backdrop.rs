//! The map's picture. It covers the paint, which shows wherever there is no picture.

use leptos::prelude::*;
use rutter::cartography::drawing::{self, Spot};
use rutter::world::map::Hex;

use super::ShownAtlas;
use crate::browser::pictures::{self, Lookup};

/// Nothing, unless the map has a picture and this browser does too.
#[component]
pub fn Backdrop(
    atlas: ShownAtlas,
    /// Shows it only in the atlas's own hexes.
    clipped: bool,
) -> impl IntoView {
    let id = Memo::new(move |_| atlas.read().picture.map(|picture| picture.id));
    let frame = Memo::new(move |_| {
        atlas.with(|atlas| atlas.picture.map(|picture| drawing::picture_frame(picture, atlas.orientation)))
    });
    let lookup = pictures::watch(id);
    let image = move || {
        let Lookup::Found(url) = lookup.get() else { return None };
        let [x, y, width, height] = [0, 1, 2, 3].map(|part| move || Some(frame.try_get()??[part]));
        // Both maps can be in the page at once, and the players' must not find the GM's picture by this id.
        let id = clipped.then_some("players-picture");
        Some(view! {
            <image id=id class="upright" href=url x=x y=y width=width height=height preserveAspectRatio="none" />
        })
    };
    if !clipped {
        return image.into_any();
    }
    let uncovered = Memo::new(move |_| id.get().map(|_| atlas.read().uncovered()).unwrap_or_default());
    let part = |([x, y], hexes): (Spot, Vec<Hex>)| {
        view! {
            <clipPath id=format!("uncovered{x}_{y}")>
                <path d=drawing::shapes(&hexes) />
            </clipPath>
            <g clip-path=format!("url(#uncovered{x}_{y})")>
                <use href="#players-picture" x=x y=y />
            </g>
        }
    };
    view! {
        <defs>{image}</defs>
        {move || uncovered.get().into_iter().map(part).collect_view()}
    }
    .into_any()
}
