//! The ledger of supplies and coin.

use leptos::prelude::*;
use rutter::words::Rows;
use rutter::words::journal::Ledger;

use super::Unreadable;
use super::reading::{Reading, ShowMore, StillReading};
use crate::components::{Card, Scope, TextTable, follow_some};
use crate::state::use_session;

const POSTINGS_PER_SCREEN: usize = 100;

/// As much of the ledger as has been asked for.
#[derive(Clone, PartialEq)]
struct Extract {
    /// Empty until every day has been read.
    totals: Rows,
    /// Under a header.
    postings: Rows,
    has_more: bool,
}

impl Extract {
    fn of(ledger: &Ledger, reading: Reading) -> Self {
        let most = reading.most(POSTINGS_PER_SCREEN);
        let mut postings = ledger.postings(reading.who.get(), most.saturating_add(1));
        let has_more = postings.len() - 1 > most;
        postings.truncate(most.saturating_add(1));
        Self { totals: if ledger.is_complete() { ledger.totals() } else { Rows::new() }, postings, has_more }
    }
}

#[component]
pub fn LedgerCards(reading: Reading) -> impl IntoView {
    let session = use_session();
    // It comes to hold every day, so it is made once for each change to the journey, and never compared.
    let ledger = session.view_game(|game| StoredValue::new(Ledger::new(game)));
    let read = session.view_game(move |game| {
        let mut ledger = ledger.get().write_value();
        ledger.read_on(game.journey(), reading.steps())?;
        if !ledger.is_complete() {
            reading.take_another_turn();
        }
        Ok(Extract::of(&ledger, reading))
    });
    let extract = Memo::new(move |_| read.get().ok());
    view! {
        <Unreadable fault=move || read.get().err() />
        <ShowLet some=follow_some(extract) let:extract>
            <Scope>
                <Card title="Totals">
                    <StillReading when=move || extract.read().totals.is_empty() />
                    <Show when=move || !extract.read().totals.is_empty()>
                        <TextTable rows=move || extract.read().totals.clone() />
                    </Show>
                    <p class="hint">"Coin is what the journey has gained or cost, on top of each character sheet."</p>
                </Card>
                <Card title="Gains and losses">
                    <Show
                        when={move || extract.with(|extract| extract.postings.len() > 1 || extract.totals.is_empty())}
                        fallback=|| view! { <p class="hint">"Nothing has been gained or spent yet."</p> }
                    >
                        <TextTable rows=move || extract.read().postings.clone() />
                    </Show>
                    <Show when=move || extract.read().has_more>
                        <ShowMore reading label="Earlier entries" />
                    </Show>
                </Card>
            </Scope>
        </ShowLet>
    }
}
