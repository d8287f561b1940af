//! Writing on a day's page. Each day has one public note and one secret one.

use leptos::prelude::*;
use rutter::journey::Entry;

use super::Unreadable;
use super::reading::Reading;
use crate::components::{DoneButton, Modal, NotesField, Scope, follow_some};
use crate::state::use_session;

#[component]
pub fn NoteDialog(reading: Reading, day: u32) -> impl IntoView {
    let session = use_session();
    let written = session.view_game(move |game| reading.with_reader(game, |reader| reader.notes(game.journey(), day)));
    let keep = move |secret| move |typed: String| session.enter(Entry::Note { day, text: typed.trim().into(), secret });
    view! {
        <Modal title=format!("Notes on day {day}")>
            <Unreadable fault=move || written.get().err() />
            <ShowLet some=follow_some(Memo::new(move |_| written.get().ok())) let:notes>
                <Scope>
                    <NotesField
                        label="Public note: the players can read it"
                        value=move || notes.read()[0].clone()
                        on_change=keep(false)
                    />
                    <NotesField
                        label="Secret note: for the GM only"
                        value=move || notes.read()[1].clone()
                        on_change=keep(true)
                    />
                    <div class="row">
                        <DoneButton label="Save the notes" />
                    </div>
                </Scope>
            </ShowLet>
        </Modal>
    }
}
