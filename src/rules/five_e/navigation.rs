//! The navigator's check, which a party needs off roads and known routes.

use super::{activities, checks};
use crate::journey::{Attempt, ChosenActivity, Key, Leg, Stat, Traveller, TravellerId};
use crate::rules::{Scene, Today};
use crate::world::content::Activity;

pub fn is_trackless(ground: Leg) -> bool {
    !ground.road && !ground.known
}

/// A party that is lost cannot tell a road from any other.
pub fn is_needed(today: &Today, scene: &Scene) -> bool {
    scene.ground.is_some_and(|ground| today.is(Stat::Lost) || !(ground.road || ground.known))
}

fn as_navigator(traveller: &Traveller) -> Option<ChosenActivity> {
    activities::job_of(traveller).filter(|chosen| chosen.activity == Activity::Navigate)
}

/// The check of the best of those who have the job, or else of the best of them all.
pub fn best_attempt(today: &Today, scene: &Scene) -> Option<Attempt> {
    let mut candidates = today.characters();
    if candidates.iter().any(|(_, traveller)| as_navigator(traveller).is_some()) {
        candidates.retain(|(_, traveller)| as_navigator(traveller).is_some());
    }
    let attempt = |(who, traveller): (TravellerId, &Traveller)| {
        activities::attempt(
            today,
            scene,
            who,
            as_navigator(traveller).unwrap_or(ChosenActivity::new(Activity::Navigate)),
        )
    };
    checks::best(candidates.into_iter().filter_map(attempt))
}

/// The day's nth check. None if there is nobody to make it.
pub fn nth_attempt(today: &Today, scene: &Scene, nth: u16) -> Option<Attempt> {
    best_attempt(today, scene).map(|attempt| Attempt { key: Key { nth, ..attempt.key }, ..attempt })
}
