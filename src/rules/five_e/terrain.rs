//! What each terrain asks of a party. The figures are in `data/regions.json`.

use crate::id::Id;
use crate::rules::{Today, built_in};
use crate::world::RegionId;
use crate::world::content::{Going, Terrain};

/// A type that was made for another rule set goes as the terrain that it looks like.
pub fn going(today: &Today, region: RegionId) -> Going {
    let kind = today.rulebook.type_of(region);
    let nearest = || built_in().region_types[kind.look().nearest_in(Terrain::PLAIN_GROUND).index()].going;
    kind.going.or_else(nearest).expect("each plain terrain has its figures")
}

pub fn is_desert(today: &Today, region: RegionId) -> bool {
    today.rulebook.type_of(region).look() == Terrain::Desert.look()
}
