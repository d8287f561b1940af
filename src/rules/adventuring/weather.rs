//! The day's weather. What does not suit the biome is rolled again.

use super::AdventuringPurpose;
use crate::journey::{Fact, Purpose};
use crate::rules::{Part, Step, Today, region_weather};
use crate::world::{RegionId, Weather};

pub fn settle(today: &mut Today) -> Step<Weather> {
    today.begin(Part::Weather);
    let region = today.ground_ahead().region;
    let weather = match today.orders.weather.or(today.setup.conditions.weather) {
        Some(weather) => name_the_storm(today, weather, 0)?,
        None => roll(today, region)?,
    };
    today.record(Fact::Weather(weather, region));
    Ok(weather)
}

fn roll(today: &mut Today, region: RegionId) -> Step<Weather> {
    let banned = today.setup.region(region).banned_weather;
    region_weather::until_allowed(today, region, |today, nth| {
        let weather = *today.roll_on(Purpose::Weather.nth(nth), &today.rulebook.tables().weather)?;
        if banned.has(weather) { Ok(weather) } else { name_the_storm(today, weather, nth) }
    })
}

fn name_the_storm(today: &mut Today, weather: Weather, nth: u16) -> Step<Weather> {
    if weather != Weather::AetherStorm {
        return Ok(weather);
    }
    today.roll_on(AdventuringPurpose::AetherStorm.nth(nth), &today.rulebook.tables().aether_storms).copied()
}
