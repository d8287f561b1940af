//! The month, with its moons and reminders. A day that is picked can be given a reminder, or made today.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{CalendarEdit, Edit, Reminder};
use rutter::view::month::{DayCell, MonthView, month_options, nearest};
use rutter::world::calendar::Date;

use crate::components::{Button, Checkbox, Each, Icon, Modal, NumberField, Select, TextField, Variant, WhenSome};
use crate::state::use_session;

#[component]
pub fn MonthDialog() -> impl IntoView {
    let session = use_session();
    let now = session.now();
    now.state.setup.almanac.clone().map(|almanac| {
        let picked = RwSignal::new(almanac.date_of(now.morning.day));
        let month = session.view(move |sheet| MonthView::of(&sheet.state, picked.get()));
        let months = month_options(&almanac.calendar);
        let go = Callback::new(move |date| picked.set(nearest(&almanac.calendar, date)));
        view! {
            <Modal title="Calendar">
                <WhenSome value=month let:month>
                    <div class="month-title">
                        <Turn label="‹" spoken="Earlier month" on_press=move || go.run(month.get().earlier) />
                        <h3 dir="auto" aria-live="polite">{move || month.get().title}</h3>
                        <Turn label="›" spoken="Later month" on_press=move || go.run(month.get().later) />
                    </div>
                    <Grid month picked />
                    <p class="hint">{move || month.read().moons.join(" ")}</p>
                    <Reminders month />
                    <PickedDay month picked />
                </WhenSome>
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
    view! {
        <div class="month" role="group" aria-label="Days" style:grid-template-columns=columns>
            <Each of=move || month.read().weekdays.clone() let:name>
                <span class="weekday" aria-hidden="true">{name}</span>
            </Each>
            <Each of=move || month.read().days.clone() let:cell>
                <Day cell picked />
            </Each>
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
    view! {
        <Each of=move || month.read().reminders.clone() let:listed>
            <div class="reminder" class:secret=move || listed.read().1.secret>
                <p class="grow">
                    <span class="caption">{move || listed.get().0}</span>
                    <span dir="auto">{move || listed.get().1.text}</span>
                </p>
                <Button
                    variant=Variant::Square
                    icon=Icon::Close
                    spoken=move || format!("Remove the reminder {}", listed.read().1.text)
                    on_press=move || session.enter(Edit::Calendar(CalendarEdit::Forget(listed.get().1)))
                />
            </div>
        </Each>
    }
}

#[component]
fn PickedDay(month: Memo<MonthView>, picked: RwSignal<Date>) -> impl IntoView {
    let session = use_session();
    let (text, secret, yearly) = (RwSignal::new(String::new()), RwSignal::new(false), RwSignal::new(false));
    let add = move || {
        let reminder = Reminder { date: picked.get(), text: text.get(), secret: secret.get(), yearly: yearly.get() };
        if session.tap(vec![Edit::Calendar(CalendarEdit::Remind(reminder)).into()]) {
            text.set(String::new());
        }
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
            <Each of=move || month.read().moves.clone() let:way>
                <Button
                    label=move || way.read().0.to_owned()
                    detail=move || way.read().1.to_owned()
                    on_press=move || session.enter(way.get().2)
                />
            </Each>
        </div>
    }
}
