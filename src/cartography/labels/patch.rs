//! The paper that a badge or a name takes up.

use crate::cartography::drawing::Spot;

/// An upright rectangle, as the map is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub centre: Spot,
    /// Half its width and half its height.
    pub reach: Spot,
}

impl Patch {
    pub fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| (self.centre[axis] - other.centre[axis]).abs() < self.reach[axis] + other.reach[axis])
    }

    /// The smallest that holds both.
    pub fn with(self, other: Self) -> Self {
        let low = [0, 1].map(|axis| (self.centre[axis] - self.reach[axis]).min(other.centre[axis] - other.reach[axis]));
        let high =
            [0, 1].map(|axis| (self.centre[axis] + self.reach[axis]).max(other.centre[axis] + other.reach[axis]));
        Self {
            centre: [0, 1].map(|axis| low[axis].midpoint(high[axis])),
            reach: [0, 1].map(|axis| (high[axis] - low[axis] + 1) / 2),
        }
    }

    /// A patch of that `reach` which touches this one: below, above, to the right, and to the left.
    pub(super) fn beside(self, reach: Spot) -> [Self; 4] {
        [[0, 1], [0, -1], [1, 0], [-1, 0]].map(|way| Self {
            centre: [0, 1].map(|axis| self.centre[axis] + way[axis] * (self.reach[axis] + reach[axis])),
            reach,
        })
    }
}
