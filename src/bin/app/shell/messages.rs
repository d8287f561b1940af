//! What the GM should know about the open journey, and about this device.

use leptos::prelude::*;
use rutter::words::journal::regrade_notice;

use crate::browser::host;
use crate::components::{Alarm, Button, Icon, Notice};
use crate::state::{Saving, use_app, use_session};

#[component]
pub fn SavingStatus() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || session.saving.get() == Saving::Failing>
            <Alarm message="This journey is not being saved: the browser's storage is full or blocked. Play on, but \
                            export it before you close this tab.">
                <Button label="Download it now" icon=Icon::Export on_press=move || session.export() />
            </Alarm>
        </Show>
        <Show when=move || session.saving.get() == Saving::Following>
            <Notice message="This journey is being played in another tab. This one follows it.">
                <Button label="Take over" on_press=move || session.take_over() />
            </Notice>
        </Show>
    }
}

/// How today's results differ from those that were saved. The first change to the journey clears it.
#[component]
pub fn RegradeNotice() -> impl IntoView {
    let session = use_session();
    let lines = Memo::new(move |_| session.just_opened.get().then(|| session.with_game(regrade_notice)).flatten());
    let accept = move || {
        session.change(|game| {
            game.accept_results();
            Ok(())
        });
    };
    view! {
        <ShowLet some=lines let:lines>
            <div class="banner calm" role="status">
                <div class="grow">{lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</div>
                <Button label="Understood" on_press=accept />
            </div>
        </ShowLet>
    }
}

/// Updating reloads the page, so it is not offered while anything is only in memory.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    let app = use_app();
    let refused =
        move || app.complain("Another tab has a journey that is not saved. Export it and close that tab first.");
    view! {
        <Show when=move || app.device.read().update_ready && !app.has_unsaved()>
            <Notice message="A new version of Rutter is ready. It waits until you say.">
                <Button label="Update now" on_press=move || host::accept_update(refused) />
            </Notice>
        </Show>
    }
}

#[component]
pub fn InstallAdvice() -> impl IntoView {
    let app = use_app();
    view! {
        <Show when=move || app.device.read().should_install>
            <Notice message="Add Rutter to your Home Screen before you enter a campaign: tap Share, then Add to Home \
                             Screen. Safari erases a site's saves after a week without a visit, and the Home Screen \
                             app has storage of its own." />
        </Show>
    }
}
