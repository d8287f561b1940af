//! A die, a grade and a choice belong to their activity.
//! Keys name an activity by its place, so they are followed when activities change.

use crate::journey::{Answer, ChosenActivity, Edit, Entry, Key, Purpose, Setup, Tap, TravellerId};
use crate::world::content::ActivityId;

/// Adds an [`Entry::Reassigned`] for each traveller whose activities `tap` changes after `earlier` has
/// answered for them.
pub fn with_reassignments(setup: &Setup, earlier: &[Tap], mut tap: Tap) -> Tap {
    let ids =
        |activities: &[ChosenActivity]| activities.iter().map(|chosen| chosen.activity).collect::<Vec<ActivityId>>();
    let reassignment = |entry: &Entry| {
        let (who, now) = match entry {
            Entry::Edit(Edit::Activities(who, activities)) => (*who, ids(activities)),
            Entry::Edit(Edit::Traveller(who, traveller)) => (*who, ids(&traveller.activities)),
            _ => return None,
        };
        let was = ids(&setup.party.get(who.index())?.activities);
        (was != now && has_answers(earlier, who)).then_some(Entry::Reassigned { who, was, now })
    };
    let reassignments: Vec<_> = tap.iter().filter_map(reassignment).collect();
    tap.extend(reassignments);
    tap
}

fn has_answers(taps: &[Tap], who: TravellerId) -> bool {
    let is_theirs = |key: &Key| key.activity_slot().is_some_and(|(owner, _)| owner == who);
    taps.iter().flatten().any(|entry| match entry {
        Entry::Answer(key, _) => is_theirs(key),
        Entry::Roll(keys) => keys.iter().any(is_theirs),
        _ => false,
    })
}

/// What a question was, earlier in the day.
#[derive(Clone, Copy)]
pub enum Earlier {
    Same(Key),
    /// The check of an activity that this one replaced.
    /// The player's d20 stands, and the GM's word on that check does not.
    Replaced(Key),
}

impl Earlier {
    pub fn key(self) -> Key {
        let (Self::Same(key) | Self::Replaced(key)) = self;
        key
    }

    /// None if nothing before `entry` bears on the question.
    pub fn before(self, entry: &Entry) -> Option<Self> {
        let key = self.key();
        let (Entry::Reassigned { who, was, now }, Some((owner, slot))) = (entry, key.activity_slot()) else {
            return Some(self);
        };
        if *who != owner {
            return Some(self);
        }
        let activity = now.get(slot)?;
        match (was.iter().position(|old| old == activity), self) {
            (Some(old), Self::Same(_)) => Some(Self::Same(key.in_slot(old))),
            (Some(old), Self::Replaced(_)) => Some(Self::Replaced(key.in_slot(old))),
            (None, _) => {
                let took_its_place = was.get(slot).is_some_and(|old| !now.contains(old));
                (took_its_place && key.purpose == Purpose::Activity).then_some(Self::Replaced(key))
            }
        }
    }

    pub fn admits(self, entry: &Entry) -> bool {
        !matches!((self, entry), (Self::Replaced(_), Entry::Answer(_, Answer::Overrule(_))))
    }
}
