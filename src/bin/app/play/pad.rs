//! The pad: a physical die is one tap, and the pad moves on to the next. No keyboard opens for it.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::dice::{Dice, Keep};
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::play::{Die, Sheet};
use rutter::words::{self, Narrator};
use rutter::world::*;

use crate::dialogs::Dialog;
use crate::session::Session;
use crate::widgets::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    FirstMissing,
    /// The GM tapped this die.
    On(Key),
    /// This die has just been entered.
    After(Key),
}

impl Cursor {
    pub fn target(self, sheet: &Sheet) -> Option<Key> {
        let pointed = match self {
            Self::FirstMissing => None,
            Self::On(key) => sheet.die(key),
            Self::After(key) => sheet.dice().skip_while(|die| die.key != key).find(|die| die.is_missing()),
        };
        pointed.or_else(|| sheet.missing_dice().next()).map(|die| die.key)
    }
}

fn enter(session: Session, key: Key, entry: Entry) {
    session.cursor.set(Cursor::After(key));
    session.enter(entry);
}

pub fn type_in(session: Session, key: Key, dice: Dice, shown: u16) {
    enter(session, key, Entry::Answer(key, Answer::Typed(dice, shown)));
}

pub fn pad(session: Session, target: Option<Key>) -> AnyView {
    let sheet = session.sheet.get();
    match target.and_then(|key| sheet.die(key)) {
        Some(die) => die_pad(session, Narrator::new(&sheet.state.setup), die),
        None if has_no_activities(&sheet) => block(
            "no-jobs",
            [
                paragraph("name", "Who does what today?"),
                hint("Choose a job beside each name. Jobs carry over from day to day."),
                Button::new("Help me choose").icon("star").on(move || session.open(Dialog::Suggest)),
            ],
        ),
        None => block(
            "all-in",
            [
                glyph("camp"),
                paragraph("name", "Every die is in"),
                hint("Make camp when the day is done, or tap any die to change it."),
            ],
        ),
    }
}

/// As on the first day of a party that was given only names.
fn has_no_activities(Sheet { state, .. }: &Sheet) -> bool {
    state.setup.has(Mechanic::Activities)
        && !state.has_arrived()
        && state.characters().all(|(_, traveller)| traveller.activities.is_empty())
}

pub fn die_pad(session: Session, narrator: Narrator, die: &Die) -> AnyView {
    let &Die { key, dice, rerolls, .. } = die;
    let how = match dice.keep() {
        Keep::Highest => "tap the highest",
        Keep::Lowest => "tap the lowest",
        Keep::All if dice.count() > 1 => "tap their sum",
        Keep::All if key.purpose == Purpose::LostHeading => "1 is north, then clockwise",
        Keep::All => "tap what it shows",
    };
    let by_app = match die.roll {
        None => Button::new("App rolls").repeatable().on(move || enter(session, key, Entry::Roll(vec![key]))),
        Some(_) => Button::new("Reroll")
            .on(move || enter(session, key, Entry::Answer(key, Answer::Reroll(rerolls.saturating_add(1))))),
    };
    let title = block(
        "grow",
        [
            paragraph("name", narrator.die_title(key, die.attempt.as_ref())),
            live(move || {
                let typing = session.typing.get().map(|digits| format!("{digits}… Type on, or press Enter"));
                hint(format!("{}: {}", words::dice(dice), typing.as_deref().unwrap_or(how)))
            }),
        ],
    );
    all([
        block("pad-title", [title, by_app]),
        faces(dice, die.roll.as_ref().map(|roll| roll.shown), move |shown| type_in(session, key, dice, shown)),
    ])
}

/// A button for each result that the dice can show.
pub fn faces(dice: Dice, shown: Option<u16>, tapped: impl Fn(u16) + 'static) -> AnyView {
    let tapped: Rc<dyn Fn(u16)> = Rc::new(tapped);
    let buttons = dice.range().map(|face| {
        let tapped = tapped.clone();
        Button::new(face.to_string())
            .class(if shown == Some(face) { "shown" } else { "" })
            .repeatable()
            .on(move || tapped(face))
    });
    html! { <div class="faces" role="group" aria-label="Die faces">{all(buttons)}</div> }
}
