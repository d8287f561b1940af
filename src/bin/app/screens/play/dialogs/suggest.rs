//! Letting the app choose everybody's activity.

use leptos::prelude::*;
use rutter::forecast::advice::{Aim, Suggestion, take_up};
use rutter::id::Id;
use rutter::view::activities;
use rutter::worker::Suggest;

use crate::components::{Button, Modal, Segmented, TextTable, Variant, named, use_dialog};
use crate::state::use_session;

#[component]
pub fn SuggestDialog() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let (aim, answer) = (RwSignal::new(Aim::Arrive), RwSignal::new(None::<Vec<Suggestion>>));
    Effect::new(move || session.ask(Suggest(session.moment(), aim.get()), answer));
    let suggestions = move || answer.get().unwrap_or_default();
    view! {
        <Modal title="Suggested jobs">
            <Segmented label="Aim" options=named(Aim::ALL) value=aim on_change=move |picked| aim.set(picked) />
            <Show when=move || answer.read().is_some() fallback=|| view! { <p class="hint">"Weighing every job…"</p> }>
                <TextTable rows=move || activities::suggestion_table(&session.now().state.setup, &suggestions()) />
                <div class="row">
                    <Button
                        variant=Variant::Primary
                        label="Use these jobs"
                        on_press=move || dialog.conclude(take_up(&suggestions()))
                    />
                    <p class="hint">"These suit today. Ask again when the ground changes."</p>
                </div>
            </Show>
        </Modal>
    }
}
