//! A 5E check or saving throw: d20 and a bonus, passing at the DC or above. There are no criticals.

use super::{exhaustion, terrain};
use crate::check::{Check, Shift, Source, likeliest};
use crate::journey::{Attempt, Key, Pace, Purpose, TravellerId};
use crate::rules::{Scene, Today};
use crate::world::content::Approach;
use crate::world::{Skill, Weather};

/// Adds all that the roller brings to a check, and all that the pace and the weather do. `key` says whose it is.
pub fn attempt(today: &Today, scene: &Scene, key: Key, approach: Approach, mut check: Check) -> Attempt {
    if let Some(who) = key.who {
        add_own_bonus(today, &mut check, who, approach);
    }
    add_pace(&mut check, scene.pace, approach.skill);
    if approach.skill == Skill::Perception {
        check.disadvantage_if(is_pouring(scene.weather), Source::HeavyPrecipitation);
        check.disadvantage_if(is_a_sandstorm(today, scene), Source::Sandstorm);
    }
    Attempt::new(key, approach.skill, check)
}

fn add_own_bonus(today: &Today, check: &mut Check, who: TravellerId, approach: Approach) {
    let traveller = today.setup.traveller(who);
    if let Some(bonus) = traveller.bonuses.get(approach.skill) {
        check.add(Source::GivenBonus, Shift::Bonus, *bonus);
    } else {
        let proficiency = if traveller.proficient.has(approach.skill) { traveller.proficiency() } else { 0 };
        check.add(Source::Ability, Shift::Bonus, traveller.modifier(approach.ability()));
        check.add(Source::Proficiency, Shift::Bonus, proficiency);
    }
    check.add(Source::Exhaustion, Shift::Bonus, -exhaustion::penalty(today, who));
}

fn add_pace(check: &mut Check, pace: Option<Pace>, skill: Skill) {
    match (skill, pace) {
        (Skill::Perception | Skill::Survival, Some(Pace::Slow)) => check.advantage_if(true, Source::Pace),
        (Skill::Perception | Skill::Survival, Some(Pace::Fast)) | (Skill::Stealth, Some(Pace::Normal | Pace::Fast)) => {
            check.disadvantage_if(true, Source::Pace);
        }
        _ => {}
    }
}

/// Heavy Precipitation: the only rain and snow that the weather tables give are heavy.
pub fn is_pouring(weather: Weather) -> bool {
    matches!(weather, Weather::Rain | Weather::Snow)
}

pub fn is_a_sandstorm(today: &Today, scene: &Scene) -> bool {
    scene.weather == Weather::Windy && terrain::is_desert(today, scene.region)
}

/// The attempt that is likeliest to pass. Of two as likely, it is the first.
pub fn best(attempts: impl IntoIterator<Item = Attempt>) -> Option<Attempt> {
    likeliest(attempts, |attempt| attempt.check.terms(None))
}

pub fn perception(today: &Today, scene: &Scene, who: TravellerId) -> Check {
    attempt(today, scene, Purpose::Called.of(who), Skill::Perception.into(), Check::default()).check
}
