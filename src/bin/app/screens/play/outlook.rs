//! The days to come: the forecast in one line, and playing them at once.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;

use super::context::{PlayDialog, use_play};
use crate::components::{Button, Fetched, Glyph, Icon, Lazy, Part, Shortcut};
use crate::editors::HungerWarning;
use crate::state::{Depth, Tab, watch_forecast};

/// Fast-forward stops here even if nothing has happened.
const MOST_DAYS_AT_ONCE: u32 = 60;

const HUNGER: Part<()> = || Box::pin(hunger());

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn hunger() -> Fetched<()> {
    Ok(|()| view! { <HungerWarning /> }.into_any())
}

#[component]
pub fn Outlook() -> impl IntoView {
    let play = use_play();
    let session = play.session;
    let fast_forward = move || {
        if let Some(passage) = session.change(|game| game.fast_forward(MOST_DAYS_AT_ONCE)) {
            play.open(PlayDialog::Passage(passage));
        }
    };
    let report = watch_forecast(session, Depth::Headline);
    let line = move || match &*report.read() {
        Some(Ok(report)) => report.headline.clone(),
        Some(Err(_)) => "No forecast".into(),
        None => "Looking ahead…".into(),
    };
    let foresees_want = move || matches!(&*report.read(), Some(Ok(report)) if report.foresees_want);
    view! {
        <Show when=foresees_want>
            <Lazy part=HUNGER which=() />
        </Show>
        <div class="days-to-come">
            <a class="outlook" href=session.href(Tab::Forecast, "")>
                <Glyph icon=Icon::Chart />
                <span>{line}</span>
            </a>
            <Button label="Fast-forward" icon=Icon::Forward shortcut=Shortcut::FAST_FORWARD on_press=fast_forward />
        </div>
    }
}
