//! One region, for its editor.

use std::ops::RangeInclusive;

use super::Reference;
use crate::id::Id;
use crate::journey::State;
use crate::journey::profile::Profile;
use crate::rules::Rulebook;
use crate::words::{self, Narrator};
use crate::world::content::{RegionTypeId, Trait};
use crate::world::{Region, RegionId, Weather};

pub const TIERS: RangeInclusive<u8> = 0..=4;
pub const WHAT_A_TIER_IS: &str = "The higher a region's tier, the harder its checks and its encounters.";

#[derive(Clone, Debug, PartialEq)]
pub struct RegionView {
    pub title: String,
    pub region: Region,
    /// The types on offer. A deleted one is among them only while this region has it.
    pub types: Vec<(RegionTypeId, String)>,
    pub traits: Vec<Trait>,
    /// How its DC comes about.
    pub difficulty: String,
    /// The pages about its type and its traits.
    pub references: Vec<Reference>,
}

impl RegionView {
    pub fn of(State { setup, .. }: &State, id: RegionId) -> Option<Self> {
        let region = setup.regions.get(id.index())?;
        let rulebook = Rulebook::of(setup);
        let kind = rulebook.type_of(id);
        let types = rulebook.region_types().chain(Some(kind).filter(|kind| kind.retired));
        let traits: Vec<_> = setup.profile().traits.iter().copied().filter(|each| kind.has(*each)).collect();
        let trait_pages = traits.iter().map(|each| Reference { topic: each.id().into(), title: each.name().into() });
        let type_page = Reference { topic: kind.topic(), title: kind.name.clone() };
        Some(Self {
            title: Narrator::new(setup).region(id).into(),
            region: region.clone(),
            types: types.map(|kind| (kind.id, kind.name.clone())).collect(),
            difficulty: words::region_dc_story(setup.ruleset, region),
            references: [type_page].into_iter().chain(trait_pages).collect(),
            traits,
        })
    }
}

/// The weather that a region can be spared. Clear skies come everywhere, and aether storms are banned all together.
pub fn bannable_weather(profile: &'static Profile) -> impl Iterator<Item = Weather> {
    use Weather::{Clear, DarkStorm, LightStorm, MagicStorm, SoulStorm, SpaceStorm, TimeStorm};
    let always = [Clear, DarkStorm, LightStorm, MagicStorm, SoulStorm, SpaceStorm, TimeStorm];
    profile.weathers.iter().copied().filter(move |weather| !always.contains(weather))
}
