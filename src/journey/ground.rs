//! The ground that a map has underfoot, in the terms of a leg.

use super::validate::LONGEST_LEG;
use super::{Chart, Leg, Setup};
use crate::world::content::Terrain;
use crate::world::map::{Hex, HexMark, Map, Orientation, Picture, Place, PlaceId};

impl Map {
    /// The ground on the `here` half of a step between neighbours. A road or a known route must be in both.
    pub fn ground(&self, setup: &Setup, chart: &Chart, here: Hex, other: Hex) -> Leg {
        let (cell, beyond) = (self.hexes.get(here), self.hexes.get(other));
        let region = cell.region().or(beyond.region()).unwrap_or_default();
        Leg {
            region,
            road: (cell.has(HexMark::Road) && beyond.has(HexMark::Road))
                || setup.region(region).kind == Terrain::OpenRoads,
            difficult: cell.has(HexMark::Difficult),
            known: chart.has_trodden(self, here) && chart.has_trodden(self, other),
            ..Leg::default()
        }
    }

    /// A leg for each run of like ground along some hexes.
    pub fn legs(&self, setup: &Setup, chart: &Chart, hexes: &[Hex]) -> Vec<Leg> {
        let mut legs: Vec<Leg> = Vec::new();
        for step in hexes.windows(2) {
            for (here, other, length) in [(0, 1, self.scale / 2), (1, 0, self.scale - self.scale / 2)] {
                let ground = self.ground(setup, chart, step[here], step[other]);
                match legs.last_mut() {
                    Some(leg) if Leg { length: 0, ..*leg } == ground && leg.length + length <= LONGEST_LEG => {
                        leg.length += length;
                    }
                    _ => legs.push(Leg { length, ..ground }),
                }
            }
        }
        legs
    }
}

impl Setup {
    /// The ground anywhere in a hex, for a party that follows no way through it. None if it is blank.
    pub fn ground_in(&self, hex: Hex) -> Option<Leg> {
        let cell = self.map.as_ref()?.hexes.get(hex);
        let region = cell.region()?;
        let road = cell.has(HexMark::Road) || self.region(region).kind == Terrain::OpenRoads;
        let difficult = cell.has(HexMark::Difficult) || cell.has(HexMark::Impassable);
        Some(Leg { region, road, difficult, ..Leg::default() })
    }

    pub fn orientation(&self) -> Orientation {
        self.map.as_ref().map(|map| map.orientation).unwrap_or_default()
    }

    pub fn picture(&self) -> Option<Picture> {
        self.map.as_ref()?.picture
    }

    pub fn place(&self, id: PlaceId) -> Option<&Place> {
        self.map.as_ref()?.place(id)
    }

    pub fn places_in(&self, hex: Option<Hex>) -> impl Iterator<Item = &Place> {
        self.map.iter().zip(hex).flat_map(|(map, hex)| map.places_in(hex))
    }
}
