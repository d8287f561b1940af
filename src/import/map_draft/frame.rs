//! Where a file's numbered hexes lie on Rutter's grid.

use crate::fault::Result;
use crate::units::MILE;
use crate::world::map::{Cell, Grid, Hex, HexNumber, Map};

pub struct Frame {
    first: HexNumber,
    last: HexNumber,
}

impl Frame {
    /// The smallest that holds these hexes and begins, as Rutter's grid does, with a column that `is_high`.
    pub fn around(numbers: impl Iterator<Item = HexNumber> + Clone, is_high: impl Fn(i32) -> bool) -> Self {
        let along = |axis: usize| numbers.clone().map(move |number| number[axis]);
        let [west, north] = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let last = [0, 1].map(|axis| along(axis).max().unwrap_or(0));
        Self { first: [west - i32::from(!is_high(west)), north], last }
    }

    pub fn hex(&self, number: HexNumber) -> Hex {
        Hex::numbered(number, Some(self.first))
    }

    pub fn blank_map(&self) -> Result<Map> {
        let side = |axis: usize| (self.last[axis] - self.first[axis] + 1).try_into().unwrap_or(u16::MAX);
        let mut map = Map::new(6 * MILE, Grid::new(side(0), side(1), Cell::default())?);
        map.number_from(self.first);
        Ok(map)
    }
}
