//! The keyboard's shortcuts, and the switch for those of one key.

use leptos::prelude::*;
use rutter::journey::profile::Mechanic;
use rutter::words;

use crate::components::{Checkbox, Modal, Shortcut, SingleKeys, TextTable};
use crate::state::use_session;

#[component]
pub fn KeysDialog() -> impl IntoView {
    let session = use_session();
    let single_keys = session.app.remembered::<SingleKeys>();
    let switch = move |on| {
        if !single_keys.write().switch(on) {
            session.app.complain("Storage is full or blocked, so they are off only until this page is closed.");
        }
    };
    let row = |shortcut: Shortcut, does: &str| vec![shortcut.in_words(), does.into()];
    let mut rows = vec![
        vec!["0 to 9".into(), "Type the die that the pad asks for. Enter ends a 1 or a 2".into()],
        row(Shortcut::ROLL, "Roll for everyone"),
        row(Shortcut::GO_ON, "Go on from a halt"),
        row(Shortcut::CAMP, "Make camp"),
        row(Shortcut::UNDO, "Undo"),
        row(Shortcut::REDO, "Redo"),
        row(Shortcut::HIDE_SECRETS, "Hide secrets. No key shows them again"),
        row(Shortcut::LOSE_TIME, "Lose time"),
        row(Shortcut::FAST_FORWARD, "Fast-forward"),
        row(Shortcut::MORE, "More"),
    ];
    if session.profile().has(Mechanic::EveningForaging) {
        rows.push(row(Shortcut::FORAGE, "Roll all foraging"));
    }
    if session.now().state.progress.is_on_the_map() {
        let orientation = session.now().state.setup.orientation();
        rows.extend(orientation.directions().map(|way| row(Shortcut::step(orientation, way), &format!("Go {way}"))));
        rows.push(row(Shortcut::search(orientation), "Search this hex"));
    }
    rows.push(row(Shortcut::LIST, "This list"));
    view! {
        <Modal title="Keyboard shortcuts">
            <Checkbox label="Use single letters and digits" checked=move || single_keys.read().0 on_change=switch />
            <TextTable rows=words::with_header(&["Key", "Does"], rows) />
            <p class="hint">"They do nothing in a field, in a dialog or in the players' view."</p>
        </Modal>
    }
}
