//! Rolling on one of the GM's tables, and picking another row than the one that was rolled.

use leptos::prelude::*;
use rutter::journey::Entry;
use rutter::view::play::{RolledRow, RowChoice, roll_by_hand, tables_on_offer};
use rutter::words;

use crate::components::{Button, DieFaces, Icon, Modal, Select, Variant, follow, use_dialog};
use crate::state::use_session;

#[component]
pub fn RollTableDialog() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let sheet = session.now();
    let tables = sheet.state.setup.tables.clone();
    let rolled_on = |entry: &Entry| if let Entry::RollTable(id) = entry { Some(*id) } else { None };
    let latest = session.with_game(|game| game.journey().today().iter().flatten().rev().find_map(rolled_on));
    let first = latest.and_then(|id| tables.get(id)).or(tables.list.first())?.clone();
    let chosen = RwSignal::new(first.id);
    let table = follow(first, move || tables.get(chosen.get()).cloned());
    let dice = move || table.read().dice.dice;
    let roll = move |shown| {
        if let Some(tap) = session.app.report(roll_by_hand(&session.now(), &table.get_untracked(), shown)) {
            dialog.conclude(tap);
        }
    };
    let options = tables_on_offer(&sheet.state.setup);
    Some(view! {
        <Modal title="Roll on a table">
            <div class="row">
                <Select label="Table" options value=chosen on_change=move |picked| chosen.set(picked) />
                <Button variant=Variant::Primary label="App rolls" icon=Icon::Die on_press=move || roll(None) />
            </div>
            <p class="hint">
                {move || format!("Or tap what your {} came to. ", words::dice(dice()))}
                "The result goes in your journal, and not the players'."
            </p>
            <DieFaces dice shown=Signal::stored(None) on_tap=move |shown| roll(Some(shown)) />
        </Modal>
    })
}

#[component]
pub fn RowDialog(row: RolledRow) -> impl IntoView {
    let dialog = use_dialog();
    let (title, choices) = row.choices(&use_session().now())?;
    let option = move |RowChoice { words, is_rolled, pick }| {
        view! {
            <Button
                variant=Variant::Option
                label=words.label
                detail=words.detail
                pressed=is_rolled
                on_press=move || dialog.conclude(vec![pick.clone()])
            />
        }
    };
    Some(view! {
        <Modal title>
            <div class="options one-column">{choices.into_iter().map(option).collect_view()}</div>
        </Modal>
    })
}
