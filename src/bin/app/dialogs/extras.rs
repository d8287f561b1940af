//! The GM's judgement, and the things that a day needs only now and then.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::content::{Boon, Complication};
use rutter::journey::*;
use rutter::play::Item;
use rutter::words::Narrator;

use super::{Contents, Dialog, character_select, done, first_character, rules_link, turn};
use crate::session::Session;
use crate::widgets::*;

pub fn prompt(session: Session, key: Key) -> Contents {
    let sheet = session.now();
    let given = sheet.sections.iter().flat_map(|section| &section.items).find_map(|item| match item {
        Item::Text { key: asked, text } if *asked == key => Some(text.clone()),
        _ => None,
    });
    let record = move |typed: String| session.answer(key, Answer::Text(typed.trim().into()));
    let field = notes_field("For the journal, which the players can read", &given.unwrap_or_default(), record);
    (Narrator::new(&sheet.state.setup).question(key), all([field, row([done(session, "Record it")])]))
}

pub fn boon(session: Session, who: TravellerId) -> Contents {
    let sheet = session.now();
    // A boon earned today is owed only once today's rolls are in.
    let when = sheet.time_of_day();
    let grant = move |kind| move || session.conclude(vec![Entry::Act(when, Act::GrantBoon(who, kind))]);
    let body = all([
        block("options", Boon::ALL.iter().map(|kind| Button::new(kind.name()).class("option").on(grant(Some(*kind))))),
        row([Button::new("Roll for it").icon("die").primary().on(grant(None)), rules_link(session, "boons", "Boons")]),
    ]);
    (format!("A boon for {}", Narrator::new(&sheet.state.setup).name(who)), body)
}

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
            when(setup.ruleset.has_activities(), || all(Side::ALL.iter().map(chase))),
        ]),
        when(setup.ruleset.has_activities(), || long_period(session, sheet.state.progress.period.is_some())),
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
            select_id("Skill", &setup.ruleset.skills(), Skill::Perception, move |picked| skill.set(picked)),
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
