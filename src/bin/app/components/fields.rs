//! Labelled form fields. Each shows its `value`, and reports a new one when the GM has finished changing it.

use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

use crate::browser::files;
use crate::state::{Withdrawn, use_app};

#[component]
pub(super) fn Labelled(class: &'static str, label: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <label class=class>
            <span class="caption">{move || label.try_get()}</span>
            {children()}
        </label>
    }
}

/// A field's text, written only when it differs. Otherwise any tap would wipe out what is being typed.
fn steady(value: Signal<String>) -> impl Fn() -> String + Copy + Send + Sync {
    let value = Memo::new(move |_| value.get());
    let withdrawn = use_app().remembered::<Withdrawn>();
    move || {
        withdrawn.track();
        value.try_get().unwrap_or_default()
    }
}

fn report_text(to: Callback<String>) -> impl Fn(Event) + Copy {
    move |event| _ = to.try_run(event_target_value(&event))
}

#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    view! {
        <Labelled class="field wide" label>
            <input type="text" dir="auto" prop:value=steady(value) on:change=report_text(on_change) />
        </Labelled>
    }
}

/// Several lines, reported when the GM leaves them.
#[component]
pub fn NotesField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    view! {
        <Labelled class="field wide" label>
            <textarea rows="4" dir="auto" prop:value=steady(value) on:change=report_text(on_change) />
        </Labelled>
    }
}

/// Several lines, reported at every keystroke.
#[component]
pub fn TextArea(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    let rows = (value.read_untracked().lines().count() + 1).clamp(4, 14).to_string();
    view! {
        <Labelled class="field wide" label>
            <textarea rows=rows placeholder=placeholder prop:value=steady(value) on:input=report_text(on_input) />
        </Labelled>
    }
}

/// One line, which `typed` follows at every keystroke.
#[component]
pub fn SearchField(#[prop(into)] label: Signal<String>, typed: RwSignal<String>) -> impl IntoView {
    let on_input = Callback::new(move |words| typed.set(words));
    view! {
        <Labelled class="field wide" label>
            <input type="search" prop:value=steady(typed.into()) on:input=report_text(on_input) />
        </Labelled>
    }
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    let is_checked = move || checked.try_get().unwrap_or_default();
    let change = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        on_change.try_run(input.checked());
        // The change may have been refused.
        input.set_checked(untrack(is_checked));
    };
    view! {
        <Labelled class="tick" label>
            <input type="checkbox" prop:checked=is_checked on:change=change />
        </Labelled>
    }
}

#[component]
pub fn FileField(
    #[prop(into)] label: Signal<String>,
    accept: &'static str,
    #[prop(into)] on_pick: Callback<Vec<File>>,
) -> impl IntoView {
    view! {
        <Labelled class="file" label>
            <input
                type="file" multiple
                accept=accept
                on:change=move |event| _ = on_pick.try_run(files::picked(&event))
            />
        </Labelled>
    }
}
