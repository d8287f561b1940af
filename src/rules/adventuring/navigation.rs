//! The Navigation check.

use super::{AdventuringPurpose, checks, pace};
use crate::check::{Check, Shift, Source, Terms, likeliest};
use crate::journey::{Feature, GiftKind, GiftUse, Purpose, Traveller, TravellerId};
use crate::rules::{Step, Today, gifts};
use crate::world::content::Activity;
use crate::world::{RegionId, Skill, Weather};

const DR: i16 = 18;
const DIFFICULT_TERRAIN_DR: i16 = 6;
const AVERAGE_ROLL: i32 = 10;
const BEST_ROLL: i32 = 20;

/// Whoever is named the navigator, or else the likeliest to pass, with the check that they would make.
fn navigator<'a>(
    today: &Today<'a>,
    region: RegionId,
    weather: Weather,
    difficult: bool,
) -> Option<(TravellerId, &'a Traveller, Check)> {
    let mut candidates = today.characters();
    if candidates.iter().any(|(_, traveller)| traveller.has(Feature::Navigator)) {
        candidates.retain(|(_, traveller)| traveller.has(Feature::Navigator));
    }
    let usual_terms = |(who, traveller, check): &(TravellerId, &Traveller, Check)| {
        let mut check = check.clone();
        gifts::add_to(&mut check, &gifts_of(today, region, *who));
        Terms { bonus: check.bonus() + own_bonus(traveller, AVERAGE_ROLL), ..check.terms(None) }
    };
    let checks = candidates
        .into_iter()
        .map(|(who, traveller)| (who, traveller, check(today, region, traveller, weather, difficult)));
    likeliest(checks, usual_terms)
}

fn gifts_of(today: &Today, region: RegionId, navigator: TravellerId) -> Vec<GiftUse> {
    gifts::bearing_on(today, region, navigator, Activity::Navigate.into())
}

/// What a navigator adds themselves, if the die for their tools shows `natural`.
fn own_bonus(navigator: &Traveller, natural: i32) -> i32 {
    let bonus = |skill| i32::from(checks::bonus(navigator, skill));
    let tools = navigator.has(Feature::NavigationTools).then(|| tools_bonus(natural + bonus(Skill::NavigatorsTools)));
    bonus(Skill::Navigation) + tools.unwrap_or(0)
}

/// A full set of tools adds half of a check made with it.
fn tools_bonus(total: i32) -> i32 {
    total.max(0) / 2
}

/// A map adds half of its maker's Cartography Tools check.
pub fn map_bonus(mapmakers_check: i16) -> i16 {
    mapmakers_check.div_euclid(2)
}

/// The check, without the navigator's own bonus, their gifts or their tools.
fn check(today: &Today, region: RegionId, navigator: &Traveller, weather: Weather, difficult: bool) -> Check {
    let tables = today.rulebook.tables();
    let mut check = Check::against(Source::Navigation, DR);
    check.add(Source::DifficultGround, Shift::Dc, if difficult { DIFFICULT_TERRAIN_DR } else { 0 });
    check.add(Source::Weather, Shift::Dc, tables.weather_effect(weather).map_or(0, |effect| effect.dr));
    checks::add_pace(&mut check, pace::held(today));
    // A full set of tools includes a compass.
    check.advantage_if(navigator.has(Feature::Compass) || navigator.has(Feature::NavigationTools), Source::Compass);
    if !today.setup.region(region).unmapped {
        check.add(Source::Map, Shift::Bonus, navigator.map_bonus);
    }
    check
}

/// Rolls a Navigation check, and says whether it passed. `nth` keys its dice.
pub fn roll(today: &mut Today, nth: u16, weather: Weather, difficult: bool) -> Step<bool> {
    let region = today.ground_ahead().region;
    let Some((who, traveller, mut check)) = navigator(today, region, weather, difficult) else { return Ok(false) };
    if traveller.has(Feature::NavigationTools) {
        let tools = checks::roll(
            today,
            AdventuringPurpose::NavigationTools.of(who).nth(nth),
            Skill::NavigatorsTools,
            Check::default(),
        )?;
        check.add(Source::NavigationTools, Shift::Bonus, tools_bonus(tools.total));
    }
    let (key, gifts) = (Purpose::Navigation.of(who).nth(nth), gifts_of(today, region, who));
    Ok(checks::roll_with(today, key, Skill::Navigation, check, gifts)?.grade.passed())
}

/// The navigator's highest possible total and the DR, if the one falls short of the other.
pub fn out_of_reach(today: &Today, weather: Weather, difficult: bool) -> Option<(TravellerId, i32, i32)> {
    let region = today.ground_ahead().region;
    let (who, traveller, check) = navigator(today, region, weather, difficult)?;
    let highest = BEST_ROLL + check.bonus() + own_bonus(traveller, BEST_ROLL);
    let needs_no_check = gifts::holds(today, GiftKind::NeverLost, region);
    (highest < check.dc() && !needs_no_check).then_some((who, highest, check.dc()))
}
