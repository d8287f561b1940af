//! What goes into a 5A check or saving throw.

use super::{FiveAStat, Scene, tracks};
use crate::check::{Check, Criticals, Modifiers, Shift, Source};
use crate::journey::{Attempt, Cause, ExpertiseSwitch, Feature, Key, Pace, Traveller, TravellerId};
use crate::rules::today::Rolled;
use crate::rules::{Step, Today};
use crate::world::content::Approach;
use crate::world::{Region, Skill, Weather};

/// Critical Rolls.
pub const CRITICALS: Option<Criticals> = Some(Criticals { failure_margin: 10, success_total: 25 });
pub const INCLEMENT_DC: i16 = 2;
pub const MULTITASKING_DC: i16 = 5;
const EXPERTISE_CAP: i32 = 4;

/// Hostile Territory: the tier for DCs, criticals and encounters. Rewards use the region's own.
pub fn danger_tier(region: &Region) -> u8 {
    region.tier + u8::from(region.hostile)
}

/// A tier's Difficulty Class.
pub fn dc_of_tier(tier: u8) -> i16 {
    10 + 2 * i16::from(tier)
}

/// A check against a region's DC, with no bonus yet.
pub fn against_region(region: &Region) -> Check {
    let mut check = Check { criticals: danger_tier(region) > 0, ..Check::default() };
    check.add(Source::Tier, Shift::Dc, dc_of_tier(region.tier));
    check.add(Source::HostileTerritory, Shift::Dc, dc_of_tier(danger_tier(region)) - dc_of_tier(region.tier));
    check
}

#[inline]
fn add_own_bonus(check: &mut Check<impl Modifiers>, traveller: &Traveller, approach: Approach) {
    match traveller.bonuses.get(approach.skill) {
        Some(bonus) => check.add(Source::GivenBonus, Shift::Bonus, *bonus),
        None => {
            check.add(Source::Ability, Shift::Bonus, traveller.modifier(approach.ability()));
            if traveller.proficient.has(approach.skill) {
                check.add(Source::Proficiency, Shift::Bonus, traveller.proficiency());
            }
        }
    }
    check.add(Source::OwnExpertise, Shift::ExpertiseDice, own_expertise(traveller, approach.skill));
}

fn own_expertise(traveller: &Traveller, skill: Skill) -> i16 {
    traveller.expertise.get(skill).copied().unwrap_or(0)
}

/// Expertise Die: n expertise dice give n + 1. What the roller's `own` would give alone is on their sheet, and so is
/// listed apart.
#[inline]
fn add_expertise_bonus(today: &Today, check: &mut Check<impl Modifiers>, own: i16) {
    let dice = check.sum(Shift::ExpertiseDice);
    if dice > 0 {
        let cap = if today.setup.options.expertise == ExpertiseSwitch::Capped { EXPERTISE_CAP } else { i32::MAX };
        let worth = |dice: i32| if dice > 0 { (dice + 1).min(cap) } else { 0 };
        check.add(Source::OwnExpertise, Shift::Bonus, worth(own.into()));
        check.add(Source::Expertise, Shift::Bonus, worth(dice) - worth(own.into()));
    }
}

/// The blessings waiting for somebody's next check in this region.
pub fn blessings(today: &Today, scene: &Scene, who: TravellerId) -> i64 {
    today.stat(FiveAStat::Blessings.of(who).at(scene.region))
}

/// Adds what any ability check has: the traveller's bonus, their condition, the pace and their expertise.
#[inline]
pub fn add_ability_check(
    today: &Today,
    scene: &Scene,
    check: &mut Check<impl Modifiers>,
    who: TravellerId,
    approach: Approach,
    blessings: i64,
) {
    let traveller = today.setup.traveller(who);
    let skill = approach.skill;
    add_own_bonus(check, traveller, approach);
    if approach.ability().is_physical() {
        check.disadvantage_if(tracks::DISADVANTAGE_ON_PHYSICAL_CHECKS.applies_to(today, who), Source::Fatigue);
    } else {
        check.disadvantage_if(tracks::DISADVANTAGE_ON_MENTAL_CHECKS.applies_to(today, who), Source::Strife);
    }
    check.advantage_if(scene.pace == Some(Pace::Crawl) && skill == Skill::Survival, Source::Pace);
    check.disadvantage_if(scene.pace >= Some(Pace::Fast), Source::Pace);
    if skill == Skill::Perception && today.setup.conditions.night_travel && scene.ground.is_some() {
        check.disadvantage_if(!traveller.has(Feature::Darkvision), Source::Darkness);
    }
    if matches!(skill, Skill::History | Skill::Survival) {
        check.add(Source::Notes, Shift::ExpertiseDice, today.stat(FiveAStat::Notes.of(who).at(scene.region)));
    }
    check.add(Source::Blessings, Shift::ExpertiseDice, blessings);
    add_expertise_bonus(today, check, own_expertise(traveller, skill));
}

/// Inclement Weather.
pub fn add_inclement_weather(check: &mut Check, weather: Weather) {
    let is_inclement = matches!(weather, Weather::Rain | Weather::Snow | Weather::Mist);
    check.add(Source::InclementWeather, Shift::Dc, if is_inclement { INCLEMENT_DC } else { 0 });
}

/// Rolls an ability check, and spends the blessings that were on it.
pub fn roll(today: &mut Today, scene: &Scene, attempt: &mut Attempt) -> Step<Rolled> {
    let amount_from =
        |source| attempt.check.modifiers.iter().find(|modifier| modifier.0 == source).map(|modifier| modifier.2);
    let blessings = amount_from(Source::Blessings);
    if today.overrule(attempt.key).is_some_and(|overrule| overrule.inclement)
        && amount_from(Source::InclementWeather).is_none()
    {
        attempt.check.add(Source::InclementWeather, Shift::Dc, INCLEMENT_DC);
    }
    let rolled = today.check(attempt)?;
    if let (Some(who), Some(blessings)) = (attempt.key.who, blessings) {
        today.change(FiveAStat::Blessings.of(who).at(scene.region), (-blessings).into(), Cause::Spent);
    }
    Ok(rolled)
}

/// Builds and rolls an ability check that is no activity.
pub fn roll_skill(today: &mut Today, scene: &Scene, key: Key, skill: Skill, mut check: Check) -> Step<Rolled> {
    if let Some(who) = key.who {
        add_ability_check(today, scene, &mut check, who, skill.into(), blessings(today, scene, who));
    }
    roll(today, scene, &mut Attempt::new(key, skill, check))
}

/// Rolls a saving throw, and says whether it passed. Saves have no criticals, and no pace affects them.
pub fn roll_save(today: &mut Today, key: Key, save: Skill, mut check: Check) -> Step<bool> {
    check.criticals = false;
    if let Some(who) = key.who {
        add_own_bonus(&mut check, today.setup.traveller(who), save.into());
        let (level, source) = if save.usual_ability().is_physical() {
            (tracks::DISADVANTAGE_ON_PHYSICAL_SAVES, Source::Fatigue)
        } else {
            (tracks::DISADVANTAGE_ON_MENTAL_SAVES, Source::Strife)
        };
        check.disadvantage_if(level.applies_to(today, who), source);
    }
    add_expertise_bonus(today, &mut check, key.who.map_or(0, |who| own_expertise(today.setup.traveller(who), save)));
    Ok(today.check(&Attempt::new(key, save, check))?.grade.passed())
}
