//! The old route over a map: hex centres joined by straight steps, and the legs that they made.
//!
//! Old positions name those legs, so how they were made from the hexes is part of the old formats.

use serde::Deserialize;

use crate::journey::{Leg, OnLegs, Route, Setup, Trodden};
use crate::units::{Distance, MILE, Unit};
use crate::world::content::Terrain;
use crate::world::map::{Hex, HexMark, HexPoint, Map, Point, between};

pub const MOST_STEPS: usize = 20_000;
const LONGEST_LEG: Distance = 100_000 * MILE;

#[derive(Clone, Deserialize)]
#[serde(from = "Written")]
pub struct OldRoute {
    pub line: Route,
    pub homeward: bool,
    /// Empty unless it follows the map.
    pub path: Vec<Hex>,
    pub waypoints: Vec<usize>,
    /// There is no destination, and the path is only the latest step.
    pub exploring: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    unit: Unit,
    legs: Vec<Leg>,
    #[serde(default)]
    homeward: bool,
    #[serde(default)]
    path: Vec<Hex>,
    #[serde(default)]
    waypoints: Vec<usize>,
    #[serde(default)]
    exploring: bool,
    /// It was to be laid again once the way was found, as every course now is.
    #[serde(default, rename = "provisional")]
    _provisional: bool,
}

impl From<Written> for OldRoute {
    fn from(Written { unit, legs, homeward, path, waypoints, exploring, .. }: Written) -> Self {
        Self { line: Route::of_legs(unit, legs), homeward, path, waypoints, exploring }
    }
}

impl OldRoute {
    pub fn of_legs(line: Route, homeward: bool) -> Self {
        Self { line, homeward, path: Vec::new(), waypoints: Vec::new(), exploring: false }
    }

    pub fn is_mapped(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn step(&self) -> Distance {
        self.line.length() / (self.path.len().max(2) - 1) as Distance
    }

    /// The index in the path of the hex that a position is in, and how far past its centre it is.
    pub fn hex_index(&self, position: OnLegs) -> (usize, Distance) {
        let (done, step) = (self.line.distance_from_start(position), self.step());
        // A party on the edge between two hexes is in the one whose leg it is on.
        let index = (done + step / 2 - Distance::from(position.along > 0)) / step;
        (index as usize, done - index * step)
    }

    pub fn map_point(&self, position: OnLegs) -> Option<Point> {
        let last = self.path.len().checked_sub(1)?;
        let (done, step) = (self.line.distance_from_start(position), self.step());
        let index = ((done / step) as usize).min(last - 1);
        let share = (done - index as Distance * step) as f64 / step as f64;
        let [x, y] = between(self.path[index].centre(), self.path[index + 1].centre(), share);
        Some([x + position.astray[0] as f64 / step as f64, y - position.astray[1] as f64 / step as f64])
    }

    pub fn hex_point(&self, position: OnLegs) -> Option<HexPoint> {
        let point = self.map_point(position)?;
        let is_on_the_path = position.astray == [0, 0];
        let hex = if is_on_the_path { *self.path.get(self.hex_index(position).0)? } else { Hex::at(point) };
        Some(HexPoint::within(hex, point))
    }

    /// The hexes that the party has entered, if it has been as far as `furthest`.
    pub fn path_behind(&self, furthest: OnLegs) -> &[Hex] {
        self.path.get(..=self.hex_index(furthest).0).unwrap_or_default()
    }

    /// The hexes that a stretch goes through: along the path, or else in a straight line.
    pub fn hexes_between(&self, from: OnLegs, to: OnLegs) -> Vec<Hex> {
        const LOOKS_TO_A_HEX: u32 = 7;
        const MOST_LOOKS: u32 = 7_000;
        let Some((start, end)) = self.hex_point(from).zip(self.hex_point(to)) else { return Vec::new() };
        if [from.astray, to.astray] == [[0, 0]; 2] {
            let [first, last] = [from, to].map(|position| self.hex_index(position).0);
            let passed = self.path[first.min(last)..=first.max(last)].iter().copied();
            return if first <= last { passed.collect() } else { passed.rev().collect() };
        }
        let looks = ((start.hex.steps_to(end.hex) + 1) * LOOKS_TO_A_HEX).min(MOST_LOOKS);
        let look = |nth: u32| Hex::at(between(start.point(), end.point(), f64::from(nth) / f64::from(looks)));
        [start.hex].into_iter().chain((1..looks).map(look)).chain([end.hex]).collect()
    }
}

/// Each run of like ground along a path is one leg. `trodden` counts for the half-steps that it is `heeded` in.
pub fn legs_along(
    path: &[Hex],
    map: &Map,
    setup: &Setup,
    trodden: &Trodden,
    heeded: impl Fn(usize) -> bool,
) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    for (nth, step) in path.windows(2).enumerate() {
        for (half, length) in [(0, map.scale / 2), (1, map.scale - map.scale / 2)] {
            let (cell, beyond) = (map.hexes.get(step[half]), map.hexes.get(step[1 - half]));
            let region = cell.region().or(beyond.region()).unwrap_or_default();
            let is_known = |hex: &Hex| {
                map.hexes.get(*hex).has(HexMark::Known) || (trodden.contains(hex) && heeded(2 * nth + half))
            };
            let ground = Leg {
                region,
                road: (cell.has(HexMark::Road) && beyond.has(HexMark::Road))
                    || setup.region(region).kind == Terrain::OpenRoads,
                difficult: cell.has(HexMark::Difficult),
                known: step.iter().all(is_known),
                ..Leg::default()
            };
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
