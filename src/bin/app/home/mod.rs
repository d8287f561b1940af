//! The first screen: saved journeys, and the ways to start one.

mod bin;
mod library;
mod new_journey;
mod reuse;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Ruleset;

pub use new_journey::new_journey;

use crate::address::Address;
use crate::app::App;
use crate::browser::files;
use crate::widgets::*;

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
        live(move || crate::messages::offline(app)),
        credit(),
    ])
}

/// For tablets, which cannot paste into a page that has no field.
fn paste_box(app: App) -> AnyView {
    let pasted = RwSignal::new(String::new());
    let open = Button::new("Open it").on(move || app.import("The pasted text", Ok(pasted.get_untracked())));
    let field = text_area("A plan or a journey, as JSON", "", "", move |typed| pasted.set(typed));
    folded("Paste one instead, or drop a file on this page", row([field, open]))
}

pub fn credit() -> AnyView {
    block(
        "credit",
        [
            hint(
                "5A follows the exploration rules on Starfox's 5A pages. The rules have been changed: each ruling is marked in the reference.",
            ),
            hint(
                "This work includes material taken from the A5E System Reference Document (A5ESRD) by EN Publishing and available at \
                 A5ESRD.com, based on Level Up: Advanced 5th Edition, available at www.levelup5e.com. The A5ESRD is licensed under the \
                 Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.",
            ),
        ],
    )
}
