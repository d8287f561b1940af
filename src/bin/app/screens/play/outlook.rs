//! The days to come: the forecast in one line, and playing them at once.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;

use super::context::{PlayDialog, use_play};
use crate::components::{Button, Fetched, Glyph, Icon, Lazy, Part, Shortcut};
use crate::editors::HungerWarning;
use crate::state::{Depth, Tab, use_session, watch_forecast};

/// Fast-forward stops here even if nothing has happened.
const MOST_DAYS_AT_ONCE: u32 = 60;

const HEADLINE: Part<()> = || Box::pin(headline());

/// It must wait for the worker in any case.
#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn headline() -> Fetched<()> {
    Ok(|()| view! { <Headline /> }.into_any())
}

#[component]
pub fn Outlook() -> impl IntoView {
    let play = use_play();
    let fast_forward = move || {
        if let Some(passage) = play.session.change(|game| game.fast_forward(MOST_DAYS_AT_ONCE)) {
            play.open(PlayDialog::Passage(passage));
        }
    };
    view! {
        <Lazy part=HEADLINE which=() quiet=true />
        <div class="days-to-come">
            <Button label="Fast-forward" icon=Icon::Forward shortcut=Shortcut::FAST_FORWARD on_press=fast_forward />
        </div>
    }
}

#[component]
fn Headline() -> impl IntoView {
    let session = use_session();
    let report = watch_forecast(session, Depth::Headline);
    let line = move || match &*report.read() {
        Some(Ok(report)) => report.headline.clone(),
        Some(Err(_)) => "No forecast".into(),
        None => "Looking ahead…".into(),
    };
    view! {
        <Show when=move || matches!(&*report.read(), Some(Ok(report)) if report.foresees_want)>
            <HungerWarning />
        </Show>
        <a class="outlook" href=session.href(Tab::Forecast, "")>
            <Glyph icon=Icon::Chart />
            <span>{line}</span>
        </a>
    }
}
