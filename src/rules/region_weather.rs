//! The day's weather, from the dawn region's table.

use crate::dice::D20;
use crate::journey::{Fact, Purpose, Season, Setup, WeatherSwitch};
use crate::rules::{Part, Step, Today};
use crate::world::{RegionId, Weather};

pub fn winter_bonus(setup: &Setup, day: u32, region: RegionId) -> u16 {
    if setup.season_on(day) == Season::Winter && !setup.region(region).warm { 5 } else { 0 }
}

pub fn settle(today: &mut Today) -> Step<Weather> {
    today.begin(Part::Weather);
    let setup = today.setup;
    let region = today.ground_ahead().region;
    let lasts = setup.options.weather == WeatherSwitch::OncePerRegion;
    let standing = today.progress().weather.filter(|(_, rolled_in)| lasts && *rolled_in == region);
    let weather = match today.orders.weather.or(setup.conditions.weather).or(standing.map(|(weather, _)| weather)) {
        Some(weather) => weather,
        None => {
            let roll = today.roll(Purpose::Weather, D20)? + winter_bonus(setup, today.number(), region);
            *today.rulebook.type_of(region).weather.look_up(roll)
        }
    };
    today.record(Fact::Weather(weather, region));
    Ok(weather)
}
