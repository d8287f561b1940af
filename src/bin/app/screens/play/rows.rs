//! One row for each character. A row follows its own memo, so a die redraws no other.

use leptos::prelude::*;
use rutter::journey::TravellerId;
use rutter::view::play::{Assignment, RowView};

use super::context::{PlayDialog, use_play};
use super::items::Items;
use crate::components::{Button, Scope, follow, follow_place};

#[component]
pub fn Rows() -> impl IntoView {
    let rows = use_play().part(|view| &view.rows);
    let characters = Memo::new(move |_| rows.read().iter().map(|row| row.who).collect::<Vec<_>>());
    let row_of = move |who| {
        let find = move || rows.read().iter().find(|row| row.who == who).cloned();
        untrack(find).map(|first| view! { <Scope><Row row=follow(first, find) /></Scope> })
    };
    view! {
        <div class="rows">
            <For each=move || characters.get() key=|who| *who children=row_of />
        </div>
    }
}

#[component]
fn Row(row: Memo<RowView>) -> impl IntoView {
    let (play, who) = (use_play(), row.read_untracked().who);
    let name = Memo::new(move |_| row.read().name.clone());
    let has_activities = !row.read_untracked().assignments.is_empty();
    let assignments = Memo::new(move |_| row.read().assignments.clone());
    view! {
        <div class="character" class:working=has_activities>
            <Button
                class="who"
                label=name
                detail=move || row.read().condition.clone()
                on_press=move || play.open(PlayDialog::Traveller(who))
            />
            <div class="jobs">
                <For each=move || 0..assignments.read().len() key=|place| *place let:place>
                    <Scope><Activity who name assignment=follow_place(assignments, place) /></Scope>
                </For>
                {(!has_activities).then(|| view! { <Foraging row /> })}
            </div>
        </div>
    }
}

#[component]
fn Foraging(row: Memo<RowView>) -> impl IntoView {
    let searches = Memo::new(move |_| row.read().searches.clone());
    view! {
        <div class="foraging">
            <For each=move || 0..searches.read().len() key=|place| *place let:place>
                <Scope>
                    <div class="flow">
                        <Items of=follow_place(searches, place) />
                    </div>
                </Scope>
            </For>
        </div>
    }
}

#[component]
fn Activity(who: TravellerId, name: Memo<String>, assignment: Memo<Assignment>) -> impl IntoView {
    let (play, place) = (use_play(), assignment.read_untracked().place);
    let activity = Memo::new(move |_| assignment.read().activity.clone());
    let label = move || activity.get().unwrap_or("Choose a job".into());
    view! {
        <div class="job">
            <Button
                class=move || if activity.read().is_some() { "task" } else { "task unset" }
                label
                spoken=move || format!("{}: {}", name.read(), label())
                on_press=move || play.open(PlayDialog::Activity(who, place))
            />
            <div class="flow">
                <Items of=move || assignment.read().items.clone() />
            </div>
        </div>
    }
}
