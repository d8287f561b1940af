//! The first screen: saved journeys, and the ways to start one.

mod bin;
mod library;
mod new_journey;
mod reuse;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Ruleset;

pub use new_journey::new_journey;

use crate::browser::files;
use crate::components::{Credit, OfflineStatus};
use crate::legacy::widgets::*;
use crate::state::Address;
use crate::state::App;

pub fn home(app: App) -> AnyView {
    let sample = |&ruleset: &Ruleset| {
        let play = move || app.import("The sample", Ok(ruleset.profile().sample.into()));
        Button::new(&format!("Play the {} sample", ruleset.name())).icon("die").primary().on(play)
    };
    let import = move |picked| files::read_all(picked, app.importer());
    all([
        block(
            "title",
            [
                glyph("rose"),
                heading(1, "Rutter"),
                paragraph("motto", "The players roll the dice. Rutter keeps the road."),
            ],
        ),
        block(
            "ways-in",
            [
                all(Ruleset::ALL.iter().map(sample)),
                link("button", Address::NewJourney.href(), all([glyph("plus"), text("", "New journey")])),
                file_field("Import", ".json,.txt,application/json,text/plain", import),
            ],
        ),
        library::library(app),
        paste_box(app),
        html! { <OfflineStatus /><Credit /> },
    ])
}

/// For tablets, which cannot paste into a page that has no field.
fn paste_box(app: App) -> AnyView {
    let pasted = RwSignal::new(String::new());
    let open = Button::new("Open it").on(move || app.import("The pasted text", Ok(pasted.get_untracked())));
    let field = text_area("A plan or a journey, as JSON", "", "", move |typed| pasted.set(typed));
    folded("Paste one instead, or drop a file on this page", row([field, open]))
}

#[component]
pub fn Home() -> impl IntoView {
    home(crate::state::use_app())
}

#[component]
pub fn NewJourney() -> impl IntoView {
    new_journey(crate::state::use_app())
}
