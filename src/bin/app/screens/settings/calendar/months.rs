//! Editing months, festivals and their leap days.

use leptos::prelude::*;
use rutter::fault::Fault;
use rutter::view::calendar_draft::{month_in_brief, new_festival, new_leap, new_month};
use rutter::world::calendar::{Intervals, Leap, Month};

use super::Editing;
use crate::components::{
    Button, Checkbox, Folded, Icon, NumberField, Scope, Select, TextField, Variant, follow_place, or_none,
};
use crate::state::use_app;

#[component]
pub(super) fn Months(editing: Editing) -> impl IntoView {
    let months = Memo::new(move |_| editing.draft.read().calendar.months.clone());
    let month = move |index: usize| {
        let month = follow_place(months, index);
        view! {
            <Folded summary=move || month_in_brief(&month.read())>
                <MonthFields editing index month />
            </Folded>
        }
    };
    view! {
        <p class="hint">
            "A festival is a short month. One that only leap years have is a month of 0 days with a leap rule."
        </p>
        <div class="months">
            <Insert editing index=0 place="first" />
            <For each=move || 0..months.read().len() key=|index| *index let:index>
                <Scope>{month(index)}</Scope>
            </For>
        </div>
    }
}

#[component]
fn Insert(editing: Editing, index: usize, place: &'static str) -> impl IntoView {
    let button = move |noun: &str, make: fn() -> Month| {
        let label = format!("Add a {noun} {place}");
        view! {
            <Button
                label
                icon=Icon::Plus
                disabled=move || !editing.draft.read().can_add_a_month()
                on_press=move || editing.change(|draft| draft.insert_month(index, make()))
            />
        }
        .into_any()
    };
    view! { <div class="row">{button("month", new_month)} {button("festival", new_festival)}</div> }
}

#[component]
fn MonthFields(editing: Editing, index: usize, month: Memo<Month>) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Month)| editing.change(|draft| draft.edit_month(index, change));
    let weekdays = move || or_none("Whichever is next", (1..=u8::MAX).zip(editing.draft.get().calendar.weekdays));
    let leaps = Memo::new(move |_| month.read().leaps.clone());
    view! {
        <div role="group" aria-label=move || month.get().name>
            <div class="row">
                <TextField
                    label="Month's name"
                    value=move || month.get().name
                    on_change=move |name: String| edit(&|month| month.name.clone_from(&name))
                />
                <NumberField
                    label="Days"
                    value=Signal::derive(move || month.read().days)
                    on_change=move |days: u16| edit(&|month| month.days = days)
                />
                <NumberField
                    label="Numbered after"
                    value=Signal::derive(move || month.read().numbered_after)
                    on_change=move |day: u16| edit(&|month| month.numbered_after = day)
                />
                <Select
                    label="Starts on"
                    options=weekdays
                    value=move || month.read().starts_on
                    on_change={move |weekday: Option<u8>| edit(&|month| month.starts_on = weekday)}
                />
                <Checkbox
                    label="Outside the week"
                    checked=move || month.read().outside_week
                    on_change=move |outside: bool| edit(&|month| month.outside_week = outside)
                />
            </div>
            <For each=move || 0..leaps.read().len() key=|place| *place let:place>
                <Scope><LeapRow editing month=index index=place leap=follow_place(leaps, place) /></Scope>
            </For>
            <div class="row">
                <Button label="Add a leap rule" on_press=move || edit(&|month| month.leaps.push(new_leap())) />
                <Button
                    label=move || format!("Remove {}", month.read().name)
                    disabled=move || editing.draft.read().calendar.months.len() == 1
                    on_press=move || editing.change(|draft| draft.remove_month(index))
                />
            </div>
            <Insert editing index={index + 1} place="after it" />
        </div>
    }
}

#[component]
fn LeapRow(editing: Editing, month: usize, index: usize, leap: Memo<Leap>) -> impl IntoView {
    let app = use_app();
    // None removes it.
    let put = move |new: Option<Leap>| {
        editing.change(|draft| draft.edit_month(month, &|month| drop(month.leaps.splice(index..=index, new.clone()))));
    };
    let set_years = move |typed: String| {
        if let Some(every) = app.report(typed.parse::<Intervals>().map_err(Fault::new)) {
            put(Some(Leap { every, ..leap.get() }));
        }
    };
    view! {
        <div class="row">
            <NumberField
                label="Leap days"
                value=Signal::derive(move || leap.get().days)
                on_change=move |days| put(Some(Leap { days, ..leap.get() }))
            />
            <TextField
                label="Every so many years: 4, or 400,!100,4"
                value=move || leap.get().every.to_string()
                on_change=set_years
            />
            <NumberField
                label="From year"
                value=Signal::derive(move || leap.get().from)
                on_change=move |from| put(Some(Leap { from, ..leap.get() }))
            />
            <Button variant=Variant::Square icon=Icon::Close spoken="Remove the leap rule" on_press=move || put(None) />
        </div>
    }
}
