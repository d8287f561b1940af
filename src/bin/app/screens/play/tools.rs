//! The buttons at the foot of the screen.

use leptos::prelude::*;
use rutter::journey::profile::Mechanic;
use rutter::play::Game;

use super::context::{PlayDialog, use_play};
use crate::components::{Button, HideSecrets, Icon, IfRules, Shortcut, Variant};

/// Fast-forward stops here even if nothing has happened.
const MOST_DAYS_AT_ONCE: u32 = 60;

#[component]
pub fn Tools() -> impl IntoView {
    let play = use_play();
    let session = play.session;
    let fast_forward = move || {
        if let Some(passage) = session.change(|game| game.fast_forward(MOST_DAYS_AT_ONCE)) {
            play.open(PlayDialog::Passage(passage));
        }
    };
    let forage = move || _ = session.change(|game| game.roll_missing(|key| key.purpose.is_foraging()));
    view! {
        <div class="tools">
            <Button
                label="Lose time"
                icon=Icon::Clock
                shortcut=Shortcut::LOSE_TIME
                on_press=move || play.open(PlayDialog::Hours)
            />
            <Button label="Adjust" icon=Icon::Sliders on_press=move || play.open(PlayDialog::Adjust) />
            <IfRules have=Mechanic::Activities>
                <Button label="Suggest" icon=Icon::Star on_press=move || play.open(PlayDialog::Suggest) />
            </IfRules>
            <Button label="Fast-forward" icon=Icon::Forward shortcut=Shortcut::FAST_FORWARD on_press=fast_forward />
            <Button label="Stay" icon=Icon::Haven on_press=move || play.open(PlayDialog::Stay) />
            <Button label="More" icon=Icon::Menu shortcut=Shortcut::MORE on_press=move || play.open(PlayDialog::More) />
            <HideSecrets hidden=false />
            <IfRules have=Mechanic::EveningForaging>
                <Button label="Roll all foraging" icon=Icon::Supply shortcut=Shortcut::FORAGE on_press=forage />
            </IfRules>
        </div>
    }
}

/// The two taps of an ordinary day.
#[component]
pub fn MainActions() -> impl IntoView {
    let play = use_play();
    let is_missing_dice = play.part(|view| &view.is_missing_dice);
    let emphasis = |is_next| if is_next { Variant::Primary } else { Variant::Plain };
    let make_camp = move || {
        if let Some(passage) = play.session.change(Game::make_camp).flatten() {
            play.open(PlayDialog::Passage(passage));
        }
    };
    view! {
        <div class="actions">
            <Button
                label="Roll for everyone"
                icon=Icon::Die
                shortcut=Shortcut::ROLL
                variant=move || emphasis(is_missing_dice.get())
                on_press=move || _ = play.session.change(|game| game.roll_missing(|_| true))
            />
            <Button
                label="Make camp"
                icon=Icon::Camp
                shortcut=Shortcut::CAMP
                variant=move || emphasis(!is_missing_dice.get())
                on_press=make_camp
            />
        </div>
    }
}
