//! An Adventuring check: d20 and a bonus, passing at the DR or above. There are no criticals.

use crate::check::{Check, Shift, Source};
use crate::journey::{Attempt, GiftUse, Key, Pace, Traveller};
use crate::rules::today::Rolled;
use crate::rules::{Step, Today, gifts};
use crate::world::Skill;

/// A slow pace gives advantage and a fast one disadvantage.
pub fn add_pace(check: &mut Check, pace: Pace) {
    check.advantage_if(pace == Pace::Slow, Source::Pace);
    check.disadvantage_if(pace == Pace::Fast, Source::Pace);
}

/// The pace bears only on Navigate, Perceive, Stealth and Survival checks. There is none in camp.
pub fn add_pace_on_the_road(check: &mut Check, skill: Skill, pace: Option<Pace>) {
    if let (Skill::Navigation | Skill::Perception | Skill::Stealth | Skill::Survival, Some(pace)) = (skill, pace) {
        add_pace(check, pace);
    }
}

pub fn bonus(traveller: &Traveller, skill: Skill) -> i16 {
    traveller.bonuses.get(skill).copied().unwrap_or_else(|| traveller.derived_bonus(skill))
}

/// Adds the roller's own bonus.
pub fn attempt(today: &Today, key: Key, skill: Skill, mut check: Check) -> Attempt {
    check.add(Source::GivenBonus, Shift::Bonus, key.who.map_or(0, |who| bonus(today.setup.traveller(who), skill)));
    Attempt::new(key, skill, check)
}

pub fn roll(today: &mut Today, key: Key, skill: Skill, check: Check) -> Step<Rolled> {
    today.check(&attempt(today, key, skill, check))
}

/// Rolls a check for work that a gift can help with.
pub fn roll_with(today: &mut Today, key: Key, skill: Skill, mut check: Check, gifts: Vec<GiftUse>) -> Step<Rolled> {
    gifts::add_to(&mut check, &gifts);
    today.check(&Attempt { gifts, ..attempt(today, key, skill, check) })
}
