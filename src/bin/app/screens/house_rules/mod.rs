//! House rules: pages within the Settings tab, for region types, activities, challenges and roll tables.

mod activity;
mod challenge;
mod editor;
mod form;
mod index;
mod region_type;
mod table;

use leptos::prelude::*;
use rutter::rules::house::{Piece, Subject};

use self::challenge::ChallengeEditor;
use self::editor::Editor;
use self::form::Origin;
use self::index::IndexPage;
use crate::components::Scope;
use crate::state::{Tab, use_session};

const NEW_ACTIVITY: &str = "new-activity";
const COPY_OF: &str = "copy-of-";
const CHALLENGE: &str = "challenge-";

/// The page that a topic names. One that names nothing, as after an undo, is the index.
#[component]
pub fn HouseRules(topic: String) -> impl IntoView {
    match topic.strip_prefix(CHALLENGE) {
        Some(id) => view! { <ChallengeEditor id=id.into() /> }.into_any(),
        None => view! { <PieceOrIndex topic /> }.into_any(),
    }
}

#[component]
fn PieceOrIndex(topic: String) -> impl IntoView {
    let session = use_session();
    let is_new = topic == NEW_ACTIVITY || topic.starts_with(COPY_OF);
    let href = session.href(Tab::Settings, &topic);
    let origin = Memo::new(move |_| {
        let in_force = |subject| Piece::in_force(&session.setup.read(), Subject::parse(subject)?);
        let saved = match topic.strip_prefix(COPY_OF) {
            Some(subject) => in_force(subject)?.copied(),
            None if is_new => Piece::blank_activity(),
            None => in_force(&topic)?,
        };
        Some(Origin { href: href.clone(), saved, is_new })
    });
    move || match origin.get() {
        Some(origin) => view! { <Scope><Editor origin /></Scope> }.into_any(),
        None => view! { <Scope><IndexPage /></Scope> }.into_any(),
    }
}
