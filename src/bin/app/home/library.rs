//! The journeys saved in this browser.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::save::{self, Listing};

use crate::address::{Address, Tab};
use crate::app::App;
use crate::browser::LocalStore;
use crate::widgets::*;

pub fn library(app: App) -> AnyView {
    app.shelf.track();
    let listings = save::list(&LocalStore::open());
    when(!listings.is_empty(), || card("Your journeys", listings.iter().map(entry)))
}

fn entry(listing: &Listing) -> AnyView {
    match &listing.summary {
        Ok(summary) => {
            let progress = format!("{}, day {}: {}", summary.ruleset.name(), summary.day, summary.whereabouts);
            let words = all([text("name", &summary.name), text("", progress), text("hint", &summary.party)]);
            block("shelved", [link("grow", Address::journey(&listing.id, Tab::Play, "").href(), words)])
        }
        Err(fault) => block("shelved", [text("grow", fault.to_string())]),
    }
}
