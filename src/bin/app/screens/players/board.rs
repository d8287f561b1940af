//! The players' screen. It is drawn from a `PlayersView` alone, so it has no secret to let slip.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::players::PlayersView;

use super::Shown;
use super::members::Members;
use super::records::{KnownPlaces, PastDays};
use super::spotlight::InTheSpotlight;
use super::strip::RouteStrip;
use crate::browser;
use crate::components::map::PlayersMap;
use crate::components::{Emblem, Glyph, Icon, Scope, follow_some};

/// The children go at the end of the masthead.
#[component]
pub fn Board(shown: Memo<Option<Arc<PlayersView>>>, children: Children) -> impl IntoView {
    let is_live = move || shown.read().as_ref().is_some_and(|shown| shown.spotlight.is_some());
    view! {
        <main class="players">
            <div class="stage" class:live=is_live>
                <div class="masthead">
                    <ShowLet some=follow_some(shown) let:shown>
                        <Scope><Today shown /></Scope>
                    </ShowLet>
                    {children()}
                </div>
                <ShowLet some=follow_some(shown) let:shown>
                    <Scope><Scene shown /></Scope>
                </ShowLet>
            </div>
            <ShowLet some=follow_some(shown) let:shown>
                <Scope>
                    <KnownPlaces shown />
                    <PastDays shown />
                </Scope>
            </ShowLet>
        </main>
    }
}

#[component]
fn Scene(shown: Shown) -> impl IntoView {
    let reminder = |text: String| view! { <p class="reminder" role="note" dir="auto">{text}</p> };
    let strip = Memo::new(move |_| shown.read().strip.clone());
    let spotlight = Memo::new(move |_| shown.read().spotlight.clone());
    let is_live = spotlight.read_untracked().is_some();
    view! {
        {move || shown.read().reminders.clone().into_iter().map(reminder).collect_view()}
        <ShowLet some=strip let:strip>
            <RouteStrip strip />
        </ShowLet>
        <div class="scene">
            <PlayersMap shown close_up=is_live />
            <ShowLet some=follow_some(spotlight) let:spotlight>
                <Scope><InTheSpotlight spotlight shown /></Scope>
            </ShowLet>
        </div>
        <Members shown />
    }
}

#[component]
fn Today(shown: Shown) -> impl IntoView {
    Effect::new(move || browser::set_title(&format!("{} · Players · Rutter", shown.read().name)));
    view! {
        <Emblem terrain=move || shown.read().look />
        <div class="grow">
            <h1>{move || shown.with(|shown| format!("Day {} · {}", shown.day, shown.region))}</h1>
            <div class="facts">
                <ShowLet some=move || shown.read().date.clone() let:date>
                    <div class="flow">
                        <Glyph icon=Icon::Book />
                        <span>{date}</span>
                    </div>
                </ShowLet>
                <div class="flow hour" hidden=move || shown.read().hour.is_empty()>
                    <Glyph icon=Icon::Clock />
                    <span>{move || shown.read().hour.clone()}</span>
                </div>
                <div class="flow">
                    <Glyph icon=move || Icon::Weather(shown.read().weather) />
                    <span>{move || shown.read().weather.name()}</span>
                </div>
                <div class="flow">
                    <Glyph icon=Icon::Route />
                    <span>{move || shown.with(|shown| format!("{}, {} pace", shown.distance, shown.pace))}</span>
                </div>
                <div class="flow">
                    <Glyph icon=Icon::Supply />
                    <span>{move || shown.read().stores.clone()}</span>
                </div>
            </div>
        </div>
    }
}
