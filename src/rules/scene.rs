//! Where and how the party is travelling when a check is made.

use crate::journey::{Leg, Pace, Stat};
use crate::rules::Today;
use crate::world::{RegionId, Weather};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
    pub fn of(today: &Today, leg: Leg) -> Self {
        let difficult = leg.difficult && !today.is(Stat::Trail.at(leg.region));
        Self { road: leg.road, known: leg.known, difficult }
    }

    /// A complication can make any ground difficult for a while.
    pub fn is_difficult(self, today: &Today) -> bool {
        self.difficult || today.is(Stat::RoughAhead)
    }
}

impl Scene {
    /// In camp there is no pace, but the weather holds.
    pub fn in_camp(&self, today: &Today) -> Self {
        Self { region: today.region_here(), pace: None, ground: None, ..*self }
    }

    /// The same day, on new ground.
    pub fn moved_to(&self, today: &Today, leg: Leg) -> Self {
        Self { region: leg.region, ground: Some(Ground::of(today, leg)), ..*self }
    }
}
