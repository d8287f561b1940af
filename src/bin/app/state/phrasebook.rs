//! The lines to read aloud. Their file is fetched when first wanted.

use leptos::prelude::*;
use rutter::json;
use rutter::words::Phrases;

use super::App;
use crate::browser::host;

#[derive(Default)]
pub enum Phrasebook {
    #[default]
    Awaited,
    Missing,
    Here(Phrases),
}

impl Phrasebook {
    /// Fetches it unless it is here, and then runs `on_arrival`.
    pub fn fetch(app: App, on_arrival: impl FnOnce() + 'static) {
        let book = app.remembered::<Self>();
        if !matches!(*book.read_untracked(), Self::Here(_)) {
            host::fetch_text("aloud.json", move |text| {
                book.set(text.and_then(|text| json::read(&text).ok()).map_or(Self::Missing, Self::Here));
                on_arrival();
            });
        }
    }
}
