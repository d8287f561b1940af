//! What each terrain asks of a party. The figures are in `data/regions.json`.

use super::profile::PROFILE;
use crate::rules::Today;
use crate::world::RegionId;
use crate::world::content::{Going, Terrain};

/// Travel Terrain: a type that was made for another rule set goes as the terrain that it looks like.
pub fn going(today: &Today, region: RegionId) -> Going {
    let kind = today.rulebook.type_of(region);
    let nearest = || today.setup.ruleset.built_in().region_type(kind.look().nearest_in(PROFILE.terrains)).going;
    kind.going.or_else(nearest).expect("each plain terrain has its figures")
}

pub fn is_desert(today: &Today, region: RegionId) -> bool {
    today.rulebook.type_of(region).look() == Terrain::Desert.look()
}
