//! What Adventuring declares about itself.

use super::wording::WORDING;
use crate::journey::profile::{Mechanic, Profile, Switch, TravellerField};
use crate::journey::{Feature, Kind, Pace, Size, Stat};
use crate::units::{KM, Unit};
use crate::world::content::{TableId, Terrain};
use crate::world::{Skill, Weather};

pub static PROFILE: Profile = Profile {
    mechanics: &[Mechanic::Breaks, Mechanic::EveningForaging, Mechanic::GettingLost, Mechanic::WeatherEffects],
    criticals: None,
    activities: &[],
    terrains: Terrain::NAMED_LANDS,
    activity_data: "[]",
    region_type_data: "[]",
    paces: &[Pace::Slow, Pace::Moderate, Pace::Fast],
    usual_pace: Pace::Moderate,
    usual_unit: Unit::Km,
    mile: KM * 8 / 5,
    stores: &[Stat::Food, Stat::Water],
    prices: &[25, 0],
    tracks: &[Stat::HealthSteps],
    // Half of maximum Health.
    worn_out: (Stat::HealthSteps, 2),
    other_stats: &[Stat::RoughAhead, Stat::Lost, Stat::Wandered, Stat::Coin, Stat::Dead],
    sizes: {
        use Size::*;
        &[Tiny, Small, Medium, Big, Large, Huge, Massive, Colossal]
    },
    skills: &[Skill::Navigation, Skill::Perception, Skill::Stealth, Skill::Survival, Skill::NavigatorsTools],
    search_skills: &[Skill::Perception],
    weathers: Weather::EVERYWHERE,
    tables: &[TableId::Weather, TableId::AetherStorms, TableId::Complications, TableId::Terrain, TableId::Obstacles],
    features,
    traveller_fields: {
        use TravellerField::*;
        &[Health, CruisingSpeed, Capacity, Load]
    },
    switches: &[Switch::Encounters, Switch::TerrainLength, Switch::CombatRows],
    keeps_watches: false,
    mounts: &[],
    wording: WORDING,
    sample: include_str!("data/sample.json"),
};

fn features(kind: Kind) -> &'static [Feature] {
    match kind {
        Kind::Character => &[Feature::Navigator, Feature::Compass, Feature::NavigationTools, Feature::NeverForages],
        Kind::Cart | Kind::Wagon => &[Feature::NeedsNoTeam],
        _ => &[],
    }
}
