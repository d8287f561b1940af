//! The screens that are not in the first download: all but the first screen and Play.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;

use super::Cover;
use super::situations::{SITUATIONS, WithSituations};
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

/// A tab other than Play.
#[derive(Clone, Copy)]
pub enum LazyTab {
    Map,
    Party,
    Route,
    Forecast,
    Journal,
    Rules,
    Settings,
}

/// What can fill the window, besides the first screen and a journey's tabs.
#[derive(Clone, PartialEq)]
pub enum LazyFrame {
    NewJourney,
    TurnedRound { id: String },
    SecondWindow { id: String },
    Handout,
}

impl LazyTab {
    pub fn of(tab: Tab) -> Option<Self> {
        Some(match tab {
            Tab::Play => return None,
            Tab::Map => Self::Map,
            Tab::Party => Self::Party,
            Tab::Route => Self::Route,
            Tab::Forecast => Self::Forecast,
            Tab::Journal => Self::Journal,
            Tab::Rules => Self::Rules,
            Tab::Settings => Self::Settings,
        })
    }
}

pub const TABS: Part<LazyTab> = || Box::pin(tabs());
pub const FRAMES: Part<LazyFrame> = || Box::pin(frames());

pub fn prefetch_all() {
    prefetch(SITUATIONS);
    prefetch(play::DIALOGS);
    prefetch(TABS);
    prefetch(FRAMES);
}

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn tabs() -> Fetched<LazyTab> {
    Ok(|tab| match tab {
        LazyTab::Map => view! { <MapScreen /> }.into_any(),
        LazyTab::Party => view! { <Page><Party /></Page> }.into_any(),
        LazyTab::Route => view! { <Page><RouteScreen /></Page> }.into_any(),
        LazyTab::Forecast => view! { <Page><Forecast /></Page> }.into_any(),
        LazyTab::Journal => view! { <Page><Journal /></Page> }.into_any(),
        LazyTab::Rules => view! { <Page><Reference /></Page> }.into_any(),
        LazyTab::Settings => view! { <Page><SettingsTab /></Page> }.into_any(),
    })
}

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn frames() -> Fetched<LazyFrame> {
    Ok(|frame| match frame {
        LazyFrame::NewJourney => view! { <Cover><NewJourney /></Cover> }.into_any(),
        LazyFrame::TurnedRound { .. } => view! { <WithSituations><TurnedRound /></WithSituations> }.into_any(),
        LazyFrame::SecondWindow { id } => view! { <SecondWindow id /> }.into_any(),
        LazyFrame::Handout => view! { <Handout /> }.into_any(),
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
