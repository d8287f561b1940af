//! The Navigation check.

use super::checks;
use crate::check::{Check, Shift, Source};
use crate::journey::*;
use crate::rules::{Step, Today};

const DR: i16 = 18;
const DIFFICULT_TERRAIN_DR: i16 = 6;

/// Whoever is named the navigator, or else the best placed.
pub fn navigator<'a>(today: &Today<'a>) -> Option<(TravellerId, &'a Traveller)> {
    let merit = |(_, traveller): &(TravellerId, &Traveller)| {
        let bonus = checks::bonus(traveller, Skill::Navigation) + traveller.map_bonus;
        (
            traveller.has(Feature::Navigator),
            traveller.has(Feature::NavigationTools),
            bonus,
            traveller.has(Feature::Compass),
        )
    };
    today.characters().into_iter().rev().max_by_key(merit)
}

/// A map adds half of its maker's Cartography Tools check.
pub fn map_bonus(mapmakers_check: i16) -> i16 {
    mapmakers_check.div_euclid(2)
}

/// The check, without the navigator's own bonus or their tools'.
fn check(today: &Today, navigator: &Traveller, weather: Weather, difficult: bool) -> Check {
    let tables = today.book.tables();
    let mut check = checks::against(Source::Navigation, DR);
    check.add(Source::DifficultGround, Shift::Dc, if difficult { DIFFICULT_TERRAIN_DR } else { 0 });
    check.add(Source::Weather, Shift::Dc, tables.weather_effect(weather).map_or(0, |effect| effect.dr));
    checks::add_pace(today, &mut check);
    // A full set of tools includes a compass.
    check.advantage_if(navigator.has(Feature::Compass) || navigator.has(Feature::NavigationTools), Source::Compass);
    check.add(Source::Map, Shift::Bonus, navigator.map_bonus);
    check
}

/// Rolls the nth Navigation check of the day, and says whether it passed. With no character, nobody passes.
pub fn roll(today: &mut Today, nth: u16, weather: Weather, difficult: bool) -> Step<bool> {
    let Some((who, traveller)) = navigator(today) else { return Ok(false) };
    let mut check = check(today, traveller, weather, difficult);
    if traveller.has(Feature::NavigationTools) {
        let tools =
            checks::roll(today, Purpose::NavigationTools.of(who).nth(nth), Skill::NavigatorsTools, Check::default())?;
        check.add(Source::NavigationTools, Shift::Bonus, tools.total.div_euclid(2).max(0));
    }
    Ok(checks::roll(today, Purpose::Navigation.of(who).nth(nth), Skill::Navigation, check)?.grade.passed())
}

/// The navigator's highest possible total and the DR, if the one falls short of the other.
pub fn out_of_reach(today: &Today, weather: Weather, difficult: bool) -> Option<(TravellerId, i32, i32)> {
    let (who, traveller) = navigator(today)?;
    let check = check(today, traveller, weather, difficult);
    let best = |skill| 20 + i32::from(checks::bonus(traveller, skill));
    let tools = if traveller.has(Feature::NavigationTools) { best(Skill::NavigatorsTools) / 2 } else { 0 };
    let highest = best(Skill::Navigation) + check.bonus() + tools;
    (highest < check.dc()).then_some((who, highest, check.dc()))
}
