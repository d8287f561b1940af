//! Deleted journeys, and bringing them back.

use leptos::prelude::*;
use rutter::save::Listing;
use rutter::words;

use super::storage::{self, name_of};
use crate::browser;
use crate::components::{Button, Card};
use crate::state::use_app;

#[component]
pub fn Bin(deleted: Memo<Vec<Listing>>) -> impl IntoView {
    let (app, is_asking) = (use_app(), RwSignal::new(false));
    let question =
        move || format!("Erase {}? This cannot be undone.", words::count(deleted.read().len() as i64, "journey"));
    let empty = move || {
        is_asking.set(false);
        app.erase_from_bin(|_| true);
    };
    view! {
        <Card title="The bin">
            <For each=move || deleted.get() key=|listing| listing.id.clone() let:listing>
                <DeletedRow listing />
            </For>
            <div class="row">
                <Button label="Empty the bin" on_press=move || is_asking.set(true) />
            </div>
            // The question comes below the button, so the answer is never under the finger that asked.
            <Show when=move || is_asking.get()>
                <div class="row">
                    <span class="warning grow">{question}</span>
                    <Button label="Erase for good" on_press=empty />
                    <Button label="Cancel" on_press=move || is_asking.set(false) />
                </div>
            </Show>
        </Card>
    }
}

#[component]
fn DeletedRow(listing: Listing) -> impl IntoView {
    let (app, name) = (use_app(), name_of(&listing).to_owned());
    let spoken = format!("Restore {name}");
    let kept = format!("Kept for {}.", words::count(listing.days_left(browser::now()) as i64, "more day"));
    view! {
        <div class="shelved">
            <div class="grow">
                <span class="name">{name}</span>
                <span class="hint">{kept}</span>
            </div>
            <Button label="Restore" spoken on_press=move || storage::restore(app, &listing.id) />
        </div>
    }
}
