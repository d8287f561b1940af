//! The eight-hour clock, what thin air does to it, and the cost of going past it.

use super::pace::{self, TRAVEL_DAY};
use super::{checks, tracks};
use crate::check::{Shift, Source};
use crate::journey::{Cause, Event, Feature, Pace, Purpose, Stat, Traveller, TravellerId};
use crate::rules::{Orders, Step, Today};
use crate::units::{HOUR, Seconds};
use crate::world::content::Trait;
use crate::world::{Altitude, RegionId, Skill};

pub const DAYS_TO_ACCLIMATE: i64 = 30;
const WHOLE_DAY: Seconds = 24 * HOUR;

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

pub fn altitude_of(today: &Today, region: RegionId) -> Altitude {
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
}

pub fn effort_ahead(today: &Today) -> Effort {
    let region = today.ground_ahead().region;
    effort_in(today, region, pace::vessel(today, today.rulebook.type_of(region)))
}

pub fn hours_ahead(today: &Today) -> Seconds {
    today.setting_out_from().map_or(0, |_| Clock::new(today).time_left(today.orders, effort_ahead(today)).max(0))
}

/// After each hour past eight on its own clock, every creature saves or gains a fatigue.
pub fn take_toll(today: &mut Today, clock: &Clock, pace: Option<Pace>) -> Step {
    if clock.pressed == 0 {
        if clock.high + clock.extreme > 0 && clock.natural_time_left(Effort::Ordinary) < 2 {
            today.happened(Event::ThinAir);
        }
        return Ok(());
    }
    let for_pace = match pace {
        Some(Pace::Fast | Pace::Gallop) => 2,
        Some(Pace::Normal) => 1,
        _ => 0,
    };
    today.for_each(today.creatures(), |today, (who, _)| {
        let heights = [(Altitude::High, clock.high), (Altitude::Extreme, clock.extreme)];
        let doubled: Seconds =
            heights.iter().filter(|(altitude, _)| !is_used_to(today, who, *altitude)).map(|(_, time)| time).sum();
        let own_clock = (clock.lost + clock.paused).min(TRAVEL_DAY) + clock.travelled - clock.crewed + doubled;
        for extra_hours in 1..=(own_clock - TRAVEL_DAY) / HOUR {
            let mut check = checks::against(Source::ForcedMarch, 10 + extra_hours);
            check.add(Source::Pace, Shift::Dc, for_pace);
            let key = Purpose::ForcedMarch.of(who).nth(extra_hours as u16);
            if !today.is(Stat::Dead.of(who)) && !checks::roll_save(today, key, Skill::ConstitutionSave, check)? {
                tracks::gain(today, who, Stat::Fatigue, Cause::ForcedMarch)?;
            }
        }
        Ok(())
    })
}
