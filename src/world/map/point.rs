//! A point on the map, which knows its hex. It is measured in hexes, so a change of scale leaves it where it is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{COLUMN, Hex, Point};
use crate::id::is_default;
use crate::units::rounded;

/// The parts in one hex. Even on the largest scale, one is no longer than the unit of distance.
const PARTS: f64 = 1e9;
/// From a hex's centre to each neighbour's, in the order of [`Hex::neighbours`].
const OUTWARD: [Point; 6] = [[0.0, -1.0], [COLUMN, -0.5], [COLUMN, 0.5], [0.0, 1.0], [-COLUMN, 0.5], [-COLUMN, -0.5]];
/// A point this near an edge is on it.
const HAIR: f64 = 1e-8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HexPoint {
    /// A point on an edge is in one of the two hexes, and this says which.
    pub hex: Hex,
    /// East and south of the hex's centre, in billionths of the distance between centres.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offset: [i32; 2],
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

impl From<Hex> for HexPoint {
    fn from(hex: Hex) -> Self {
        Self { hex, offset: [0, 0] }
    }
}

impl HexPoint {
    /// A point that is in `hex`, or on its edge.
    pub fn within(hex: Hex, point: Point) -> Self {
        Self::from(hex).moved([0, 1].map(|axis| point[axis] - hex.centre()[axis]), 1.0)
    }

    fn off_centre(self) -> Point {
        self.offset.map(|parts| f64::from(parts) / PARTS)
    }

    pub fn point(self) -> Point {
        [0, 1].map(|axis| self.hex.centre()[axis] + self.off_centre()[axis])
    }

    pub fn is_at_centre(self) -> bool {
        self.offset == [0, 0]
    }

    pub(crate) fn is_in_its_hex(self) -> bool {
        OUTWARD.iter().all(|outward| dot(self.off_centre(), *outward) < 0.501)
    }

    /// The neighbour that it is nearest to, or its own hex if it is at the centre.
    pub fn facing(self) -> Hex {
        if self.is_at_centre() {
            return self.hex;
        }
        let from = self.off_centre();
        let sides = OUTWARD.into_iter().map(|outward| dot(from, outward)).enumerate();
        sides.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.hex, |(side, _)| self.hex.neighbours()[side])
    }

    /// From here to a hex's centre.
    pub fn way_to(self, hex: Hex) -> Point {
        [0, 1].map(|axis| hex.centre()[axis] - self.hex.centre()[axis] - self.off_centre()[axis])
    }

    /// In hexes.
    pub fn distance_to(self, hex: Hex) -> f64 {
        let way = self.way_to(hex);
        dot(way, way).sqrt()
    }

    /// How far it is from the line of the edge that its hex shares with a neighbour.
    fn short_of(self, neighbour: Hex) -> f64 {
        0.5 - dot(self.off_centre(), Self::from(self.hex).way_to(neighbour))
    }

    pub fn touches(self, neighbour: Hex) -> bool {
        self.short_of(neighbour) < HAIR
    }

    /// The share of the straight way to a neighbour's centre that lies in this hex. That way touches no third hex.
    pub fn share_before(self, neighbour: Hex) -> f64 {
        let to_edge = self.short_of(neighbour);
        if self.touches(neighbour) { 0.0 } else { to_edge / (to_edge + 0.5) }
    }

    /// The hex that going this way leads into, and how many times `way` it is to the edge.
    pub fn exit(self, way: Point) -> (Hex, f64) {
        let from = self.off_centre();
        // Of two opposite sides, the way leads towards one at most.
        let towards = |side: usize| {
            let (closing, gone) = (dot(way, OUTWARD[side]), dot(from, OUTWARD[side]));
            let (side, gone) = if closing > 0.0 { (side, gone) } else { (side + 3, -gone) };
            (side, if closing.abs() > HAIR { ((0.5 - gone) / closing.abs()).max(0.0) } else { f64::INFINITY })
        };
        // At a corner, the way goes on in the more southerly hex.
        let rank = |(side, to_edge): (usize, f64)| (to_edge - HAIR * OUTWARD[side][1], side);
        let nearer = |one, other| if rank(other) < rank(one) { other } else { one };
        let (side, to_edge) = nearer(nearer(towards(0), towards(1)), towards(2));
        (self.hex.neighbours()[side], to_edge)
    }

    /// So many `times` a `way` further on, which must not pass the edge.
    pub fn moved(self, way: Point, times: f64) -> Self {
        let offset = [0, 1].map(|axis| rounded(f64::from(self.offset[axis]) + way[axis] * times * PARTS) as i32);
        Self { offset, ..self }
    }

    /// The same point of an edge, from the other side.
    pub fn across(self, neighbour: Hex) -> Self {
        Self::from(neighbour).moved(self.way_to(neighbour), -1.0)
    }
}
