//! The GM's own roll tables: pages within the Settings tab.

mod bring_in;
mod editor;
mod preview;
mod uses;

use leptos::prelude::*;
use rutter::view::tables::{self, Listed, TableView};
use rutter::world::gm_tables::GmTableId;

use self::bring_in::BringIn;
use self::editor::Editor;
use crate::components::{Card, Glyph, Icon, Scope, follow_some};
use crate::state::{Saving, Tab, topic, use_session};

/// The page that a topic names. One that names no table, as after an undo, is the list.
#[component]
pub fn Tables(topic: String) -> impl IntoView {
    let session = use_session();
    let id = topic.rsplit_once('-').and_then(|(_, id)| id.parse().ok()).map(GmTableId);
    let shown = Memo::new(move |_| TableView::of(&session.setup.read(), id?));
    view! {
        <Show when=move || shown.read().is_none()>
            <h1>"Tables"</h1>
            <Scope>
                <List />
                <BringIn />
            </Scope>
        </Show>
        <ShowLet some=follow_some(shown) let:shown>
            <Scope><Editor shown /></Scope>
        </ShowLet>
    }
}

#[component]
fn List() -> impl IntoView {
    let session = use_session();
    let listed = Memo::new(move |_| tables::list(&session.setup.read()));
    let link = move |Listed { id: GmTableId(id), name, detail }| {
        view! {
            <a class="button option" href=session.href(Tab::Settings, &format!("{}-{id}", topic::TABLES))>
                <div class="words">
                    <span class="label">{name}</span>
                    <span class="detail">{detail}</span>
                </div>
            </a>
        }
    };
    view! {
        <Show when=move || !listed.read().is_empty()>
            <Card title="In this journey">
                <Show when=move || session.saving.get() == Saving::Failing>
                    <p class="warning">
                        "The browser's storage cannot hold this journey with its tables. They work until this tab \
                         closes. Export the journey, or undo what you last added."
                    </p>
                </Show>
                <Warnings lines=Memo::new(move |_| tables::broken_calls(&session.setup.read())) />
                <div class="options">
                    {move || listed.get().into_iter().map(link).collect_view()}
                </div>
            </Card>
        </Show>
    }
}

#[component]
fn Warnings(#[prop(into)] lines: Signal<Vec<String>>) -> impl IntoView {
    // They may be in a live region, which speaks again if it is redrawn.
    let lines = Memo::new(move |_| lines.get());
    let warning = |line: String| {
        view! {
            <div class="finding warning">
                <Glyph icon=Icon::Warning />
                <span>{line}</span>
            </div>
        }
    };
    move || lines.get().into_iter().map(warning).collect_view()
}
