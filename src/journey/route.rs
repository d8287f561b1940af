//! The legs of a journey, and a position along them.

use std::cmp::Ordering;
use std::f64::consts::FRAC_1_SQRT_2;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    pub legs: Vec<Leg>,
    /// The party has turned back, and is making for the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub homeward: bool,
    /// The hexes of a route that follows the map. Its legs are then made from them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: Vec<Hex>,
}

impl Route {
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

    /// Moves in the direction of travel, no further than the leg's end.
    pub fn advance(&self, position: Position, distance: Distance) -> Position {
        let step = if self.homeward { -distance } else { distance };
        self.clamp(Position { along: position.along + step, ..position })
    }

    /// The nearest position that is on this route.
    pub fn clamp(&self, position: Position) -> Position {
        match self.legs.get(usize::from(position.leg)) {
            Some(leg) => Position { along: position.along.clamp(0, leg.length), ..position },
            None => self.position_at(self.length()),
        }
    }

    pub fn length(&self) -> Distance {
        self.legs.iter().map(|leg| leg.length).sum()
    }

    pub fn distance_from_start(&self, position: Position) -> Distance {
        let behind = self.legs.iter().take(position.leg.into());
        behind.map(|leg| leg.length).sum::<Distance>() + position.along
    }

    /// What is left of the route, in the direction of travel.
    pub fn distance_to_go(&self, position: Position) -> Distance {
        let done = self.distance_from_start(position);
        if self.homeward { done } else { self.length() - done }
    }

    /// Puts a copy of a leg after it. Returns the party's new position, if that has changed.
    pub fn repeat_leg(&mut self, index: usize, party: Position) -> Option<Position> {
        self.legs.insert(index + 1, *self.legs.get(index)?);
        (index < party.leg.into()).then(|| Position { leg: party.leg + 1, ..party })
    }

    /// Removes a leg. A party that was on it goes to the start of the next.
    pub fn remove_leg(&mut self, index: usize, party: Position) -> Option<Position> {
        self.legs.get(index)?;
        self.legs.remove(index);
        match index.cmp(&party.leg.into()) {
            Ordering::Less => Some(Position { leg: party.leg - 1, ..party }),
            Ordering::Equal => Some(self.clamp(Position { leg: party.leg, ..Position::default() })),
            Ordering::Greater => None,
        }
    }

    pub fn position_at(&self, distance_from_start: Distance) -> Position {
        let mut position = Position::default();
        let mut left = distance_from_start.max(0);
        for (index, leg) in (0..).zip(&self.legs) {
            (position.leg, position.along) = (index, left.min(leg.length));
            left -= position.along;
            if left == 0 {
                break;
            }
        }
        position
    }
}
