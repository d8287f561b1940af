//! What the GM makes up when an outcome asks for it.

use leptos::prelude::*;
use rutter::journey::Answer;
use rutter::view::play::PromptView;

use crate::components::{DoneButton, Modal, NotesField};
use crate::state::use_session;

#[component]
pub fn PromptDialog(prompt: PromptView) -> impl IntoView {
    let session = use_session();
    let PromptView { key, question, text } = prompt;
    view! {
        <Modal title=question>
            <NotesField
                label="For the journal, which the players can read"
                value=text
                on_change=move |typed: String| session.answer(key, Answer::Text(typed.trim().into()))
            />
            <div class="row">
                <DoneButton label="Record it" />
            </div>
        </Modal>
    }
}
