//! Which days the latest game night played.

use super::volumes::volume_count;
use crate::fault::Result;
use crate::journey::{Day, Entry, Journey, Tap};

/// A night is looked for no further back than this, so that opening a long journey unpacks little of it.
const MOST_DAYS: usize = 60;

pub(super) struct GameNight {
    /// Those that ended in camp. A day that was half played at the mark belongs to the next night.
    pub days: Vec<Day>,
    /// The GM marked its start or its end.
    pub is_marked: bool,
}

fn has_mark(taps: &[Tap]) -> bool {
    taps.iter().flatten().any(|entry| matches!(entry, Entry::GameNightEnded))
}

/// Whether the GM has marked the end of one since the last camp.
pub fn game_night_has_ended(journey: &Journey) -> bool {
    has_mark(journey.today())
}

impl GameNight {
    /// The one that has just ended, or else the one that is going on.
    pub fn latest(journey: &Journey) -> Result<Self> {
        let mut night = Self { days: Vec::new(), is_marked: game_night_has_ended(journey) };
        'search: for volume in (0..volume_count(journey)).rev() {
            for day in journey.history().volume(volume)?.into_iter().rev() {
                let is_first = has_mark(&day.taps);
                night.is_marked |= is_first;
                night.days.push(day);
                if is_first || night.days.len() == MOST_DAYS {
                    break 'search;
                }
            }
        }
        night.days.reverse();
        Ok(night)
    }
}
