//! The GM's own column.

use leptos::prelude::*;
use rutter::journey::profile::Mechanic;
use rutter::view::Labelled;
use rutter::view::play::ItemView;
use rutter::words::journal;

use super::context::{PlayDialog, use_play};
use super::day_line::Ahead;
use super::items::Items;
use super::outlook::Outlook;
use super::panels::Panel;
use super::places::PlaceCards;
use super::track::TRACK;
use crate::browser;
use crate::components::{Button, Icon, IfRules, Lazy, Scope, Shortcut, Variant};
use crate::editors::EndGameNight;
use crate::state::use_session;

#[component]
pub fn Secrets() -> impl IntoView {
    let play = use_play();
    let has_encounter = play.part(|view| &view.secrets.has_encounter);
    let has_tables = play.part(|view| &view.secrets.has_tables);
    let dice = play.part(|view| &view.secrets.dice);
    let (chases, boons_owed) = (play.part(|view| &view.secrets.chases), play.part(|view| &view.secrets.boons_owed));
    let reminders = play.part(|view| &view.secrets.reminders);
    let chase = move |(side, Labelled { label, detail })| {
        let open = move || play.open(PlayDialog::Chase(side));
        view! { <Button variant=Variant::Quiet icon=Icon::Flag label detail on_press=open /> }
    };
    let boon = move |(who, label): (_, String)| {
        let open = move || play.open(PlayDialog::Boon(who));
        view! { <Button variant=Variant::Quiet icon=Icon::Star label on_press=open /> }
    };
    let reminder = |words: String| view! { <span class="result">{words}</span> };
    view! {
        <div class="secrets" class:urgent=play.part(|view| &view.secrets.has_a_card)>
            <Recap />
            <Panel title="GM only">
                <Show when=move || !has_encounter.get()>
                    <span class="result">"No encounter today"</span>
                </Show>
                <Ahead />
                <Items of=play.part(|view| &view.secrets.items) />
                {move || chases.get().into_iter().map(chase).collect_view()}
                {move || boons_owed.get().into_iter().map(boon).collect_view()}
                {move || reminders.get().into_iter().map(reminder).collect_view()}
                <Show when=move || has_tables.get()>
                    <Button label="Roll on a table" icon=Icon::Die on_press=move || play.open(PlayDialog::RollTable) />
                </Show>
                <Show when=move || !dice.read().is_empty()>
                    <Scope><GmsDice dice /></Scope>
                </Show>
            </Panel>
            <PlaceCards at_hand=false />
            <Outlook />
            <IfRules have=Mechanic::GettingLost>
                <Lazy part=TRACK which=() quiet=true />
            </IfRules>
            <p class="hint">{move || play.session.since_export()}</p>
            <div class="row">
                <EndGameNight on_ended=move || play.open(PlayDialog::Recap) />
                <Button label="Keyboard shortcuts" shortcut=Shortcut::LIST on_press=move || play.open(PlayDialog::Keys) />
            </div>
        </div>
    }
}

/// Most days nobody looks at these, so they are drawn only while they are unfolded.
#[component]
fn GmsDice(dice: Memo<Vec<ItemView>>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <details on:toggle=move |event| is_open.set(browser::is_unfolded(&event))>
            <summary>"Dice rolled for the GM"</summary>
            <div class="flow">
                <Items of=move || if is_open.get() { dice.get() } else { Vec::new() } />
            </div>
        </details>
    }
}

/// "Previously…", from when a journey is opened until its first tap. It unpacks many days, so the sheet comes first.
#[component]
fn Recap() -> impl IntoView {
    let session = use_session();
    // The journal says why, if the last days cannot be read.
    let recap = session.view_game(move |game| match session.just_opened.get() && session.app.has_painted.get() {
        true => journal::recap(game).unwrap_or_default().join(" "),
        false => String::new(),
    });
    view! {
        <Show when=move || !recap.read().is_empty()>
            <div class="panel recap">
                <h2>"Previously…"</h2>
                <p>{recap}</p>
            </div>
        </Show>
    }
}
