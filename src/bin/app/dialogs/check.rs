//! One check explained, with the GM's ways to overrule it.

use leptos::prelude::*;
use rutter::check::{Edge, Grade};
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::play::Die;
use rutter::words::{self, Narrator, Reason};
use rutter::world::*;

use super::{Contents, rules_link};
use crate::address::Tab;
use crate::session::Session;
use crate::widgets::*;

pub fn explanation(session: Session, key: Key) -> Contents {
    let sheet = session.now();
    let title = Narrator::new(&sheet.state.setup).die_title(key, sheet.die(key).and_then(|die| die.attempt.as_ref()));
    let body = live(move || {
        let sheet = session.sheet.get();
        let found = sheet.die(key).and_then(|die| Some((die, die.attempt.as_ref()?)));
        let Some((die, attempt)) = found else { return hint("This check is no longer part of the day.") };
        all([explain(session, &sheet.state.setup, die, attempt), overrule(session, &sheet.state.setup, die, attempt)])
    });
    (title, body)
}

fn explain(session: Session, setup: &Setup, die: &Die, attempt: &Attempt) -> AnyView {
    let narrator = Narrator::new(setup);
    let reason = |Reason { source, effect, cancelled }| {
        let mark = words::mark_of(setup.ruleset, source).map_or_else(nothing, |mark| text("mark", mark.name()));
        let effect = if cancelled { text("cancelled", effect + ", cancelled") } else { text("total", effect) };
        link(
            "reason",
            session.href(Tab::Rules, source.id()),
            all([text("", source.name()), mark, text("grow", ""), effect]),
        )
    };
    let result = die
        .roll
        .as_ref()
        .map(|roll| narrator.roll(roll))
        .into_iter()
        .chain(die.outcome.as_ref().map(|outcome| narrator.outcome(outcome)));
    all([
        paragraph("name", words::attempt_in_brief(setup, attempt)),
        all(result.map(|line| paragraph("", line))),
        block("reasons", words::reasons(setup.ruleset, &attempt.check).into_iter().map(reason)),
        when(attempt.is_graded(), || table(words::odds_table(setup, attempt))),
        attempt
            .activity
            .map_or_else(nothing, |activity| rules_link(session, &activity.to_string(), narrator.activity(activity))),
    ])
}

fn overrule(session: Session, setup: &Setup, die: &Die, attempt: &Attempt) -> AnyView {
    let (key, current) = (die.key, die.overrule);
    let set = move |overrule| session.answer(key, Answer::Overrule(overrule));
    let grades =
        Grade::ALL.iter().filter(|grade| attempt.check.criticals || matches!(grade, Grade::Failure | Grade::Success));
    let grades =
        [(None, "As rolled".into())].into_iter().chain(grades.map(|grade| (Some(*grade), grade.name().into())));
    let edges = [(None, "As the rules say".into())]
        .into_iter()
        .chain(Edge::ALL.iter().map(|edge| (Some(*edge), edge.name().into())));
    all([
        heading(3, "Overrule"),
        row([
            when(attempt.is_graded(), || {
                select("Grade", grades.collect(), current.grade, move |grade| set(Overrule { grade, ..current }))
            }),
            select("Roll", edges.collect(), current.edge, move |edge| set(Overrule { edge, ..current })),
            number_field("Extra bonus", current.bonus, move |bonus| set(Overrule { bonus, ..current })),
            when(attempt.is_graded(), || {
                number_field(&format!("Extra {}", words::target_name(setup.ruleset)), current.dc, move |dc| {
                    set(Overrule { dc, ..current })
                })
            }),
            when(setup.has(Mechanic::InclementWeather) && !attempt.skill.is_save(), || {
                checkbox("Inclement weather", current.inclement, move |inclement| {
                    set(Overrule { inclement, ..current })
                })
            }),
        ]),
    ])
}
