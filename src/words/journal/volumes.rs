//! Going back through the history in steps that each unpack one volume, so that a screen can stop between them.

use crate::fault::Result;
use crate::journey::{DAYS_PER_VOLUME, Day, Journey, State};

pub(super) fn volume_count(journey: &Journey) -> usize {
    journey.history().len() / DAYS_PER_VOLUME + 1
}

#[derive(Clone, Debug)]
pub(super) struct Volumes {
    unread: usize,
}

impl Volumes {
    pub fn of(journey: &Journey) -> Self {
        Self { unread: volume_count(journey) }
    }

    pub fn are_all_read(&self) -> bool {
        self.unread == 0
    }

    /// Calls `visit` with each day of the latest unread volume, the earliest first, and the dawn that it began at.
    /// A save keeps no dawn for an old volume, so some steps only work towards that, and visit nothing.
    pub fn step(&mut self, journey: &Journey, visit: &mut dyn FnMut(&State, Day)) -> Result {
        let Some(volume) = self.unread.checked_sub(1) else { return Ok(()) };
        if journey.approach_checkpoint(volume)? {
            return Ok(());
        }
        let mut dawn = (*journey.checkpoint(volume)?).clone();
        for day in journey.history().volume(volume)? {
            let next = dawn.clone().checked_after(&day)?;
            visit(&dawn, day);
            dawn = next;
        }
        self.unread = volume;
        Ok(())
    }
}
