//! One roll table or encounter list, as text that is checked while it is typed.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::roll_table::lines::Verdict;
use rutter::rules::house::Piece;
use rutter::words;
use rutter::world::content::{DEPTH_DICE, TableId};

use super::form::Form;
use crate::legacy::widgets::*;

const MOST_PROBLEMS_SHOWN: usize = 6;

pub fn editor(form: Form, id: TableId) -> AnyView {
    let text_in = move |mut piece: Piece| piece.table(id).map(|table| table.text()).unwrap_or_default();
    let judge = move |piece: &mut Piece, typed: &str| piece.table(id).map(|table| table.rewrite(id, typed));
    let unfinished = form.draft.get_untracked().unfinished.into_iter().find(|(table, _)| *table == id);
    let shown = RwSignal::new(unfinished.map_or_else(|| text_in(form.piece()), |(_, typed)| typed));
    let verdict = RwSignal::new(judge(&mut form.piece(), &shown.get_untracked()).unwrap_or_default());
    let typed = move |typed: String| {
        form.edit(&|draft| {
            let found = judge(&mut draft.piece, &typed).unwrap_or_default();
            draft.unfinished.retain(|(table, _)| *table != id);
            draft.unfinished.extend((!found.problems.is_empty()).then(|| (id, typed.clone())));
            verdict.set(found);
        })
    };
    let reset = form.piece().original().map(text_in).map(|original| {
        Button::new("Use the original").spoken(format!("Use the original {}", id.name())).on(move || {
            shown.set(original.clone());
            typed(original.clone());
        })
    });
    let findings = live(move || findings(&verdict.read()));
    block(
        "card roll-table",
        [
            live(move || text_area(id.name(), &shown.read(), "", typed)),
            html! { <div role="status">{findings}</div> },
            hint(guidance(id)),
            row(reset),
        ],
    )
}

fn findings(verdict: &Verdict) -> AnyView {
    let problem =
        |problem: &String| block("finding warning", [glyph("warning"), text("", words::capitalised(problem))]);
    let more = verdict.problems.len().saturating_sub(MOST_PROBLEMS_SHOWN);
    let fine = format!("Ready to roll. {}", verdict.remarks.join(" "));
    all([
        when(verdict.problems.is_empty(), || block("finding", [glyph("check"), text("", fine)])),
        all(verdict.problems.iter().take(MOST_PROBLEMS_SHOWN).map(problem)),
        when(more > 0, || hint(format!("And {more} more."))),
    ])
}

fn guidance(id: TableId) -> String {
    let form = match id {
        TableId::RegionWeather => "Cover 1 to 25: the roll is a d20, and winter adds 5.",
        TableId::EncounterKinds => "Cover 1 to 20.",
        TableId::Prompts => "One idea to a line, after its kind.",
        _ => "One row to a line, on any die up to d100.",
    };
    let results = match id.results().join(", ") {
        _ if id == TableId::Terrain => format!("{DEPTH_DICE} in a result is rolled for you."),
        results if results.is_empty() => results,
        results => format!("Choose from: {results}."),
    };
    format!("{form} Type, or paste a list or spreadsheet rows. {results}")
}
