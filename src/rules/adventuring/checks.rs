//! An Adventuring check: d20 and a bonus, passing at the DR or above. There are no criticals.

use crate::check::{Check, Shift, Source};
use crate::journey::{Attempt, Key, Pace, Skill, Traveller};
use crate::rules::today::Rolled;
use crate::rules::{Step, Today};

pub fn against(source: Source, dr: i16) -> Check {
    let mut check = Check::default();
    check.add(source, Shift::Dc, dr);
    check
}

/// A slow pace gives advantage and a fast one disadvantage, on a day of travel.
pub fn add_pace(today: &Today, check: &mut Check) {
    check.advantage_if(today.setup.pace == Pace::Slow && !today.orders.rest, Source::Pace);
    check.disadvantage_if(today.setup.pace == Pace::Fast && !today.orders.rest, Source::Pace);
}

pub fn bonus(traveller: &Traveller, skill: Skill) -> i16 {
    traveller.bonuses.get(skill).copied().unwrap_or_else(|| traveller.derived_bonus(skill))
}

/// Adds the roller's own bonus, and rolls.
pub fn roll(today: &mut Today, key: Key, skill: Skill, mut check: Check) -> Step<Rolled> {
    check.add(Source::GivenBonus, Shift::Bonus, key.who.map_or(0, |who| bonus(today.setup.traveller(who), skill)));
    today.check(Attempt { key, activity: None, skill, check })
}
