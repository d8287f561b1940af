//! Taking taps back, and putting them in again. Neither runs a rule.

use serde::{Deserialize, Serialize};

use super::{Day, Entry, Journey, Order, Packed, Tap};
use crate::fault::{Fault, Result};

/// What one undo took away. It is saved with the journey, so redo outlasts a reload.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Undone {
    Taps(Vec<Tap>),
    /// The days that one tap closed, and what the app entered on the morning after.
    Days {
        days: Vec<Day>,
        today: Vec<Tap>,
    },
    /// The days that a correction played again, and today's taps after it.
    Replay {
        days: Vec<Day>,
        today: Vec<Tap>,
    },
}

impl Journey {
    /// Takes back the latest tap, if there is one. After a fault, the journey is to be thrown away.
    pub(crate) fn undo(&mut self) -> Result {
        let before = self.clone();
        let mut taken = self.take_back_tap();
        // What the app entered as it played on goes with the days that it played.
        while matches!(taken.as_deref(), Some([Entry::PlayedOn, ..])) {
            taken = self.take_back_tap();
        }
        let undone = match taken {
            Some(tap) if matches!(tap[..], [Entry::Corrected { replayed: true, .. }]) => {
                self.reinstate().map_err(|fault| Fault::new(format!("the correction cannot be undone: {fault}")))?;
                let replaced = before.superseded.last().map(Packed::unpack).transpose()?.unwrap_or_default();
                // The run that was replaced ends with today.
                Undone::Replay { days: before.history.latest(replaced.len() - 1)?, today: before.today }
            }
            Some(_) => Undone::Taps(before.today[self.today.len()..].to_vec()),
            None if self.history.is_empty() => return self.set_today(before.today),
            None => {
                self.reopen()?;
                // One press gave the order to stay and played the days.
                let mut today = self.today.clone();
                today.pop_if(|tap| matches!(tap[..], [Entry::Order(Order::Stay(Some(_))), ..]));
                self.set_today(today)?;
                let days = before.history.latest(before.history.len() - self.history.len())?;
                Undone::Days { days, today: before.today }
            }
        };
        self.undone.push(Packed::new(&undone));
        Ok(())
    }

    /// Puts back what the latest undo took. After a fault, the journey is to be thrown away.
    pub(crate) fn redo(&mut self) -> Result {
        let Some(undone) = self.undone.pop() else { return Ok(()) };
        match undone.unpack()? {
            Undone::Taps(taps) => taps.into_iter().try_for_each(|tap| self.enter(tap)),
            Undone::Days { days, today } => self.play_back(days, today),
            Undone::Replay { days, today } => {
                let replaced = self.rewind_to(days.first().map_or(0, |day| day.number))?;
                self.play_back(days, today)?;
                self.supersede(&replaced)
            }
        }
    }

    fn play_back(&mut self, days: Vec<Day>, today: Vec<Tap>) -> Result {
        days.into_iter().try_for_each(|day| self.close(day))?;
        self.set_today(today)
    }
}
