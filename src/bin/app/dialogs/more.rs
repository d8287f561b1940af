//! More: the things that a day needs only now and then.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::world::content::Complication;
use rutter::world::*;

use super::{Contents, Dialog, character_select, first_character, rules_link, turn};
use crate::session::Session;
use crate::widgets::*;

pub fn more(session: Session) -> Contents {
    let sheet = session.now();
    let setup = &sheet.state.setup;
    let resting = sheet.consult(|today| today.is_resting());
    let chase = |&side: &Side| Button::new(side.name()).icon("flag").on(move || session.open(Dialog::Chase(side)));
    let body = all([
        row([
            Button::new(if resting { "Travel after all" } else { "Rest today" })
                .icon("camp")
                .on(move || session.conclude(vec![Order::Rest(!resting).into()])),
            Button::new(if setup.route.homeward { "Turn for the destination" } else { "Turn back" })
                .icon("undo")
                .on(move || turn(session)),
            when(setup.has(Mechanic::Chases), || all(Side::ALL.iter().map(chase))),
        ]),
        when(setup.has(Mechanic::LongPeriods), || long_period(session, sheet.state.progress.period.is_some())),
        call_for_check(session, setup),
        complicate(session),
        heading(3, "For the players"),
        crate::players::offers(session),
    ]);
    ("More".into(), body)
}

fn long_period(session: Session, running: bool) -> AnyView {
    let days = RwSignal::new(7_u16);
    let declare = move |days| session.conclude(vec![Order::Period(days).into()]);
    all([
        heading(3, "One roll each for several days"),
        row([
            number_field("Days", days.get_untracked(), move |typed| days.set(typed)),
            Button::new("Start a long period").on(move || declare(days.get_untracked())),
            when(running, || Button::new("End this period").on(move || declare(1))),
            rules_link(session, "long-periods", "Long periods"),
        ]),
    ])
}

fn call_for_check(session: Session, setup: &Setup) -> AnyView {
    let (who, skill, dc) = (first_character(session), RwSignal::new(Skill::Perception), RwSignal::new(15_i16));
    let call =
        move |who| Entry::Act(When::Dusk, Act::CallCheck { who, skill: skill.get_untracked(), dc: dc.get_untracked() });
    all([
        heading(3, "Call for a check"),
        row([
            character_select(session, "Who", who),
            select_id("Skill", setup.profile().skills, Skill::Perception, move |picked| skill.set(picked)),
            number_field(rutter::words::target_name(setup.ruleset), dc.get_untracked(), move |typed| dc.set(typed)),
            Button::new("Ask them").on(move || session.conclude(vec![call(who.get_untracked())])),
            Button::new("Ask all")
                .on(move || session.conclude(session.now().state.characters().map(|(who, _)| call(who)).collect())),
        ]),
    ])
}

fn complicate(session: Session) -> AnyView {
    let kind = RwSignal::new(None);
    let picked = Complication::ALL.iter().skip(1).map(|kind| (Some(*kind), kind.name().to_owned()));
    all([
        heading(3, "Another encounter today"),
        row([
            select("Kind", [(None, "Rolled".into())].into_iter().chain(picked).collect(), None, move |picked| {
                kind.set(picked)
            }),
            Button::new("Add it")
                .on(move || session.conclude(vec![Entry::Act(When::Dusk, Act::Complicate(kind.get_untracked()))])),
        ]),
    ])
}
