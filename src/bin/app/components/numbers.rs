//! Number fields. Each reports what was typed, or says why not, and then shows the `value` that holds.

use leptos::prelude::*;
use rutter::journey::{Answer, Purpose};
use rutter::words::{self, Measure};
use web_sys::{FocusEvent, HtmlInputElement};

use super::fields::Labelled;
use crate::browser::host;

/// A number that is stored in whole parts, within a measure's limits. It may be left blank.
#[component]
pub fn MeasuredField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<Option<i64>>,
    #[prop(into)] measure: Signal<Measure>,
    /// What a blank field stands for.
    #[prop(optional, into)]
    blank: Signal<String>,
    #[prop(into)] on_change: Callback<Option<i64>>,
) -> impl IntoView {
    let complaint = RwSignal::new(None);
    let shown = Memo::new(move |_| value.get().map(|value| measure.get().show(value).replace('−', "-")));
    let shown = move || shown.try_get().flatten().unwrap_or_default();
    let change = move |event| {
        // A field that is taken down while it has the focus reports once more.
        let Some((label, measure)) = label.try_get_untracked().zip(measure.try_get_untracked()) else { return };
        let input = event_target::<HtmlInputElement>(&event);
        // What is no number at all has an empty value too.
        let is_blank = input.value().is_empty() && input.check_validity();
        match measure.read(&label, (!is_blank).then(|| input.value_as_number())) {
            Ok(typed) => _ = on_change.try_run(typed),
            Err(fault) => {
                complaint.try_set(Some(words::refusal(&fault)));
                // A field reports as it is left, so the press that left it would go on to submit the old number.
                host::cancel_press();
            }
        }
        input.set_value(&untrack(shown));
    };
    // Left until the field reports, the complaint would go as a button is pressed, and move it.
    let withdraw_complaint = move |_| _ = complaint.try_set(None);
    // Typing 5 over a 1 should not make 15.
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <Labelled class="field narrow" label>
            <input
                type="number"
                step="any"
                placeholder=move || blank.try_get()
                prop:value=shown
                on:change=change
                on:input=withdraw_complaint
                on:focus=select_all
            />
        </Labelled>
        {move || complaint.try_get().flatten().map(|words| view! { <span class="complaint" role="alert">{words}</span> })}
    }
}

/// A number that may be left blank. It refuses what its type cannot hold.
#[component]
pub fn OptionalField<T: Whole>(
    #[prop(into)] label: Signal<String>,
    value: Signal<Option<T>>,
    /// How many stored parts make the unit that is shown.
    #[prop(default = 1)]
    one: i64,
    #[prop(optional, into)] blank: Signal<String>,
    #[prop(into)] on_change: Callback<Option<T>>,
) -> impl IntoView {
    view! {
        <MeasuredField
            label
            value=Signal::derive(move || value.get().map(T::into))
            measure=Measure::fitting(one, T::LEAST..=T::MOST)
            blank
            on_change={move |parts: Option<i64>| on_change.run(parts.map(T::nearest))}
        />
    }
}

/// A whole number. Blank is 0.
#[component]
pub fn NumberField<T: Whole>(
    #[prop(into)] label: Signal<String>,
    /// Any kind of signal. With `into`, the type of number could not be inferred.
    value: impl Get<Value = T> + Send + Sync + 'static,
    #[prop(into)] on_change: Callback<T>,
) -> impl IntoView {
    view! {
        <MeasuredField
            label
            value=Signal::derive(move || Some(value.get().into()))
            measure=Measure::fitting(1, T::LEAST..=T::MOST)
            blank="0"
            on_change={move |parts: Option<i64>| on_change.run(T::nearest(parts.unwrap_or(0)))}
        />
    }
}

/// A number that the rules have asked for.
#[component]
pub fn QuestionField(
    #[prop(into)] label: Signal<String>,
    purpose: Purpose,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] on_answer: Callback<Answer>,
) -> impl IntoView {
    view! {
        <MeasuredField
            label
            value=move || Some(i64::from(value.get()))
            measure=Measure::of_question(purpose)
            blank="0"
            on_change={move |parts: Option<i64>| on_answer.run(purpose.answer(Whole::nearest(parts.unwrap_or(0))))}
        />
    }
}

/// A whole number's type.
pub trait Whole: Copy + Into<i64> + Send + Sync + 'static {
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
