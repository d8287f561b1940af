//! The GM's drawing of where a party that can get lost has really been.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use rutter::play::footprints;
use rutter::view::play::TrackView;

use crate::components::{Drawing, Fetched, Part};
use crate::state::use_session;

pub const TRACK: Part<()> = || Box::pin(track());

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn track() -> Fetched<()> {
    Ok(|()| view! { <TrueTrack /> }.into_any())
}

#[component]
fn TrueTrack() -> impl IntoView {
    let session = use_session();
    let earlier = Memo::new(move |_| {
        session.follow_history();
        session.with_game(|game| footprints(game.journey(), TrackView::DAYS).unwrap_or_default())
    });
    let track = session.view_game(move |game| TrackView::of(game, &earlier.read()));
    let planned = Memo::new(move |_| track.read().planned.clone());
    let path = move |part: fn(&TrackView) -> &String| move || part(&track.read()).clone();
    view! {
        <div class="track">
            <Drawing
                width=TrackView::WIDTH
                height=TrackView::HEIGHT
                description=move || format!("The true track beside the route. {}", track.read().caption)
            >
                <path class="planned" d=move || planned.read().line() />
                <path class="waypoints" d=move || planned.read().waypoints() />
                <path class="on-course" d=path(|track| &track.on_course) />
                <path class="astray" d=path(|track| &track.astray) />
                <path class="believed" d=path(|track| &track.believed) />
                <path class="believed-hole" d=path(|track| &track.believed) />
                <path class="truly" d=path(|track| &track.truly) />
                <path class="north" d="M12 30V10m-4 6 4-6 4 6" />
            </Drawing>
            <p class="hint">{move || track.read().caption.clone()}</p>
        </div>
    }
}
