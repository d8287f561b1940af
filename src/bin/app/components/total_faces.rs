//! A button for each total that a player is likely to call out, with ways to the rest.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Entry, Natural};
use rutter::view::play::PadTotal;
use rutter::words;

use super::Button;

const LOWEST: i16 = -24;
const HIGHEST: i16 = 97;

/// A natural 1 or 20 is tapped first, and goes in with the total.
#[component]
pub fn TotalFaces(
    total: Memo<PadTotal>,
    natural: RwSignal<Option<Natural>>,
    #[prop(into)] on_tap: Callback<Entry>,
) -> impl IntoView {
    let lowest = RwSignal::new(total.read_untracked().lowest());
    Effect::new(move || {
        let total = total.get();
        lowest.set(total.lowest());
        natural.set(total.called.and_then(|called| called.natural));
    });
    let face = move |place: i16| {
        let number = move || lowest.get() + place;
        let is_called = move || total.read().called.is_some_and(|called| called.total == number());
        view! {
            <Button
                label=move || words::decimal(number().into(), 1)
                class=move || if is_called() { "shown" } else { "" }
                repeatable=true
                on_press=move || on_tap.run(untrack(|| total.read().entry(number(), natural.get())))
            />
        }
    };
    let page = move |label: &'static str, spoken: &'static str, by: i16| {
        let is_past_the_end = move || !(LOWEST..HIGHEST).contains(&(lowest.get() + by));
        view! { <Button class="aside" label spoken disabled=is_past_the_end on_press=move || *lowest.write() += by /> }
    };
    let mark = move |&which: &Natural| {
        view! {
            <Button
                class="aside"
                label=if which == Natural::One { "Nat 1" } else { "Nat 20" }
                pressed=move || natural.get() == Some(which)
                on_press=move || natural.update(|natural| *natural = (*natural != Some(which)).then_some(which))
            />
        }
    };
    let has_naturals = Memo::new(move |_| total.read().has_naturals);
    view! {
        <p class="hint how">{move || total.get().how}</p>
        <div class="faces called" role="group" aria-label="Totals">
            {(0..PadTotal::PAGE).map(face).collect_view()}
            {page("Lower", "Lower totals", -PadTotal::PAGE)}
            {page("Higher", "Higher totals", PadTotal::PAGE)}
            <Show when=move || has_naturals.get()>{Natural::ALL.iter().map(mark).collect_view()}</Show>
        </div>
    }
}
