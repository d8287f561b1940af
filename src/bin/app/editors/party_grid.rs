//! The party as a grid. Tab goes across a row, and Enter goes down a column.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::import::party_grid::{self, Cells, Column, Filled};
use rutter::journey::{Ruleset, Traveller};
use rutter::words;
use rutter::worker::ReadParty;
use web_sys::{ClipboardEvent, Event, FocusEvent, HtmlInputElement, KeyboardEvent};

use crate::browser::{self, host, worker};
use crate::components::{Button, Icon, Scope, follow};
use crate::state::use_app;

/// How many pastes the worker has yet to read. A form must not be sent without their rows.
#[derive(Default)]
pub struct Pastes(pub u32);

#[derive(Clone, Copy)]
struct Grid {
    ruleset: Memo<Ruleset>,
    rows: Memo<Vec<Traveller>>,
    can_grow: bool,
    on_change: Callback<(usize, Traveller)>,
    /// The id of the cell that is to have the focus, once its row has been drawn.
    wanted: RwSignal<String>,
}

fn id_of(row: usize, column: Column) -> String {
    format!("cell-{row}-{}", column.title().replace(' ', "-"))
}

impl Grid {
    /// Says why, if any of the text is not taken.
    fn fill(self, row: usize, cells: Result<Cells>) -> Option<String> {
        // A cell that is taken down while it has the focus reports once more.
        let (ruleset, rows) = (self.ruleset.try_get_untracked()?, self.rows.try_get_untracked()?);
        let rows = rows.get(row..)?;
        match cells.and_then(|cells| party_grid::fill(ruleset.profile(), rows, cells)) {
            Ok(Filled { rows, left_out }) => {
                (row..).zip(rows).for_each(|change| self.on_change.run(change));
                (!left_out.is_empty()).then(|| left_out.join(" "))
            }
            Err(fault) => Some(words::refusal(&fault)),
        }
    }

    /// A row that has no name yet is entered at its name. The row after the last is a new one.
    fn go_to(self, row: usize, column: Column) {
        let is_named = self.rows.read_untracked().get(row).map(|traveller| !traveller.name.is_empty());
        if is_named.is_none() && self.can_grow {
            self.on_change.run((row, Traveller::default()));
        }
        self.wanted.set(id_of(row, if is_named == Some(true) { column } else { Column::Name }));
    }
}

#[component]
pub fn PartyGrid(
    ruleset: Memo<Ruleset>,
    rows: Memo<Vec<Traveller>>,
    /// Takes a row's number and its new contents.
    #[prop(into)]
    on_change: Callback<(usize, Traveller)>,
    /// Whether rows can be added, and pasted.
    #[prop(optional)]
    can_grow: bool,
    /// Draws one more field for a row.
    #[prop(optional)]
    last_cell: Option<Callback<usize, AnyView>>,
) -> impl IntoView {
    let grid = Grid { ruleset, rows, can_grow, on_change, wanted: RwSignal::default() };
    Effect::new(move || browser::focus(&grid.wanted.get()));
    let draw_row = move |row: usize| {
        let traveller = follow(Traveller::default(), move || rows.read().get(row).cloned());
        let cell = move |column| view! { <Cell grid row column traveller /> };
        let cells = move || {
            let columns = party_grid::columns(ruleset.get().profile());
            view! { <Scope>{columns.into_iter().map(cell).collect_view()}</Scope> }
        };
        view! {
            <div class="grid-row" role="group" aria-label=format!("Character {}", row + 1)>
                {cells}
                {last_cell.map(|draw| draw.run(row))}
            </div>
        }
    };
    let add = move || grid.go_to(rows.with_untracked(Vec::len), Column::Name);
    view! {
        <div class="party-grid">
            <For each=move || 0..rows.read().len() key=|row| *row let:row>
                <Scope>{draw_row(row)}</Scope>
            </For>
        </div>
        <div class="flow">
            {can_grow.then(|| view! { <Button label="Add a character" icon=Icon::Plus on_press=add /> })}
            <p class="hint">
                "Tab goes across, and Enter goes down. "{move || party_grid::hint(ruleset.get().profile())}
            </p>
        </div>
    }
}

#[component]
fn Cell(grid: Grid, row: usize, column: Column, traveller: Memo<Traveller>) -> impl IntoView {
    let (complaint, pastes) = (RwSignal::new(None), use_app().remembered::<Pastes>());
    // Written only when it differs, or a change to the next cell would wipe out what is being typed in this one.
    let text = Memo::new(move |_| column.show(&traveller.read()));
    let shown = move || text.try_get().unwrap_or_default();
    let change = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        // What is no number at all has an empty value.
        let typed = if input.check_validity() { input.value() } else { "?".into() };
        if let Some(why) = grid.fill(row, Ok(Cells::one(column, &typed))) {
            complaint.try_set(Some(why));
            // A cell reports as it is left, so the press that left it would go on with the old value.
            host::cancel_press();
        }
        input.set_value(&untrack(shown));
    };
    let paste = move |event: ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if grid.can_grow && text.trim().contains(['\n', '\t']) {
            event.prevent_default();
            let request = ReadParty { ruleset: grid.ruleset.get_untracked(), from: column, text };
            pastes.write().0 += 1;
            worker::ask(request, move |cells| {
                pastes.write().0 -= 1;
                complaint.try_set(grid.fill(row, cells));
            });
        }
    };
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            grid.go_to(if event.shift_key() { row.saturating_sub(1) } else { row + 1 }, column);
        }
    };
    // Typing 5 over a 1 should not make 15.
    let select = move |event: FocusEvent| {
        if column.is_number() {
            event_target::<HtmlInputElement>(&event).select();
        }
    };
    let class = match column {
        Column::Name => "field who-cell",
        Column::Proficient => "field list-cell",
        _ => "field number-cell",
    };
    view! {
        <label class=class>
            <span class="caption">{column.heading()}</span>
            <input
                id=id_of(row, column)
                type=if column.is_number() { "number" } else { "text" }
                step=column.is_number().then_some("any")
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                aria-label=format!("{} of character {}", column.title(), row + 1)
                placeholder=move || traveller.try_with(|traveller| column.blank(traveller))
                prop:value=shown
                on:change=change
                on:input=move |_| _ = complaint.try_set(None)
                on:paste=paste
                on:keydown=key
                on:focus=select
            />
        </label>
        {move || complaint.try_get().flatten().map(|words| view! { <span class="complaint" role="alert">{words}</span> })}
    }
}
