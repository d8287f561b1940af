//! Choosing one of the characters who are here.

use leptos::prelude::*;
use rutter::journey::TravellerId;
use rutter::view::party;

use crate::components::Select;
use crate::state::use_session;

/// What a [`CharacterSelect`] starts with.
pub fn first_character() -> RwSignal<TravellerId> {
    RwSignal::new(use_session().now().state.characters().next().map_or(TravellerId(0), |(who, _)| who))
}

#[component]
pub fn CharacterSelect(label: &'static str, who: RwSignal<TravellerId>) -> impl IntoView {
    let options = party::characters(&use_session().now().state);
    view! { <Select label options value=who on_change=move |picked| who.set(picked) /> }
}
