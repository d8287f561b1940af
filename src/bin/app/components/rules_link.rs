//! A link to a page of the rules reference.

use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::state::{Tab, use_session};

#[component]
pub fn RulesLink(#[prop(into)] topic: Signal<String>, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let session = use_session();
    view! {
        <a class="rule" href=move || topic.try_get().map(|topic| session.href(Tab::Rules, &topic))>
            <Glyph icon=Icon::Book />
            <span>{move || label.try_get()}</span>
        </a>
    }
}
