//! The page around an editor's fields.

use leptos::prelude::*;
use rutter::rules::house::{Piece, Subject};
use rutter::view::house_rules::Draft;
use rutter::words;

use super::COPY_OF;
use super::activity::ActivityFields;
use super::form::{Form, Origin, use_form};
use super::region_type::RegionTypeFields;
use super::table::TableEditor;
use crate::components::{Button, Icon, LinkButton, Scope, Variant};
use crate::state::{Tab, use_session};

#[component]
pub fn Editor(origin: Origin) -> impl IntoView {
    let session = use_session();
    let title = match &origin.saved {
        Piece::RegionType(_) if origin.is_new => "New region type".to_owned(),
        Piece::Activity(_) if origin.is_new => "New activity".to_owned(),
        piece => piece.name().to_owned(),
    };
    let (subject, original) = (origin.saved.subject(), origin.saved.original(session.ruleset()));
    let can_be_deleted = !origin.is_new && subject != Subject::Tables;
    let form = Form::open(session, origin);
    provide_context(form);

    // Starting again makes the fields afresh, so that none keeps what was being typed in it.
    let started_again = Trigger::new();
    let start_again = original.map(|original| {
        let press = move || {
            form.edit(|draft| *draft = Draft::of(original.clone()));
            started_again.notify();
        };
        view! { <Button label="Start again from the original" icon=Icon::Undo on_press=press /> }
    });
    let fields = move || {
        started_again.track();
        view! { <Scope><Fields /></Scope> }
    };
    view! {
        <h1>{title}</h1>
        <SaveBar />
        <div class="row">
            <Show when=move || can_be_deleted>
                <LinkButton
                    href=session.href(Tab::Settings, &format!("{COPY_OF}{subject}"))
                    icon=Icon::Plus
                    label="Make a copy"
                />
                <Button label="Delete" icon=Icon::Close on_press=move || form.delete() />
            </Show>
            {start_again}
        </div>
        {fields}
    }
}

#[component]
fn Fields() -> impl IntoView {
    let form = use_form();
    match form.draft.get_untracked().piece {
        Piece::RegionType(first) => view! { <RegionTypeFields first /> }.into_any(),
        Piece::Activity(first) => view! { <ActivityFields first /> }.into_any(),
        Piece::Tables(_) => view! {
            <div class="cards wide">
                {form.session.profile().tables.iter().map(|&id| view! { <TableEditor id /> }).collect_view()}
            </div>
        }
        .into_any(),
    }
}

#[component]
fn SaveBar() -> impl IntoView {
    let form = use_form();
    let status = Memo::new(move |_| match form.check() {
        Err(fault) => ("warning grow", format!("{}.", words::capitalised(&fault.cause))),
        Ok(()) if form.differs(&form.draft.read().piece) => ("grow", "Not saved yet.".into()),
        Ok(()) => ("hint grow", "No changes.".into()),
    });
    view! {
        <div class="save-bar">
            <Show
                when=move || form.refusal.read().is_some()
                fallback=move || view! { <span class=move || status.read().0>{move || status.get().1}</span> }
            >
                <span class="warning grow" role="alert">{form.refusal}</span>
            </Show>
            <Button label="Cancel" on_press=move || form.leave() />
            <Button variant=Variant::Primary label="Save" icon=Icon::Check on_press=move || form.save() />
        </div>
    }
}
