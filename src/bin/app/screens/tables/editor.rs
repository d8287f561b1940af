//! One table's page. Each change is a tap of its own, which Undo takes back.

use leptos::prelude::*;
use rutter::fault::Fault;
use rutter::id::Id;
use rutter::view::tables::{HOW_ROWS_ARE_READ, TableView, deleting, next_row, saving};
use rutter::world::content::EncounterKind;
use rutter::world::gm_tables::{GmRow, GmTable};

use super::Warnings;
use super::uses::Uses;
use crate::components::{
    Button, Card, Icon, LinkButton, NumberField, Scope, Select, TextField, Variant, follow, named, or_none,
};
use crate::state::{Session, Tab, topic, use_session};

const ROWS_AT_ONCE: usize = 50;

fn change(session: Session, shown: Memo<TableView>, change: &dyn Fn(&mut GmTable)) {
    let mut table = GmTable::clone(&shown.read_untracked().table);
    change(&mut table);
    session.tap(saving(&session.now().state.setup.tables, table));
}

#[component]
pub fn Editor(shown: Memo<TableView>) -> impl IntoView {
    let session = use_session();
    let set_dice = move |typed: String| {
        if let Some(dice) = session.app.report(typed.parse().map_err(|cause: String| Fault::new(cause))) {
            change(session, shown, &|table| table.dice = dice);
        }
    };
    let delete = move || {
        session.tap_then(deleting(shown.get().table.id), move || session.go(Tab::Settings, topic::TABLES));
    };
    view! {
        <h1>{move || shown.read().table.name.clone()}</h1>
        <div class="row">
            <LinkButton href=session.href(Tab::Settings, topic::TABLES) icon=Icon::Die label="All tables" />
            <Button label="Delete this table" icon=Icon::Close on_press=delete />
        </div>
        <Warnings lines=move || Vec::from_iter(shown.read().before_deleting.clone()) />
        <Uses shown />
        <Card title="The table">
            <div class="row">
                <TextField
                    label="Name"
                    value=move || shown.read().table.name.clone()
                    on_change=move |name: String| change(session, shown, &|table| table.name = name.trim().into())
                />
                <TextField label="Dice" value=move || shown.read().table.dice.to_string() on_change=set_dice />
            </div>
            <div role="status">
                <Warnings lines=move || shown.read().warnings.clone() />
            </div>
            <Rows shown />
            <p class="hint">{HOW_ROWS_ARE_READ}</p>
        </Card>
    }
}

#[component]
fn Rows(shown: Memo<TableView>) -> impl IntoView {
    let session = use_session();
    let count = Memo::new(move |_| shown.read().table.rows.len());
    let wanted = RwSignal::new(0_usize);
    let first = Memo::new(move |_| wanted.get().min(count.get() - 1) / ROWS_AT_ONCE * ROWS_AT_ONCE);
    let end = move |first: usize| (first + ROWS_AT_ONCE).min(count.get());
    let on_the_page = Memo::new(move |_| first.get()..end(first.get()));
    let page = move |first: usize| (first, format!("{} to {}", first + 1, end(first)));
    let pages = move || (0..count.get()).step_by(ROWS_AT_ONCE).map(page).collect::<Vec<_>>();
    let add = move || {
        wanted.set(count.get());
        change(session, shown, &|table| table.rows.push(next_row(table)));
    };
    view! {
        <For each=move || on_the_page.get() key=|index| *index let:index>
            <Scope><Row shown index /></Scope>
        </For>
        <div class="row">
            <Button label="Add a row" icon=Icon::Plus on_press=add />
            <Show when={move || count.get() > ROWS_AT_ONCE}>
                <Select label="Rows shown" options=pages value=first on_change=move |first| wanted.set(first) />
            </Show>
        </div>
    }
}

#[component]
fn Row(shown: Memo<TableView>, index: usize) -> impl IntoView {
    let session = use_session();
    let row = follow(next_row(&shown.read_untracked().table), move || shown.read().table.rows.get(index).cloned());
    let edit = move |edit: &dyn Fn(&mut GmRow)| {
        change(session, shown, &|table| table.rows.get_mut(index).into_iter().for_each(edit));
    };
    let remove = move || change(session, shown, &|table| drop(table.rows.remove(index)));
    view! {
        <div class="row table-row" role="group" aria-label=format!("Row {}", index + 1)>
            <NumberField
                label="From"
                value=Signal::derive(move || row.read().from)
                on_change=move |from: u16| edit(&|row| (row.from, row.to) = (from, row.to.max(from)))
            />
            <NumberField
                label="To"
                value=Signal::derive(move || row.read().to)
                on_change=move |to: u16| edit(&|row| (row.from, row.to) = (row.from.min(to), to))
            />
            <span class="chance">{move || shown.read().chances.get(index).cloned()}</span>
            <TextField
                label="Result"
                value=move || row.get().text
                on_change=move |text: String| edit(&|row| row.text = text.trim().into())
            />
            <Select
                label="Kind"
                options=or_none("None", named(EncounterKind::ALL))
                value=move || row.read().kind
                on_change=move |kind| edit(&|row| row.kind = kind)
            />
            <Button variant=Variant::Square icon=Icon::Close spoken="Remove this row" on_press=remove />
        </div>
    }
}
