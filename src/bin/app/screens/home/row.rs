//! One journey in the library.
//!
//! Nothing done to a row moves it or the rows above it: each keeps its place in the order, and its height.

use leptos::prelude::*;
use rutter::bidi::isolated_between_commas;
use rutter::id::Id;
use rutter::save::{Listing, Summary};
use rutter::words;

use super::storage::{self, name_of};
use crate::components::{Button, Icon, Scope, TextField, Variant, follow_some};
use crate::state::{Address, Tab, use_app};

/// What the rows share.
#[derive(Clone, Copy, Default)]
pub struct Rows {
    /// The journey whose name is being changed.
    renaming: RwSignal<Option<String>>,
    /// The journeys deleted since this screen opened. Their rows stay, with an Undo.
    just_deleted: RwSignal<Vec<String>>,
}

impl Rows {
    pub fn shows(self, listing: &Listing) -> bool {
        !listing.is_in_bin() || self.just_deleted.read().contains(&listing.id)
    }
}

#[component]
pub fn Row(listing: Memo<Listing>, rows: Rows) -> impl IntoView {
    let app = use_app();
    let (id, name) = (move || listing.get().id, move || name_of(&listing.read()).to_owned());
    let summary = Memo::new(move |_| listing.get().summary.ok());
    let fault = Memo::new(move |_| listing.get().summary.err());
    let is_too_full = RwSignal::new(false);
    let delete = move || {
        let id = id();
        let had_room = storage::put_in_bin(app, &id);
        is_too_full.set(!had_room);
        rows.just_deleted.write().extend(had_room.then_some(id));
    };
    let delete_button = move || {
        view! { <Button variant=Variant::Square icon=Icon::Close spoken=move || format!("Delete {}", name()) on_press=delete /> }
    };
    view! {
        <div class="coverable">
            <div class="shelved">
                <ShowLet some=follow_some(summary) let:summary>
                    <Scope><Readable listing summary rows>{delete_button()}</Readable></Scope>
                </ShowLet>
                <ShowLet some=fault let:fault>
                    <Unreadable listing why=words::capitalised(&fault.to_string()) />
                    {delete_button()}
                </ShowLet>
            </div>
            <Show when=move || listing.read().is_in_bin()>
                <div class="covering">
                    <div class="flow">
                        <Button
                            label="Undo"
                            icon=Icon::Undo
                            spoken=move || format!("Undo deleting {}", name())
                            on_press=move || storage::restore(app, &id())
                        />
                        <span>{move || format!("{} is in the bin.", name())}</span>
                    </div>
                </div>
            </Show>
        </div>
        <Show when=move || is_too_full.get()>
            <div class="banner" role="alert">
                <span class="grow">"Storage is too full to use the bin. Download your journeys before you erase one."</span>
                <Button label="Erase for good" on_press=move || storage::erase(app, &id()) />
            </div>
        </Show>
    }
}

/// The children are further buttons.
#[component]
fn Readable(listing: Memo<Listing>, summary: Memo<Summary>, rows: Rows, children: Children) -> impl IntoView {
    let app = use_app();
    let (id, name) = (move || listing.get().id, move || summary.get().name);
    let is_renaming = move || rows.renaming.get() == Some(id());
    let rename = move |name| {
        if storage::rename(app, &id(), name) {
            rows.renaming.set(None);
        }
    };
    let since_export = Memo::new(move |_| words::since_export(summary.read().day, listing.read().exported_on_day));
    view! {
        <div class="coverable">
            <JourneyLink id summary>
                <span class="hint">{since_export}</span>
            </JourneyLink>
            <Show when=is_renaming>
                <div class="covering">
                    <TextField label="New name" value=name on_change=rename />
                </div>
            </Show>
        </div>
        <div class="flow">
            <Button
                variant=Variant::Square
                icon=Icon::Pencil
                spoken=move || format!("Rename {}", name())
                on_press=move || rows.renaming.set((!is_renaming()).then(id))
            />
            <Button
                variant=Variant::Square
                icon=Icon::Plus
                spoken=move || format!("Duplicate {}", name())
                on_press=move || storage::duplicate(app, &id())
            />
            {children()}
        </div>
    }
}

#[component]
fn Unreadable(listing: Memo<Listing>, why: String) -> impl IntoView {
    let app = use_app();
    let file = move || storage::rescue_file(&listing.read().id);
    view! {
        <div class="grow">
            <span class="name">{move || name_of(&listing.read()).to_owned()}</span>
            <span class="warning">{format!("{why}. It has been left just as it was.")}</span>
        </div>
        <Button label="Rescue a copy" on_press=move || app.import("The damaged save", file(), || {}) />
        <Button
            label="Download it"
            icon=Icon::Export
            on_press=move || app.download("rutter-saved-data.json", &file())
        />
    }
}

/// A journey that is only in this tab's memory.
#[component]
pub fn UnsavedRow(id: String, summary: Summary) -> impl IntoView {
    view! {
        <div class="shelved">
            <JourneyLink id summary>
                <span class="warning">
                    "Not saved, as storage is full or blocked. Open it and export it before you close this tab."
                </span>
            </JourneyLink>
        </div>
    }
}

/// The children are its last line.
#[component]
fn JourneyLink(
    #[prop(into)] id: Signal<String>,
    #[prop(into)] summary: Signal<Summary>,
    children: Children,
) -> impl IntoView {
    let progress = move || {
        let Summary { ruleset, day, whereabouts, .. } = summary.get();
        format!("{}, day {day}: {}", ruleset.name(), isolated_between_commas(&whereabouts))
    };
    view! {
        <a class="grow" href=move || Address::journey(&id.get(), Tab::Play, "").href()>
            <span class="name">{move || summary.get().name}</span>
            <span>{progress}</span>
            <span class="hint">{move || isolated_between_commas(&summary.read().party)}</span>
            {children()}
        </a>
    }
}
