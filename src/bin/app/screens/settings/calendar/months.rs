//! Editing months, festivals and their leap days.

use leptos::prelude::*;
use rutter::fault::Fault;
use rutter::view::calendar_draft::{month_in_brief, new_festival, new_leap, new_month};
use rutter::world::calendar::{Intervals, Leap, Month};

use super::Editing;
use crate::components::{Button, Checkbox, Each, Folded, Icon, NumberField, Select, TextField, Variant, or_none};
use crate::state::use_app;

#[component]
pub(super) fn Months(editing: Editing) -> impl IntoView {
    let months = move || editing.draft.get().calendar.months.into_iter().enumerate().collect::<Vec<_>>();
    view! {
        <p class="hint">"A festival is a short month. One that only leap years have is a month of 0 days with a leap rule."</p>
        <div class="months">
            <Insert editing index=0 place="first" />
            <Each of=months let:numbered>
                <Folded summary=move || month_in_brief(&numbered.read().1)>
                    <MonthFields editing index=numbered.get_untracked().0 month=Memo::new(move |_| numbered.get().1) />
                </Folded>
            </Each>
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
    let leaps = move || month.get().leaps.into_iter().enumerate().collect::<Vec<_>>();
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
            <Each of=leaps let:numbered>
                <LeapRow editing month=index numbered />
            </Each>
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
fn LeapRow(editing: Editing, month: usize, numbered: Memo<(usize, Leap)>) -> impl IntoView {
    let (app, index, leap) = (use_app(), numbered.get_untracked().0, move || numbered.get().1);
    // None removes it.
    let put = move |new: Option<Leap>| {
        editing.change(|draft| draft.edit_month(month, &|month| drop(month.leaps.splice(index..=index, new.clone()))));
    };
    let set_years = move |typed: String| {
        if let Some(every) = app.report(typed.parse::<Intervals>().map_err(Fault::new)) {
            put(Some(Leap { every, ..leap() }));
        }
    };
    view! {
        <div class="row">
            <NumberField
                label="Leap days"
                value=Signal::derive(move || leap().days)
                on_change=move |days| put(Some(Leap { days, ..leap() }))
            />
            <TextField label="Every so many years: 4, or 400,!100,4" value=move || leap().every.to_string() on_change=set_years />
            <NumberField
                label="From year"
                value=Signal::derive(move || leap().from)
                on_change=move |from| put(Some(Leap { from, ..leap() }))
            />
            <Button variant=Variant::Square icon=Icon::Close spoken="Remove the leap rule" on_press=move || put(None) />
        </div>
    }
}
