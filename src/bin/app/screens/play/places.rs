//! The GM's cards for the places at hand.

use leptos::prelude::*;
use rutter::journey::{Act, Intent};
use rutter::view::play::PlaceCard;
use rutter::words::journal::past_visits;
use rutter::world::map::Hex;

use super::context::use_play;
use crate::components::{Button, DialogHost, Glyph, Icon, Scope, Variant, follow};
use crate::editors::{HexDialog, LinkedNotes};

#[component]
pub fn PlaceCards() -> impl IntoView {
    let cards = use_play().part(|view| &view.places);
    let referred_to = RwSignal::new(None);
    let on_follow = Callback::new(move |hex| referred_to.set(Some(hex)));
    let card = move |first: PlaceCard| {
        let id = first.id;
        follow(first, move || cards.read().iter().find(|card| card.id == id).cloned())
    };
    view! {
        <For each=move || cards.get() key=|card| card.id let:first>
            <Scope><Card card=card(first) on_follow /></Scope>
        </For>
        <DialogHost open=referred_to let:hex>
            <HexDialog hex on_follow />
        </DialogHost>
    }
}

#[component]
fn Card(card: Memo<PlaceCard>, on_follow: Callback<Hex>) -> impl IntoView {
    let session = use_play().session;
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
            <div class="row">
                <Button
                    label="Search"
                    spoken=named("Search")
                    icon=Icon::Search
                    disabled=move || !card.read().is_here
                    on_press=search
                />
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
            <p class="told">{move || card.get().text}</p>
            <LinkedNotes notes=move || card.get().notes on_follow />
        </section>
    }
}
