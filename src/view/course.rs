//! Changing course once the day is under way.

use super::Labelled;
use crate::fault::Result;
use crate::journey::{Order, State, Timing};
use crate::play::{Game, Sheet};
use crate::units::{HOUR, MINUTE};
use crate::words;

/// The times from which a change could hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimingOffers {
    /// Now, and then this morning.
    pub usual: [(Timing, Labelled); 2],
    /// Each whole hour of the day's travel so far.
    pub hours: Vec<(Timing, String)>,
}

impl TimingOffers {
    /// None while nothing has been told that a change could rewrite.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let so_far = match sheet.hours.left {
            0 => "Today stands as it was told, and the change shows tomorrow.".into(),
            left => format!("Today stands so far, with {} left.", words::duration(left)),
        };
        let after = |hour| (Timing::At(hour * HOUR), format!("After {}", words::duration(hour * HOUR)));
        sheet.has_set_out().then(|| Self {
            usual: [
                (sheet.timing(), Labelled::new("From now", so_far)),
                (
                    Timing::Dawn,
                    Labelled::new(
                        "From this morning",
                        "Today's travel is taken back, and its dice count for the new way.",
                    ),
                ),
            ],
            hours: (1..).take_while(|hour| hour * HOUR < sheet.hours.gone).map(after).collect(),
        })
    }
}

/// How things stood at a time that is on offer.
pub fn state_at(game: &Game, timing: Timing) -> Result<State> {
    match timing {
        Timing::Dawn => Ok(game.sheet().this_morning()),
        Timing::At(seconds) => {
            let mut stopped = game.clone();
            stopped.enter(vec![Order::StopAfter(Some((seconds / MINUTE) as u16)).into()])?;
            Ok(stopped.sheet().now())
        }
        Timing::Next => Ok(game.sheet().now()),
    }
}
