//! A map that can be panned, zoomed and touched.

use leptos::html;
use leptos::prelude::*;
use rutter::map::{Camera, drawing};
use rutter::world::map::Hex;

use super::ShownAtlas;
use super::gestures::{Gestures, Hands};
use super::ground::Ground;
use super::lettering::Lettering;
use super::patterns::Patterns;
use crate::browser::pointer;
use crate::components::{Button, Icon, Variant, WhenSome};

/// What a screen draws under the map's names, so that they can be read.
#[slot]
pub struct Lines {
    children: Children,
}

/// What a screen draws over the map's names.
#[slot]
pub struct Markers {
    children: Children,
}

#[component]
pub fn MapViewer(
    atlas: ShownAtlas,
    /// The hex to open on.
    home: Memo<Hex>,
    /// Without them, the map is the players' to look at.
    #[prop(optional)]
    hands: Option<Hands>,
    lines: Lines,
    markers: Markers,
) -> impl IntoView {
    let for_players = hands.is_none();
    let gestures = Gestures::new(atlas, hands.unwrap_or_default());
    let Gestures { camera, wet, hands: Hands { cursor, .. }, .. } = gestures;

    let (surface, size) = (NodeRef::<html::Div>::new(), RwSignal::new(None));
    surface.on_load(move |surface| pointer::watch_size(&surface, Box::new(move |now| _ = size.try_set(Some(now)))));
    let fit = move || {
        let opening = |size| Camera::opening_on(&atlas.read_untracked().hexes, home.get_untracked(), size);
        camera.set(size.get_untracked().map(opening));
    };
    let sides = Memo::new(move |_| atlas.with(|atlas| (atlas.hexes.columns(), atlas.hexes.rows())));
    Effect::new(move || {
        _ = (sides.get(), size.get());
        // The players' map follows the party by itself. The GM's stays where it was put.
        if for_players {
            _ = (atlas.get(), home.get());
        }
        fit();
    });
    let window = Memo::new(move |_| camera.get().map(|camera| camera.window(&atlas.read().hexes)));
    let lettering = Memo::new(move |_| camera.get().map_or(22, Camera::lettering));

    view! {
        <div class="atlas">
            <div
                class="surface"
                node_ref=surface
                role="application"
                tabindex="0"
                aria-label="Map. The arrow keys pick a hex, Enter taps it, and plus and minus zoom."
                on:pointerdown=move |event| gestures.press(&event)
                on:pointermove=move |event| gestures.drag(&event)
                on:pointerup=move |event| gestures.lift(&event, false)
                on:pointercancel=move |event| gestures.lift(&event, true)
                on:wheel=move |event| gestures.wheel(&event)
                on:keydown=move |event| gestures.key(&event, home.get_untracked())
                on:contextmenu=|event| event.prevent_default()
            >
                <svg
                    aria-hidden="true"
                    viewBox=move || camera.get().map_or("0 0 1 1".into(), Camera::view_box)
                    style=move || format!("--letter:{}", lettering.get())
                >
                    <Patterns />
                    <WhenSome value=window let:window>
                        <Ground atlas window clipped=for_players />
                    </WhenSome>
                    {(lines.children)()}
                    <WhenSome value=window let:window>
                        <Lettering atlas window size=lettering />
                    </WhenSome>
                    {(markers.children)()}
                    <path class="wet" d=move || drawing::shapes(&wet.read()) />
                    <path class="cursor" d=move || drawing::shapes(cursor.get().as_slice()) />
                </svg>
            </div>
            <div class="zoom">
                <Button variant=Variant::Square label="+" spoken="Zoom in" repeatable=true on_press=move || gestures.zoom_in() />
                <Button variant=Variant::Square label="−" spoken="Zoom out" repeatable=true on_press=move || gestures.zoom_out() />
                <Button variant=Variant::Square icon=Icon::Map spoken="Fit the map" on_press=fit />
            </div>
        </div>
    }
}
