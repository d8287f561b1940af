//! The first screen: saved journeys, and the ways to start one.

mod bin;
mod library;
mod new_journey;
mod reuse;
mod row;
mod storage;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Ruleset;

use self::library::Library;
pub use self::new_journey::NewJourney;
use crate::browser::files;
use crate::components::{Button, Credit, FileField, Folded, Glyph, Icon, LinkButton, OfflineStatus, TextArea, Variant};
use crate::state::{Address, use_app};

#[component]
pub fn Home() -> impl IntoView {
    let app = use_app();
    view! {
        <div class="title">
            <Glyph icon=Icon::Rose />
            <h1>"Rutter"</h1>
            <p class="motto">"The players roll the dice. Rutter keeps the road."</p>
        </div>
        <div class="ways-in">
            {Ruleset::ALL.iter().map(|&ruleset| view! { <PlaySample ruleset /> }).collect_view()}
            <LinkButton href=Address::NewJourney.href() icon=Icon::Plus label="New journey" />
            <FileField
                label="Import"
                accept=".json,.txt,application/json,text/plain"
                on_pick=move |picked| files::read_all(picked, app.importer())
            />
        </div>
        <Library />
        <PasteBox />
        <OfflineStatus />
        <Credit />
    }
}

#[component]
fn PlaySample(ruleset: Ruleset) -> impl IntoView {
    let app = use_app();
    view! {
        <Button
            variant=Variant::Primary
            icon=Icon::Die
            label=format!("Play the {} sample", ruleset.name())
            on_press=move || app.import("The sample", Ok(ruleset.profile().sample.into()))
        />
    }
}

/// For tablets, which cannot paste into a page that has no field.
#[component]
fn PasteBox() -> impl IntoView {
    let (app, pasted) = (use_app(), RwSignal::new(String::new()));
    view! {
        <Folded summary="Paste one instead, or drop a file on this page">
            <div class="row">
                <TextArea label="A plan or a journey, as JSON" value=pasted on_input=move |typed| pasted.set(typed) />
                <Button label="Open it" on_press=move || app.import("The pasted text", Ok(pasted.get())) />
            </div>
        </Folded>
    }
}
