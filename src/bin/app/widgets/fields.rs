//! Labelled form fields. Each reports a value when the GM has finished changing it.

use std::cell::Cell;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::words;
use web_sys::HtmlInputElement;

use super::{all, html, text};

type OnText = Box<dyn Fn(String)>;

thread_local!(static REFUSED: Cell<bool> = const { Cell::new(false) });

/// Tells the number field that is being changed, if any, to show the value that still holds.
pub fn refuse_field() {
    REFUSED.set(true);
}

fn labelled(class: &'static str, label: &str, control: AnyView) -> AnyView {
    html! { <label class=class>{text("caption", label)}{control}</label> }
}

fn input(
    class: &'static str,
    kind: &'static str,
    label: &str,
    value: &str,
    placeholder: &str,
    changed: OnText,
) -> AnyView {
    let (value, placeholder) = (value.to_owned(), placeholder.to_owned());
    let (is_number, before) = (kind == "number", value.clone());
    let on_change = move |event| {
        REFUSED.set(false);
        changed(event_target_value(&event));
        if REFUSED.get() && is_number {
            event_target::<HtmlInputElement>(&event).set_value(&before);
        }
    };
    // Typing 5 over a 1 should not make 15.
    let on_focus =
        move |event: web_sys::FocusEvent| _ = is_number.then(|| event_target::<HtmlInputElement>(&event).select());
    labelled(
        class,
        label,
        html! { <input type=kind step="any" dir="auto" placeholder=placeholder prop:value=value on:change=on_change on:focus=on_focus /> },
    )
}

pub fn text_field(label: &str, value: &str, changed: impl Fn(String) + 'static) -> AnyView {
    input("field wide", "text", label, value, "", Box::new(changed))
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

/// A number that is stored in whole parts, of which there are `one` to the unit shown. It may be left blank.
pub fn amount_field(
    label: &str,
    value: Option<i64>,
    one: i64,
    blank: &str,
    changed: impl Fn(Option<i64>) + 'static,
) -> AnyView {
    fn erased(label: &str, value: Option<i64>, one: i64, blank: &str, changed: Box<dyn Fn(Option<i64>)>) -> AnyView {
        let shown = value.map_or_else(String::new, |value| words::decimal_to(2, value, one).replace('−', "-"));
        let parse = move |typed: String| {
            let number = js_sys::parse_float(&typed);
            changed(number.is_finite().then(|| (number * one as f64).round().clamp(-1e15, 1e15) as i64));
        };
        input("field narrow", "number", label, &shown, blank, Box::new(parse))
    }
    erased(label, value, one, blank, Box::new(changed))
}

/// A whole number's type. One that does not fit becomes the nearest that does, for the core to judge.
pub trait Whole: Copy + Into<i64> {
    fn nearest(number: i64) -> Self;
}

macro_rules! whole {
    ($($type:ty)*) => {$(
        impl Whole for $type {
            fn nearest(number: i64) -> Self {
                number.clamp(Self::MIN.into(), Self::MAX.into()) as Self
            }
        }
    )*};
}
whole!(u8 i8 u16 i16 u32 i32);

pub fn number_field<T: Whole>(label: &str, value: T, changed: impl Fn(T) + 'static) -> AnyView {
    amount_field(label, Some(value.into()), 1, "", move |number| changed(T::nearest(number.unwrap_or(0))))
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
