//! Now: what the day has halted for, or the evening, and what the party can do.

use leptos::prelude::*;
use rutter::journey::Intent;
use rutter::play::Game;
use rutter::view::play::{HaltOption, NextTap};
use rutter::world::map::Orientation;

use super::context::{PlayDialog, use_play};
use super::encounter::EncounterCard;
use super::panels::Tonight;
use super::places::PlaceCards;
use super::rows::RowTools;
use crate::components::{Button, Icon, Scope, Shortcut, Variant};

#[component]
pub fn Halt() -> impl IntoView {
    let play = use_play();
    let (title, met) = (play.part(|view| &view.halt.title), play.part(|view| &view.halt.met));
    let (options, advice) = (play.part(|view| &view.halt.options), play.part(|view| &view.halt.advice));
    let is_evening = play.part(|view| &view.halt.is_evening);
    // The map's orientation decides which key searches.
    let orientation = Memo::new(move |_| play.session.setup.read().orientation());
    let choices = move || options.get().into_iter().map(move |option| (option, orientation.get()));
    view! {
        <section
            class="halt"
            class:event=play.part(|view| &view.halt.is_an_event)
            class:bare=move || title.read().is_none()
            aria-label="Now"
        >
            <Show when=move || title.read().is_some()>
                <div class="halt-title">
                    <h2>{title}</h2>
                    <p class="setting">{play.part(|view| &view.halt.setting)}</p>
                </div>
            </Show>
            <div class="halt-body">
                <Show when=move || !met.read().is_empty()>
                    <Scope><EncounterCard items=met /></Scope>
                </Show>
                <Show when=move || is_evening.get()>
                    <Scope><Tonight /></Scope>
                </Show>
                <PlaceCards at_hand=true />
                <p class="hint">{advice}</p>
            </div>
            <div class="choices">
                <RowTools />
                <For each=choices key=Clone::clone let:((option, orientation))>
                    <Scope><Choice option orientation /></Scope>
                </For>
            </div>
        </section>
    }
}

#[component]
fn Choice(option: HaltOption, orientation: Orientation) -> impl IntoView {
    use HaltOption::*;
    let (play, label) = (use_play(), option.label());
    let (session, next) = (play.session, play.part(|view| &view.next));
    let (class, icon, shortcut) = match option {
        TurnAside(..) => ("aside", Some(Icon::Route), None),
        Search => ("", Some(Icon::Search), Some(Shortcut::search(orientation))),
        LoseTime => ("", Some(Icon::Clock), Some(Shortcut::LOSE_TIME)),
        Stay => ("", Some(Icon::Haven), None),
        StopHere => ("onward", None, None),
        GoOn | SleepOn => ("onward", None, Some(Shortcut::GO_ON)),
    };
    let spoken = if option == Search { "Search this hex".into() } else { label.clone() };
    let goes_on = matches!(option, GoOn | SleepOn);
    let press = move || match option {
        TurnAside(hex, _) => _ = session.intend(Intent::TurnAside(hex)),
        Search => _ = session.intend(Intent::Search(None)),
        LoseTime => play.open(PlayDialog::Hours),
        Stay => play.open(PlayDialog::Stay),
        StopHere => _ = session.change(Game::stop_here),
        GoOn => _ = session.change(Game::go_on),
        SleepOn => play.make_camp(),
    };
    view! {
        <Button
            class
            label
            spoken
            nostrip:icon=icon.map(Signal::stored)
            nostrip:shortcut=shortcut
            variant=move || if goes_on && next.get() == NextTap::AtTheHalt { Variant::Primary } else { Variant::Plain }
            on_press=press
        />
    }
}
