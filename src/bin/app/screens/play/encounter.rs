//! What the party has met, with all that running it takes.

use leptos::prelude::*;
use rutter::view::play::{EncounterView, ItemView, RolledRow};

use super::context::{PlayDialog, use_play};
use super::items::Items;
use super::situation::SITUATION;
use crate::components::{Button, Lazy};

/// The encounter that the day has halted for, and the dice and choices that follow from it.
#[component]
pub fn EncounterCard(items: Memo<Vec<ItemView>>) -> impl IntoView {
    let has_an_encounter = use_play().part(|view| &view.halt.has_an_encounter);
    view! {
        <Show when=move || has_an_encounter.get()>
            <Lazy part=SITUATION which=() />
        </Show>
        <div class="flow met">
            <Items of=items />
        </div>
    }
}

/// Its words, here or in the GM's column.
#[component]
pub fn Encounter(encounter: Memo<EncounterView>) -> impl IntoView {
    let play = use_play();
    let session = play.session;
    let reroll = move |row: RolledRow| row.reroll(&session.now()).into_iter().for_each(|entry| session.enter(entry));
    view! {
        <div class="encounter">
            <p class="name">{move || encounter.get().card.title}</p>
            {move || encounter.get().card.details.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            <ShowLet some=Memo::new(move |_| encounter.read().row) let:row>
                <div class="flow">
                    <Button label="Roll again" on_press=move || reroll(row) />
                    <Button label="Pick a row" on_press=move || play.open(PlayDialog::Row(row)) />
                </div>
            </ShowLet>
        </div>
    }
}
