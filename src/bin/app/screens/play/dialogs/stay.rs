//! Spending days in a settlement, at a site or in camp.

use leptos::prelude::*;
use rutter::journey::Quarters;
use rutter::units::GOLD;
use rutter::view::stay::{StayView, USUAL_LENGTHS};

use crate::components::{Button, Modal, NumberField, OptionalField, Variant};
use crate::screens::play::context::{PlayDialog, use_play};

#[component]
pub fn StayDialog() -> impl IntoView {
    let play = use_play();
    let StayView { offers, start } = play.session.with_game(StayView::of);
    let (stays, labels): (Vec<_>, Vec<_>) = offers.into_iter().unzip();
    let (stays, picked, days) = (RwSignal::new(stays), RwSignal::new(0), RwSignal::new(14_u16));
    // A stay in camp is always on offer, so there is one to pick.
    let chosen = Signal::derive(move || stays.read()[picked.get()]);
    let begin = move |days| {
        let stay = chosen.get_untracked();
        if let Some(passage) = play.session.change(|game| game.stay(stay, days)) {
            play.open(PlayDialog::Passage(passage));
        }
    };
    let offers = labels.into_iter().enumerate().map(move |(place, words)| {
        view! {
            <Button
                variant=Variant::Option
                label=words.label
                detail=words.detail
                pressed=move || picked.get() == place
                on_press=move || picked.set(place)
            />
        }
    });
    let length = move |(label, days): (&'static str, u16)| view! { <Button variant=Variant::Primary label on_press=move || begin(days) /> };
    let price = move |index: usize, label: &'static str| {
        view! {
            <OptionalField
                label
                one=GOLD
                blank="0"
                value=Signal::derive(move || Some(chosen.get().board[index]))
                on_change={move |copper: Option<u32>| stays.write()[picked.get_untracked()].board[index] = copper.unwrap_or(0)}
            />
        }
    };
    view! {
        <Modal title="Stay">
            <div class="options one-column">{offers.collect_view()}</div>
            <div class="row">{USUAL_LENGTHS.map(length)}</div>
            <div class="row">
                <NumberField label="Days" value=days on_change=move |typed| days.set(typed) />
                <Button label="Stay that long" on_press=move || begin(days.get_untracked()) />
            </div>
            <p class="hint">{start} " It stops early if anyone would go without, or if something needs you."</p>
            // It keeps its room, so that choosing another place moves no button.
            <div class="row" class:vacant=move || chosen.get().quarters != Quarters::Settlement>
                {price(0, "A character's day, gp")} {price(1, "An animal's day, gp")}
                <p class="hint">"An animal's rider pays, or else the first character. Purses stay on the character sheets."</p>
            </div>
        </Modal>
    }
}
