//! The card that an encounter is run from. Its code comes with the built-in situations.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use rutter::journey::{Handling, Response};
use rutter::view::Labelled;
use rutter::view::play::{Change, SituationView};

use super::context::{PlayDialog, use_play};
use crate::components::{Button, Fetched, Part, Scope, Select, Variant, follow_some};

pub const SITUATION: Part<()> = || Box::pin(situation());

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn situation() -> Fetched<()> {
    Ok(|()| view! { <Situation /> }.into_any())
}

#[component]
fn Situation() -> impl IntoView {
    let session = use_play().session;
    let card = session.view(SituationView::of);
    let heading = |Labelled { label, detail }| {
        view! { <p><b class="name" dir="auto">{label}</b>" "<span class="setting">{detail}</span></p> }
    };
    let line = |Labelled { label, detail }| view! { <p><b>{label}":"</b>" "{detail}</p> };
    let response = move |(response, Labelled { label, detail })| {
        view! { <Button variant=Variant::Option label detail on_press=move || _ = session.change(|game| game.respond(response)) /> }
    };
    view! {
        <div class="situation">
            {move || card.get().heading.map(heading)}
            <p class="told" dir="auto">{move || card.get().words}</p>
            {move || card.get().lines.into_iter().map(line).collect_view()}
            <div class="responses" role="group" aria-label="What the party does">
                <For each=move || card.get().responses key=|(response, words)| (*response, words.clone()) children=response />
            </div>
            <ShowLet some=follow_some(Memo::new(move |_| card.get().rollers)) let:rollers>
                <Scope>
                    <Select
                        label="Who tries"
                        options=Signal::derive(move || rollers.get().0)
                        value=Signal::derive(move || rollers.get().1)
                        on_change=move |who| _ = session.change(|game| game.handle(|handling| handling.by = Some(who)))
                    />
                </Scope>
            </ShowLet>
            <div class="changes" role="group" aria-label="Change the encounter">
                <For each=move || card.get().changes key=|change| *change let:change>
                    <ChangeButton change />
                </For>
            </div>
        </div>
    }
}

#[component]
fn ChangeButton(change: Change) -> impl IntoView {
    let play = use_play();
    let handle = move |change: &dyn Fn(&mut Handling)| _ = play.session.change(|game| game.handle(change));
    let press = move || match change {
        Change::Show => handle(&|handling| handling.shown = true),
        Change::Easier => handle(&|handling| handling.make_harder(-1)),
        Change::Harder => handle(&|handling| handling.make_harder(1)),
        Change::RollAgain => handle(&Handling::roll_again),
        Change::WaveThrough => _ = play.session.change(|game| game.respond(Response::WavedThrough)),
        Change::Improvise => play.open(PlayDialog::Improvise),
        Change::Pick => play.open(PlayDialog::PickSituation),
        Change::Edit => play.open(PlayDialog::EditSituation),
    };
    view! { <Button label=change.label() on_press=press /> }
}
