//! The calendar's editor. Nothing reaches the journey until it is saved.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::view::calendar_draft::CalendarDraft;
use rutter::view::month::month_options;
use rutter::words::Measure;
use rutter::world::calendar::{Days, Moon, Season, SeasonStart};

use super::Editing;
use super::months::Months;
use crate::components::{
    Bullets, Button, Folded, Icon, MeasuredField, NumberField, Scope, Select, TextField, Variant, follow_place,
    follow_some, named,
};
use crate::state::use_session;

#[component]
pub(super) fn Editor(editing: Editing) -> impl IntoView {
    let (session, draft) = (use_session(), editing.draft);
    let save = move || {
        let edit = draft.read_untracked().saved_on(session.now().day());
        session.tap_then(vec![edit.into()], move || editing.open.set(None));
    };
    let seasons = Memo::new(move |_| draft.read().calendar.seasons.clone());
    let moons = Memo::new(move |_| draft.read().calendar.moons.clone());
    view! {
        <Show when=move || !draft.read().left_out.is_empty()>
            <h3>"Not kept from the file"</h3>
            <Bullets lines=move || draft.get().left_out />
        </Show>
        <Today editing />
        <Folded summary="Months and festivals">
            <Months editing />
        </Folded>
        <Folded summary="Week">
            <TextField
                label="Weekdays, with commas between"
                value=move || draft.read().calendar.weekdays.join(", ")
                on_change=move |names: String| editing.change(|draft| draft.set_weekdays(&names))
            />
        </Folded>
        <Folded summary="Seasons">
            <For each=move || 0..seasons.read().len() key=|index| *index let:index>
                <Scope><SeasonRow editing index start=follow_place(seasons, index) /></Scope>
            </For>
            <Button label="Add a season" icon=Icon::Plus on_press=move || editing.change(CalendarDraft::add_season) />
        </Folded>
        <Folded summary="Moons">
            <For each=move || 0..moons.read().len() key=|index| *index let:index>
                <Scope><MoonRow editing index moon=follow_place(moons, index) /></Scope>
            </For>
            <Button label="Add a moon" icon=Icon::Plus on_press=move || editing.change(CalendarDraft::add_moon) />
        </Folded>
        <div class="row">
            <Button variant=Variant::Primary label="Save the calendar" on_press=save />
            <Button label="Discard" on_press=move || editing.open.set(None) />
        </div>
        <p role="status">{move || draft.read().summary()}</p>
    }
}

#[component]
fn Today(editing: Editing) -> impl IntoView {
    let draft = editing.draft;
    let weekday = Memo::new(move |_| draft.read().weekday());
    view! {
        <div class="row" role="group" aria-label="Today">
            <NumberField
                label="Today's day"
                value=Signal::derive(move || draft.read().today.day)
                on_change=move |day| editing.change(|draft| draft.today.day = day)
            />
            <Select
                label="Month"
                options=move || month_options(&draft.read().calendar)
                value=move || draft.read().today.month
                on_change=move |month: u8| editing.change(|draft| draft.today.month = month)
            />
            <NumberField
                label="Year"
                value=Signal::derive(move || draft.read().today.year)
                on_change=move |year| editing.change(|draft| draft.today.year = year)
            />
            <ShowLet some=follow_some(weekday) let:weekday>
                <Scope>
                    <Select
                        label="Weekday"
                        options={move || draft.get().calendar.weekdays.into_iter().enumerate().collect::<Vec<_>>()}
                        value=weekday
                        on_change=move |weekday: usize| editing.change(|draft| draft.set_weekday(weekday))
                    />
                </Scope>
            </ShowLet>
            <TextField
                label="Words after the year"
                value=move || draft.read().calendar.era.clone()
                on_change=move |era| editing.change(|draft| draft.calendar.era = era)
            />
        </div>
    }
}

#[component]
fn SeasonRow(editing: Editing, index: usize, start: Memo<SeasonStart>) -> impl IntoView {
    let put = move |new: SeasonStart| {
        editing.change(|draft| draft.calendar.seasons.get_mut(index).into_iter().for_each(|start| *start = new));
    };
    view! {
        <div class="row line" role="group" aria-label=move || start.get().season.name()>
            <Select
                label="Season"
                options=named(Season::ALL)
                value=move || start.get().season
                on_change=move |season| put(SeasonStart { season, ..start.get() })
            />
            <NumberField
                label="From day"
                value=Signal::derive(move || start.get().day)
                on_change=move |day| put(SeasonStart { day, ..start.get() })
            />
            <Select
                label="Of month"
                options=move || month_options(&editing.draft.read().calendar)
                value=move || start.get().month
                on_change=move |month| put(SeasonStart { month, ..start.get() })
            />
            <Button
                variant=Variant::Square
                icon=Icon::Close
                spoken=move || format!("Remove {}", start.get().season)
                on_press=move || editing.change(|draft| _ = draft.calendar.seasons.remove(index))
            />
        </div>
    }
}

#[component]
fn MoonRow(editing: Editing, index: usize, moon: Memo<Moon>) -> impl IntoView {
    let name = move || moon.get().name;
    let edit = move |change: &dyn Fn(&mut Moon)| editing.change(|draft| draft.edit_moon(index, change));
    let set_cycle = move |parts: Option<i64>| edit(&|moon| moon.cycle = Days(parts.unwrap_or(0)));
    let set_age = move |parts: Option<i64>| editing.change(|draft| draft.set_moon_age(index, Days(parts.unwrap_or(0))));
    view! {
        <div class="row line" role="group" aria-label=name>
            <TextField
                label="Moon's name"
                value=name
                on_change=move |name: String| edit(&|moon| moon.name.clone_from(&name))
            />
            <MeasuredField
                label="Cycle, in days"
                value=move || Some(moon.read().cycle.0)
                measure=Measure::any(Days::ONE.0)
                on_change=set_cycle
            />
            <MeasuredField
                label="Days since new"
                value=move || editing.draft.read().moon_age(index).map(|age| age.0)
                measure=Measure::any(Days::ONE.0)
                on_change=set_age
            />
            <Button
                variant=Variant::Square
                icon=Icon::Close
                spoken=move || format!("Remove {}", name())
                on_press=move || editing.change(|draft| _ = draft.calendar.moons.remove(index))
            />
        </div>
    }
}
