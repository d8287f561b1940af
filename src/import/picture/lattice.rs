//! Where hexes lie on a picture.

use serde::{Deserialize, Serialize};

use super::Spot;
use crate::fault::{Result, at_most, require};
use crate::world::map::{COLUMN, Hex, LONGEST_SIDE, MOST_HEXES, Orientation, Point};

/// The fewest pixels from one centre to the next.
const SMALLEST_HEX: f64 = 4.0;
/// A hex is on the picture if its centre is this share of a hex inside it.
const INSET: f64 = 0.25;

/// A grid without end. Odd columns of flat hexes sit half a hex lower, and odd rows of pointy ones to the right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lattice {
    pub orientation: Orientation,
    /// Pixels between columns, and between rows.
    pub spacing: [f64; 2],
    /// The centre of the hex in column 0 and row 0.
    pub origin: Spot,
}

/// The hexes of a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    pub lattice: Lattice,
    /// By column and then row, both from 0. The first column or row is empty where the stagger needs that.
    pub hexes: Vec<Hex>,
}

/// A hex by its line (a column, if flat) and the half hexes along that line. The two add up to an even number.
pub(super) type Site = [i32; 2];

impl Lattice {
    fn regular(orientation: Orientation, size: f64, origin: Spot) -> Result<Self> {
        let lattice = Self { orientation, spacing: orientation.turn([COLUMN * size, size]), origin };
        lattice.validate().map(|()| lattice)
    }

    /// Regular hexes, from two centres that are `steps` apart in a straight line of neighbours.
    pub fn through([from, to]: [Spot; 2], steps: u16) -> Result<Self> {
        require(steps > 0, "", "the two hexes must be at least one step apart")?;
        let (east, south) = (to[0] - from[0], to[1] - from[1]);
        // Pointy hexes have neighbours at every 60° from east, and flat ones half way between.
        let is_pointy = (6.0 * south.atan2(east)).cos() > 0.0;
        let orientation = if is_pointy { Orientation::Pointy } else { Orientation::Flat };
        Self::regular(orientation, east.hypot(south) / f64::from(steps), from)
    }

    /// For a picture with no grid: two points are `distance` apart, and a hex is `hex` across, in the same unit.
    pub fn to_scale(orientation: Orientation, [from, to]: [Spot; 2], distance: f64, hex: f64) -> Result<Self> {
        require(distance > 0.0 && hex > 0.0, "", "the distance and the size of a hex must be more than 0")?;
        Self::regular(orientation, (to[0] - from[0]).hypot(to[1] - from[1]) * hex / distance, from)
    }

    pub(super) fn validate(&self) -> Result {
        let is_sane = self.spacing.iter().chain(&self.origin).all(|pixels| pixels.abs() < 1e6);
        require(is_sane, "", "the grid is far larger than any picture, or far off it")?;
        let is_wide = self.spacing.iter().all(|pixels| *pixels >= COLUMN * SMALLEST_HEX);
        require(is_wide, "", format_args!("a hex would be less than {SMALLEST_HEX} pixels across"))
    }

    /// Pixels from one flat side to the other.
    pub fn size(&self) -> f64 {
        self.orientation.turn(self.spacing)[1]
    }

    pub fn centre(&self, Hex(column, row): Hex) -> Spot {
        let [line, along] = self.orientation.turn([column, row].map(i32::from));
        self.spot([line.into(), (2 * along + (line & 1)).into()])
    }

    /// The spot that is so many lines and half hexes from the origin.
    pub(super) fn spot(&self, [lines, halves]: [f64; 2]) -> Spot {
        let [columns, rows] = self.orientation.turn([lines, halves / 2.0]);
        [self.origin[0] + columns * self.spacing[0], self.origin[1] + rows * self.spacing[1]]
    }

    /// The reverse of [`Self::spot`].
    pub(super) fn place(&self, spot: Spot) -> [f64; 2] {
        let [lines, hexes] =
            self.orientation.turn([0, 1].map(|axis| (spot[axis] - self.origin[axis]) / self.spacing[axis]));
        [lines, 2.0 * hexes]
    }

    /// Where a spot is on a map that is held on this lattice.
    pub fn point(&self, spot: Spot) -> Point {
        let [lines, halves] = self.place(spot);
        [lines * COLUMN, halves / 2.0]
    }

    /// The reverse of [`Self::point`].
    pub fn spot_of(&self, [across, along]: Point) -> Spot {
        self.spot([across / COLUMN, 2.0 * along])
    }

    /// The frame of a picture of this size, on such a map.
    pub(super) fn frame(&self, size: [f64; 2]) -> [i32; 4] {
        let [[left, top], [right, bottom]] = [[0.0; 2], size].map(|corner| self.orientation.turn(self.point(corner)));
        [left, top, right - left, bottom - top].map(|hexes| (hexes * 100.0).round() as i32)
    }

    /// The same hexes, counted from one line earlier, so that the other lines are the staggered ones.
    pub(super) fn restaggered(&self) -> Self {
        Self { origin: self.spot([-1.0, -1.0]), ..*self }
    }

    pub(super) fn nearest_centre(&self, spot: Spot) -> Spot {
        let [lines, halves] = self.place(spot);
        let on = |line: f64| self.spot([line, line + 2.0 * ((halves - line) / 2.0).round()]);
        let (one, other) = (on(lines.floor()), on(lines.floor() + 1.0));
        if distance(one, spot) <= distance(other, spot) { one } else { other }
    }

    /// The first and last lines and half hexes whose centres are well inside a rectangle.
    pub(super) fn span(&self, [one, other]: [Spot; 2]) -> [Site; 2] {
        let (one, other, inset) = (self.place(one), self.place(other), [INSET / COLUMN, 2.0 * INSET]);
        [
            [0, 1].map(|axis| (one[axis].min(other[axis]) + inset[axis]).ceil() as i32),
            [0, 1].map(|axis| (one[axis].max(other[axis]) - inset[axis]).floor() as i32),
        ]
    }

    /// The hexes between two opposite corners: those of the picture, or of its part that is no margin or legend.
    pub fn within(&self, corners: [Spot; 2]) -> Result<Overlay> {
        self.validate()?;
        require(corners.as_flattened().iter().all(|pixels| pixels.abs() < 1e6), "", "a corner is far off the picture")?;
        self.overlay(self.span(corners))
    }

    pub(super) fn overlay(&self, span @ [first, last]: [Site; 2]) -> Result<Overlay> {
        // A map begins with a line that is not staggered.
        let start = [first[0] - ((first[0] + first[1]) & 1), first[1]];
        let sides = [last[0] - start[0] + 1, (last[1] - start[1]) / 2 + 1].map(|side| side.max(0) as usize);
        at_most("hexes to a side", sides[0].max(sides[1]), LONGEST_SIDE.into())?;
        at_most("hexes", sides[0] * sides[1], MOST_HEXES)?;
        let hex = |[line, half]: Site| {
            let [column, row] = self.orientation.turn([line - start[0], (half - start[1]) / 2]);
            Hex(column as i16, row as i16)
        };
        let mut hexes: Vec<_> = sites(span).map(hex).collect();
        require(!hexes.is_empty(), "", "no hex of that size fits on the picture")?;
        hexes.sort_unstable();
        Ok(Overlay { lattice: Self { origin: self.spot(start.map(f64::from)), ..*self }, hexes })
    }
}

pub(super) fn sites([first, last]: [Site; 2]) -> impl Iterator<Item = Site> {
    (first[0]..=last[0])
        .flat_map(move |line| (first[1] + ((line + first[1]) & 1)..=last[1]).step_by(2).map(move |half| [line, half]))
}

pub(super) fn distance(one: Spot, other: Spot) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}
