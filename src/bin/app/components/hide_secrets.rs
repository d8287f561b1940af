//! One button turns the tablet round to the players, and turns it back.

use leptos::prelude::*;

use super::{Button, Icon, Shortcut};
use crate::state::{Tab, topic, use_session};

#[component]
pub fn HideSecrets(hidden: bool) -> impl IntoView {
    let session = use_session();
    let turn = move || session.go(Tab::Play, if hidden { "" } else { topic::PLAYERS });
    // No key turns it back, since a player may have the keyboard by then.
    let shortcut = (!hidden).then_some(Shortcut::HIDE_SECRETS);
    view! {
        <Button
            label="Hide secrets"
            spoken="Hide secrets"
            detail=if hidden { "On. Tap to go back" } else { "" }
            icon=Icon::EyeOff
            pressed=hidden
            nostrip:shortcut=shortcut
            on_press=turn
        />
    }
}
