//! Deleted journeys, and bringing them back.

use leptos::prelude::*;
use rutter::save::{self, Listing};
use rutter::words;

use crate::browser::{self, LocalStore};
use crate::legacy::widgets::*;
use crate::state::App;

pub fn name_of(listing: &Listing) -> &str {
    listing.summary.as_ref().map_or("An unreadable journey", |summary| &summary.name)
}

pub fn restore(app: App, id: &str) {
    save::take_from_bin(&mut LocalStore::open(), id);
    app.shelf.notify();
}

pub fn bin(app: App, deleted: &[&Listing], is_asking: RwSignal<bool>) -> AnyView {
    let entry = |listing: &&Listing| {
        let (id, name) = (listing.id.clone(), name_of(listing));
        let kept = format!("Kept for {}.", words::count(listing.days_left(browser::now()) as i64, "more day"));
        let back = Button::new("Restore").spoken(format!("Restore {name}")).on(move || restore(app, &id));
        block("shelved", [block("grow", [text("name", name), text("hint", kept)]), back])
    };
    let empty = move || {
        is_asking.set(false);
        app.erase_from_bin(|_| true);
    };
    // The question comes below the button, so the answer is never under the finger that asked.
    let question = when(is_asking.get(), || {
        row([
            text(
                "warning grow",
                format!("Erase {}? This cannot be undone.", words::count(deleted.len() as i64, "journey")),
            ),
            Button::new("Erase for good").on(empty),
            Button::new("Cancel").on(move || is_asking.set(false)),
        ])
    });
    let ask = Button::new("Empty the bin").on(move || is_asking.set(true));
    when(!deleted.is_empty(), || card("The bin", [all(deleted.iter().map(entry)), row([ask]), question]))
}
