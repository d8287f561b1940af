//! The frame of an open journey.

use leptos::prelude::*;

use super::bar::Bar;
use super::messages::{RegradeNotice, SavingStatus, UpdateOffer};
use super::parts::{LazyTab, TABS};
use super::situations::WithSituations;
use crate::components::{ErrorBanner, Lazy, Scope};
use crate::editors::FromWhenHost;
use crate::screens::play::Play;
use crate::state::{Tab, use_session};

#[component]
pub fn JourneyFrame() -> impl IntoView {
    let session = use_session();
    let app = session.app;
    let tab = Memo::new(move |_| app.address.read().tab());
    let lacks_situations = session.view(|sheet| sheet.ahead.lacks_situations);
    let is_playing = move || tab.get() == Some(Tab::Play);
    let screen = move || tab.get().map(|tab| view! { <Scope><Screen tab /></Scope> });
    view! {
        <div class="frame" class:playing=is_playing>
            <Bar current=tab />
            <main>
                <div class="messages">
                    <SavingStatus />
                    <Show when=move || !lacks_situations.get()>
                        <Scope><RegradeNotice /></Scope>
                    </Show>
                    // A dialog shows the error itself.
                    <Show when=move || app.modals.get() == 0>
                        <ErrorBanner />
                    </Show>
                    <Show when=move || !is_playing()>
                        <UpdateOffer />
                    </Show>
                </div>
                <WithSituations>{screen}</WithSituations>
                <div class="unseen" role="status">{move || session.announcement.get()}</div>
            </main>
            <FromWhenHost />
        </div>
    }
}

#[component]
fn Screen(tab: Tab) -> impl IntoView {
    match LazyTab::of(tab) {
        None => view! { <Play /> }.into_any(),
        Some(tab) => view! { <Lazy part=TABS which=tab /> }.into_any(),
    }
}
