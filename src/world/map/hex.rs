//! Flat-topped hexes in columns. Every second column sits half a hex lower. See [`super::Orientation`] for pointy ones.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{HexNumber, USUAL_ORIGIN};

/// A spot on a map, in hexes east and south of the first hex's centre.
pub type Point = [f64; 2];

/// The distance between columns, where that between neighbours is 1.
pub const COLUMN: f64 = 0.866_025_403_784_438_6;

/// A column and a row, both from 0. On a pointy-topped map it is a row and a column, except in a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Hex(pub i16, pub i16);

/// A point that lies exactly on an edge from west to east is taken to be this far south of it.
const TIE_BREAK: f64 = 1e-9;

pub fn squared_distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])
}

pub fn between(a: Point, b: Point, share: f64) -> Point {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

impl Hex {
    /// Far-off points stop at this column or row, well short of overflow.
    const FURTHEST: i16 = 15_000;

    pub(crate) fn is_in_range(self) -> bool {
        [self.0, self.1].iter().all(|part| (-Self::FURTHEST..=Self::FURTHEST).contains(part))
    }

    pub fn is_low(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn centre(self) -> Point {
        [f64::from(self.0) * COLUMN, f64::from(self.1) + if self.is_low() { 0.5 } else { 0.0 }]
    }

    /// The hex that a point falls in.
    pub fn at(point: Point) -> Self {
        let whole = |number: f64| number.floor().clamp((-Self::FURTHEST).into(), Self::FURTHEST.into()) as i16;
        let in_column = |column| Self(column, whole(point[1] + TIE_BREAK - Self(column, 0).centre()[1] + 0.5));
        let (west, east) = (in_column(whole(point[0] / COLUMN)), in_column(whole(point[0] / COLUMN) + 1));
        if squared_distance(west.centre(), point) <= squared_distance(east.centre(), point) { west } else { east }
    }

    /// Clockwise from north.
    pub fn neighbours(self) -> [Self; 6] {
        let Self(column, row) = self;
        let above = row - i16::from(!self.is_low());
        let (east, west) = (column + 1, column - 1);
        [(column, row - 1), (east, above), (east, above + 1), (column, row + 1), (west, above + 1), (west, above)]
            .map(|(column, row)| Self(column, row))
    }

    /// Its column and row, counting from `origin`, or else from 1.
    pub fn number(self, origin: Option<HexNumber>) -> String {
        let padded = |number: i32| format!("{}{:02}", if number < 0 { "-" } else { "" }, number.unsigned_abs());
        self.numbers(origin).map(padded).join(".")
    }

    pub fn numbers(self, origin: Option<HexNumber>) -> HexNumber {
        let [column, row] = origin.unwrap_or(USUAL_ORIGIN);
        [column.saturating_add(self.0.into()), row.saturating_add(self.1.into())]
    }

    /// The hex that has a number, on a map that begins at `origin`. It may be off that map.
    pub fn numbered([column, row]: HexNumber, origin: Option<HexNumber>) -> Self {
        let [first_column, first_row] = origin.unwrap_or(USUAL_ORIGIN);
        let offset = |number: i32, first| number.saturating_sub(first).try_into().unwrap_or(i16::MAX);
        Self(offset(column, first_column), offset(row, first_row))
    }

    /// This hex, and all that are at most `steps` from it.
    pub fn within(self, steps: u8) -> impl Iterator<Item = Self> {
        let span = move |middle: i16| middle - i16::from(steps)..=middle + i16::from(steps);
        let square = span(self.0).flat_map(move |column| span(self.1).map(move |row| Self(column, row)));
        square.filter(move |hex| self.steps_to(*hex) <= steps.into())
    }

    /// The hex that lies from `to` as this one does from `from`.
    pub fn carried(self, from: Self, to: Self) -> Self {
        Self::at([0, 1].map(|axis| self.centre()[axis] - from.centre()[axis] + to.centre()[axis]))
    }

    pub fn steps_to(self, other: Self) -> u32 {
        let slanted = |Self(column, row): Self| (i32::from(column), i32::from(row) - (i32::from(column) >> 1));
        let ((q, r), (other_q, other_r)) = (slanted(self), slanted(other));
        let (across, down) = (other_q - q, other_r - r);
        (across.unsigned_abs() + down.unsigned_abs() + (across + down).unsigned_abs()) / 2
    }

    /// The straightest run of neighbours from here to there, both included.
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        let steps = self.steps_to(other);
        // The nudge settles a line that runs exactly along an edge.
        let nudged = |[x, y]: Point| [x + 1e-6, y + 2e-6];
        let share = move |step| f64::from(step) / f64::from(steps.max(1));
        (0..=steps).map(move |step| Self::at(nudged(between(self.centre(), other.centre(), share(step)))))
    }
}
