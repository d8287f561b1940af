//! Asking whether a change holds from now or from this morning.

use super::Labelled;
use crate::play::Sheet;
use crate::words;

/// The two answers, for a change that would rewrite something that has been told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FromWhen {
    pub now: Labelled,
    pub this_morning: Labelled,
}

impl FromWhen {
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
