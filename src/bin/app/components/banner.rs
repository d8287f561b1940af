//! Banners: what has gone wrong, and what the GM should know.

use leptos::prelude::*;

use super::{Button, Glyph, Icon, Variant};
use crate::state::use_app;

/// Something is wrong. The children are what can be done about it.
#[component]
pub fn Alarm(#[prop(into)] message: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="banner" role="alert">
            <Glyph icon=Icon::Warning />
            <span class="grow">{move || message.try_get()}</span>
            {children()}
        </div>
    }
}

#[component]
pub fn Notice(message: &'static str, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="banner calm" role="status">
            <span class="grow">{message}</span>
            {children.map(|children| children())}
        </div>
    }
}

/// What went wrong with the GM's latest action, if anything did.
#[component]
pub fn ErrorBanner() -> impl IntoView {
    let error = use_app().error;
    view! {
        <Show when=move || error.read().is_some()>
            <Alarm message=move || error.get().unwrap_or_default()>
                <Button variant=Variant::Square icon=Icon::Close spoken="Dismiss" on_press=move || error.set(None) />
            </Alarm>
        </Show>
    }
}

#[component]
pub fn OfflineStatus() -> impl IntoView {
    let device = use_app().device;
    let status = move || match device.read().offline.as_str() {
        "ready" => (Icon::Check, "Ready for offline use."),
        "failed" => (Icon::Warning, "Not available offline: the browser could not keep a copy. Everything else works."),
        "insecure" => (Icon::Warning, "Not available offline: that needs HTTPS or localhost. Everything else works."),
        _ => (Icon::Clock, "Getting ready for offline use…"),
    };
    view! {
        <div class="flow hint">
            <Glyph icon=move || status().0 />
            <span>{move || status().1}</span>
        </div>
    }
}
