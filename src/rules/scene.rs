//! Where and how the party is travelling when a check is made.

use crate::journey::{Pace, Position, Stat};
use crate::rules::Today;
use crate::world::{RegionId, Weather};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub region: RegionId,
    pub weather: Weather,
    /// The pace whose effects last all day. None at rest, and aboard a crewed vessel.
    pub pace: Option<Pace>,
    /// The ground ahead. None when the party is not travelling.
    pub ground: Option<Ground>,
    /// Today's complication is that the way is unclear.
    pub is_unclear: bool,
    /// The Survival result of a quarry that hides its trail.
    pub quarry_hides: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    pub road: bool,
    /// Whether the party has come this way before.
    pub known: bool,
    difficult: bool,
}

impl Ground {
    pub fn at(today: &Today, position: Position) -> Self {
        let leg = today.ground_at(position);
        let walked = today.route().homeward || position < today.progress().furthest;
        let difficult = leg.difficult && !today.is(Stat::Trail.at(leg.region));
        Self { road: leg.road, known: leg.known || walked, difficult }
    }

    /// A complication can make any ground difficult for a while.
    pub fn is_difficult(self, today: &Today) -> bool {
        self.difficult || today.is(Stat::RoughAhead)
    }
}

impl Scene {
    /// The same day, on new ground.
    pub fn moved_to(&self, today: &Today, position: Position) -> Self {
        Self { region: today.ground_at(position).region, ground: Some(Ground::at(today, position)), ..*self }
    }
}
