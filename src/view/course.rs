//! Asking whether a change holds from now or from this morning.

use super::Labelled;
use crate::journey::{Entry, Intent, Order};
use crate::play::{Game, Sheet};
use crate::words;

/// The two answers, for a change that would rewrite something that has been told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FromWhen {
    pub now: Labelled,
    pub this_morning: Labelled,
}

impl FromWhen {
    /// Whether the GM is to be asked about a tap. Acts, steps, searches, lost time and pressing on simply happen now.
    pub fn is_asked(game: &Game, tap: &[Entry]) -> bool {
        let could_be_all_day = |entry: &Entry| match entry {
            Entry::Edit(_) | Entry::Intend(Intent::Follow(_) | Intent::Turn { .. }) => true,
            Entry::Order(order) => {
                !matches!(order, Order::LoseTime { .. } | Order::PressOn(_) | Order::Skip(..) | Order::Stop(_))
            }
            _ => false,
        };
        let has_an_act = tap.iter().any(|entry| matches!(entry, Entry::Act(_)));
        tap.iter().any(could_be_all_day) && !has_an_act && game.would_rewrite(tap)
    }

    pub fn of(sheet: &Sheet) -> Self {
        let so_far = match sheet.now.time_left {
            0 => "Today stands as it was told.".into(),
            left => format!("Today stands so far, with {} left.", words::duration(left)),
        };
        Self {
            now: Labelled::new("From now", so_far),
            this_morning: Labelled::new(
                "From this morning",
                "Today is played again with the change, and keeps its dice.",
            ),
        }
    }
}
