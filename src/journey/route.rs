//! The legs of a journey, and a position along them.

use std::cmp::Ordering;
use std::f64::consts::FRAC_1_SQRT_2;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Legs;
use crate::id::{ids, is_default};
use crate::units::{Distance, Unit};
use crate::world::RegionId;
use crate::world::map::Hex;

ids! {
    /// Clockwise from north, as a d8 reads.
    #[derive(Default)]
    Heading "heading" {
        #[default] North: "North" | "N", Northeast: "Northeast" | "NE", East: "East" | "E",
        Southeast: "Southeast" | "SE", South: "South" | "S", Southwest: "Southwest" | "SW",
        West: "West" | "W", Northwest: "Northwest" | "NW",
    }
}

impl Heading {
    /// One unit this way: east, then north.
    pub fn unit_vector(self) -> [f64; 2] {
        const SINES: [f64; 8] = [0.0, FRAC_1_SQRT_2, 1.0, FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2, -1.0, -FRAC_1_SQRT_2];
        [SINES[self as usize], SINES[(self as usize + 2) % 8]]
    }

    /// Where going so far this way leads.
    pub fn offset(self, distance: Distance) -> Offset {
        self.unit_vector().map(|part| (part * distance as f64).round() as Distance)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub region: RegionId,
    /// In 960,000ths of a mile, which are 576,000ths of a km.
    pub length: Distance,
    /// On a road or a marked route.
    #[serde(default, skip_serializing_if = "is_default")]
    pub road: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficult: bool,
    /// Travelled before this journey began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Heading,
}

/// East and north, as distances.
pub type Offset = [Distance; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub leg: u16,
    /// From the leg's start. A party that stops on a border is still at the end of the leg it walked.
    pub along: Distance,
    /// How far a party that has been lost stands from that point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub astray: Offset,
}

/// A valid route has at least one leg.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub unit: Unit,
    pub legs: Legs,
    /// The party has turned back, and is making for the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub homeward: bool,
    /// The hexes of a route that follows the map. Its legs are then made from them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: Vec<Hex>,
    /// The places in `path` that the GM marked, which a party that has strayed never skips.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waypoints: Vec<usize>,
    /// The party has no destination, and the path is only its latest step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exploring: bool,
    /// It was chosen while the party was lost, and is laid again once the way is found.
    #[serde(default, skip_serializing_if = "is_default")]
    pub provisional: bool,
}

impl Route {
    pub fn of_legs(unit: Unit, legs: Vec<Leg>) -> Self {
        let (path, waypoints) = Default::default();
        Self { unit, legs: legs.into(), homeward: false, path, waypoints, exploring: false, provisional: false }
    }

    /// Takes it off the map, and leaves its legs.
    pub(super) fn unmap(&mut self) {
        *self = Self { homeward: self.homeward, ..Self::of_legs(self.unit, self.legs.to_vec()) };
    }

    /// A length in the direction of travel, as a change in the distance from the start.
    pub fn onward(&self, length: Distance) -> Distance {
        if self.homeward { -length } else { length }
    }

    pub fn leg(&self, position: Position) -> &Leg {
        &self.legs[usize::from(position.leg)]
    }

    /// One unit along a leg: east, then north.
    pub fn direction(&self, leg: u16) -> [f64; 2] {
        self.legs[usize::from(leg)].heading.unit_vector()
    }

    /// What is left of the leg, in the direction of travel.
    pub fn left_of_leg(&self, position: Position) -> Distance {
        if self.homeward { position.along } else { self.leg(position).length - position.along }
    }

    /// The same spot, on the leg that the next step falls on. `None` at the destination.
    pub fn ahead(&self, position: Position) -> Option<Position> {
        if self.left_of_leg(position) > 0 || position.astray != [0, 0] {
            return Some(position);
        }
        let leg = if self.homeward { position.leg.checked_sub(1)? } else { position.leg + 1 };
        let length = self.legs.get(usize::from(leg))?.length;
        Some(Position { leg, along: if self.homeward { length } else { 0 }, ..position })
    }

    /// Whether a party at this position has arrived. One that is exploring never has.
    pub fn ends_at(&self, position: Position) -> bool {
        !self.exploring && self.ahead(position).is_none()
    }

    /// Moves in the direction of travel, no further than the leg's end.
    pub fn advance(&self, position: Position, distance: Distance) -> Position {
        self.clamp(Position { along: position.along + self.onward(distance), ..position })
    }

    /// The nearest position that is on this route.
    pub fn clamp(&self, position: Position) -> Position {
        match self.legs.get(usize::from(position.leg)) {
            Some(leg) => Position { along: position.along.clamp(0, leg.length), ..position },
            None => self.position_at(self.length()),
        }
    }

    pub fn length(&self) -> Distance {
        self.legs.length_of_first(self.legs.len())
    }

    pub fn distance_from_start(&self, position: Position) -> Distance {
        self.legs.length_of_first(position.leg.into()) + position.along
    }

    /// What is left of the route, in the direction of travel.
    pub fn distance_to_go(&self, position: Position) -> Distance {
        let done = self.distance_from_start(position);
        if self.homeward { done } else { self.length() - done }
    }

    pub fn position_at(&self, distance_from_start: Distance) -> Position {
        let distance = distance_from_start.clamp(0, self.length());
        let leg = self.legs.reaching(distance);
        Position { leg: leg as u16, along: distance - self.legs.length_of_first(leg), astray: [0, 0] }
    }
}

/// A change to one leg of a route. It takes the route off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum LegEdit {
    Replace(Leg),
    /// Puts this leg after it.
    Follow(Leg),
    Remove,
}

impl LegEdit {
    pub(super) fn make(self, index: u16, legs: &mut Vec<Leg>) {
        let index = usize::from(index);
        match self {
            Self::Replace(leg) => legs[index] = leg,
            Self::Follow(leg) => legs.insert(index + 1, leg),
            Self::Remove => _ = legs.remove(index),
        }
    }

    /// The same spot after the change. One on a leg that is removed goes to the start of the next.
    pub(super) fn carry(self, index: u16, position: Position) -> Position {
        match (self, index.cmp(&position.leg)) {
            (Self::Follow(_), Ordering::Less) => Position { leg: position.leg + 1, ..position },
            (Self::Remove, Ordering::Less) => Position { leg: position.leg - 1, ..position },
            (Self::Remove, Ordering::Equal) => Position { leg: index, ..Position::default() },
            _ => position,
        }
    }
}
