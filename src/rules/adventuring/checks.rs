//! An Adventuring check: d20 and a bonus, passing at the DR or above. There are no criticals.

use crate::check::{Check, Shift, Source};
use crate::journey::{Attempt, Key, Pace, Traveller};
use crate::rules::today::Rolled;
use crate::rules::{Step, Today};
use crate::world::Skill;

/// A slow pace gives advantage and a fast one disadvantage.
pub fn add_pace(check: &mut Check, pace: Pace) {
    check.advantage_if(pace == Pace::Slow, Source::Pace);
    check.disadvantage_if(pace == Pace::Fast, Source::Pace);
}

/// A check at the GM's own DR. The pace bears only on the four skills of travel.
pub fn called_for(skill: Skill, dr: i16, pace: Option<Pace>) -> Check {
    let mut check = Check::against(Source::Gm, dr);
    if let (Skill::Navigation | Skill::Perception | Skill::Stealth | Skill::Survival, Some(pace)) = (skill, pace) {
        add_pace(&mut check, pace);
    }
    check
}

pub fn bonus(traveller: &Traveller, skill: Skill) -> i16 {
    traveller.bonuses.get(skill).copied().unwrap_or_else(|| traveller.derived_bonus(skill))
}

/// Adds the roller's own bonus, and rolls.
pub fn roll(today: &mut Today, key: Key, skill: Skill, mut check: Check) -> Step<Rolled> {
    check.add(Source::GivenBonus, Shift::Bonus, key.who.map_or(0, |who| bonus(today.setup.traveller(who), skill)));
    today.check(&Attempt { key, activity: None, skill, check })
}
