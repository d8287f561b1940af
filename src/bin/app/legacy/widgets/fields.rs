//! Labelled form fields. Each reports a value when the GM has finished changing it.

use leptos::prelude::*;
use rutter::id::Id;

use super::{all, html, text};

type OnText = Box<dyn Fn(String)>;

pub(super) fn labelled(class: &'static str, label: &str, control: AnyView) -> AnyView {
    html! { <label class=class>{text("caption", label)}{control}</label> }
}

pub fn text_field(label: &str, value: &str, changed: impl Fn(String) + 'static) -> AnyView {
    fn erased(label: &str, value: String, changed: OnText) -> AnyView {
        let on_change = move |event| changed(event_target_value(&event));
        labelled("field wide", label, html! { <input type="text" dir="auto" prop:value=value on:change=on_change /> })
    }
    erased(label, value.into(), Box::new(changed))
}

/// A field that reports every keystroke.
pub fn search_field(label: &str, typed: RwSignal<String>) -> AnyView {
    let value = typed.get_untracked();
    labelled(
        "field wide",
        label,
        html! { <input type="search" prop:value=value on:input=move |event| typed.set(event_target_value(&event)) /> },
    )
}

/// Several lines. It reports every keystroke.
pub fn text_area(label: &str, value: &str, placeholder: &'static str, typed: impl Fn(String) + 'static) -> AnyView {
    fn erased(label: &str, value: String, placeholder: &'static str, typed: OnText) -> AnyView {
        let rows = (value.lines().count() + 1).clamp(4, 14).to_string();
        let on_input = move |event| typed(event_target_value(&event));
        labelled(
            "field wide",
            label,
            html! { <textarea rows=rows placeholder=placeholder prop:value=value on:input=on_input /> },
        )
    }
    erased(label, value.into(), placeholder, Box::new(typed))
}

/// Several lines, reported when the GM leaves them.
pub fn notes_field(label: &str, value: &str, changed: impl Fn(String) + 'static) -> AnyView {
    let (value, on_change) = (value.to_owned(), move |event| changed(event_target_value(&event)));
    labelled("field wide", label, html! { <textarea rows="4" dir="auto" prop:value=value on:change=on_change /> })
}

pub fn checkbox(label: &str, checked: bool, changed: impl Fn(bool) + 'static) -> AnyView {
    fn erased(label: &str, checked: bool, changed: Box<dyn Fn(bool)>) -> AnyView {
        let on_change = move |event| changed(event_target_checked(&event));
        labelled("tick", label, html! { <input type="checkbox" prop:checked=checked on:change=on_change /> })
    }
    erased(label, checked, Box::new(changed))
}

fn select_by_index(label: &str, names: Vec<String>, chosen: Option<usize>, changed: Box<dyn Fn(usize)>) -> AnyView {
    let options = names
        .into_iter()
        .enumerate()
        .map(|(index, name)| html! { <option prop:selected={chosen == Some(index)}>{name}</option> });
    let on_change = move |event| {
        if let Ok(index) = event_target::<web_sys::HtmlSelectElement>(&event).selected_index().try_into() {
            changed(index);
        }
    };
    labelled("field", label, html! { <select on:change=on_change>{all(options)}</select> })
}

pub fn select<T: Copy + PartialEq + 'static>(
    label: &str,
    options: Vec<(T, String)>,
    chosen: T,
    changed: impl Fn(T) + 'static,
) -> AnyView {
    fn erased<T: Copy + PartialEq + 'static>(
        label: &str,
        options: Vec<(T, String)>,
        chosen: T,
        changed: Box<dyn Fn(T)>,
    ) -> AnyView {
        let values: Vec<T> = options.iter().map(|(value, _)| *value).collect();
        let chosen = values.iter().position(|value| *value == chosen);
        let names = options.into_iter().map(|(_, name)| name).collect();
        select_by_index(
            label,
            names,
            chosen,
            Box::new(move |index| values.get(index).into_iter().for_each(|value| changed(*value))),
        )
    }
    erased(label, options, chosen, Box::new(changed))
}

pub fn select_id<T: Id>(label: &str, options: &[T], chosen: T, changed: impl Fn(T) + 'static) -> AnyView {
    let indices = options.iter().map(|id| (id.index(), id.name().to_owned())).collect();
    select(label, indices, chosen.index(), move |index| changed(T::ALL[index]))
}

pub fn file_field(label: &str, accept: &'static str, picked: impl Fn(Vec<web_sys::File>) + 'static) -> AnyView {
    fn erased(label: &str, accept: &'static str, picked: Box<dyn Fn(Vec<web_sys::File>)>) -> AnyView {
        let on_change = move |event| picked(crate::browser::files::picked(&event));
        labelled("file", label, html! { <input type="file" multiple accept=accept on:change=on_change /> })
    }
    erased(label, accept, Box::new(picked))
}
