//! The ledger of supplies and coin.

use leptos::prelude::*;
use rutter::words::Rows;
use rutter::words::journal::Ledger;

use super::Unreadable;
use super::reading::{Reading, ShowMore};
use crate::components::{Card, TextTable, WhenSome};
use crate::state::use_session;

const POSTINGS_PER_SCREEN: usize = 100;

/// As much of the ledger as has been asked for.
#[derive(Clone, PartialEq)]
struct Extract {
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
        Self { totals: ledger.totals(), postings, has_more }
    }
}

#[component]
pub fn LedgerCards(reading: Reading) -> impl IntoView {
    // It reads every day, so it is made once for each change to the journey, and never compared.
    let ledger = use_session().view_game(|game| Ledger::of(game).map(StoredValue::new));
    let extract = Memo::new(move |_| Some(Extract::of(&ledger.get().ok()?.read_value(), reading)));
    view! {
        <Unreadable fault=move || ledger.get().err() />
        <WhenSome value=extract let:extract>
            <Card title="Totals">
                <TextTable rows=move || extract.read().totals.clone() />
                <p class="hint">"Coin is what the journey has gained or cost, on top of each character sheet."</p>
            </Card>
            <Card title="Gains and losses">
                <Show
                    when={move || extract.read().postings.len() > 1}
                    fallback=|| view! { <p class="hint">"Nothing has been gained or spent yet."</p> }
                >
                    <TextTable rows=move || extract.read().postings.clone() />
                </Show>
                <Show when=move || extract.read().has_more>
                    <ShowMore reading label="Earlier entries" />
                </Show>
            </Card>
        </WhenSome>
    }
}
