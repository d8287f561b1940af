//! The list of the journeys in this browser.

use leptos::prelude::*;
use rutter::save::{self, Listing, Summary};
use rutter::words;

use super::bin::Bin;
use super::row::{Row, Rows, UnsavedRow};
use super::storage;
use crate::browser::host::{self, Way};
use crate::browser::{self, LocalStore};
use crate::components::{Button, Card, Icon, Scope, follow_id};
use crate::state::use_app;

#[component]
pub fn Library() -> impl IntoView {
    let (app, now, rows) = (use_app(), browser::now(), Rows::default());
    app.erase_from_bin(|listing| listing.days_left(now) == 0);
    let stored = Memo::new(move |_| {
        app.library.track();
        save::list_all(&LocalStore::open())
    });
    let unsaved = Memo::new(move |_| {
        let journeys = app.unsaved.read();
        journeys
            .iter()
            .map(|(stored, game)| (stored.id().to_owned(), Summary::of(&game.sheet().state)))
            .collect::<Vec<_>>()
    });
    // What storage has of an unsaved journey is out of date.
    let saved =
        move || stored.get().into_iter().filter(move |listing| unsaved.read().iter().all(|(id, _)| *id != listing.id));
    let listed = Memo::new(move |_| saved().filter(|listing| rows.shows(listing)).collect::<Vec<_>>());
    let deleted = Memo::new(move |_| saved().filter(Listing::is_in_bin).collect::<Vec<_>>());
    let row = move |first: Listing| {
        let listing = follow_id(listed, first, |listing| listing.id.clone());
        view! { <Scope><Row listing rows /></Scope> }
    };
    let unsaved_row = |(id, summary): (String, Summary)| view! { <UnsavedRow id summary /> };

    let space = move || {
        app.library.track();
        format!("{} of this browser's space is used.", words::percent(save::share_used(&LocalStore::open())))
    };
    let is_empty = move || unsaved.read().is_empty() && listed.read().iter().all(Listing::is_in_bin);
    let export = move |way| move || storage::export_all(app, way);
    view! {
        <Show when=move || !(unsaved.read().is_empty() && listed.read().is_empty())>
            <Scope>
                <Card title="Your journeys">
                    {move || unsaved.get().into_iter().map(unsaved_row).collect_view()}
                    <For each=move || listed.get() key=|listing| listing.id.clone() children=row />
                    <div class="shelved footer">
                        <span class="hint grow">{space}</span>
                        <Button
                            label="Download all"
                            icon=Icon::Export
                            disabled=is_empty
                            on_press=export(Way::Download)
                        />
                        <Show when=host::can_share>
                            <Button label="Share all" icon=Icon::Export disabled=is_empty on_press=export(Way::Share) />
                        </Show>
                    </div>
                </Card>
            </Scope>
        </Show>
        <Show when=move || !deleted.read().is_empty()>
            <Scope><Bin deleted /></Scope>
        </Show>
    }
}
