//! A place's notes, in which each reference to a hex is a link.

use leptos::prelude::*;
use rutter::view::place;
use rutter::world::map::{Hex, Passage};

use crate::components::Modal;
use crate::state::use_session;

#[component]
pub fn LinkedNotes(#[prop(into)] notes: Signal<String>, #[prop(into)] on_follow: Callback<Hex>) -> impl IntoView {
    let setup = use_session().setup;
    let passages = Memo::new(move |_| place::passages(&setup.read(), &notes.read()));
    let draw = move |Passage { text, hex }| match hex {
        Some(hex) => {
            let spoken = format!("Hex {text}");
            view! {
                <button type="button" class="hex-link" aria-label=spoken on:click=move |_| _ = on_follow.try_run(hex)>
                    {text}
                </button>
            }
            .into_any()
        }
        None => text.into_any(),
    };
    view! { <p class="jotted">{move || passages.get().into_iter().map(draw).collect_view()}</p> }
}

/// What is in a hex that a note refers to.
#[component]
pub fn HexDialog(hex: Hex, #[prop(into)] on_follow: Callback<Hex>) -> impl IntoView {
    let (title, places) = place::keyed(&use_session().setup.read_untracked(), hex);
    let nothing = places.is_empty().then(|| view! { <p class="hint">"There is no place in this hex."</p> });
    let draw = move |(name, notes): (String, String)| {
        view! {
            <h3><bdi>{name}</bdi></h3>
            <LinkedNotes notes on_follow />
        }
    };
    view! { <Modal title>{nothing} {places.into_iter().map(draw).collect_view()}</Modal> }
}
