//! Typing a die on a keyboard. Digits go to the die that the pad is for.

use std::time::Duration;

use leptos::prelude::*;
use rutter::dice::Dice;
use rutter::journey::Key;
use rutter::words;

use super::pad::type_in;
use crate::address::{Address, Tab};
use crate::browser;
use crate::session::Session;

/// How long a typed "1" waits to become "15".
const PAUSE_FOR_A_DIGIT: Duration = Duration::from_millis(900);

/// A number that another digit may yet follow.
#[derive(Clone, Copy)]
struct Pending {
    key: Key,
    dice: Dice,
    number: u16,
    pause: Option<TimeoutHandle>,
}

/// A number is entered once no longer one could follow, after a pause, or as soon as the GM does anything else.
pub fn listen_for_digits(session: Session) {
    let pending = StoredValue::new(None::<Pending>);
    let after_a_digit = StoredValue::new(false);
    let take = move || {
        session.typing.maybe_update(|typing| typing.take().is_some());
        pending.write_value().take().inspect(|taken| taken.pause.iter().for_each(TimeoutHandle::clear))
    };
    let enter = move |Pending { key, dice, number, .. }| match dice.range().contains(&number) {
        true => type_in(session, key, dice, number),
        false => session.app.complain(format_args!("{} cannot show {number}.", words::dice(dice))),
    };
    let finish = move || take().into_iter().for_each(enter);

    browser::listen("pointerdown", move |_| {
        after_a_digit.set_value(false);
        finish();
    });
    browser::listen("keydown", move |event| {
        let pressed = browser::bare_key(&event).unwrap_or_default();
        let ends_a_number = std::mem::take(&mut *after_a_digit.write_value());
        let Ok(digit) = pressed.parse::<u16>() else {
            match pressed.as_str() {
                // Some keyboards need it for every digit.
                "Shift" => {}
                "Backspace" | "Escape" => _ = take(),
                // This Enter is for the number, and not for the button that has the focus.
                "Enter" if ends_a_number => {
                    event.prevent_default();
                    finish();
                }
                _ => finish(),
            }
            return;
        };
        after_a_digit.set_value(is_at_the_pad(session));
        let Some(mut typed) = take().or_else(|| begin(session).filter(|_| digit > 0)) else { return };
        typed.number = typed.number.saturating_mul(10).saturating_add(digit);
        if typed.number > typed.dice.range().end() / 10 {
            enter(typed);
        } else {
            typed.pause = set_timeout_with_handle(finish, PAUSE_FOR_A_DIGIT).ok();
            session.typing.set(Some(typed.number));
            pending.set_value(Some(typed));
        }
    });
}

fn is_at_the_pad(session: Session) -> bool {
    let is_playing = matches!(&*session.app.address.read_untracked(), Address::Journey { tab: Tab::Play, topic, .. } if topic.is_empty());
    is_playing && session.dialog.read_untracked().is_none()
}

/// An empty number for the pad's die, if the pad is in reach.
fn begin(session: Session) -> Option<Pending> {
    let sheet = session.now();
    let die = sheet.die(session.cursor.get_untracked().target(&sheet)?)?;
    is_at_the_pad(session).then_some(Pending { key: die.key, dice: die.dice, number: 0, pause: None })
}
