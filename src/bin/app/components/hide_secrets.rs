//! One button turns the tablet round to the players, and turns it back.

use leptos::prelude::*;

use super::{Button, Icon};
use crate::state::{Tab, topic, use_session};

#[component]
pub fn HideSecrets(hidden: bool) -> impl IntoView {
    let session = use_session();
    let turn = move || session.go(Tab::Play, if hidden { "" } else { topic::PLAYERS });
    view! { <Button label="Hide secrets" icon=Icon::EyeOff pressed=hidden on_press=turn /> }
}
