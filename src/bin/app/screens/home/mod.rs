//! The first screen: saved journeys, and the ways to start one.

mod bin;
mod library;
mod new_journey;
mod reuse;
mod row;
mod storage;
mod way;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Ruleset;

use self::library::Library;
pub use self::new_journey::NewJourney;
use crate::browser::{files, first_screen};
use crate::components::{Button, Credit, FileField, Folded, Icon, LinkButton, OfflineStatus, TextArea, Variant};
use crate::state::{Address, use_app};

/// It is laid out as `#loading` is in `public/index.html`, so that nothing moves when the app takes over.
#[component]
pub fn Home() -> impl IntoView {
    let app = use_app();
    view! {
        <div class="nameplate">
            <Drawn part="name" />
            <div class="ways-in">
                <LinkButton href=Address::NewJourney.href() icon=Icon::Plus label="New journey" />
                <FileField
                    label="Import"
                    accept=".json,.txt,application/json,text/plain"
                    on_pick=move |picked| files::read_all(picked, app.importer())
                />
            </div>
        </div>
        <Library />
        <Drawn part="pitch" />
        <div class="rule-sets">
            {Ruleset::ALL.iter().map(|&ruleset| view! { <PlaySample ruleset /> }).collect_view()}
        </div>
        <div class="small-print">
            <PasteBox />
            <OfflineStatus />
            <Credit />
        </div>
    }
}

#[component]
fn Drawn(part: &'static str) -> impl IntoView {
    view! { <div data-part=part inner_html=first_screen::part(part) /> }
}

#[component]
fn PlaySample(ruleset: Ruleset) -> impl IntoView {
    let app = use_app();
    view! {
        <div class="card">
            <Drawn part=ruleset.id() />
            <Button
                variant=Variant::Primary
                icon=Icon::Die
                label=format!("Play the {} sample", ruleset.name())
                on_press=move || app.play_sample(ruleset)
            />
        </div>
    }
}

/// For tablets, which cannot paste into a page that has no field.
#[component]
fn PasteBox() -> impl IntoView {
    let app = use_app();
    let pasted = app.draft::<String>("pasted-journey");
    let open = move || app.import("The pasted text", pasted.get(), move || pasted.set(String::new()));
    view! {
        <Folded summary="Paste a journey, or drop its file on this page" open=!pasted.read_untracked().is_empty()>
            <div class="row">
                <TextArea label="A plan or a journey, as JSON" value=pasted on_input=move |typed| pasted.set(typed) />
                <Button label="Open it" on_press=open />
            </div>
        </Folded>
    }
}
