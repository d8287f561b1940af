//! The journal: each day as a short account, the latest first, and the ledger.

mod correct;
mod days;
mod ledger;
mod note;
mod past_roll;
mod preview;
mod reading;

use leptos::prelude::*;
use rutter::fault::Fault;
use rutter::id::Id;
use rutter::save;
use rutter::words::journal;

use self::correct::CorrectDialog;
use self::days::Days;
use self::ledger::LedgerCards;
use self::note::NoteDialog;
use self::reading::{Reading, ReadingChoices};
use crate::browser;
use crate::components::{Button, DialogHost, Icon, Scope};
use crate::editors::RecapDialog;
use crate::state::use_session;

/// A number is that of the day that it is about.
#[derive(Clone, Copy)]
enum Dialog {
    Note(u32),
    Correct(u32),
    Recap,
}

#[component]
pub fn Journal() -> impl IntoView {
    let session = use_session();
    let (reading, open) = (Reading::new(session), RwSignal::new(None));
    let found = session.view_game(move |game| reading.search(game));
    let dialog = move |dialog| match dialog {
        Dialog::Note(day) => view! { <NoteDialog reading day /> }.into_any(),
        Dialog::Correct(day) => view! { <CorrectDialog day /> }.into_any(),
        Dialog::Recap => view! { <RecapDialog /> }.into_any(),
    };
    view! {
        <div class="journal">
            <div class="journal-title">
                <h1>"Journal"</h1>
                <p class="printed">{move || format!("{}: {}", session.setup.read().name, reading.edition.get().name())}</p>
                <Exports reading open />
            </div>
            <ReadingChoices reading found />
            <Show when=move || reading.shows_ledger.get() fallback=move || view! { <Scope><Days reading found open /></Scope> }>
                <Scope><LedgerCards reading /></Scope>
            </Show>
        </div>
        <DialogHost open children=dialog />
    }
}

#[component]
fn Exports(reading: Reading, open: RwSignal<Option<Dialog>>) -> impl IntoView {
    let session = use_session();
    let download = move || {
        let edition = reading.edition.get();
        if let Some(text) = session.app.report(session.with_game(|game| journal::markdown(game, edition))) {
            session.app.download(&save::file_name(&session.now().state, &format!("{edition}.md")), &text);
        }
    };
    // The frame between lets every day be drawn first.
    let print = move || {
        reading.show_everything();
        request_animation_frame(browser::print);
    };
    view! {
        <div class="row unprinted">
            <Button label="Recap" icon=Icon::Flag on_press=move || open.set(Some(Dialog::Recap)) />
            <Button label="Save as Markdown" icon=Icon::Export on_press=download />
            <Button label="Print" icon=Icon::Scroll on_press=print />
        </div>
    }
}

/// Says why old days cannot be read, if there is a fault.
#[component]
fn Unreadable(#[prop(into)] fault: Signal<Option<Fault>>) -> impl IntoView {
    move || fault.get().map(|fault| view! { <p class="warning">{format!("Some days cannot be read: {fault}.")}</p> })
}
