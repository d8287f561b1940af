//! The reminders that fall today, and those that were passed by skipping to it.

use leptos::prelude::*;
use rutter::journey::Reminder;

use super::context::use_play;
use crate::components::{Glyph, Icon};
use crate::editors::PassedReminders;

#[component]
pub fn Reminders() -> impl IntoView {
    let today = use_play().part(|view| &view.reminders);
    let note = |Reminder { text, secret, .. }| {
        view! {
            <div class="reminder" class:secret=secret role="note">
                <Glyph icon=if secret { Icon::EyeOff } else { Icon::Clock } />
                <p class="grow">
                    <span class="caption">{if secret { "Secret reminder" } else { "Reminder" }}</span>
                    <span dir="auto">{text}</span>
                </p>
            </div>
        }
    };
    view! {
        {move || today.get().into_iter().map(note).collect_view()}
        <PassedReminders lead="The skip to today passed" passed=use_play().part(|view| &view.passed) />
    }
}
