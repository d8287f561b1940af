//! Which way up a map's hexes are.
//!
//! A pointy-topped map is a flat-topped one with its axes swapped. It is held swapped, so all geometry is written once,
//! for flat hexes. Whatever meets the GM is turned on the way: drawings, taps, the compass, numbers and plans.

use super::Hex;
use crate::id::{Id, ids};

ids! {
    /// Odd columns of flat-topped hexes sit half a hex lower, and odd rows of pointy ones half a hex to the right.
    #[derive(Default)]
    Orientation "orientation" { #[default] Flat: "Flat-topped", Pointy: "Pointy-topped" }
}

ids! {
    /// The way to a neighbour, as the GM sees it. A map has six of these.
    Direction "direction" {
        North: "North", Northeast: "Northeast", East: "East", Southeast: "Southeast", South: "South",
        Southwest: "Southwest", West: "West", Northwest: "Northwest",
    }
}

impl Orientation {
    /// From the axes that are seen to those that are held, or back again.
    pub fn turn<T>(self, [x, y]: [T; 2]) -> [T; 2] {
        if self == Self::Flat { [x, y] } else { [y, x] }
    }

    pub fn turn_hex(self, Hex(x, y): Hex) -> Hex {
        let [x, y] = self.turn([x, y]);
        Hex(x, y)
    }

    /// In the order of [`Hex::neighbours`].
    fn sides(self) -> [Direction; 6] {
        use Direction::*;
        match self {
            Self::Flat => [North, Northeast, Southeast, South, Southwest, Northwest],
            Self::Pointy => [West, Southwest, Southeast, East, Northeast, Northwest],
        }
    }

    /// The six ways out of a hex, clockwise from north.
    pub fn directions(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.iter().copied().filter(move |direction| self.sides().contains(direction))
    }

    /// None where the hex has a corner that way.
    pub fn neighbour(self, hex: Hex, direction: Direction) -> Option<Hex> {
        self.sides().iter().position(|side| *side == direction).map(|side| hex.neighbours()[side])
    }
}
