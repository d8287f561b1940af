//! Giving a past day's roll, as its die or as its total.

use leptos::prelude::*;
use rutter::dice::Dice;
use rutter::journey::{Answer, Entry, Key};
use rutter::view::play::PadTotal;

use crate::components::{Checkbox, DieFaces, Scope, TotalFaces};

#[component]
pub fn PastRoll(
    key: Key,
    dice: Dice,
    /// What to say above the die's faces.
    #[prop(optional)]
    prompt: String,
    was: Option<u16>,
    total: Option<PadTotal>,
    #[prop(into)] on_enter: Callback<Entry>,
) -> impl IntoView {
    let (shown, natural) = (RwSignal::new(was), RwSignal::new(None));
    let is_a_total = RwSignal::new(total.as_ref().is_some_and(|total| total.is_usual));
    let tap = move |face| {
        shown.set(Some(face));
        on_enter.run(Entry::Answer(key, Answer::Typed(dice, face)));
    };
    let as_a_total = move |first: PadTotal| {
        let called = RwSignal::new(first.called);
        let total = Memo::new(move |_| PadTotal { called: called.get(), ..first.clone() });
        let tap = Callback::new(move |entry: Entry| {
            if let Entry::Answer(_, Answer::Total(new)) = entry {
                called.set(Some(new));
            }
            on_enter.run(entry);
        });
        view! {
            <Checkbox label="Give their total" checked=is_a_total on_change=move |ticked| is_a_total.set(ticked) />
            <Show when=move || is_a_total.get()>
                <Scope><TotalFaces total natural on_tap=tap /></Scope>
            </Show>
        }
    };
    view! {
        {total.map(as_a_total)}
        <div hidden=is_a_total>
            <p class="hint">{prompt}</p>
            <DieFaces dice shown on_tap=tap />
        </div>
    }
}
