//! The route as a strip, in place of a map.

use leptos::prelude::*;
use rutter::players::{Strip, Swath};

use crate::components::{Glyph, Icon, terrain_colour};

/// The whole strip has room for this many signs of terrain.
const SIGNS: u16 = 25;

fn percent(length: u16) -> String {
    format!("{}%", f32::from(length) * 100.0 / f32::from(Strip::LENGTH))
}

#[component]
pub fn RouteStrip(strip: Strip) -> impl IntoView {
    let swath = |Swath { name, look, length }| {
        let signs = (0..length.min(Strip::LENGTH) / (Strip::LENGTH / SIGNS))
            .map(|_| view! { <Glyph icon=Icon::Terrain(look) /> });
        view! {
            <div class="swath" style:width=percent(length) style:background=terrain_colour(look)>
                <bdi>{name}</bdi>
                <div>{signs.collect_view()}</div>
            </div>
        }
    };
    let done = percent(strip.done());
    let destination = Some(strip.destination).filter(|name| !name.is_empty()).unwrap_or("The road's end".into());
    view! {
        <div class="strip" role="group" aria-label="The route">
            <div class="band">
                {strip.behind.into_iter().map(swath).collect_view()}
                <span class="here" style:left=done><Glyph icon=Icon::Party /></span>
            </div>
            <p class="name"><Glyph icon=Icon::Flag /><bdi>{destination}</bdi></p>
        </div>
    }
}
