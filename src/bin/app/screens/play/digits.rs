//! Typing a die on a keyboard. Digits go to the die that the pad is for.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use rutter::view::play::{PadDie, PadTotal};
use rutter::words;
use web_sys::KeyboardEvent;

use super::context::PlayContext;
use crate::browser;
use crate::components::SingleKeys;

/// How long a typed "1" waits to become "15".
const PAUSE_FOR_A_DIGIT: Duration = Duration::from_millis(900);
/// A total that begins with 5 or more is taken to have one digit.
const HIGHEST_TOTAL: u16 = 49;

/// A number that another digit may yet follow.
struct Pending {
    die: PadDie,
    /// With one, the number is a total.
    total: Option<PadTotal>,
    number: u16,
    pause: Option<TimeoutHandle>,
}

#[derive(Clone, Copy)]
struct Keyboard {
    play: PlayContext,
    pending: StoredValue<Option<Pending>>,
    after_a_digit: StoredValue<bool>,
}

/// A number is entered once no longer one could follow, after a pause, or as soon as the GM does anything else.
pub fn listen(play: PlayContext) {
    let keyboard = Keyboard { play, pending: StoredValue::new(None), after_a_digit: StoredValue::new(false) };
    let on_press = window_event_listener(ev::pointerdown, move |_| {
        keyboard.after_a_digit.set_value(false);
        keyboard.finish();
    });
    let on_key = window_event_listener(ev::keydown, move |event| keyboard.key(&event));
    on_cleanup(move || {
        on_press.remove();
        on_key.remove();
    });
}

impl Keyboard {
    fn key(self, event: &KeyboardEvent) {
        let pressed = browser::bare_key(event).unwrap_or_default();
        let ends_a_number = std::mem::take(&mut *self.after_a_digit.write_value());
        match (pressed.parse(), pressed.as_str()) {
            (Ok(_), _) if event.repeat() => {}
            (Ok(digit), _) => self.digit(digit),
            // Some keyboards need it for every digit.
            (_, "Shift") => {}
            (_, "Backspace" | "Escape") => _ = self.take(),
            // This Enter is for the number, and not for the button that has the focus.
            (_, "Enter") if ends_a_number => {
                event.prevent_default();
                self.finish();
            }
            _ => self.finish(),
        }
    }

    fn digit(self, digit: u16) {
        let app = self.play.session.app;
        if app.modals.get_untracked() > 0 || !app.remembered::<SingleKeys>().read_untracked().0 {
            return;
        }
        self.after_a_digit.set_value(true);
        let begin = || {
            let total = self.play.total.get_untracked();
            let die = self.play.pad.read_untracked().die().filter(|_| digit > 0 || total.is_some())?.clone();
            Some(Pending { die, total, number: 0, pause: None })
        };
        let Some(mut typed) = self.take().or_else(begin) else { return };
        typed.number = typed.number.saturating_mul(10).saturating_add(digit);
        let highest = if typed.total.is_some() { HIGHEST_TOTAL } else { *typed.die.dice.range().end() };
        if typed.number > highest / 10 {
            self.enter(typed);
        } else {
            typed.pause = set_timeout_with_handle(move || self.finish(), PAUSE_FOR_A_DIGIT).ok();
            self.play.typing.set(Some(typed.number));
            self.pending.set_value(Some(typed));
        }
    }

    /// There is nothing to take once the screen has gone.
    fn take(self) -> Option<Pending> {
        let taken = self.pending.try_update_value(Option::take).flatten()?;
        taken.pause.iter().for_each(TimeoutHandle::clear);
        self.play.typing.set(None);
        Some(taken)
    }

    fn finish(self) {
        if let Some(typed) = self.take() {
            self.enter(typed);
        }
    }

    fn enter(self, Pending { die, total, number, .. }: Pending) {
        if let Some(total) = total {
            self.play.enter_die(die.key, total.entry(number as i16, self.play.natural.get_untracked()));
        } else if die.dice.range().contains(&number) {
            self.play.enter_die(die.key, die.typed(number));
        } else {
            self.play.session.app.complain(format_args!("{} cannot show {number}.", words::dice(die.dice)));
        }
    }
}
