//! A file's map on Rutter's grid, waiting for the GM to correct the proposals.

mod frame;
mod update;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(super) use self::frame::Frame;
pub use self::update::Update;
use crate::fault::{Result, at_most};
use crate::import::proposals;
use crate::journey::profile::Profile;
use crate::journey::{Edit, MOST_REGIONS, Setup, Tap};
use crate::units::Distance;
use crate::words::capitalised;
use crate::world::content::{RegionTypeId, Terrain};
use crate::world::map::{Cell, Hex, HexMark, Map};
use crate::world::{Region, RegionId};

pub(super) const MOST_KINDS_OF_LINE: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Its region numbers count along `regions`.
    #[serde(deserialize_with = "crate::save::drafted_map")]
    pub map: Map,
    /// One for each terrain word.
    pub regions: Vec<Region>,
    /// Each kind of line, what it becomes, and the hexes that it runs through.
    pub lines: Vec<(String, Option<HexMark>, Vec<Hex>)>,
    /// Where to put the party.
    pub start: Option<Hex>,
    /// That the file's grid is not of Rutter's kind.
    pub warning: Option<String>,
    pub notes: Vec<String>,
}

pub(super) fn name_of(word: &str) -> String {
    capitalised(&word.replace(['-', '_'], " "))
}

/// The index of the first item that `is_it`, after adding a `new` one if there was none.
pub(super) fn find_or_add<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> usize {
    items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    })
}

impl Draft {
    pub(super) fn blank(map: Map) -> Self {
        Self { map, regions: Vec::new(), lines: Vec::new(), start: None, warning: None, notes: Vec::new() }
    }

    /// Puts a hex in the region that a terrain word names, which is made with this type if it is new.
    pub(super) fn paint(&mut self, hex: Hex, word: &str, kind: Terrain) -> Result {
        let name = name_of(word);
        let new = || Region { name: name.clone(), kind: kind.into(), ..Region::default() };
        let region = find_or_add(&mut self.regions, |region| region.name == name, new);
        self.map.hexes.set(hex, Cell::default().in_region(Some(RegionId(region as u16))));
        at_most("kinds of terrain", self.regions.len(), MOST_REGIONS / 2)
    }

    /// The same draft, with each proposal one of the types that a rule set offers.
    pub fn suited_to(mut self, profile: &Profile) -> Self {
        for region in &mut self.regions {
            let kind = match region.kind {
                RegionTypeId::BuiltIn(proposed) => proposals::among(profile.terrains, &region.name, proposed).into(),
                custom => custom,
            };
            *region = profile.new_region(std::mem::take(&mut region.name), kind);
        }
        self
    }

    /// The tap that gives a journey this map. A region that it already has, by name and type, is used again.
    pub fn tap(&self, setup: &Setup, scale: Distance) -> Tap {
        let (mut known, mut tap) = (setup.regions.to_vec(), Tap::new());
        let mut adopt = |region: &Region| {
            let before = known.len();
            let id = find_or_add(
                &mut known,
                |other| (&other.name, other.kind) == (&region.name, region.kind),
                || region.clone(),
            );
            tap.extend((id == before).then(|| Edit::Region(RegionId(id as u16), region.clone()).into()));
            RegionId(id as u16)
        };
        let ids: Vec<_> = self.regions.iter().map(&mut adopt).collect();
        let mut map = Map { scale, ..self.map.clone() };
        for (hex, cell) in self.map.hexes.iter() {
            map.hexes.set(hex, cell.in_region(cell.region().and_then(|region| ids.get(region.index()).copied())));
        }
        for (_, mark, hexes) in &self.lines {
            mark.iter().for_each(|mark| hexes.iter().for_each(|hex| map.hexes.mark(*hex, *mark)));
        }
        tap.push(Edit::Map(Some(Arc::new(map))).into());
        tap
    }
}
