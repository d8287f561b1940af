//! The eight-hour day, and what a crew and thin air do to it.

use super::{Orders, Today};
use crate::journey::{Cause, Event, Feature, Stat, Traveller, TravellerId};
use crate::units::{HOUR, Seconds};
use crate::world::content::Trait;
use crate::world::{Altitude, RegionId};

pub const TRAVEL_DAY: Seconds = 8 * HOUR;
const DAYS_TO_ACCLIMATE: i64 = 30;
pub const WHOLE_DAY: Seconds = 24 * HOUR;

/// What an hour's travel takes out of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A crew does the work, day and night.
    Crewed,
    Ordinary,
    /// Somebody is not used to this height, and for them each hour counts as two.
    ThinAir(Altitude),
}

impl Effort {
    pub fn is_own(self) -> bool {
        self != Self::Crewed
    }

    /// How much of an eight-hour day this much travel uses up.
    pub fn share_of_day(self, seconds: Seconds) -> Seconds {
        match self {
            Self::Crewed => seconds * TRAVEL_DAY / WHOLE_DAY,
            Self::Ordinary => seconds,
            Self::ThinAir(_) => 2 * seconds,
        }
    }
}

fn altitude_of(today: &Today, region: RegionId) -> Altitude {
    if today.rulebook.type_of(region).has(Trait::HighAltitude) {
        today.setup.region(region).altitude
    } else {
        Altitude::Low
    }
}

fn is_used_to(today: &Today, who: TravellerId, altitude: Altitude) -> bool {
    match altitude {
        Altitude::Low => true,
        _ if today.setup.traveller(who).has(Feature::Highlander) => true,
        Altitude::High => today.stat(Stat::DaysAtAltitude.of(who)) >= DAYS_TO_ACCLIMATE,
        Altitude::Extreme => false,
    }
}

pub fn effort_in(today: &Today, region: RegionId, vessel: Option<&Traveller>) -> Effort {
    match altitude_of(today, region) {
        _ if vessel.is_some_and(|vessel| vessel.has(Feature::Crewed)) => Effort::Crewed,
        Altitude::Low => Effort::Ordinary,
        altitude if today.creatures().iter().all(|(who, _)| is_used_to(today, *who, altitude)) => Effort::Ordinary,
        altitude => Effort::ThinAir(altitude),
    }
}

#[derive(Debug, Default)]
pub struct Clock {
    pub travelled: Seconds,
    /// Time spent searching.
    pub paused: Seconds,
    lost: Seconds,
    /// Travel past the day's natural end.
    pressed: Seconds,
    crewed: Seconds,
    high: Seconds,
    extreme: Seconds,
}

impl Clock {
    pub fn new(today: &Today) -> Self {
        Self { lost: today.orders.time_lost, ..Self::default() }
    }

    /// Until the first of the party would be on a forced march.
    fn natural_time_left(&self, effort: Effort) -> Seconds {
        let walking_left = TRAVEL_DAY - self.lost - self.paused - self.travelled - self.high - self.extreme;
        let left = match effort {
            Effort::Crewed => WHOLE_DAY - self.lost - self.paused - self.travelled,
            Effort::Ordinary => walking_left,
            Effort::ThinAir(_) => walking_left / 2,
        };
        left.max(0)
    }

    pub fn time_left(&self, orders: &Orders, effort: Effort) -> Seconds {
        let latest = orders.stop_after.unwrap_or(WHOLE_DAY).min(WHOLE_DAY - self.lost - self.paused);
        (self.natural_time_left(effort) + orders.press_on - self.pressed).min(latest - self.travelled)
    }

    pub fn spend(&mut self, seconds: Seconds, effort: Effort) {
        self.pressed += (seconds - self.natural_time_left(effort)).max(0);
        self.travelled += seconds;
        match effort {
            Effort::Crewed => self.crewed += seconds,
            Effort::ThinAir(Altitude::Extreme) => self.extreme += seconds,
            Effort::ThinAir(_) => self.high += seconds,
            Effort::Ordinary => {}
        }
    }

    /// The whole hours past eight on somebody's own clock.
    pub fn extra_hours(&self, today: &Today, who: TravellerId) -> i64 {
        if self.pressed == 0 {
            return 0;
        }
        let heights = [(Altitude::High, self.high), (Altitude::Extreme, self.extreme)];
        let doubled: Seconds =
            heights.iter().filter(|(altitude, _)| !is_used_to(today, who, *altitude)).map(|(_, time)| time).sum();
        let own_clock = (self.lost + self.paused).min(TRAVEL_DAY) + self.travelled - self.crewed + doubled;
        (own_clock - TRAVEL_DAY) / HOUR
    }

    /// What the party's own exertions leave of the day and the night.
    pub fn time_to_rest(&self) -> Seconds {
        WHOLE_DAY - self.lost - self.paused - (self.travelled - self.crewed)
    }

    /// Says so if thin air is what ended the day.
    pub fn note_thin_air(&self, today: &mut Today) {
        if self.pressed == 0 && self.high + self.extreme > 0 && self.natural_time_left(Effort::Ordinary) < 2 {
            today.happened(Event::ThinAir);
        }
    }
}

/// Counts a night spent high up.
pub fn acclimate(today: &mut Today) {
    if altitude_of(today, today.region_here()) != Altitude::Low {
        for (who, _) in today.creatures() {
            let days = today.stat(Stat::DaysAtAltitude.of(who));
            today.change(Stat::DaysAtAltitude.of(who), (days < DAYS_TO_ACCLIMATE).into(), Cause::Travel);
        }
    }
}
