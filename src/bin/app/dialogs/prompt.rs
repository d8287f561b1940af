//! What the GM makes up when an outcome asks for it.

use rutter::journey::{Answer, Key};
use rutter::play::Item;
use rutter::words::Narrator;

use super::{Contents, done};
use crate::session::Session;
use crate::widgets::*;

pub fn prompt(session: Session, key: Key) -> Contents {
    let sheet = session.now();
    let given = sheet.sections.iter().flat_map(|section| &section.items).find_map(|item| match item {
        Item::Text { key: asked, text } if *asked == key => Some(text.clone()),
        _ => None,
    });
    let record = move |typed: String| session.answer(key, Answer::Text(typed.trim().into()));
    let field = notes_field("For the journal, which the players can read", &given.unwrap_or_default(), record);
    (Narrator::new(&sheet.state.setup).question(key), all([field, row([done(session, "Record it")])]))
}
