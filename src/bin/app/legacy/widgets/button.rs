//! Buttons.

use std::rc::Rc;

use leptos::prelude::*;

use super::{all, glyph, html, nothing, text};

#[derive(Default)]
pub struct Button {
    label: String,
    class: &'static str,
    icon: &'static str,
    detail: String,
    spoken: Option<String>,
    pressed: Option<bool>,
    disabled: bool,
    repeatable: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// A button that shows only its glyph.
    pub fn icon_only(icon: &'static str, spoken: impl Into<String>) -> Self {
        Self::default().icon(icon).spoken(spoken).class("square")
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon, ..self }
    }

    /// A second, smaller line.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// The accessible name, where the label alone would not say enough.
    pub fn spoken(self, name: impl Into<String>) -> Self {
        Self { spoken: Some(name.into()), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    /// Lets a quick second press count. On any other button, `public/taps.js` takes it for a slip.
    pub fn repeatable(self) -> Self {
        Self { repeatable: true, ..self }
    }

    pub fn on(self, action: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(action))
    }

    fn build(self, action: Box<dyn Fn()>) -> AnyView {
        let Self { label, class, icon, detail, spoken, pressed, disabled, repeatable } = self;
        let icon = if icon.is_empty() { nothing() } else { glyph(icon) };
        let detail = if detail.is_empty() { nothing() } else { text("detail", format!(" {detail}")) };
        let words = if label.is_empty() {
            nothing()
        } else {
            html! { <span class="words">{text("label", label)}{detail}</span> }
        };
        let pressed = pressed.map(|pressed| pressed.to_string());
        // Safari leaves the focus in a field when a button is tapped.
        let on_click = move |_| {
            crate::browser::leave_field();
            action();
        };
        html! {
            <button type="button" class=class aria-label=spoken aria-pressed=pressed disabled=disabled data-repeats=repeatable on:click=on_click>
                {icon}
                {words}
            </button>
        }
    }
}

/// A few options side by side, of which one is chosen.
pub fn segmented(label: &str, options: &[&str], chosen: Option<usize>, pick: impl Fn(usize) + 'static) -> AnyView {
    fn erased(label: String, options: &[&str], chosen: Option<usize>, pick: Rc<dyn Fn(usize)>) -> AnyView {
        let buttons = options.iter().enumerate().map(|(index, option)| {
            let pick = pick.clone();
            Button::new(*option).pressed(chosen == Some(index)).on(move || pick(index))
        });
        html! {
            <div class="field" role="group" aria-label=label.clone()>
                {text("caption", label.clone())}
                <div class="segmented">{all(buttons)}</div>
            </div>
        }
    }
    erased(label.into(), options, chosen, Rc::new(pick))
}
