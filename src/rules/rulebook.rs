//! The content in force: the GM's where there is any, and otherwise the built-in.

use super::built_in::{BuiltIn, built_in_tables};
use crate::id::Id;
use crate::journey::{Feature, Leg, Setup};
use crate::world::RegionId;
use crate::world::content::{
    ActivityId, ActivityRules, ContentId, HouseRules, RegionType, RegionTypeId, Tables, Terrain,
};
use crate::world::map::{Cell, HexMark};

#[derive(Clone, Copy)]
pub struct Rulebook<'a> {
    setup: &'a Setup,
    house: &'a HouseRules,
    built_in: BuiltIn<'static>,
}

impl<'a> Rulebook<'a> {
    pub fn of(setup: &'a Setup) -> Self {
        Self { setup, house: &setup.house_rules, built_in: setup.ruleset.built_in() }
    }

    pub fn activity(self, id: ActivityId) -> &'a ActivityRules {
        let house = self.house.activities.iter().find(|rules| rules.id == id);
        house.unwrap_or_else(|| self.built_in.activity(as_built_in(id)))
    }

    pub fn region_type(self, id: RegionTypeId) -> &'a RegionType {
        let house = self.house.region_types.iter().find(|kind| kind.id == id);
        house.unwrap_or_else(|| self.built_in.region_type(as_built_in(id)))
    }

    pub fn type_of(self, region: RegionId) -> &'a RegionType {
        self.region_type(self.setup.region(region).kind)
    }

    pub fn is_sea(self, region: RegionId) -> bool {
        self.type_of(region).look() == Terrain::RestlessSea
    }

    /// The sea takes a vessel or a passage, unless a road says that there is a causeway or a ferry.
    pub fn needs_a_vessel(self, ground: Leg) -> bool {
        let is_afloat = || self.setup.party.iter().any(|boat| boat.kind.is_vessel() && !boat.has(Feature::Away));
        self.is_sea(ground.region) && !ground.road && !self.setup.conditions.passage && !is_afloat()
    }

    /// Whether a hex stops this party.
    pub fn bars(self, cell: Cell) -> bool {
        let ground = |region| Leg { region, road: cell.has(HexMark::Road), ..Leg::default() };
        cell.has(HexMark::Impassable) || cell.region().is_some_and(|region| self.needs_a_vessel(ground(region)))
    }

    pub fn tables(self) -> &'a Tables {
        self.house.tables.as_ref().unwrap_or_else(|| built_in_tables())
    }

    /// The activities on offer: the built-in ones, then the GM's.
    pub fn activities(self) -> impl Iterator<Item = &'a ActivityRules> {
        let built_in = self.built_in.activities().map(move |activity| self.activity(activity.into()));
        let custom = self.house.activities.iter().filter(|rules| matches!(rules.id, ContentId::Custom(_)));
        built_in.chain(custom).filter(|rules| !rules.retired)
    }

    pub fn region_types(self) -> impl Iterator<Item = &'a RegionType> {
        let built_in = self.setup.profile().terrains.iter().map(move |terrain| self.region_type((*terrain).into()));
        let custom = self.house.region_types.iter().filter(|kind| matches!(kind.id, ContentId::Custom(_)));
        built_in.chain(custom).filter(|kind| !kind.retired)
    }
}

/// Validation keeps every custom id in the house rules, so only built-in ones get this far.
fn as_built_in<T: Id>(id: ContentId<T>) -> T {
    id.built_in().unwrap_or(T::ALL[0])
}
