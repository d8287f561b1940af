//! The GM's own column.

use leptos::prelude::*;
use rutter::journey::profile::Mechanic;
use rutter::words::journal;

use super::context::{PlayDialog, use_play};
use super::items::Items;
use super::outlook::Outlook;
use super::panels::Panel;
use super::places::PlaceCards;
use super::track::TrueTrack;
use crate::components::{Button, Each, Folded, Icon, IfRules, Shortcut, Variant};
use crate::editors::EndGameNight;
use crate::state::use_session;

#[component]
pub fn Secrets() -> impl IntoView {
    let play = use_play();
    let has_encounter = play.part(|view| &view.secrets.has_encounter);
    let has_tables = play.part(|view| &view.secrets.has_tables);
    let dice = play.part(|view| &view.secrets.dice);
    view! {
        <div class="secrets" class:urgent=play.part(|view| &view.secrets.has_a_card)>
            <Recap />
            <Panel title="GM only">
                <Show when=move || !has_encounter.get()>
                    <span class="result">"No encounter today"</span>
                </Show>
                <Items of=play.part(|view| &view.secrets.items) />
                <Each of=play.part(|view| &view.secrets.chases) let:chase>
                    <Button
                        variant=Variant::Quiet
                        icon=Icon::Flag
                        label=move || chase.get().1.label
                        detail=move || chase.get().1.detail
                        on_press=move || play.open(PlayDialog::Chase(chase.get().0))
                    />
                </Each>
                <Each of=play.part(|view| &view.secrets.boons_owed) let:owed>
                    <Button
                        variant=Variant::Quiet
                        icon=Icon::Star
                        label=move || owed.get().1
                        on_press=move || play.open(PlayDialog::Boon(owed.get().0))
                    />
                </Each>
                <Each of=play.part(|view| &view.secrets.reminders) let:reminder>
                    <span class="result">{reminder}</span>
                </Each>
                <Show when=move || has_tables.get()>
                    <Button label="Roll on a table" icon=Icon::Die on_press=move || play.open(PlayDialog::RollTable) />
                </Show>
                <Show when=move || !dice.read().is_empty()>
                    <Folded summary="Dice rolled for the GM">
                        <div class="flow">
                            <Items of=dice />
                        </div>
                    </Folded>
                </Show>
            </Panel>
            <PlaceCards />
            <Outlook />
            <IfRules have=Mechanic::GettingLost>
                <TrueTrack />
            </IfRules>
            <p class="hint">{move || play.session.since_export()}</p>
            <div class="row">
                <EndGameNight on_ended=move || play.open(PlayDialog::Recap) />
                <Button label="Keyboard shortcuts" shortcut=Shortcut::LIST on_press=move || play.open(PlayDialog::Keys) />
            </div>
        </div>
    }
}

/// "Previously…", from when a journey is opened until its first tap.
#[component]
fn Recap() -> impl IntoView {
    let session = use_session();
    // The journal says why, if the last days cannot be read.
    let recap = session.view_game(move |game| match session.just_opened.get() {
        true => journal::recap(game.journey()).unwrap_or_default().join(" "),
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
