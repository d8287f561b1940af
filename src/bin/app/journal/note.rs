//! Writing on a day's page. Each day has one public note and one secret one.

use leptos::prelude::*;
use rutter::journey::*;
use rutter::words::journal::Reader;

use super::unreadable;
use crate::dialogs::Contents;
use crate::session::Session;
use crate::widgets::*;

pub fn note(session: Session, day: u32) -> Contents {
    let title = format!("Notes on day {day}");
    let written = match session.with_game(|game| Reader::notes(game, day)) {
        Ok(written) => written,
        Err(fault) => return (title, unreadable(fault)),
    };
    let typed = written.clone().map(RwSignal::new);
    let field = |label, note: RwSignal<String>| text_area(label, &note.get_untracked(), "", move |text| note.set(text));
    let keep = move || {
        let change = |secret: bool| {
            let text = typed[usize::from(secret)].get_untracked().trim().to_owned();
            (text != written[usize::from(secret)]).then_some(Entry::Note { day, text, secret })
        };
        let tap: Tap = [false, true].into_iter().filter_map(change).collect();
        if tap.is_empty() { session.dialog.set(None) } else { session.conclude(tap) }
    };
    let body = all([
        field("Public note: the players can read it", typed[0]),
        field("Secret note: for the GM only", typed[1]),
        row([Button::new("Save the notes").primary().on(keep)]),
    ]);
    (title, body)
}
