//! The ledger of supplies and coin.

use leptos::prelude::*;
use rutter::words::journal::Ledger;

use super::{Reading, unreadable};
use crate::legacy::widgets::*;
use crate::state::Session;

const POSTINGS_PER_SCREEN: usize = 100;

pub fn ledger(session: Session, reading: Reading) -> AnyView {
    let ledger = match session.with_game(Ledger::of) {
        Ok(ledger) => ledger,
        Err(fault) => return unreadable(fault),
    };
    let totals = table(ledger.totals());
    let postings = live(move || {
        let most = reading.most(POSTINGS_PER_SCREEN);
        let mut rows = ledger.postings(reading.who.get(), most.saturating_add(1));
        let has_more = rows.len() - 1 > most;
        rows.truncate(most.saturating_add(1));
        all([
            if rows.len() > 1 { table(rows) } else { hint("Nothing has been gained or spent yet.") },
            when(has_more, || reading.more("Earlier entries")),
        ])
    });
    let coin = hint("Coin is what the journey has gained or cost, on top of each character sheet.");
    all([card("Totals", [totals, coin]), card("Gains and losses", [postings])])
}
