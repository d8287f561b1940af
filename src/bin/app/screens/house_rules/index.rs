//! The list of everything that house rules can change.

use leptos::prelude::*;
use rutter::journey::profile::Mechanic;
use rutter::rules::house::{Piece, Subject};
use rutter::view::house_rules::{Index, IndexEntry, WHAT_DELETING_DOES, WHEN_CHANGES_HOLD};

use super::{CHALLENGE, NEW_ACTIVITY};
use crate::components::{Button, Card, Glyph, Icon, IfRules, LinkButton};
use crate::state::{Tab, use_session};

#[component]
pub fn IndexPage() -> impl IntoView {
    let session = use_session();
    let index = Memo::new(move |_| Index::of(&session.setup.read()));
    let bring_back = move |piece: Piece| {
        let label = format!("Bring back {}", piece.name());
        let restore =
            move || session.tap(session.with_house_rules(&|house| piece.clone().store_in(house, session.ruleset())));
        view! { <Button label icon=Icon::Undo on_press=restore /> }
    };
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
        <Challenges />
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
                    {move || index.read().deleted.clone().into_iter().map(bring_back).collect_view()}
                </div>
            </Card>
        </Show>
    }
}

#[component]
fn Challenges() -> impl IntoView {
    let session = use_session();
    let href = move |id: &str| session.href(Tab::Settings, &format!("{CHALLENGE}{id}"));
    let links = move || {
        let challenges = session.setup.read().house_rules.challenges.clone();
        challenges.iter().map(|it| view! { <LinkButton href=href(&it.id) label=it.name.clone() /> }).collect_view()
    };
    view! {
        <Card title="Challenges">
            <p class="hint">"Your own, with ways through and what they cost. Call one from a table, or pick it at a halt."</p>
            <div class="row">
                {links}
                <LinkButton
                    href=move || href(&session.setup.read().house_rules.free_challenge_id())
                    icon=Icon::Plus
                    label="New challenge"
                />
            </div>
        </Card>
    }
}

#[component]
fn Links(#[prop(into)] entries: Signal<Vec<IndexEntry>>) -> impl IntoView {
    view! {
        <div class="options">
            {move || entries.get().into_iter().map(|entry| view! { <Link entry /> }).collect_view()}
        </div>
    }
}

#[component]
fn Link(entry: IndexEntry) -> impl IntoView {
    let IndexEntry { subject, name, standing, look } = entry;
    let icon = if subject == Subject::Tables { Some(Icon::Die) } else { look.map(Icon::Terrain) };
    view! {
        <a class="button option" href=use_session().href(Tab::Settings, &subject.to_string())>
            {icon.map(|icon| view! { <Glyph icon /> })}
            <div class="words">
                <span class="label">{name}</span>
                <span class="detail">{standing}</span>
            </div>
        </a>
    }
}
