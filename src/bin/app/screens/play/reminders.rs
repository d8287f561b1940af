//! The reminders that fall today.

use leptos::prelude::*;

use super::context::use_play;
use crate::components::{Each, Glyph, Icon};

#[component]
pub fn Reminders() -> impl IntoView {
    view! {
        <Each of=use_play().part(|view| &view.reminders) let:reminder>
            <div class="reminder" class:secret=move || reminder.read().secret role="note">
                <Glyph icon=move || if reminder.read().secret { Icon::EyeOff } else { Icon::Clock } />
                <p class="grow">
                    <span class="caption">{move || if reminder.read().secret { "Secret reminder" } else { "Reminder" }}</span>
                    <span dir="auto">{move || reminder.get().text}</span>
                </p>
            </div>
        </Each>
    }
}
