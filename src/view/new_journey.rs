//! The form for a new journey, and the journey that it makes.

use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::fault::Result;
use crate::id::Id;
use crate::import::party::Actor;
use crate::import::reuse::{self, Source};
use crate::journey::{Heading, Journey, Ruleset, Season, Setup};
use crate::save::{Plan, PlanLeg, PlanRegion, PlanTraveller};
use crate::units::Unit;
use crate::world::content::{RegionTypeId, Terrain};

/// Lengths are held in hundredths.
pub const PARTS: i64 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub ruleset: Ruleset,
    pub season: Season,
    pub unit: Unit,
    pub stores: u32,
    pub legs: Vec<DraftLeg>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftLeg {
    pub region: String,
    pub terrain: RegionTypeId,
    pub tier: u8,
    pub length: i64,
    pub road: bool,
    pub difficult: bool,
    pub heading: Heading,
}

impl DraftLeg {
    fn in_region(region: String) -> Self {
        Self {
            region,
            terrain: Terrain::RollingGrasslands.into(),
            tier: 1,
            length: 48 * PARTS,
            road: false,
            difficult: false,
            heading: Heading::North,
        }
    }

    pub fn set_terrain(&mut self, terrain: RegionTypeId) {
        (self.terrain, self.road) = (terrain, terrain == Terrain::OpenRoads);
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            name: "A new journey".into(),
            ruleset: Ruleset::default(),
            season: Season::default(),
            unit: Unit::Miles,
            stores: 30,
            legs: vec![DraftLeg::in_region("The Wilds".into())],
        }
    }
}

impl Draft {
    pub fn set_ruleset(&mut self, ruleset: Ruleset) {
        (self.ruleset, self.unit) = (ruleset, ruleset.profile().usual_unit);
        self.legs.iter_mut().for_each(|leg| leg.terrain = ruleset.profile().nearest_type(leg.terrain));
    }

    pub fn add_leg(&mut self) {
        self.legs.push(DraftLeg::in_region(format!("Region {}", self.legs.len() + 1)));
        self.legs.iter_mut().for_each(|leg| leg.terrain = self.ruleset.profile().nearest_type(leg.terrain));
    }

    /// The first leg through the same region, if it is not this one. That leg says what the region is like.
    pub fn earlier_visit(&self, index: usize) -> Option<usize> {
        let region = &self.legs.get(index)?.region;
        self.legs[..index].iter().position(|other| other.region == *region)
    }

    /// A leg whose type came with house rules that are no longer wanted gets the first of those on offer.
    pub fn keep_to(&mut self, types: &[(RegionTypeId, String)]) {
        let Some((first, _)) = types.first() else { return };
        for leg in self.legs.iter_mut().filter(|leg| types.iter().all(|(id, _)| *id != leg.terrain)) {
            leg.terrain = *first;
        }
    }

    pub fn into_journey(self, names: &str, source: Option<&Source>, actors: Vec<Actor>, seed: Seed) -> Result<Journey> {
        // On lines of their own, names may hold commas: "Korr, Son of Korr".
        let separator = if names.trim().contains('\n') { '\n' } else { ',' };
        let names =
            names.split(separator).map(|name| name.trim().trim_end_matches(',')).filter(|name| !name.is_empty());
        let mut plan = Plan::new(self.ruleset);
        plan.name = Some(self.name).filter(|name| !name.trim().is_empty());
        plan.party = names.map(|name| PlanTraveller { name: name.into(), ..PlanTraveller::default() }).collect();
        plan.stock(self.stores);
        plan.season = Some(self.season);
        for leg in self.legs {
            if plan.regions.iter().all(|region| region.name != leg.region) {
                plan.regions.push(PlanRegion {
                    name: leg.region.clone(),
                    kind: Some(leg.terrain),
                    tier: Some(leg.tier),
                    ..PlanRegion::default()
                });
            }
            let length = |unit| (self.unit == unit).then_some(leg.length as f64 / PARTS as f64);
            let (miles, km) = (length(Unit::Miles), length(Unit::Km));
            plan.route.push(PlanLeg {
                region: leg.region,
                miles,
                km,
                road: Some(leg.road),
                difficult: Some(leg.difficult),
                heading: Some(leg.heading),
                ..PlanLeg::default()
            });
        }
        Journey::new(reuse::set_out(plan, source, actors)?, seed)
    }
}

/// The region types on offer, with those of another journey's house rules if they are being taken.
pub fn region_types(ruleset: Ruleset, source: Option<&Source>) -> Vec<(RegionTypeId, String)> {
    match source.filter(|source| source.parts.house_rules) {
        Some(source) => super::map::region_types(&Setup { ruleset, ..source.state.setup.clone() }),
        None => ruleset.profile().terrains.iter().map(|terrain| ((*terrain).into(), terrain.name().into())).collect(),
    }
}
