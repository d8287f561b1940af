//! Pace, hours and distance.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::rules::{self, PaceOption};
use rutter::units::{HOUR, LARGEST_AMOUNT, MINUTE};
use rutter::words::{self, Measure, Narrator};
use rutter::world::*;

use super::{Contents, rules_link};
use crate::session::Session;
use crate::widgets::*;

const MINUTES: i64 = HOUR / MINUTE;
const LONGEST_FORCED_MARCH: i64 = 16;

pub fn pace(session: Session) -> AnyView {
    let sheet = session.sheet.get();
    let setup = &sheet.state.setup;
    let conditions = setup.conditions;
    let set = move |conditions| session.enter(Edit::Conditions(conditions));
    let option = |option: PaceOption| {
        let button = Button::new(option.pace.name()).detail(words::pace_option(setup, option));
        let button = button.class(if option.limit.is_some() { "option barred" } else { "option" });
        button.pressed(option.pace == setup.pace).on(move || session.conclude(vec![Edit::Pace(option.pace).into()]))
    };
    all([
        block("options one-column", sheet.consult(rules::pace_options).into_iter().map(option)),
        when(setup.has(Mechanic::PaceOrders), || {
            row([
                checkbox("Hold the pace today, whatever limits it", sheet.orders.hold_pace, move |hold| {
                    session.enter(Order::HoldPace(hold))
                }),
                checkbox("Travel by night", conditions.night_travel, move |night_travel| {
                    set(Conditions { night_travel, ..conditions })
                }),
                checkbox("Light packs", conditions.light_packs, move |light_packs| {
                    set(Conditions { light_packs, ..conditions })
                }),
            ])
        }),
        checkbox("Has passage by sea", conditions.passage, move |passage| set(Conditions { passage, ..conditions })),
        rules_link(session, "pace", "Pace"),
    ])
}

pub fn hours(session: Session) -> Contents {
    let note = RwSignal::new(String::new());
    let lose = move |minutes: i64| {
        session.conclude(vec![Order::LoseTime { minutes: Whole::nearest(minutes), note: note.get_untracked() }.into()])
    };
    let half_day = session.now().consult(rules::pace_options).first().map_or(0, |option| option.day / MINUTE / 2);
    let amounts = [("30 min", 30), ("1 h", MINUTES), ("2 h", 2 * MINUTES), ("Half the day", half_day)];
    let body = all([
        heading(3, "Time lost on the way"),
        row([text_field("What took the time (optional)", "", move |typed| note.set(typed))]),
        row([
            all(amounts.map(|(label, minutes)| Button::new(label).icon("clock").on(move || lose(minutes)))),
            amount_to_apply(session, "Other, in hours", Measure::hours(24), "Lose the time", lose),
        ]),
        heading(3, "The length of the day"),
        live(move || length_of_day(session)),
    ]);
    ("Time".into(), body)
}

/// An amount that does nothing until its button is pressed.
fn amount_to_apply(
    session: Session,
    label: &str,
    measure: Measure,
    verb: &str,
    apply: impl Fn(i64) + 'static,
) -> AnyView {
    let amount = RwSignal::new(None);
    let press = move || amount.get_untracked().map_or_else(|| session.app.complain("Type an amount first."), &apply);
    row([measured_field(label, None, measure, "", move |typed| amount.set(typed)), Button::new(verb).on(press)])
}

fn length_of_day(session: Session) -> AnyView {
    let sheet = session.sheet.get();
    let orders = &sheet.orders;
    let forced_march = when(sheet.state.setup.has(Mechanic::ForcedMarch), || {
        let press_on = move |minutes: Option<i64>| session.enter(Order::PressOn(Whole::nearest(minutes.unwrap_or(0))));
        all([
            Button::new("Press on for an hour").disabled(orders.press_on + HOUR > LONGEST_FORCED_MARCH * HOUR).on({
                let minutes = orders.press_on / MINUTE + MINUTES;
                move || session.conclude(vec![Order::PressOn(Whole::nearest(minutes)).into()])
            }),
            measured_field(
                "Forced march, hours",
                Some(orders.press_on / MINUTE),
                Measure::hours(LONGEST_FORCED_MARCH),
                "",
                press_on,
            ),
            rules_link(session, "forced-march", "Forced march"),
        ])
    });
    let breaks = when(sheet.state.setup.has(Mechanic::Breaks), || {
        let skip = |&pause: &Pause| {
            let label = format!("Travel through: {}", pause.name().to_ascii_lowercase());
            checkbox(&label, orders.skipped.has(pause), move |skipped| session.enter(Order::Skip(pause, skipped)))
        };
        all(Pause::ALL.iter().map(skip))
    });
    let stop = move |minutes: Option<i64>| {
        let order = words::stop_after(&session.now(), minutes.map(Whole::nearest));
        session.app.report(order).into_iter().for_each(|order| session.enter(order))
    };
    let change_lost = move |minutes: Option<i64>| session.enter(Order::TimeLost(Whole::nearest(minutes.unwrap_or(0))));
    all([
        row([
            checkbox("Rest all day", sheet.consult(|today| today.is_resting()), move |rest| {
                session.conclude(vec![Order::Rest(rest).into()])
            }),
            measured_field(
                "Stop after, hours",
                orders.stop_after.map(|time| time / MINUTE),
                Measure::hours(24),
                "all day",
                stop,
            ),
            measured_field("Lost so far, hours", Some(orders.time_lost / MINUTE), Measure::hours(24), "0", change_lost),
        ]),
        row([forced_march, breaks]),
    ])
}

pub fn distance(session: Session) -> AnyView {
    let sheet = session.sheet.get();
    let setup = &sheet.state.setup;
    let narrator = Narrator::new(setup);
    let homeward = setup.route.homeward;
    let stretches = sheet.stretches().map(|stretch| vec![narrator.stretch_sum(stretch), narrator.stretch(stretch)]);
    let rows: Vec<_> = [vec!["Speed and time".into(), "Covered".into()]].into_iter().chain(stretches).collect();
    let label = format!("Move the party on, {} (minus for back)", setup.route.unit.name());
    let furthest = LARGEST_AMOUNT * setup.unit_length();
    let shift = move |length| session.act(Act::Move(length));
    all([
        paragraph(
            "name",
            format!(
                "{}; {}",
                words::capitalised(&words::whereabouts(&sheet.state)),
                words::distance_to_go(&sheet.state)
            ),
        ),
        if rows.len() > 1 { table(rows) } else { hint("No distance has been covered today.") },
        amount_to_apply(session, &label, Measure::within(setup.unit_length(), -furthest..=furthest), "Move", shift),
        row([
            Button::new(if homeward { "Turn for the destination" } else { "Turn back" })
                .on(move || super::chase::turn(session)),
            rules_link(session, setup.profile().wording.distance_topic, "Distance"),
        ]),
    ])
}
