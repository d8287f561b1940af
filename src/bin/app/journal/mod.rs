//! The journal: each day as a short account, the latest first.

use leptos::prelude::*;
use rutter::journey::*;
use rutter::words::journal::{self, Account};
use rutter::words::{self, Narrator};

use crate::play::weather_glyph;
use crate::session::Session;
use crate::widgets::*;

pub fn journal(session: Session) -> AnyView {
    // How many volumes back to read. Older ones stay packed until they are asked for.
    let depth = RwSignal::new(2);
    all([heading(1, "Journal"), live(move || days(session, depth))])
}

fn days(session: Session, depth: RwSignal<usize>) -> AnyView {
    session.sheet.track();
    let journey = session.with_game(|game| game.journey().clone());
    let volumes = journey.history().len() / DAYS_PER_VOLUME + 1;
    let mut pages = Vec::new();
    for volume in volumes.saturating_sub(depth.get())..volumes {
        if let Err(fault) = journal::for_each_day(&journey, volume, &mut |dawn, day| pages.push(page(dawn, day))) {
            pages.push(hint(format!("Some days cannot be read: {fault}.")));
        }
    }
    all([
        when(pages.is_empty(), || hint("The first page is written when the party makes camp.")),
        all(pages.into_iter().rev()),
        when(depth.get() < volumes, || Button::new("Earlier days").on(move || *depth.write() += 1)),
    ])
}

fn page(dawn: &State, day: &Day) -> AnyView {
    let account: Account = journal::account(dawn, day);
    let setup = dawn.clone().edited(&day.taps).setup;
    let dice = words::dice_table(Narrator::new(&setup), &day.facts);
    block(
        "card entry",
        [
            row([glyph(weather_glyph(account.weather)), heading(2, &account.heading())]),
            bullets(account.lines.iter().map(|line| text("", format!("{}.", line.text.trim_end_matches('.'))))),
            folded("Dice", table(dice)),
        ],
    )
}
