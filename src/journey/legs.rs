//! A route's legs, with where each ends, so that a long route is no slower to measure along.

use std::ops::Deref;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Leg, Offset};
use crate::units::Distance;

#[derive(Clone, Debug, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<Leg>", into = "Vec<Leg>")]
pub struct Legs {
    legs: Arc<[Leg]>,
    ends: Arc<[Distance]>,
    corners: Arc<[Offset]>,
}

impl Legs {
    /// The length of the first `count` legs.
    pub fn length_of_first(&self, count: usize) -> Distance {
        count.min(self.len()).checked_sub(1).map_or(0, |last| self.ends[last])
    }

    /// Where each leg begins, and then where the last ends, as east and north of the start.
    pub fn corners(&self) -> &[Offset] {
        &self.corners
    }

    /// The index of the first leg that reaches this far from the start, or else of the last.
    pub fn reaching(&self, distance: Distance) -> usize {
        self.ends.partition_point(|end| *end < distance).min(self.len().saturating_sub(1))
    }

    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Vec<Leg>) -> T) -> T {
        let mut legs = self.to_vec();
        let result = change(&mut legs);
        *self = legs.into();
        result
    }
}

impl PartialEq for Legs {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.legs, &other.legs) || self.legs == other.legs
    }
}

impl Deref for Legs {
    type Target = [Leg];

    fn deref(&self) -> &[Leg] {
        &self.legs
    }
}

impl From<Vec<Leg>> for Legs {
    fn from(legs: Vec<Leg>) -> Self {
        let running_total = |total: &mut Distance, leg: &Leg| {
            *total = total.saturating_add(leg.length);
            Some(*total)
        };
        let running_offset = |corner: &mut Offset, leg: &Leg| {
            let [east, north] = leg.heading.offset(leg.length);
            *corner = [corner[0].saturating_add(east), corner[1].saturating_add(north)];
            Some(*corner)
        };
        let corners = [[0, 0]].into_iter().chain(legs.iter().scan([0, 0], running_offset)).collect();
        Self { ends: legs.iter().scan(0, running_total).collect(), corners, legs: legs.into() }
    }
}

impl From<Legs> for Vec<Leg> {
    fn from(legs: Legs) -> Self {
        legs.to_vec()
    }
}
