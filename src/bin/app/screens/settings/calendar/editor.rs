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
    Bullets, Button, Each, Folded, Icon, MeasuredField, NumberField, Select, TextField, Variant, WhenSome, named,
};
use crate::state::use_session;

#[component]
pub(super) fn Editor(editing: Editing) -> impl IntoView {
    let (session, draft) = (use_session(), editing.draft);
    let save = move || {
        let edit = draft.read_untracked().saved_on(session.now().morning.day);
        if session.tap(vec![edit.into()]) {
            editing.open.set(None);
        }
    };
    let seasons = move || draft.get().calendar.seasons.into_iter().enumerate().collect::<Vec<_>>();
    let moons = move || draft.get().calendar.moons.into_iter().enumerate().collect::<Vec<_>>();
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
            <Each of=seasons let:numbered>
                <SeasonRow editing numbered />
            </Each>
            <Button label="Add a season" icon=Icon::Plus on_press=move || editing.change(CalendarDraft::add_season) />
        </Folded>
        <Folded summary="Moons">
            <Each of=moons let:numbered>
                <MoonRow editing numbered />
            </Each>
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
            <WhenSome value=weekday let:weekday>
                <Select
                    label="Weekday"
                    options={move || draft.get().calendar.weekdays.into_iter().enumerate().collect::<Vec<_>>()}
                    value=weekday
                    on_change=move |weekday: usize| editing.change(|draft| draft.set_weekday(weekday))
                />
            </WhenSome>
            <TextField
                label="Words after the year"
                value=move || draft.read().calendar.era.clone()
                on_change=move |era| editing.change(|draft| draft.calendar.era = era)
            />
        </div>
    }
}

#[component]
fn SeasonRow(editing: Editing, numbered: Memo<(usize, SeasonStart)>) -> impl IntoView {
    let (index, start) = (numbered.get_untracked().0, move || numbered.get().1);
    let put = move |new: SeasonStart| {
        editing.change(|draft| draft.calendar.seasons.get_mut(index).into_iter().for_each(|start| *start = new));
    };
    view! {
        <div class="row line" role="group" aria-label=move || start().season.name()>
            <Select
                label="Season"
                options=named(Season::ALL)
                value=move || start().season
                on_change=move |season| put(SeasonStart { season, ..start() })
            />
            <NumberField
                label="From day"
                value=Signal::derive(move || start().day)
                on_change=move |day| put(SeasonStart { day, ..start() })
            />
            <Select
                label="Of month"
                options=move || month_options(&editing.draft.read().calendar)
                value=move || start().month
                on_change=move |month| put(SeasonStart { month, ..start() })
            />
            <Button
                variant=Variant::Square
                icon=Icon::Close
                spoken=move || format!("Remove {}", start().season)
                on_press=move || editing.change(|draft| _ = draft.calendar.seasons.remove(index))
            />
        </div>
    }
}

#[component]
fn MoonRow(editing: Editing, numbered: Memo<(usize, Moon)>) -> impl IntoView {
    let (index, name) = (numbered.get_untracked().0, move || numbered.get().1.name);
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
                value=move || Some(numbered.read().1.cycle.0)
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
