//! Choosing somebody's job, with their odds at each.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::*;
use rutter::play::{Odds, odds};
use rutter::rules::Rulebook;
use rutter::words::{self, Narrator};
use rutter::worker::Yields;
use rutter::world::content::ActivityId;
use rutter::world::*;

use super::{Contents, Dialog, rules_link};
use crate::session::Session;
use crate::widgets::*;

pub fn picker(session: Session, who: TravellerId, slot: u8) -> Contents {
    let sheet = session.now();
    let setup = &sheet.state.setup;
    let narrator = Narrator::new(setup);
    let activities = setup.party.get(who.index()).map(|traveller| traveller.activities.clone()).unwrap_or_default();
    let current = activities.get(usize::from(slot)).copied();

    let yields = RwSignal::new(None::<Vec<(ActivityId, String)>>);
    session.ask(Yields(session.moment(), who), yields);
    let options = live(move || options(session, who, slot, current, yields.read().as_deref().unwrap_or_default()));
    let body = all([
        options,
        hint("What to expect is the average for today, against a day on which nobody works."),
        row([
            Button::new("No job").on(move || assign(session, who, slot, None)),
            when(slot == 0 && activities.len() == 1, || {
                Button::new("Add a second job").icon("plus").on(move || session.open(Dialog::Activity(who, 1)))
            }),
            current.map_or_else(nothing, |task| current_job(session, who, slot, task)),
        ]),
        when(slot == 1, || hint("A second job in one day is multitasking, which makes both checks harder.")),
    ]);
    (format!("{}: {}", narrator.name(who), if slot == 0 { "job" } else { "second job" }), body)
}

fn options(
    session: Session,
    who: TravellerId,
    slot: u8,
    current: Option<ChosenActivity>,
    yields: &[(ActivityId, String)],
) -> AnyView {
    let sheet = session.now();
    let setup = &sheet.state.setup;
    let option =
        |Odds { activity, attempt }: Odds| {
            let expected = yields.iter().find(|(id, worth)| *id == activity && attempt.is_ok() && !worth.is_empty());
            let detail = match &attempt {
                Ok(attempt) => words::attempt_in_brief(setup, attempt) + &criticals(attempt),
                Err(why) => words::capitalised(why.name()),
            } + &expected.map_or_else(String::new, |(_, worth)| format!("\nExpect {worth}"));
            let button = Button::new(Narrator::new(setup).activity(activity))
                .detail(detail)
                .class(if attempt.is_ok() { "option" } else { "option barred" });
            button
                .pressed(current.is_some_and(|task| task.activity == activity))
                .on(move || assign(session, who, slot, Some(ChosenActivity::new(activity))))
        };
    block("options jobs-on-offer", odds(&sheet, who).into_iter().map(option))
}

/// A line of its own, for a check that can have them.
fn criticals(attempt: &Attempt) -> String {
    let [failure, .., success] = setup.terms(&attempt.check).chances().map(words::percent);
    if attempt.check.criticals { format!("\nCriticals: {success} good, {failure} bad") } else { String::new() }
}

fn current_job(session: Session, who: TravellerId, slot: u8, task: ChosenActivity) -> AnyView {
    let sheet = session.now();
    let rules = Rulebook::of(&sheet.state.setup).activity(task.activity);
    let usable = rules.approaches.iter().filter(|approach| sheet.state.setup.traveller(who).can_use(approach.skill));
    let skills = [(None, "Best odds each day".into())]
        .into_iter()
        .chain(usable.map(|approach| (Some(approach.skill), approach.skill.name().into())));
    all([
        select("Skill", skills.collect(), task.skill, move |skill| {
            assign(session, who, slot, Some(ChosenActivity { skill, ..task }))
        }),
        checkbox("Allow it today, whatever the rules say", sheet.orders.allowed.contains(&who), move |allow| {
            session.conclude(vec![Order::Allow(who, allow).into()]);
        }),
        rules_link(session, &ActivityId::to_string(&task.activity), &rules.name),
    ])
}

fn assign(session: Session, who: TravellerId, slot: u8, task: Option<ChosenActivity>) {
    if let Some(traveller) = session.now().state.setup.party.get(who.index()) {
        session.conclude(vec![Edit::Activities(who, traveller.activities_with(slot.into(), task)).into()]);
    }
}
