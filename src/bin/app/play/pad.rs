//! The pad: a physical die is one tap, and the pad moves on to the next. No keyboard opens for it.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use rutter::dice::{Dice, Keep};
use rutter::journey::*;
use rutter::play::{Die, Sheet};
use rutter::words::{self, Narrator};

use crate::address::{Address, Tab};
use crate::browser;
use crate::session::Session;
use crate::widgets::*;

/// How long a typed "1" waits to become "15".
const PAUSE_FOR_A_DIGIT: Duration = Duration::from_millis(900);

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

fn type_in(session: Session, key: Key, dice: Dice, shown: u16) {
    enter(session, key, Entry::Answer(key, Answer::Typed(dice, shown)));
}

pub fn pad(session: Session, target: Option<Key>) -> AnyView {
    let sheet = session.sheet.get();
    match target.and_then(|key| sheet.die(key)) {
        Some(die) => die_pad(session, Narrator::new(&sheet.state.setup), die),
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
        None => Button::new("App rolls").on(move || enter(session, key, Entry::Roll(vec![key]))),
        Some(_) => Button::new("Reroll")
            .on(move || enter(session, key, Entry::Answer(key, Answer::Reroll(rerolls.saturating_add(1))))),
    };
    let title = block(
        "grow",
        [
            paragraph("name", narrator.die_title(key, die.attempt.as_ref())),
            hint(format!("{}: {how}", words::dice(dice))),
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
        Button::new(face.to_string()).class(if shown == Some(face) { "shown" } else { "" }).on(move || tapped(face))
    });
    html! { <div class="faces" role="group" aria-label="Die faces">{all(buttons)}</div> }
}

/// Digits go to the pad's die. A number is entered once no longer one could follow, on Enter, or after a pause.
pub fn listen_for_digits(session: Session) {
    // The number so far, and a count of keystrokes by which a pause knows that it is still the latest.
    let pending = Rc::new(Cell::new((0_u16, 0_u32)));
    let target = move || {
        let sheet = session.now();
        session.cursor.get_untracked().target(&sheet).and_then(|key| sheet.die(key)).map(|die| (die.key, die.dice))
    };
    let commit = move |pending: &Cell<(u16, u32)>| {
        let (number, _) = pending.replace((0, pending.get().1 + 1));
        match target() {
            Some((key, dice)) if dice.range().contains(&number) => type_in(session, key, dice, number),
            Some((_, dice)) => session.app.complain(format_args!("{} cannot show {number}.", words::dice(dice))),
            None => {}
        }
    };
    browser::listen("keydown", move |event| {
        let is_playing = matches!(*session.app.address.read_untracked(), Address::Journey { tab: Tab::Play, .. });
        let key = browser::bare_key(&event).filter(|_| is_playing && session.dialog.read_untracked().is_none());
        let (Some(key), Some((_, dice))) = (key, is_playing.then(target).flatten()) else { return };
        let (so_far, strokes) = pending.get();
        match key.parse::<u16>() {
            Ok(digit) if so_far + digit > 0 => {
                let number = so_far * 10 + digit;
                pending.set((number, strokes + 1));
                if u32::from(number) * 10 > u32::from(*dice.range().end()) {
                    return commit(&pending);
                }
                let pending = pending.clone();
                set_timeout(
                    move || {
                        if pending.get().1 == strokes + 1 {
                            commit(&pending)
                        }
                    },
                    PAUSE_FOR_A_DIGIT,
                );
            }
            _ if key == "Enter" && so_far > 0 => {
                event.prevent_default();
                commit(&pending);
            }
            _ => {}
        }
    });
}
