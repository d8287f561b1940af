//! The form for a new journey, and the journey that it makes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{USUAL_SIDES, default_scale, new_map};
use super::party;
use crate::dice::Seed;
use crate::fault::{Result, valid_name};
use crate::forecast::provisions;
use crate::id::{Id, ids};
use crate::import::party::Actor;
use crate::import::party_grid;
use crate::import::reuse::{self, Source};
use crate::journey::{Heading, Journey, Kind, Ruleset, Season, Setup, Size, State, Traveller, free_name};
use crate::save::{Plan, PlanLeg, PlanRegion, PlanTraveller};
use crate::units::Unit;
use crate::world::content::{RegionTypeId, Terrain};
use crate::world::map::{Hex, HexPoint, USUAL_ORIGIN};

/// Lengths are held in hundredths.
pub const PARTS: i64 = 100;
/// How many rows the grid has to begin with.
const USUAL_PARTY: usize = 4;
/// A party on a map has no route yet to pack for.
const NIGHTS_FOR_A_MAP: i64 = 10;
const USUAL_NAME: &str = "A new journey";
const FIRST_REGION: &str = "The Wilds";

ids! {
    /// What a journey begins from.
    Start "start" { Legs: "A list of legs", BlankMap: "A blank map", File: "My map or key" }
}

impl Start {
    pub fn about(self) -> &'static str {
        match self {
            Self::Legs => {
                "Say where the party is going, how far it is and through what. A leg is a stretch of the way through \
                 one region. No map is needed, and one can come later."
            }
            Self::BlankMap => {
                "The party stands in the middle of a map that is all this region, and you paint the rest. \
                 The map's Set-up changes its size and scale."
            }
            Self::File => {
                "A picture of your map, which you can also drop or paste here; a map from Text Mapper; or a hex key: a \
                 spreadsheet or notes with an entry for each hex. A key can go with a picture. After Set out, you check how it was read."
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub ruleset: Ruleset,
    pub season: Season,
    pub unit: Unit,
    /// Of each store. None is enough for the way.
    pub stores: Option<u32>,
    /// Where the legs lead.
    #[serde(default)]
    pub destination: String,
    pub party: Vec<DraftCharacter>,
    /// The players call out totals.
    #[serde(default)]
    pub totals: bool,
    pub start: Start,
    /// A blank map is all of the first one's region.
    pub legs: Vec<DraftLeg>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DraftCharacter {
    pub traveller: Traveller,
    /// The name of the preset that they ride, or empty.
    pub mount: String,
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
            name: USUAL_NAME.into(),
            ruleset: Ruleset::default(),
            season: Season::default(),
            unit: Unit::Miles,
            stores: None,
            destination: String::new(),
            party: vec![DraftCharacter::default(); USUAL_PARTY],
            totals: false,
            start: Start::Legs,
            legs: vec![DraftLeg::in_region(FIRST_REGION.into())],
        }
    }
}

impl Draft {
    pub fn set_ruleset(&mut self, ruleset: Ruleset) {
        (self.ruleset, self.unit) = (ruleset, ruleset.profile().usual_unit);
        self.legs.iter_mut().for_each(|leg| leg.terrain = ruleset.profile().nearest_type(leg.terrain));
    }

    /// The grid's rows, without what was typed for another rule set.
    pub fn rows(&self) -> Vec<Traveller> {
        let shown = |row: &DraftCharacter| party_grid::as_shown(self.ruleset.profile(), &row.traveller);
        self.party.iter().map(|row| shown(row).unwrap_or_default()).collect()
    }

    /// The row after the last is a new one.
    pub fn set_character(&mut self, row: usize, traveller: Traveller) {
        match self.party.get_mut(row) {
            Some(character) => character.traveller = traveller,
            None => self.party.push(DraftCharacter { traveller, mount: String::new() }),
        }
    }

    /// A map that is taken from another journey leaves no room for a new one.
    pub fn start_with(&self, source: Option<&Source>) -> Start {
        if source.is_some_and(|source| source.parts.map) { Start::Legs } else { self.start }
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

    /// The characters who have a name, and then their mounts. Namesakes are numbered.
    pub fn travellers(&self) -> Result<Vec<PlanTraveller>> {
        let profile = self.ruleset.profile();
        let (mut characters, mut mounts) = (Vec::<PlanTraveller>::new(), Vec::new());
        for DraftCharacter { traveller, mount } in self.party.iter().filter(|row| !row.traveller.name.is_empty()) {
            let mut character = planned(party_grid::as_shown(profile, traveller)?);
            character.name = free_name(&character.name, |name| characters.iter().any(|other| other.name == name));
            if let Some(preset) = profile.mounts.iter().find(|preset| preset.name == mount) {
                let name = format!("{}'s {}", character.name, preset.name.to_lowercase());
                mounts.push(planned(preset.called(&name)));
                character.rides = Some(name);
            }
            characters.push(character);
        }
        characters.append(&mut mounts);
        Ok(characters)
    }

    pub fn into_journey(mut self, source: Option<&Source>, actors: Vec<Actor>, seed: Seed) -> Result<Journey> {
        let start = self.start_with(source);
        if start != Start::Legs {
            // A journey needs one leg, until the party is on its map.
            let (first, stand_in) = (self.legs.first().cloned(), DraftLeg::in_region(FIRST_REGION.into()));
            self.legs = vec![match first.filter(|_| start == Start::BlankMap) {
                Some(DraftLeg { region, terrain, tier, .. }) => DraftLeg { region, terrain, tier, ..stand_in },
                None => stand_in,
            }];
        }
        let mut plan = Plan::new(self.ruleset);
        plan.party = self.travellers()?;
        plan.destination =
            Some(self.destination.trim().to_owned()).filter(|name| start == Start::Legs && !name.is_empty());
        plan.name = match &plan.destination {
            Some(destination) if [USUAL_NAME, ""].contains(&self.name.trim()) => Some(named_for(destination)),
            _ => Some(self.name).filter(|name| !name.trim().is_empty()),
        };
        plan.stock(self.stores.unwrap_or(0));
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
        let mut state = reuse::set_out(plan, source, actors)?;
        state.setup.options.totals |= self.totals;
        if start == Start::BlankMap {
            stand_on_a_blank_map(&mut state)?;
        }
        if self.stores.is_none() {
            let nights = if start == Start::Legs { provisions::nights_for_the_legs(&state) } else { NIGHTS_FOR_A_MAP };
            provisions::pack_for(&mut state, nights);
        }
        Journey::new(state, seed)
    }
}

fn named_for(destination: &str) -> String {
    Some(format!("To {destination}")).filter(|name| valid_name("name", name).is_ok()).unwrap_or(destination.into())
}

/// What the grid and an animal's preset can say of a traveller.
fn planned(traveller: Traveller) -> PlanTraveller {
    PlanTraveller {
        name: traveller.name,
        kind: Some(traveller.kind),
        size: Some(traveller.size),
        level: Some(traveller.level),
        speed: Some(traveller.speed),
        health: Some(traveller.health),
        abilities: Some(traveller.abilities),
        proficient: Some(traveller.proficient),
        bonuses: Some(traveller.bonuses),
        features: Some(traveller.features),
        km_per_hour: traveller.cruising_speed.map(|tenths| f64::from(tenths) / 10.0),
        capacity_lb: traveller.capacity,
        ..PlanTraveller::default()
    }
}

fn stand_on_a_blank_map(state: &mut State) -> Result {
    let map = new_map(state, default_scale(&state.setup), USUAL_SIDES, USUAL_ORIGIN)?;
    let [column, row] = USUAL_SIDES.map(|side| (side / 2) as i16);
    state.setup.map = Some(Arc::new(map));
    state.progress.position = HexPoint::from(Hex(column, row)).into();
    Ok(())
}

/// What a [`DraftCharacter::mount`] can be: nothing, or an animal that is large enough for most riders.
pub fn mounts(ruleset: Ruleset) -> Vec<(String, String)> {
    let large = party::presets(ruleset, Kind::Animal).filter(|(mount, _)| mount.size > Size::Medium);
    [(String::new(), "On foot".into())]
        .into_iter()
        .chain(large.map(|(mount, label)| (mount.name.into(), label)))
        .collect()
}

/// The region types on offer, with those of another journey's house rules if they are being taken.
pub fn region_types(ruleset: Ruleset, source: Option<&Source>) -> Vec<(RegionTypeId, String)> {
    match source.filter(|source| source.parts.house_rules) {
        Some(source) => super::map::region_types(&Setup { ruleset, ..source.state.setup.clone() }),
        None => ruleset.profile().terrains.iter().map(|terrain| ((*terrain).into(), terrain.name().into())).collect(),
    }
}
