//! The list of everything that house rules can change.

use leptos::prelude::*;
use rutter::journey::profile::Mechanic;
use rutter::rules::house::{Piece, Subject};
use rutter::view::house_rules::{Index, IndexEntry, WHAT_DELETING_DOES, WHEN_CHANGES_HOLD};

use super::NEW_ACTIVITY;
use crate::components::{Button, Card, Each, Glyph, Icon, IfRules, LinkButton, WhenSome};
use crate::state::{Tab, use_session};

#[component]
pub fn IndexPage() -> impl IntoView {
    let session = use_session();
    let index = Memo::new(move |_| Index::of(&session.setup.read()));
    let restore = move |piece: Piece| _ = session.edit_house_rules(&|house| piece.clone().store_in(house));
    view! {
        <h1>"House rules"</h1>
        <p class="hint">{WHEN_CHANGES_HOLD}</p>
        <IfRules have=Mechanic::RegionTypes>
            <Card title="Region types">
                <Links entries=move || index.read().region_types.clone() />
                <p class="hint">"The kinds of land that a region can be. To add one, open a similar one and copy it."</p>
            </Card>
        </IfRules>
        <IfRules have=Mechanic::Activities>
            <Card title="Activities">
                <p class="hint">"The jobs that a character can take for a day."</p>
                <Links entries=move || index.read().activities.clone() />
                <div class="row">
                    <LinkButton href=session.href(Tab::Settings, NEW_ACTIVITY) icon=Icon::Plus label="New activity" />
                </div>
            </Card>
        </IfRules>
        <Show when=move || !index.read().table_names.is_empty()>
            <Card title="Roll tables">
                <p class="hint">{move || index.read().table_names.clone()}</p>
                <Links entries=move || index.read().tables.clone() />
            </Card>
        </Show>
        <Show when=move || !index.read().deleted.is_empty()>
            <Card title="Deleted">
                <p class="hint">{WHAT_DELETING_DOES}</p>
                <div class="row">
                    <Each of=move || index.read().deleted.clone() let:piece>
                        <Button
                            label=move || format!("Bring back {}", piece.read().name())
                            icon=Icon::Undo
                            on_press=move || restore(piece.get())
                        />
                    </Each>
                </div>
            </Card>
        </Show>
    }
}

#[component]
fn Links(#[prop(into)] entries: Signal<Vec<IndexEntry>>) -> impl IntoView {
    view! {
        <div class="options">
            <Each of=entries let:entry>
                <Link entry />
            </Each>
        </div>
    }
}

#[component]
fn Link(entry: Memo<IndexEntry>) -> impl IntoView {
    let session = use_session();
    let icon = Memo::new(move |_| match *entry.read() {
        IndexEntry { subject: Subject::Tables, .. } => Some(Icon::Die),
        IndexEntry { look, .. } => look.map(Icon::Terrain),
    });
    view! {
        <a class="button option" href=move || session.href(Tab::Settings, &entry.read().subject.to_string())>
            <WhenSome value=icon let:icon>
                <Glyph icon />
            </WhenSome>
            <div class="words">
                <span class="label">{move || entry.get().name}</span>
                <span class="detail">{move || entry.read().standing}</span>
            </div>
        </a>
    }
}
