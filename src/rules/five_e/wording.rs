//! 5E's own terms, and the phrases that state its rules.

use super::{checks, day, loads, pace};
use crate::check::Source;
use crate::journey::profile::{Mark, Wording};
use crate::journey::{Pace, Temperature};
use crate::rules::Today;
use crate::world::Weather;

pub const WORDING: Wording = Wording {
    deeds: include_str!("data/deeds.json"),
    target: "DC",
    pace_effects,
    mark_of,
    stores: "Food (lb) and water (gal), each",
    find: "lb of food, and as many gal of water",
    harm: "exhaustion",
    longer_day: "add a forced march",
    without_a_team: Some("Until then the party drags it at a crawl."),
    distance_topic: "pace",
    worn_out: "exhaustion 3 or more",
    death: "a death",
    habits: "everyone keeps their job, the party holds its pace or the fastest still allowed, takes full rations \
             while they last and never rests for a day, and encounters take no time",
};

fn pace_effects(pace: Pace) -> &'static str {
    match pace {
        Pace::Slow => "Advantage on Perception and Survival.",
        Pace::Fast => "Disadvantage on Perception, Survival and Stealth.",
        _ => "Disadvantage on Stealth.",
    }
}

fn mark_of(source: Source) -> Option<Mark> {
    use Source::*;
    match source {
        Pace | Terrain | Exhaustion | ForcedMarch | HeavyPrecipitation => Some(Mark::Srd5),
        ExtremeCold | ExtremeHeat | Armour | Malnutrition => Some(Mark::Srd5),
        Weather | Sandstorm | DifficultGround | Region => Some(Mark::House),
        _ => None,
    }
}

pub fn reminders(today: &Today, weather: Weather) -> Vec<&'static str> {
    let sky = match weather {
        Weather::Rain => Some("Heavy rain: disadvantage on Perception, and no open flame stays lit"),
        Weather::Snow => Some("Heavy snow: disadvantage on Perception"),
        Weather::Windy if checks::is_a_sandstorm(today, &day::scene_ahead(today, weather)) => {
            Some("Strong wind and a sandstorm: disadvantage on Perception and on ranged weapon attacks")
        }
        Weather::Windy => {
            Some("Strong wind: disadvantage on ranged weapon attacks, flames go out and fliers must land")
        }
        _ => None,
    };
    let air = match today.setup.conditions.temperature {
        Temperature::Bearable => None,
        Temperature::ExtremeCold => Some("Extreme cold: a save each hour for anyone without gear or resistance"),
        Temperature::ExtremeHeat => Some("Extreme heat: a save each hour for anyone with less than half their water"),
    };
    let is_too_much = loads::burden(today).is_some_and(|(load, most)| load > most);
    let halt = pace::halted_by(today).map(|_| "Speed 0 stops the party: find them a ride, or hold the pace under Pace");
    [sky, air, halt, is_too_much.then_some("The party has more than it can carry")].into_iter().flatten().collect()
}
