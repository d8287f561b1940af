//! The day's weather, from the dawn region's table, and the weather that a region bans.

use crate::dice::D20;
use crate::journey::{Fact, Purpose, Season, Setup, WeatherSwitch};
use crate::rules::{Part, Step, Today};
use crate::world::{RegionId, Weather};

/// No loop runs without a bound. With half of a table banned, this many in a row is rarer than 1 in 10¹⁹.
const MOST_ROLLS: u16 = 64;

pub fn winter_bonus(setup: &Setup, day: u32, region: RegionId) -> u16 {
    if setup.season_on(day) == Season::Winter && !setup.region(region).warm { 5 } else { 0 }
}

pub fn settle(today: &mut Today) -> Step<Weather> {
    today.begin(Part::Weather);
    let setup = today.setup;
    let region = today.ground_ahead().region;
    let lasts = setup.options.weather == WeatherSwitch::OncePerRegion;
    let stands = |(weather, rolled_in): &(Weather, RegionId)| {
        lasts && *rolled_in == region && !setup.region(region).banned_weather.has(*weather)
    };
    let standing = today.progress().weather.filter(stands);
    let weather = match today.orders.weather.or(setup.conditions.weather).or(standing.map(|(weather, _)| weather)) {
        Some(weather) => weather,
        None => roll(today, region)?,
    };
    today.record(Fact::Weather(weather, region));
    Ok(weather)
}

fn roll(today: &mut Today, region: RegionId) -> Step<Weather> {
    let (table, bonus) = (&today.rulebook.type_of(region).weather, winter_bonus(today.setup, today.number(), region));
    let banned = today.setup.region(region).banned_weather;
    if D20.range().all(|face| banned.has(*table.look_up(face + bonus))) {
        return Ok(Weather::Clear);
    }
    until_allowed(today, region, |today, nth| Ok(*table.look_up(today.roll(Purpose::Weather.nth(nth), D20)? + bonus)))
}

/// Weather that the region bans is rolled again. `roll` is told how many rolls came before it.
pub fn until_allowed(
    today: &mut Today,
    region: RegionId,
    mut roll: impl FnMut(&mut Today, u16) -> Step<Weather>,
) -> Step<Weather> {
    for nth in 0..MOST_ROLLS {
        let weather = roll(today, nth)?;
        if !today.setup.region(region).banned_weather.has(weather) {
            return Ok(weather);
        }
    }
    Ok(Weather::Clear)
}
