//! The screens that are not in the first download: all but the first screen and Play.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;

use super::{Cover, Frame};
use crate::components::{Fetched, Part, Scope, prefetch};
use crate::screens::forecast::Forecast;
use crate::screens::home::NewJourney;
use crate::screens::house_rules::HouseRules;
use crate::screens::journal::Journal;
use crate::screens::map::MapScreen;
use crate::screens::party::Party;
use crate::screens::play;
use crate::screens::players::{Handout, SecondWindow, TurnedRound};
use crate::screens::reference::Reference;
use crate::screens::route::RouteScreen;
use crate::screens::settings::Settings;
use crate::screens::tables::Tables;
use crate::state::{Tab, topic, use_session};

pub const TABS: Part<Tab> = || Box::pin(tabs());
pub const FRAMES: Part<Frame> = || Box::pin(frames());

pub fn prefetch_all() {
    prefetch(play::DIALOGS);
    prefetch(TABS);
    prefetch(FRAMES);
}

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn tabs() -> Fetched<Tab> {
    Ok(|tab| match tab {
        Tab::Play => ().into_any(),
        Tab::Map => view! { <MapScreen /> }.into_any(),
        Tab::Party => view! { <Page><Party /></Page> }.into_any(),
        Tab::Route => view! { <Page><RouteScreen /></Page> }.into_any(),
        Tab::Forecast => view! { <Page><Forecast /></Page> }.into_any(),
        Tab::Journal => view! { <Page><Journal /></Page> }.into_any(),
        Tab::Rules => view! { <Page><Reference /></Page> }.into_any(),
        Tab::Settings => view! { <Page><SettingsTab /></Page> }.into_any(),
    })
}

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn frames() -> Fetched<Frame> {
    Ok(|frame| match frame {
        Frame::Home | Frame::Journey { .. } => ().into_any(),
        Frame::NewJourney => view! { <Cover><NewJourney /></Cover> }.into_any(),
        Frame::TurnedRound { .. } => view! { <TurnedRound /> }.into_any(),
        Frame::SecondWindow { id } => view! { <SecondWindow id /> }.into_any(),
        Frame::Handout => view! { <Handout /> }.into_any(),
    })
}

#[component]
fn Page(children: Children) -> impl IntoView {
    view! { <div class="page">{children()}</div> }
}

/// The house rules and the GM's tables are pages within the Settings tab.
#[component]
fn SettingsTab() -> impl IntoView {
    let topic = use_session().topic(Tab::Settings);
    move || match topic.get() {
        topic if topic.is_empty() => view! { <Scope><Settings /></Scope> }.into_any(),
        topic if topic.starts_with(topic::TABLES) => view! { <Scope><Tables topic /></Scope> }.into_any(),
        topic => view! { <Scope><HouseRules topic /></Scope> }.into_any(),
    }
}
