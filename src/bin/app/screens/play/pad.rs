//! The pad: a physical die is one tap, and the pad moves on to the next. No keyboard opens for it.

use leptos::prelude::*;
use rutter::dice::Dice;
use rutter::view::play::{PadDie, PadView};
use rutter::words;

use super::context::{PlayDialog, use_play};
use crate::browser::host;
use crate::components::{Button, DieFaces, Glyph, Icon, WhenSome};

#[component]
pub fn Pad() -> impl IntoView {
    let play = use_play();
    let die = Memo::new(move |_| play.pad.read().die().cloned());
    let is_all_in = Memo::new(move |_| *play.pad.read() == PadView::AllIn);
    Effect::watch(move || play.target.get(), |_, _, _| host::reveal(".die.target"), false);
    view! {
        <div class="pad" class:done=is_all_in>
            <WhenSome value=die let:die>
                <PadTitle die />
            </WhenSome>
            <FacesByKind die />
            <Show when=move || *play.pad.read() == PadView::NoActivities>
                <div class="no-jobs">
                    <p class="name">"Who does what today?"</p>
                    <p class="hint">"Choose a job beside each name. Jobs carry over from day to day."</p>
                    <Button label="Help me choose" icon=Icon::Star on_press=move || play.open(PlayDialog::Suggest) />
                </div>
            </Show>
            <Show when=move || is_all_in.get()>
                <div class="all-in">
                    <Glyph icon=Icon::Camp />
                    <p class="name">"Every die is in"</p>
                    <p class="hint">"Make camp when the day is done, or tap any die to change it."</p>
                </div>
            </Show>
        </div>
    }
}

/// The faces for each kind of die are built when it is first asked for, and from then on only hidden and shown.
#[component]
fn FacesByKind(die: Memo<Option<PadDie>>) -> impl IntoView {
    let play = use_play();
    let kind = Memo::new(move |_| die.read().as_ref().map(|die| die.dice.range()));
    let kinds = Memo::new(move |known: Option<&Vec<Dice>>| {
        let mut known = known.cloned().unwrap_or_default();
        let dice = die.read().as_ref().map(|die| die.dice);
        known.extend(dice.filter(|dice| known.iter().all(|other| other.range() != dice.range())));
        known
    });
    let tap = Callback::new(move |face| {
        if let Some(die) = die.get_untracked() {
            play.enter_die(die.key, die.typed(face));
        }
    });
    view! {
        <For each=move || kinds.get() key=|dice| dice.range() let:dice>
            <div hidden=move || kind.get() != Some(dice.range())>
                <DieFaces dice shown=move || die.read().as_ref().and_then(|die| die.shown) on_tap=tap />
            </div>
        </For>
    }
}

/// What a die is for, and the app's offer to roll it.
#[component]
pub fn PadTitle(die: Memo<PadDie>) -> impl IntoView {
    let play = use_play();
    let advice = move || {
        let typing = play.typing.get().map(|digits| format!("{digits}… Type on, or press Enter"));
        die.with(|die| format!("{}: {}", words::dice(die.dice), typing.as_deref().unwrap_or(die.how)))
    };
    let is_rolled = move || die.read().shown.is_some();
    let roll = move || {
        let die = die.get_untracked();
        play.enter_die(die.key, die.rolled_by_app());
    };
    view! {
        <div class="pad-title">
            <div class="grow">
                <p class="name">{move || die.get().title}</p>
                <p class="hint">{advice}</p>
            </div>
            <Button
                label=move || if is_rolled() { "Reroll" } else { "App rolls" }
                repeatable=move || !is_rolled()
                on_press=roll
            />
        </div>
    }
}
