//! One table that has been read and not yet added: its questions, what is wrong with it, and each row's chance.

use leptos::prelude::*;
use rutter::import::tables::{Found, Question};
use rutter::view::tables::{in_brief, preview, warnings};

use super::Warnings;
use crate::components::{Button, Card, Scope, TextTable, follow_place};

/// The rest show their rows when asked, since there may be hundreds.
const SHOWN_AT_FIRST: usize = 12;

#[component]
pub fn Preview(place: usize, found: Memo<Found>, answer: Callback<(String, usize)>) -> impl IntoView {
    let shows_rows = RwSignal::new(place < SHOWN_AT_FIRST);
    let is_settled = move || found.read().notes.open_questions().next().is_none();
    let show_rows = move || view! { <Button label="Show its rows" on_press=move || shows_rows.set(true) /> };
    let questions = Memo::new(move |_| found.read().notes.questions.clone());
    view! {
        <Card title=move || found.read().table.name.clone()>
            <For each=move || 0..questions.read().len() key=|index| *index let:index>
                <Scope><Asked question=follow_place(questions, index) answer /></Scope>
            </For>
            <Warnings lines=move || warnings(&found.read().notes) />
            <Show when=is_settled>
                <p class="hint">
                    {move || format!("{}. {}", in_brief(&found.read().table), found.read().notes.remarks.join(" "))}
                </p>
                <Show when=move || shows_rows.get() fallback=show_rows>
                    <div class="chances">
                        <TextTable rows=move || preview(&found.read().table) />
                    </div>
                </Show>
            </Show>
        </Card>
    }
}

#[component]
fn Asked(question: Memo<Question>, answer: Callback<(String, usize)>) -> impl IntoView {
    let choices = move || question.get().choices.into_iter().enumerate();
    let button = move |(choice, label): (usize, String)| {
        view! {
            <Button
                label
                pressed=move || question.read().answer == Some(choice)
                on_press=move || answer.run((question.get().id, choice))
            />
        }
    };
    view! {
        <div class="asked" role="group" aria-label=move || question.get().text>
            <p>{move || question.get().text}</p>
            <div class="row">
                <For each=choices key=|choice| choice.clone() children=button />
            </div>
        </div>
    }
}
