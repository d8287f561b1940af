//! Time lost on the way, and the length of the day.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Order, Pause};
use rutter::view::travel;
use rutter::view::travel::HoursView;
use rutter::words::{self, Measure};

use super::amount::AmountToApply;
use crate::components::{
    Button, Checkbox, Icon, IfRules, MeasuredField, Modal, RulesLink, TextField, Whole, use_dialog,
};
use crate::state::use_session;

const HOURS_IN_A_DAY: i64 = 24;

#[component]
pub fn HoursDialog() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let note = RwSignal::new(String::new());
    let lose = move |minutes: i64| {
        dialog.conclude(vec![Order::LoseTime { minutes: Whole::nearest(minutes), note: note.get_untracked() }.into()]);
    };
    let usual = move |(label, minutes): (&'static str, i64)| {
        view! { <Button label icon=Icon::Clock on_press=move || lose(minutes) /> }
    };
    view! {
        <Modal title="Time">
            <h3>"Time lost on the way"</h3>
            <div class="row">
                <TextField label="What took the time (optional)" value=note on_change=move |typed| note.set(typed) />
            </div>
            <div class="row">
                {HoursView::usual_losses(&session.now()).into_iter().map(usual).collect_view()}
                <AmountToApply
                    label="Other, in hours"
                    measure=Measure::hours(HOURS_IN_A_DAY)
                    verb="Lose the time"
                    on_apply=lose
                />
            </div>
            <h3>"The length of the day"</h3>
            <LengthOfDay />
        </Modal>
    }
}

#[component]
fn LengthOfDay() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let hours = session.view(HoursView::of);
    let whole = |minutes: Option<i64>| Whole::nearest(minutes.unwrap_or(0));
    let stop_after = move |minutes: Option<i64>| {
        if let Some(order) = session.app.report(words::stop_after(&session.now(), minutes.map(Whole::nearest))) {
            session.enter(order);
        }
    };
    let skip = move |&pause: &Pause| {
        view! {
            <Checkbox
                label=format!("Travel through: {}", pause.name().to_ascii_lowercase())
                checked=move || hours.read().skipped.has(pause)
                on_change=move |skipped| session.enter(Order::Skip(pause, skipped))
            />
        }
    };
    let press_on = move || dialog.conclude(vec![Order::PressOn(whole(hours.get_untracked().one_more_hour())).into()]);
    view! {
        <div class="row">
            <Checkbox
                label="Rest all day"
                checked=move || hours.read().is_resting
                on_change=move |rest| dialog.conclude(travel::rest(rest))
            />
            <MeasuredField
                label="Stop after, hours"
                measure=Measure::hours(HOURS_IN_A_DAY)
                blank="all day"
                value=move || hours.read().stop_after
                on_change=stop_after
            />
            <MeasuredField
                label="Lost so far, hours"
                measure=Measure::hours(HOURS_IN_A_DAY)
                blank="0"
                value=move || Some(hours.read().lost)
                on_change=move |minutes| session.enter(Order::TimeLost(whole(minutes)))
            />
        </div>
        <div class="row">
            <IfRules have=Mechanic::ForcedMarch>
                <Button
                    label="Press on for an hour"
                    disabled=move || hours.read().one_more_hour().is_none()
                    on_press=press_on
                />
                <MeasuredField
                    label="Forced march, hours"
                    measure=HoursView::forced_march_measure()
                    value=move || Some(hours.read().forced_march)
                    on_change=move |minutes| session.enter(Order::PressOn(whole(minutes)))
                />
                <RulesLink topic="forced-march" label="Forced march" />
            </IfRules>
            <IfRules have=Mechanic::Breaks>{Pause::ALL.iter().map(skip).collect_view()}</IfRules>
        </div>
    }
}
