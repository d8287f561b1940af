//! Number fields. Each reports what was typed, or says why not and goes back to the value that holds.

use std::cell::Cell;
use std::sync::Once;

use leptos::prelude::*;
use rutter::journey::{Answer, Purpose};
use rutter::words::{self, Measure};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::fields::labelled;
use super::{all, html, live, nothing};
use crate::browser;

thread_local! {
    static REFUSED: Cell<bool> = const { Cell::new(false) };
    static STOP_CLICK: Cell<bool> = const { Cell::new(false) };
}

/// Tells the number field that is being changed, if any, to show the value that still holds.
pub fn refuse_field() {
    REFUSED.set(true);
}

/// A field reports as it is left, so the press that left it would go on to submit the old number. This stops it.
fn stop_click_in_flight() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        ["pointerdown", "keydown"].into_iter().for_each(|press| browser::listen(press, |_| STOP_CLICK.set(false)));
        let stop = Closure::<dyn Fn(Event)>::new(|click: Event| {
            if STOP_CLICK.take() {
                click.prevent_default();
                click.stop_propagation();
            }
        });
        _ = window().add_event_listener_with_callback_and_bool("click", stop.into_js_value().unchecked_ref(), true);
    });
    STOP_CLICK.set(true);
}

fn field(label: &str, value: Option<i64>, measure: Measure, blank: &str, changed: Box<dyn Fn(Option<i64>)>) -> AnyView {
    let shown = value.map_or_else(String::new, |value| measure.show(value).replace('−', "-"));
    let (name, blank, holds) = (label.to_owned(), blank.to_owned(), Cell::new(shown.clone()));
    let complaint = RwSignal::new(None);
    let on_change = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        // What is no number at all has an empty value too.
        let is_blank = input.value().is_empty() && input.check_validity();
        let typed = measure.read(&name, (!is_blank).then(|| input.value_as_number()));
        complaint.try_set(typed.as_ref().err().map(words::refusal));
        REFUSED.set(typed.is_err());
        typed.map_or_else(|_| stop_click_in_flight(), &changed);
        if REFUSED.get() {
            input.set_value(&holds.take());
        }
        holds.set(input.value());
    };
    // Left until the field reports, the complaint would go as a button is pressed, and move it.
    let on_input = move |_| _ = complaint.try_set(None);
    // Typing 5 over a 1 should not make 15.
    let on_focus = |event: web_sys::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let input = html! { <input type="number" step="any" placeholder=blank prop:value=shown on:input=on_input on:change=on_change on:focus=on_focus /> };
    let alert = |words: String| html! { <span class="complaint" role="alert">{words}</span> };
    all([
        labelled("field narrow", label, input),
        live(move || complaint.try_get().flatten().map_or_else(nothing, alert)),
    ])
}

/// A number within a measure's limits. It may be left blank.
pub fn measured_field(
    label: &str,
    value: Option<i64>,
    measure: Measure,
    blank: &str,
    changed: impl Fn(Option<i64>) + 'static,
) -> AnyView {
    field(label, value, measure, blank, Box::new(changed))
}

/// A number that is stored in whole parts, of which there are `one` to the unit shown. It may be left blank.
pub fn amount_field(
    label: &str,
    value: Option<i64>,
    one: i64,
    blank: &str,
    changed: impl Fn(Option<i64>) + 'static,
) -> AnyView {
    measured_field(label, value, Measure::any(one), blank, changed)
}

/// An [`amount_field`] that refuses what its type cannot hold.
pub fn optional_field<T: Whole>(
    label: &str,
    value: Option<T>,
    one: i64,
    blank: &str,
    changed: impl Fn(Option<T>) + 'static,
) -> AnyView {
    let measure = Measure::fitting(one, T::LEAST..=T::MOST);
    measured_field(label, value.map(T::into), measure, blank, move |parts| changed(parts.map(T::nearest)))
}

/// A whole number. Blank is 0.
pub fn number_field<T: Whole>(label: &str, value: T, changed: impl Fn(T) + 'static) -> AnyView {
    optional_field(label, Some(value), 1, "0", move |number| changed(number.unwrap_or(T::nearest(0))))
}

/// A number that the rules have asked for.
pub fn question_field(label: &str, purpose: Purpose, value: i32, answered: impl Fn(Answer) + 'static) -> AnyView {
    measured_field(label, Some(value.into()), Measure::of_question(purpose), "0", move |parts| {
        answered(purpose.answer(Whole::nearest(parts.unwrap_or(0))))
    })
}

/// A whole number's type.
pub trait Whole: Copy + Into<i64> {
    const LEAST: i64;
    const MOST: i64;

    fn nearest(number: i64) -> Self;
}

macro_rules! whole {
    ($($type:ty)*) => {$(
        impl Whole for $type {
            const LEAST: i64 = Self::MIN as i64;
            const MOST: i64 = Self::MAX as i64;

            fn nearest(number: i64) -> Self {
                number.clamp(Self::LEAST, Self::MOST) as Self
            }
        }
    )*};
}
whole!(u8 i8 u16 i16 u32 i32);
