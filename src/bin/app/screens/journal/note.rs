//! Writing on a day's page. Each day has one public note and one secret one.

use rutter::journey::*;
use rutter::words::journal::Reader;

use super::unreadable;
use crate::legacy::widgets::*;
use crate::legacy::{Contents, done};
use crate::state::Session;

pub fn note(session: Session, day: u32) -> Contents {
    let title = format!("Notes on day {day}");
    let written = match session.with_game(|game| Reader::notes(game, day)) {
        Ok(written) => written,
        Err(fault) => return (title, unreadable(fault)),
    };
    let field = |label, secret: bool| {
        let keep = move |typed: String| session.enter(Entry::Note { day, text: typed.trim().into(), secret });
        notes_field(label, &written[usize::from(secret)], keep)
    };
    let body = all([
        field("Public note: the players can read it", false),
        field("Secret note: for the GM only", true),
        row([done(session, "Save the notes")]),
    ]);
    (title, body)
}
