//! "From now" or "From this morning": the one question about a change that would rewrite what has been told.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use rutter::view::Labelled;
use rutter::view::course::FromWhen;

use crate::components::{Button, DialogHost, Fetched, Lazy, Modal, Part, Variant};
use crate::state::{Since, Withdrawn, use_session};

const QUESTION: Part<()> = || Box::pin(question());

/// A journey's frame has one, so it serves every screen, and lies above any other dialog.
#[component]
pub fn FromWhenHost() -> impl IntoView {
    let session = use_session();
    let app = session.app;
    // A run of edits ends with its screen or its dialog.
    Effect::watch(move || app.address.track(), move |_, _, _| session.run.set_value(None), true);
    Effect::new(move || {
        let open = app.modals.get();
        session.run.update_value(|run| _ = run.take_if(|run| run.depth > open));
    });
    let withdrawn = app.remembered::<Withdrawn>();
    Effect::watch(move || session.undecided.read().is_some(), move |_, _, _| withdrawn.notify(), false);
    on_cleanup(move || _ = session.undecided.try_set(None));
    view! {
        <DialogHost open=session.undecided let:_change>
            <Lazy part=QUESTION which=() />
        </DialogHost>
    }
}

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn question() -> Fetched<()> {
    Ok(|()| view! { <Question /> }.into_any())
}

#[component]
fn Question() -> impl IntoView {
    let session = use_session();
    let FromWhen { now, this_morning } = FromWhen::of(&session.now());
    let option = move |since: Since, Labelled { label, detail }| {
        let answer = move || {
            let change = session.undecided.write().take();
            change.into_iter().for_each(|change| change(since));
        };
        view! { <Button variant=Variant::Option label detail on_press=answer /> }
    };
    view! {
        <Modal title="From when?" title_id="question-title">
            <p>"This would change something that has already been told today."</p>
            <div class="options one-column">{option(Since::Now, now)} {option(Since::ThisMorning, this_morning)}</div>
        </Modal>
    }
}
