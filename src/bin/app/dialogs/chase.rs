//! Starting, changing and ending a chase.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::*;
use rutter::world::*;

use rutter::rules;
use rutter::units::GAP_DAY;
use rutter::words::Measure;

use super::{Contents, Dialog, rules_link};
use crate::session::Session;
use crate::widgets::*;

/// Turns the party about. That holds from dawn, so a GM who has entered dice is asked which dawn.
pub fn turn(session: Session) {
    if session.now().is_under_way() { session.open(Dialog::Turn) } else { turn_at_dawn(session) }
}

pub fn when_to_turn(session: Session) -> Contents {
    let tomorrow = move || {
        let today = session.now().morning.day;
        super::make_camp(session);
        if session.now().morning.day > today {
            turn_at_dawn(session);
        }
    };
    let options = [
        Button::new("Tomorrow")
            .detail("Finish today as rolled, make camp, and turn at dawn.")
            .class("option")
            .on(tomorrow),
        Button::new("From this morning")
            .detail("Today's dice count for the other direction.")
            .class("option")
            .on(move || turn_at_dawn(session)),
    ];
    ("When does the party turn?".into(), block("options one-column", options))
}

/// Only the GM can say what turning does to a chase, so they are asked.
fn turn_at_dawn(session: Session) {
    let state = &session.now().state;
    session.conclude(vec![Edit::Homeward(!state.setup.route.homeward).into()]);
    if Side::ALL.iter().any(|side| state.stat(side.gap()) > 0) {
        session.open(Dialog::NewGaps);
    }
}

fn days() -> Measure {
    Measure::of_question(Purpose::NewGap)
}

fn set_gap(side: Side, gap: i64) -> Entry {
    Entry::Act(When::Dawn, Act::Set { tally: side.gap().into(), to: gap })
}

pub fn new_gaps(session: Session) -> Contents {
    let morning = &session.now().morning;
    let field = |&side: &Side| {
        let gap = Some(morning.stats.get(side.gap())).filter(|gap| *gap > 0)?;
        Some(measured_field(&format!("{}: days away", side.name()), Some(gap), days(), "", move |gap| {
            session.enter(set_gap(side, gap.unwrap_or(0)))
        }))
    };
    let done = super::done(session, "Done");
    let body = all([
        paragraph("", "The party has turned about. How far off is the other side now?"),
        row(Side::ALL.iter().filter_map(field).chain([done])),
    ]);
    ("The new gap".into(), body)
}

pub fn chase(session: Session, side: Side) -> Contents {
    let sheet = session.now();
    let running = Some(sheet.morning.stats.get(side.gap())).filter(|gap| *gap > 0);
    let fresh = || Rival { name: format!("The {}", side.id()), pace: sheet.consult(rules::held_pace), survival: None };
    let rival = sheet.state.setup.rival(side).filter(|_| running.is_some()).cloned().unwrap_or_else(fresh);
    let (draft, gap) = (RwSignal::new(rival.clone()), RwSignal::new(running.unwrap_or(2 * GAP_DAY)));
    let (survival, blank) = match side {
        Side::Pursuer => ("Passive Survival", "none"),
        Side::Quarry => ("Survival bonus, if it hides its trail", "does not"),
    };
    let keep = move || {
        session.conclude(vec![Edit::Rival(side, draft.get_untracked()).into(), set_gap(side, gap.get_untracked())])
    };
    let body = all([
        row([
            text_field("Name", &rival.name, move |name| draft.write().name = name),
            measured_field("Gap at dawn, days", Some(gap.get_untracked()), days(), "", move |days| {
                gap.set(days.unwrap_or(0))
            }),
            select_id("Their pace", sheet.state.setup.profile().paces, rival.pace, move |pace| {
                draft.write().pace = pace
            }),
            optional_field(survival, rival.survival, 1, blank, move |number| draft.write().survival = number),
        ]),
        row([
            Button::new(if running.is_some() { "Keep these" } else { "Start the chase" }).primary().on(keep),
            when(running.is_some(), || {
                Button::new("End the chase").on(move || session.conclude(vec![set_gap(side, 0)]))
            }),
            rules_link(session, "chases", "Chases"),
        ]),
    ]);
    (side.name().into(), body)
}
