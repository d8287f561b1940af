//! Spending days in a settlement, at a site or in camp.

use leptos::prelude::*;
use rutter::journey::{Quarters, Stay};
use rutter::units::GOLD;
use rutter::view::stay::{StayView, USUAL_LENGTHS};

use crate::components::{Button, Modal, NumberField, OptionalField, Variant};
use crate::screens::play::context::{PlayDialog, use_play};

#[component]
pub fn StayDialog() -> impl IntoView {
    let play = use_play();
    let StayView { offers, start } = StayView::of(&play.session.now());
    let chosen = RwSignal::new(offers.first().map_or(Stay::new(Quarters::Camp, None), |(stay, _)| *stay));
    let (board, days) = (RwSignal::new(Stay::USUAL_BOARD), RwSignal::new(14_u16));
    let begin = move |days| {
        let stay = Stay { board: board.get_untracked(), ..chosen.get_untracked() };
        if let Some(passage) = play.session.change(|game| game.stay(stay, days)) {
            play.open(PlayDialog::Passage(passage));
        }
    };
    let offers = offers.into_iter().map(move |(stay, words)| {
        view! {
            <Button
                variant=Variant::Option
                label=words.label
                detail=words.detail
                pressed=move || chosen.get() == stay
                on_press=move || chosen.set(stay)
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
                value=Signal::derive(move || Some(board.get()[index]))
                on_change={move |copper: Option<u32>| board.write()[index] = copper.unwrap_or(0)}
            />
        }
    };
    view! {
        <Modal title="Stay">
            <div class="options one-column">{offers.collect_view()}</div>
            <div class="row">{USUAL_LENGTHS.map(length)}</div>
            <div class="row">
                <NumberField
                    label="Days"
                    value=Signal::derive(move || days.get())
                    on_change=move |typed| days.set(typed)
                />
                <Button label="Stay that long" on_press=move || begin(days.get_untracked()) />
            </div>
            <p class="hint">{start} " It stops early if anyone would go hungry, or if something needs you."</p>
            // It keeps its room, so that choosing another place moves no button.
            <div class="row" class:vacant=move || chosen.get().quarters != Quarters::Settlement>
                {price(0, "A character's day, gp")} {price(1, "An animal's day, gp")}
                <p class="hint">"An animal's rider pays, or else the first character. Purses stay on the character sheets."</p>
            </div>
        </Modal>
    }
}
