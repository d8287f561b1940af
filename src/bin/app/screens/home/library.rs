//! The list of the journeys in this browser.

use leptos::prelude::*;
use rutter::save::{self, Listing, Summary};
use rutter::words;

use super::bin::Bin;
use super::row::{Row, Rows, UnsavedRow};
use super::storage;
use crate::browser::host::{self, Way};
use crate::browser::{self, LocalStore};
use crate::components::{Button, Card, Each, Icon, Scope, follow};
use crate::state::use_app;

/// What the stingiest browser gives a site, in characters.
const BUDGET: usize = 2_500_000;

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
        let id = first.id.clone();
        let listing = follow(first, move || listed.read().iter().find(|listing| listing.id == id).cloned());
        view! { <Scope><Row listing rows /></Scope> }
    };

    let used = move || stored.read().iter().map(|listing| listing.characters).sum::<usize>();
    let space = move || format!("{} of this browser's space is used.", words::percent(used() as f64 / BUDGET as f64));
    let is_empty = move || unsaved.read().is_empty() && listed.read().iter().all(Listing::is_in_bin);
    let export = move |way| move || storage::export_all(app, way);
    view! {
        <Show when=move || !(unsaved.read().is_empty() && listed.read().is_empty())>
            <Scope>
                <Card title="Your journeys">
                    <Each of=unsaved let:journey>
                        <UnsavedRow id=move || journey.get().0 summary=move || journey.get().1 />
                    </Each>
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
