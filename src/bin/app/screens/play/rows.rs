//! One row for each character. A row follows its own memo, so a die redraws no other.

use leptos::prelude::*;
use rutter::journey::TravellerId;
use rutter::view::play::{Assignment, RowView};

use super::context::{PlayDialog, use_play};
use super::items::Items;
use crate::components::{Button, Each, Scope, follow, gated};

#[component]
pub fn Rows() -> impl IntoView {
    let rows = use_play().part(|view| &view.rows);
    let characters = Memo::new(move |_| rows.read().iter().map(|row| row.who).collect::<Vec<_>>());
    let row_of = move |who| {
        let find = move || rows.read().iter().find(|row| row.who == who).cloned();
        untrack(find).map(|first| view! { <Scope><Row row=gated(follow(first, find)) /></Scope> })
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
    view! {
        <div class="character" class:working=has_activities>
            <Button
                class="who"
                label=name
                detail=move || row.read().condition.clone()
                on_press=move || play.open(PlayDialog::Traveller(who))
            />
            <div class="jobs">
                <Each of=move || row.read().assignments.clone() let:assignment>
                    <Activity who name assignment />
                </Each>
                <Show when=move || !has_activities>
                    <div class="foraging">
                        <Each of=move || row.read().searches.clone() let:search>
                            <div class="flow">
                                <Items of=search />
                            </div>
                        </Each>
                    </div>
                </Show>
            </div>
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
