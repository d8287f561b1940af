//! The GM's own roll tables: pages within the Settings tab.

mod bring_in;
mod editor;
mod preview;
mod uses;

use leptos::prelude::*;
use rutter::view::tables::{self, TableView};
use rutter::world::gm_tables::GmTableId;

use self::bring_in::BringIn;
use self::editor::Editor;
use crate::components::{Card, Each, Glyph, Icon, WhenSome};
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
            <List />
            <BringIn />
        </Show>
        <WhenSome value=shown let:shown>
            <Editor shown />
        </WhenSome>
    }
}

#[component]
fn List() -> impl IntoView {
    let session = use_session();
    let listed = Memo::new(move |_| tables::list(&session.setup.read()));
    let href = move |GmTableId(id)| session.href(Tab::Settings, &format!("{}-{id}", topic::TABLES));
    view! {
        <Show when=move || !listed.read().is_empty()>
            <Card title="In this journey">
                <Show when=move || session.saving.get() == Saving::Failing>
                    <p class="warning">
                        "The browser's storage cannot hold this journey with its tables. They work until this tab \
                         closes. Export the journey, or undo what you last added."
                    </p>
                </Show>
                <div class="options">
                    <Each of=listed let:table>
                        <a class="button option" href=move || href(table.read().id)>
                            <div class="words">
                                <span class="label">{move || table.get().name}</span>
                                <span class="detail">{move || table.get().detail}</span>
                            </div>
                        </a>
                    </Each>
                </div>
            </Card>
        </Show>
    }
}

#[component]
fn Warnings(#[prop(into)] lines: Signal<Vec<String>>) -> impl IntoView {
    view! {
        <Each of=lines let:line>
            <div class="finding warning">
                <Glyph icon=Icon::Warning />
                <span>{line}</span>
            </div>
        </Each>
    }
}
