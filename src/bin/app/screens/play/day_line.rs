//! The line across the day. What is told is inked in, and what lies ahead is only dotted.

use leptos::prelude::*;
use rutter::journey::Reason;
use rutter::view::play::DayMark;

use super::context::{PlayDialog, use_play};
use super::header::percent;
use crate::components::{Button, Glyph, Icon};

#[component]
pub fn DayLine() -> impl IntoView {
    let play = use_play();
    let (hour, now) = (play.part(|view| &view.day_line.hour), play.part(|view| &view.day_line.now));
    let (pauses, marks) = (play.part(|view| &view.day_line.pauses), play.part(|view| &view.day_line.marks));
    let an_hour = play.part(|view| &view.day_line.an_hour);
    let pause = |(from, length)| view! { <span class="pause" style:left=percent(from) style:width=percent(length) /> };
    let mark = |DayMark { at, reason, words, is_a_guess }| {
        let icon = match reason {
            Reason::Encounter(_) | Reason::Outcome(_) | Reason::Meeting(_) => Icon::Warning,
            Reason::Find(_) => Icon::Eye,
            Reason::Place(_) => Icon::Home,
            Reason::Arrival => Icon::Flag,
            Reason::Called(_) | Reason::Dawn | Reason::Standstill | Reason::Dusk => Icon::Clock,
        };
        let class = if is_a_guess { "halt-mark guess" } else { "halt-mark" };
        view! { <span class=class style:left=percent(at) title=words><Glyph icon /></span> }
    };
    view! {
        <div class="day-line">
            <Button class="chip hour" label=hour detail="Call a halt" on_press=move || play.open(PlayDialog::CallHalt) />
            // The timeline and the GM's column say all of this in words.
            <div class="hours" aria-hidden="true" style:background-size=move || format!("{} 9px", percent(an_hour.get()))>
                <span class="gone" style:scale=move || format!("{} 1", percent(now.get())) />
                {move || pauses.get().into_iter().map(pause).collect_view()}
                <span class="sun" style:translate=move || percent(now.get()) />
                {move || marks.get().into_iter().map(mark).collect_view()}
            </div>
            <Glyph icon=Icon::Camp />
        </div>
    }
}

/// The GM's guess at the rest of the day.
#[component]
pub fn Ahead() -> impl IntoView {
    let ahead = use_play().part(|view| &view.ahead);
    let lines = move || {
        let ahead = ahead.get();
        let halts = ahead.halts.into_iter().map(|(time, what)| format!("{time} · {what}"));
        halts.chain(ahead.by_dusk).map(|line| view! { <p dir="auto">{line}</p> }).collect_view()
    };
    view! {
        <div class="ahead" hidden=move || ahead.read().is_empty()>
            <p class="caption">"Ahead, if they go on and the dice are fair"</p>
            {lines}
        </div>
    }
}
