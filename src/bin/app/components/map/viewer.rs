//! A map that can be panned, zoomed and touched.

use leptos::html;
use leptos::prelude::*;
use rutter::map::drawing::{self, Spot};
use rutter::map::{Camera, labels};
use rutter::world::map::Hex;

use super::ShownAtlas;
use super::gestures::{Gestures, Hands};
use super::ground::{Ground, Veil};
use super::lettering::{HexNumbers, Lettering};
use super::patterns::Patterns;
use crate::browser::pointer;
use crate::components::{Button, Icon, Scope, Variant, follow_some};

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
    /// The party's hex. The map opens on it, and keeps it in view as it moves.
    home: Memo<Hex>,
    /// Where the markers stand, so that the places there can make room.
    occupied: Memo<Vec<Spot>>,
    /// Whether to show which hexes the players have not seen.
    #[prop(optional, into)]
    veiled: Signal<bool>,
    /// Without them, the map is the players' to look at.
    #[prop(optional)]
    hands: Option<Hands>,
    /// Keeps to the country around the party, and follows it.
    #[prop(optional)]
    close_up: bool,
    lines: Lines,
    markers: Markers,
) -> impl IntoView {
    let for_players = hands.is_none();
    let gestures = Gestures::new(atlas, hands.unwrap_or_default());
    let Gestures { camera, wet, hands: Hands { cursor, .. }, .. } = gestures;

    let (surface, size) = (NodeRef::<html::Div>::new(), RwSignal::new(None));
    surface.on_load(move |surface| pointer::watch_size(&surface, Box::new(move |now| _ = size.try_set(Some(now)))));
    let opening = move |size| {
        if close_up {
            return Camera::around(home.get_untracked(), atlas.read_untracked().orientation, size);
        }
        let atlas = atlas.read_untracked();
        let places: Vec<_> = atlas.landmarks.iter().map(|landmark| landmark.hex).collect();
        Camera::opening_on(&atlas, &places, home.get_untracked(), size)
    };
    let fit = move || camera.set(size.get_untracked().map(opening));
    let sides = Memo::new(move |_| atlas.with(|atlas| (atlas.hexes.columns(), atlas.hexes.rows(), atlas.orientation)));
    Effect::new(move || {
        _ = sides.get();
        // The players' map frames all that they know by itself. The GM's stays where it was put.
        if for_players {
            _ = atlas.get();
        }
        if for_players || close_up {
            _ = home.get();
        }
        fit();
    });
    Effect::new(move || {
        let Some(size) = size.get() else { return };
        // The players' window is often stretched over a TV, and nobody is there to zoom it.
        let kept = camera.get_untracked().filter(|old| !(for_players || close_up) || *old != opening(old.size));
        camera.set(Some(kept.map_or_else(|| opening(size), |camera| camera.resized(size))));
    });
    let keep_in_view = move |home: &Hex, _: Option<&Hex>, _: Option<()>| {
        let around = home.neighbours().into_iter().filter(|hex| atlas.read_untracked().hexes.contains(*hex));
        camera.set(camera.get_untracked().map(|camera| around.chain([*home]).fold(camera, Camera::showing)));
    };
    Effect::watch(move || home.get(), keep_in_view, false);
    let window = Memo::new(move |_| camera.get().map(|camera| camera.window(&atlas.read().hexes)));
    let lettering = Memo::new(move |_| camera.get().map_or(22, Camera::lettering));
    let turning = Memo::new(move |_| drawing::turning(atlas.read().orientation));
    let hides_places = move || window.get().is_some_and(|window| labels::leaves_some_unmarked(&atlas.read(), window));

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
                // A touch can open a dialog, which must not get the click that would follow.
                on:touchend=|event| if event.cancelable() { event.prevent_default() }
                on:wheel=move |event| gestures.wheel(&event)
                on:keydown=move |event| gestures.key(&event, home.get_untracked())
                on:contextmenu=|event| event.prevent_default()
            >
                <svg
                    aria-hidden="true"
                    class:pictured=move || atlas.read().picture.is_some()
                    class:unruled=move || atlas.read().picture.is_some_and(|picture| picture.hides_lines)
                    viewBox=move || camera.get().map_or("0 0 1 1".into(), Camera::view_box)
                    style=move || format!("--letter:{};--upright:{}", lettering.get(), turning.get().unwrap_or("scale(1)"))
                >
                    <Patterns />
                    <g transform=turning>
                        <ShowLet some=follow_some(window) let:window>
                            <Scope>
                                <Ground atlas window clipped=for_players />
                                <Show when=move || veiled.get()>
                                    <Scope><Veil atlas window /></Scope>
                                </Show>
                                <Show when=move || camera.get().is_some_and(Camera::shows_numbers)>
                                    <Scope><HexNumbers atlas window painted_only=for_players /></Scope>
                                </Show>
                            </Scope>
                        </ShowLet>
                        {(lines.children)()}
                        <path class="cursor" d=move || drawing::shapes(cursor.get().as_slice()) />
                        <ShowLet some=follow_some(window) let:window>
                            <Scope><Lettering atlas window size=lettering occupied /></Scope>
                        </ShowLet>
                        {(markers.children)()}
                        <path class="wet" d=move || drawing::shapes(&wet.read()) />
                    </g>
                </svg>
            </div>
            <Show when=hides_places>
                <p class="unmarked">"Zoom in to see more places"</p>
            </Show>
            <div class="zoom">
                <Button
                    variant=Variant::Square
                    label="+"
                    spoken="Zoom in"
                    repeatable=true
                    on_press=move || gestures.zoom_in()
                />
                <Button
                    variant=Variant::Square
                    label="−"
                    spoken="Zoom out"
                    repeatable=true
                    on_press=move || gestures.zoom_out()
                />
                <Button variant=Variant::Square icon=Icon::Map spoken="Fit the map" on_press=fit />
            </div>
        </div>
    }
}
