//! Giving the journey a calendar: a preset or a file, which the GM looks over and edits before it is saved.

mod editor;
mod months;

use std::rc::Rc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::id::Id;
use rutter::journey::{CalendarEdit, Edit};
use rutter::view::calendar_draft::CalendarDraft;
use rutter::words;
use rutter::worker::ReadCalendar;
use rutter::world::calendar::Preset;

use self::editor::Editor;
use crate::browser::{files, worker};
use crate::components::{Button, Card, DialogHost, FileField, Icon, Scope, follow_some};
use crate::editors::MonthDialog;
use crate::state::use_session;

/// The calendar that is being edited, and a way to change it.
#[derive(Clone, Copy)]
struct Editing {
    draft: Memo<CalendarDraft>,
    open: RwSignal<Option<CalendarDraft>>,
}

impl Editing {
    fn change(self, change: impl FnOnce(&mut CalendarDraft)) {
        self.open.try_update(|open| open.as_mut().map(change));
    }
}

/// The draft that was left here, with the days that have been played since.
fn unsaved_draft() -> RwSignal<Option<CalendarDraft>> {
    let session = use_session();
    let (draft, today) = (session.draft::<Option<CalendarDraft>>("calendar"), session.now().day());
    let last_open = session.draft::<Option<u32>>("calendar-day").write().replace(today).unwrap_or(today);
    draft.write().iter_mut().for_each(|draft| draft.let_days_pass(i64::from(today) - i64::from(last_open)));
    draft
}

#[component]
pub fn CalendarCard() -> impl IntoView {
    let open = unsaved_draft();
    let draft = Memo::new(move |_| open.get());
    view! {
        <Card title="Calendar">
            <Show when=move || draft.read().is_none()>
                <Scope><Choices open /></Scope>
            </Show>
            <ShowLet some=follow_some(draft) let:draft>
                <Scope><Editor editing={Editing { draft, open }} /></Scope>
            </ShowLet>
        </Card>
    }
}

#[component]
fn Choices(open: RwSignal<Option<CalendarDraft>>) -> impl IntoView {
    let session = use_session();
    let today = session.view(|sheet| words::day_in_full(&sheet.state.setup, sheet.day()));
    let month = RwSignal::new(None::<()>);
    let receive = move |name: &str, read: Result<CalendarDraft>| match read {
        Ok(draft) => _ = open.try_set(Some(draft)),
        Err(fault) => session.app.complain(format_args!("{name} was not read: {fault}.")),
    };
    let read = move |name: String, text: Result<String>| match text {
        Ok(text) => worker::ask(ReadCalendar(text), move |file| receive(&name, file.map(Into::into))),
        Err(fault) => receive(&name, Err(fault)),
    };
    let preset = move |&preset: &Preset| {
        view! { <Button label=preset.name() on_press=move || open.set(Some(preset.into())) /> }
    };
    let invitation = move || match today.read().is_some() {
        true => "Or change to another, which keeps your reminders.",
        false => "A calendar gives each day a date, a season and moons, and keeps reminders.",
    };
    view! {
        <Show when=move || today.read().is_some()>
            <p>"Today is " {today} "."</p>
            <div class="row">
                <Button label="Date and reminders" icon=Icon::Clock on_press=move || month.set(Some(())) />
                <Button
                    label="Edit the calendar"
                    icon=Icon::Pencil
                    on_press=move || open.set(CalendarDraft::of(&session.now().state))
                />
                <Button
                    label="Remove it and its reminders"
                    on_press=move || session.enter(Edit::Calendar(CalendarEdit::Remove))
                />
            </div>
        </Show>
        <p>{invitation} " Start from one of these, or from an export of Simple Calendar, Fantasy-Calendar or Calendarium."</p>
        <div class="row">
            {Preset::ALL.iter().map(preset).collect_view()}
            <FileField
                label="Choose a calendar file"
                accept=".json,application/json"
                on_pick=move |picked| files::read_all(picked, Rc::new(read))
            />
        </div>
        <DialogHost open=month children=|()| view! { <MonthDialog /> } />
    }
}
