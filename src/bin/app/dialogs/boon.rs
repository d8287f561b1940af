//! Granting a boon that is owed.

use rutter::id::Id;
use rutter::journey::{Act, Entry, TravellerId};
use rutter::words::Narrator;
use rutter::world::content::Boon;

use super::{Contents, rules_link};
use crate::session::Session;
use crate::widgets::*;

pub fn boon(session: Session, who: TravellerId) -> Contents {
    let sheet = session.now();
    // A boon earned today is owed only once today's rolls are in.
    let when = sheet.time_of_day();
    let grant = move |kind| move || session.conclude(vec![Entry::Act(when, Act::GrantBoon(who, kind))]);
    let body = all([
        block("options", Boon::ALL.iter().map(|kind| Button::new(kind.name()).class("option").on(grant(Some(*kind))))),
        row([Button::new("Roll for it").icon("die").primary().on(grant(None)), rules_link(session, "boons", "Boons")]),
    ]);
    (format!("A boon for {}", Narrator::new(&sheet.state.setup).name(who)), body)
}
