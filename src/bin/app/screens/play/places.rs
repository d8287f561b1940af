//! The GM's cards for the places at hand.

use leptos::prelude::*;
use rutter::journey::{Act, Intent};
use rutter::view::play::PlaceCard;
use rutter::words::journal::past_visits;

use super::context::{PlayDialog, use_play};
use crate::components::{Button, Glyph, Icon, Scope, Variant, follow_id};
use crate::editors::LinkedNotes;

/// Those that are `at_hand` go with the halt, and the rest in the GM's column.
#[component]
pub fn PlaceCards(at_hand: bool) -> impl IntoView {
    let cards = use_play().part(|view| &view.places);
    let own = move || cards.get().into_iter().filter(move |card| card.is_at_hand == at_hand);
    view! {
        <For each=own key=|card| card.id let:first>
            <Scope><Card card=follow_id(cards, first, |card| card.id) at_hand /></Scope>
        </For>
    }
}

#[component]
fn Card(card: Memo<PlaceCard>, at_hand: bool) -> impl IntoView {
    let play = use_play();
    let session = play.session;
    let visits = RwSignal::new(None);
    // Every day of the journey is read for this, so it waits to be asked for.
    let recall = move || {
        visits.set(session.app.report(session.with_game(|game| past_visits(game.journey(), card.get_untracked().id))))
    };
    let search = move || _ = session.intend(Intent::Search(None));
    let named = move |verb: &'static str| move || format!("{verb}: {}", card.read().name);
    view! {
        <section class="panel site" aria-label=move || card.get().name>
            <h3>
                <Glyph icon=move || Icon::Site(card.read().kind) />
                <bdi>{move || card.get().name}</bdi>
            </h3>
            <p class="hint">
                {move || card.get().whereabouts}
                {move || if card.read().is_known { ". The players know of it." } else { ". Unknown to the players." }}
            </p>
            <p class="told">{move || card.get().text}</p>
            <LinkedNotes notes=move || card.get().notes on_follow=move |hex| play.open(PlayDialog::Hex(hex)) />
            <div class="row">
                // The halt has a Search of its own.
                <Show when=move || !at_hand>
                    <Button
                        label="Search"
                        spoken=named("Search")
                        icon=Icon::Search
                        disabled=move || !card.read().is_here
                        on_press=search
                    />
                </Show>
                <Button
                    label="Reveal"
                    spoken=named("Reveal")
                    icon=Icon::Eye
                    disabled=move || card.read().is_known
                    on_press=move || session.act(Act::Reveal(card.get_untracked().id))
                />
                <Button variant=Variant::Quiet label="Past visits" spoken=named("Past visits") on_press=recall />
            </div>
            <p class="hint" role="status">{visits}</p>
        </section>
    }
}
