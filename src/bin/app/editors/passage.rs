//! What happened while the app was playing.

use leptos::prelude::*;
use rutter::play::Passage;
use rutter::view::passage::PassageView;
use rutter::view::stay::RestockView;

use super::{CharacterSelect, first_character};
use crate::components::{Bullets, Button, Icon, LinkButton, Modal, NumberField, Variant, use_dialog};
use crate::state::{Tab, use_session};

#[component]
pub fn PassageDialog(passage: Passage) -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let PassageView { title, reason, summary, today, can_restock } =
        session.with_game(|game| PassageView::of(game, passage));
    let rest = match summary {
        Some(lines) => view! {
            <Bullets lines />
            {can_restock.then(|| view! { <Restock /> })}
            <div class="row">
                <Button variant=Variant::Primary label="Play on" on_press=move || dialog.dismiss() />
                <LinkButton href=session.href(Tab::Journal, "") label="Read each day" />
                <p class="hint">"One Undo takes all of it back."</p>
            </div>
        }
        .into_any(),
        None => view! {
            <p class="hint">{today}</p>
            <div class="row">
                <Button variant=Variant::Primary label="Back to today" on_press=move || dialog.dismiss() />
            </div>
        }
        .into_any(),
    };
    view! {
        <Modal title>
            <p class="name">{reason}</p>
            {rest}
        </Modal>
    }
}

#[component]
pub fn Restock() -> impl IntoView {
    let session = use_session();
    let who = first_character();
    let nights = RwSignal::new(7_u16);
    let offer = session.view(move |sheet| RestockView::of(sheet, who.get(), nights.get()));
    view! {
        <h3>"Restock"</h3>
        <div class="row">
            <NumberField label="Nights to carry" value=nights on_change=move |typed| nights.set(typed) />
            <CharacterSelect label="Who pays" who />
            <Button
                label="Restock"
                icon=Icon::Coin
                disabled=move || offer.read().tap.is_empty()
                on_press=move || session.tap(offer.get_untracked().tap)
            />
        </div>
        <p role="status">{move || offer.get().bill}</p>
    }
}
