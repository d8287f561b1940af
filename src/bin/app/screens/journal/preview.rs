//! What a correction would change, and the two ways to make it.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::Entry;
use rutter::play::{Correction, Game, PastDay};
use rutter::view::correction::{DAYS_COMPARED, NewDie, Preview};
use rutter::words;
use rutter::words::journal::correction::RULES_HAVE_CHANGED;

use super::past_roll::PastRoll;
use crate::components::{Button, Folded, Scope, TextTable, Variant, follow_some, use_dialog};
use crate::state::use_session;

type Proposed = RwSignal<Option<Correction>>;

#[component]
pub fn Consequences(past: StoredValue<PastDay>, correction: Proposed) -> impl IntoView {
    let session = use_session();
    let outcome = Memo::new(move |_| {
        let correction = correction.get()?;
        Some(session.with_game(|game| Preview::of(game.journey(), &past.read_value(), &correction)))
    });
    let preview = Memo::new(move |_| outcome.get()?.ok());
    let fault = Memo::new(move |_| outcome.get()?.err());
    let new_die = Memo::new(move |_| preview.get()?.new_die);
    view! {
        <ShowLet some=fault let:fault>
            <p class="warning">{words::capitalised(&format!("{fault}."))}</p>
        </ShowLet>
        <ShowLet some=follow_some(preview) let:preview>
            <Scope>
                <p class="total">{move || format!("{}.", preview.read().summary)}</p>
                <ShowLet some=follow_some(new_die) let:die>
                    <Scope><AskForDie die correction /></Scope>
                </ShowLet>
                <Differences preview />
                <Ways preview correction />
            </Scope>
        </ShowLet>
    }
}

#[component]
fn AskForDie(die: Memo<NewDie>, correction: Proposed) -> impl IntoView {
    let amend = move |change: &dyn Fn(&mut Correction)| correction.write().iter_mut().for_each(change);
    let supply = move |day, entry: Entry| amend(&|correction| correction.dice.push((day, entry.clone())));
    let roll = move || {
        let NewDie { day, key, .. } = die.get();
        supply(day, Entry::Roll(vec![key]));
    };
    let faces = move |NewDie { day, key, dice, total, .. }| {
        view! { <Scope><PastRoll key dice was=None total on_enter=move |entry| supply(day, entry) /></Scope> }
    };
    view! {
        <div class="card new-dice">
            <div class="flow">
                <div class="grow">
                    <p class="name">{move || die.get().title}</p>
                    <p class="hint">{move || die.get().detail}</p>
                </div>
                <Button label="App rolls" on_press=roll />
                <Show when=move || !die.read().is_last>
                    <Button
                        label="App rolls them all"
                        on_press=move || amend(&|correction| correction.app_rolls = true)
                    />
                </Show>
            </div>
            <For each=move || [die.get()] key=|die| (die.day, die.key) children=faces />
        </div>
    }
}

#[component]
fn Differences(preview: Memo<Preview>) -> impl IntoView {
    let days = move || preview.read().differing_days;
    let with_rule_changes = Memo::new(move |_| preview.read().with_rule_changes.clone());
    view! {
        <div class="differences">
            <h3>"What would differ"</h3>
            <Show
                when={move || preview.read().today.len() > 1}
                fallback=|| view! { <p>"This morning would be just the same."</p> }
            >
                <TextTable rows=move || preview.read().today.clone() />
            </Show>
            <Show when={move || days() > 0}>
                <Folded summary=move || format!("{} would read differently", words::count(days() as u32, "day"))>
                    <TextTable rows=move || preview.read().by_day.clone() />
                    <Show when={move || days() > DAYS_COMPARED}>
                        <p class="hint">{format!("These are the first {DAYS_COMPARED}.")}</p>
                    </Show>
                </Folded>
            </Show>
            <ShowLet some=with_rule_changes let:rows>
                <p class="warning">{RULES_HAVE_CHANGED}</p>
                {(rows.len() > 1).then(|| view! { <TextTable rows /> })}
            </ShowLet>
        </div>
    }
}

#[component]
fn Ways(preview: Memo<Preview>, correction: Proposed) -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let make = move |way: fn(&mut Game, &Correction, String) -> Result| {
        let (Some(correction), summary) = (correction.get(), preview.get().summary) else { return };
        if session.change(|game| way(game, &correction, summary)).is_some() {
            dialog.dismiss();
        }
    };
    let needs_dice = move || preview.read().new_die.is_some();
    let replaying =
        move || if needs_dice() { "It needs the dice above" } else { "Later dice, choices and adjustments stay" };
    view! {
        <div class="ways">
            <Button
                variant=Variant::Option
                label="Replay from there"
                detail=move || replaying().to_owned()
                disabled=needs_dice
                on_press=move || make(Game::replay)
            />
            <Button
                variant=Variant::Option
                label="Keep the story"
                detail="The past stands, and today is adjusted"
                on_press=move || make(Game::keep_the_story)
            />
        </div>
    }
}
