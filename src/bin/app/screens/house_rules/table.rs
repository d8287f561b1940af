//! One roll table or encounter list, as text that is checked while it is typed.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::roll_table::lines::Verdict;
use rutter::view::house_rules::{TableText, guidance};
use rutter::words;
use rutter::world::content::TableId;

use super::form::use_form;
use crate::components::{Button, Glyph, Icon, LinkButton, TextArea};
use crate::state::{Tab, topic};

const MOST_PROBLEMS_SHOWN: usize = 6;

#[component]
pub fn TableEditor(id: TableId) -> impl IntoView {
    let form = use_form();
    let piece = form.draft.get_untracked().piece;
    let original = piece.original(form.session.ruleset()).and_then(|original| TableText::of(original, id));
    let untouched = TableText::of(piece, id).unwrap_or_default();
    let shown = Memo::new(move |_| form.draft.read().typed(id).unwrap_or(&untouched).clone());
    let write = move |text| form.edit(|draft| draft.type_table(id, text));
    let reset = original.map(|original| {
        let spoken = format!("Use the original {}", id.name());
        view! { <Button label="Use the original" spoken on_press=move || write(original.text.clone()) /> }
    });
    let own_tables = (id == TableId::Prompts).then(|| {
        let href = form.session.href(Tab::Settings, topic::TABLES);
        view! { <LinkButton href icon=Icon::Die label="Use a table with its own odds" /> }
    });
    view! {
        <div class="card roll-table">
            <TextArea label=id.name() value=move || shown.get().text on_input=write />
            <Findings verdict=Memo::new(move |_| shown.get().verdict) />
            <p class="hint">{guidance(id)}</p>
            <div class="row">{reset}{own_tables}</div>
        </div>
    }
}

#[component]
fn Findings(verdict: Memo<Verdict>) -> impl IntoView {
    let problems = Memo::new(move |_| verdict.get().problems.into_iter().take(MOST_PROBLEMS_SHOWN).collect::<Vec<_>>());
    let more = move || verdict.read().problems.len().saturating_sub(MOST_PROBLEMS_SHOWN);
    let warning = |problem: String| {
        view! {
            <div class="finding warning">
                <Glyph icon=Icon::Warning />
                <span>{words::capitalised(&problem)}</span>
            </div>
        }
    };
    view! {
        <div role="status">
            <Show when=move || problems.read().is_empty()>
                <div class="finding">
                    <Glyph icon=Icon::Check />
                    <span>{move || format!("Ready to roll. {}", verdict.read().remarks.join(" "))}</span>
                </div>
            </Show>
            {move || problems.get().into_iter().map(warning).collect_view()}
            <Show when={move || more() > 0}>
                <p class="hint">{move || format!("And {} more.", more())}</p>
            </Show>
        </div>
    }
}
