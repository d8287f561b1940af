//! Buttons, and links that look like them.

use leptos::prelude::*;

use super::{Glyph, Icon, Shortcut};
use crate::browser;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Plain,
    /// What the GM most likely wants next.
    Primary,
    /// A glyph or a sign alone. Give it a `spoken` name.
    Square,
    /// Text that can be tapped.
    Quiet,
    /// One of several in a grid of `options`.
    Option,
    /// An option that the rules are against. It can still be chosen.
    Barred,
}

impl Variant {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Primary => "primary",
            Self::Square => "square",
            Self::Quiet => "quiet",
            Self::Option => "option",
            Self::Barred => "option barred",
        }
    }
}

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] label: Option<Signal<String>>,
    /// A second, smaller line.
    #[prop(optional, into)]
    detail: Option<Signal<String>>,
    #[prop(optional, into)] icon: Option<Signal<Icon>>,
    #[prop(optional, into)] variant: Option<Signal<Variant>>,
    /// For a look that belongs to one screen.
    #[prop(optional, into)]
    class: Option<Signal<&'static str>>,
    /// The accessible name, where the label alone would not say enough.
    #[prop(optional, into)]
    spoken: Option<Signal<String>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Lets a quick second press count. On any other button, `public/taps.js` takes it for a slip.
    #[prop(optional, into)]
    repeatable: Option<Signal<bool>>,
    #[prop(optional)] shortcut: Option<Shortcut>,
) -> impl IntoView {
    // A prop may be disposed of a moment before its button is, so each is read with `try_get`.
    let classes = move || {
        let variant = variant.and_then(|variant| variant.try_get()).unwrap_or_default();
        let own = class.and_then(|class| class.try_get()).unwrap_or_default();
        format!("{} {own}", variant.class()).trim().to_owned()
    };
    let detail = detail.map(|detail| {
        // The space parts the two lines in the button's accessible name.
        let words = move || detail.try_get().filter(|words| !words.is_empty()).map(|words| format!(" {words}"));
        view! { <span class="detail">{words}</span> }
    });
    let words = label.map(|label| {
        view! { <span class="words"><span class="label">{move || label.try_get()}</span>{detail}</span> }
    });
    let press = move |_| {
        // Safari leaves the focus in a field when a button is tapped.
        browser::leave_field();
        on_press.try_run(());
    };
    view! {
        <button
            type="button"
            class=classes
            aria-label=spoken.map(|spoken| move || spoken.try_get())
            aria-pressed=pressed.map(|pressed| move || pressed.try_get().map(|pressed| pressed.to_string()))
            disabled=disabled.map(|disabled| move || disabled.try_get())
            data-repeats=repeatable.map(|repeatable| move || repeatable.try_get())
            aria-keyshortcuts=shortcut.map(Shortcut::declared)
            on:click=press
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            {words}
        </button>
    }
}

#[component]
pub fn LinkButton(
    #[prop(into)] href: Signal<String>,
    #[prop(into)] label: String,
    #[prop(optional)] icon: Option<Icon>,
) -> impl IntoView {
    view! {
        <a class="button" href=move || href.try_get()>
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span>{label}</span>
        </a>
    }
}
