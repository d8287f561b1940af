//! Who is awake in each part of the night.

use super::{EncounterSwitch, Setup, TravellerId};
use crate::fault::{Result, at_most, each, require};

pub const MOST_WATCHES: usize = 8;

/// Each watch in turn, with those who keep it. With none, the characters take one each.
pub type WatchOrder = Vec<Vec<TravellerId>>;

impl Setup {
    /// A GM who has switched encounters off gets none by night either, short of asking for them.
    pub fn keeps_watches(&self) -> bool {
        self.options.watches.unwrap_or(self.profile().keeps_watches && self.options.encounters != EncounterSwitch::None)
    }

    /// The watches that these characters keep. There is at least one.
    ///
    /// A watch whose keepers have all gone is shared out among the others. One that was given to nobody stays unkept.
    pub fn watches_of(&self, characters: &[TravellerId]) -> WatchOrder {
        let kept = self.watch_order.iter().filter_map(|watch| {
            let awake: Vec<_> = watch.iter().copied().filter(|who| characters.contains(who)).collect();
            (watch.is_empty() || !awake.is_empty()).then_some(awake)
        });
        let kept: WatchOrder = kept.collect();
        if !kept.is_empty() {
            return kept;
        }
        let count = characters.len().clamp(1, MOST_WATCHES);
        (0..count).map(|first| characters.iter().copied().skip(first).step_by(count).collect()).collect()
    }

    pub(super) fn valid_watch_order(&self, order: &WatchOrder) -> Result {
        at_most("watch_order", order.len(), MOST_WATCHES)?;
        each("watch_order", order, |watch| {
            watch.iter().enumerate().try_for_each(|(place, who)| {
                self.knows(*who)?;
                let name = &self.traveller(*who).name;
                require(!watch[..place].contains(who), "", format_args!("{name} is in this watch twice"))
            })
        })
    }
}
