//! What playing an encounter needs from a rule set.

use crate::check::{Check, Terms};
use crate::journey::{Attempt, Key, TravellerId};
use crate::rules::today::Rolled;
use crate::rules::{Scene, Step, Today};
use crate::world::situations::{Hardness, Wear};
use crate::world::{RegionId, Skill};

pub trait Referee {
    /// A challenge's DC, and whether it has criticals.
    fn against(&self, today: &Today, region: RegionId, hardness: Hardness) -> Check;

    /// The ground, the pace and the weather that an encounter's checks are made in.
    fn scene(&self, today: &Today) -> Scene;

    /// Adds all that the roller and the scene bring to a check. `key` says whose it is.
    fn attempt(&self, today: &Today, scene: &Scene, key: Key, skill: Skill, check: Check) -> Attempt;

    /// What that check comes to, for weighing it against others.
    fn terms(&self, today: &Today, scene: &Scene, key: Key, skill: Skill, check: &Check) -> Terms {
        today.setup.terms(&self.attempt(today, scene, key, skill, check.clone()).check)
    }

    fn roll(&self, today: &mut Today, _scene: &Scene, attempt: Attempt) -> Step<Rolled> {
        today.check(&attempt)
    }

    /// Moves a character's tracks.
    fn wear(&self, today: &mut Today, who: TravellerId, wear: Wear) -> Step;

    /// Whether a character has an eye on the country, and is not busy with something else.
    fn is_watchful(&self, _today: &Today, _who: TravellerId) -> bool {
        true
    }

    /// Whether a check of the rule set's own says if the party goes unseen.
    fn is_sneaking(&self) -> bool {
        false
    }
}
