//! The month, with its moons and reminders. A day that is picked can be given a reminder, or made today.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{CalendarEdit, Edit, Reminder};
use rutter::view::month::{DayCell, MonthView, month_options, nearest};
use rutter::words;
use rutter::world::calendar::Date;

use crate::components::{
    Button, Checkbox, Icon, Modal, NumberField, Scope, Select, TextField, Variant, follow_place, follow_some,
};
use crate::state::{Since, use_session};

const MOST_UNFOLDED: usize = 3;

#[component]
pub fn MonthDialog() -> impl IntoView {
    let session = use_session();
    let now = session.now();
    now.state.setup.almanac.clone().map(|almanac| {
        let picked = RwSignal::new(almanac.date_of(now.day()));
        let month = session.view(move |sheet| MonthView::of(&sheet.state, picked.get()));
        let months = month_options(&almanac.calendar);
        let go = Callback::new(move |date| picked.set(nearest(&almanac.calendar, date)));
        view! {
            <Modal title="Calendar">
                <ShowLet some=follow_some(month) let:month>
                    <Scope>
                        <div class="month-title">
                            <Turn label="‹" spoken="Earlier month" on_press=move || go.run(month.get().earlier) />
                            <h3 aria-live="polite">{move || month.get().title}</h3>
                            <Turn label="›" spoken="Later month" on_press=move || go.run(month.get().later) />
                        </div>
                        <Grid month picked />
                        <p class="hint">{move || month.read().moons.join(" ")}</p>
                        <Reminders month />
                        <PickedDay month picked />
                    </Scope>
                </ShowLet>
                <div class="row">
                    <Select
                        label="Go to month"
                        options=months
                        value=move || picked.get().month
                        on_change=move |month| go.run(Date { month, ..picked.get() })
                    />
                    <NumberField
                        label="Go to year"
                        value=Signal::derive(move || picked.get().year)
                        on_change=move |year| go.run(Date { year, ..picked.get() })
                    />
                </div>
            </Modal>
        }
    })
}

#[component]
fn Turn(label: &'static str, spoken: &'static str, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! { <Button variant=Variant::Square label spoken repeatable=true on_press /> }
}

#[component]
fn Grid(month: Memo<MonthView>, picked: RwSignal<Date>) -> impl IntoView {
    let columns = move || format!("repeat({}, minmax(30px, 1fr))", month.read().columns);
    let weekday = |name: String| view! { <span class="weekday" aria-hidden="true">{name}</span> };
    let days = Memo::new(move |_| month.read().days.clone());
    view! {
        <div class="month" role="group" aria-label="Days" style:grid-template-columns=columns>
            {move || month.read().weekdays.clone().into_iter().map(weekday).collect_view()}
            <For each=move || 0..days.read().len() key=|place| *place let:place>
                <Scope><Day cell=follow_place(days, place) picked /></Scope>
            </For>
        </div>
    }
}

#[component]
fn Day(cell: Memo<DayCell>, picked: RwSignal<Date>) -> impl IntoView {
    let moons = move || {
        let quarters = cell.get().quarters.into_iter();
        quarters.map(|phase| view! { <span class=format!("moon {}", phase.id()) /> }).collect_view()
    };
    view! {
        <div
            class="date"
            class:today=move || cell.read().is_today
            class:reminded=move || cell.read().has_reminder
            style:grid-column=move || cell.read().column.to_string()
        >
            <Button
                label=move || cell.read().date.day.to_string()
                spoken=move || cell.get().spoken
                pressed=move || cell.read().date == picked.get()
                on_press=move || picked.set(cell.get().date)
            />
            <span class="moons">{moons}</span>
        </div>
    }
}

#[component]
fn Reminders(month: Memo<MonthView>) -> impl IntoView {
    let session = use_session();
    let reminders = Memo::new(move |_| month.read().reminders.clone());
    let row = move |(date, reminder): (String, Reminder)| {
        let secret = reminder.secret;
        view! {
            <div class="reminder" class:secret=secret>
                <Dated date text=reminder.text.clone() />
                <Button
                    variant=Variant::Square
                    icon=Icon::Close
                    spoken=format!("Remove the reminder {}", reminder.text)
                    on_press=move || session.enter(Edit::Calendar(CalendarEdit::Forget(reminder.clone())))
                />
            </div>
        }
    };
    move || reminders.get().into_iter().map(row).collect_view()
}

#[component]
fn PickedDay(month: Memo<MonthView>, picked: RwSignal<Date>) -> impl IntoView {
    let session = use_session();
    let (text, secret, yearly) =
        (session.draft::<String>("reminder"), session.draft("reminder-secret"), session.draft("reminder-yearly"));
    let add = move || {
        let reminder = Reminder { date: picked.get(), text: text.get(), secret: secret.get(), yearly: yearly.get() };
        if session.tap_since(Since::Now, vec![Edit::Calendar(CalendarEdit::Remind(reminder)).into()]) {
            text.set(String::new());
        }
    };
    let moves = Memo::new(move |_| month.read().moves.clone());
    let way = move |(label, detail, edit): (&'static str, &'static str, Edit)| {
        view! { <Button label detail on_press=move || session.enter(edit.clone()) /> }
    };
    view! {
        <h3>{move || month.get().picked}</h3>
        <div class="row">
            <TextField label="Reminder" value=text on_change=move |typed| text.set(typed) />
            <Checkbox label="Secret" checked=secret on_change=move |ticked| secret.set(ticked) />
            <Checkbox label="Every year" checked=yearly on_change=move |ticked| yearly.set(ticked) />
            <Button variant=Variant::Primary icon=Icon::Plus label="Add reminder" on_press=add />
        </div>
        <div class="row">
            {move || moves.get().into_iter().map(way).collect_view()}
        </div>
        <PassedReminders lead="Skipping would pass" passed=move || month.read().passed.clone() />
    }
}

/// The reminders in some days that are skipped. A long list starts folded, to leave room for the day.
#[component]
pub fn PassedReminders(lead: &'static str, #[prop(into)] passed: Signal<Vec<(String, Reminder)>>) -> impl IntoView {
    let number = Memo::new(move |_| passed.read().len());
    let row = |(date, Reminder { text, secret, .. })| {
        view! { <div class="reminder" class:secret=secret><Dated date text /></div> }
    };
    view! {
        <Show when=move || number.get() != 0>
            <details class="passed" open={move || number.get() <= MOST_UNFOLDED}>
                <summary>{move || format!("{lead} {}", words::count(number.get() as i64, "reminder"))}</summary>
                {move || passed.get().into_iter().map(row).collect_view()}
            </details>
        </Show>
    }
}

#[component]
fn Dated(date: String, text: String) -> impl IntoView {
    view! {
        <p class="grow">
            <span class="caption">{date}</span>
            <span dir="auto">{text}</span>
        </p>
    }
}
