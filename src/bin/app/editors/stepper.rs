//! A number with a button on each side. Each tap is one adjustment.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Act, Tally};
use rutter::view::adjust::CounterView;

use crate::components::{Button, Variant};
use crate::state::use_session;

#[component]
pub fn Stepper(tally: Tally) -> impl IntoView {
    let session = use_session();
    let counter = session.view(move |sheet| CounterView::of(&sheet.state, tally));
    let step = move |sign: &'static str, words: &'static str, units: i64| {
        view! {
            <Button
                variant=Variant::Square
                label=sign
                spoken=move || format!("{}: {words}", counter.read().name)
                on_press=move || {
                    let by = units * counter.read_untracked().one;
                    session.act(Act::Adjust { tally, by, note: String::new() });
                }
            />
        }
    };
    view! {
        <div class="field">
            <span class="caption">{tally.stat.name()}</span>
            <div class="stepper">
                {step("−", "one less", -1)}
                <span class="total">{move || counter.get().amount}</span>
                {step("+", "one more", 1)}
            </div>
        </div>
    }
}
