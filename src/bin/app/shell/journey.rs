//! The frame of an open journey.

use leptos::prelude::*;

use super::bar::Bar;
use super::messages::{RegradeNotice, SavingStatus, UpdateOffer};
use crate::components::{ErrorBanner, Scope};
use crate::screens::forecast::Forecast;
use crate::screens::house_rules::HouseRules;
use crate::screens::journal::Journal;
use crate::screens::map::MapScreen;
use crate::screens::party::Party;
use crate::screens::play::Play;
use crate::screens::reference::Reference;
use crate::screens::route::RouteScreen;
use crate::screens::settings::Settings;
use crate::screens::tables::Tables;
use crate::state::{Tab, topic, use_session};

#[component]
pub fn JourneyFrame() -> impl IntoView {
    let session = use_session();
    let app = session.app;
    let tab = Memo::new(move |_| app.address.read().tab());
    let is_playing = move || tab.get() == Some(Tab::Play);
    let screen = move || tab.get().map(|tab| view! { <Scope><Screen tab /></Scope> });
    view! {
        <div class="frame" class:playing=is_playing>
            <Bar current=tab />
            <main>
                <div class="messages">
                    <SavingStatus />
                    <RegradeNotice />
                    // A dialog shows the error itself.
                    <Show when=move || app.modals.get() == 0>
                        <ErrorBanner />
                    </Show>
                    <Show when=move || !is_playing()>
                        <UpdateOffer />
                    </Show>
                </div>
                {screen}
                <div class="unseen" role="status">{move || session.announcement.get()}</div>
            </main>
        </div>
    }
}

#[component]
fn Screen(tab: Tab) -> impl IntoView {
    let page = |screen: AnyView| view! { <div class="page">{screen}</div> }.into_any();
    match tab {
        Tab::Play => view! { <Play /> }.into_any(),
        Tab::Map => view! { <MapScreen /> }.into_any(),
        Tab::Party => page(view! { <Party /> }.into_any()),
        Tab::Route => page(view! { <RouteScreen /> }.into_any()),
        Tab::Forecast => page(view! { <Forecast /> }.into_any()),
        Tab::Journal => page(view! { <Journal /> }.into_any()),
        Tab::Rules => page(view! { <Reference /> }.into_any()),
        Tab::Settings => page(view! { <SettingsTab /> }.into_any()),
    }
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
