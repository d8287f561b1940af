//! The day's clock: the eight-hour day, and what a crew and thin air do to it.

use std::ops::RangeInclusive;

use super::Today;
use crate::journey::{Cause, Event, Feature, Orders, Pastime, Stat, Traveller, TravellerId};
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

/// Whether a creature is acclimated.
fn is_used_to(today: &Today, who: TravellerId, altitude: Altitude) -> bool {
    match altitude {
        Altitude::Low => true,
        _ if today.setup.traveller(who).has(Feature::Highlander) => true,
        Altitude::High => today.stat(Stat::DaysAtAltitude.of(who)) >= DAYS_TO_ACCLIMATE,
        Altitude::Extreme => false,
    }
}

/// High Altitude.
pub fn effort_in(today: &Today, region: RegionId, vessel: Option<&Traveller>) -> Effort {
    match altitude_of(today, region) {
        _ if vessel.is_some_and(|vessel| vessel.has(Feature::Crewed)) => Effort::Crewed,
        Altitude::Low => Effort::Ordinary,
        altitude if today.creatures().iter().all(|(who, _)| is_used_to(today, *who, altitude)) => Effort::Ordinary,
        altitude => Effort::ThinAir(altitude),
    }
}

/// The time since the party set out, and what it went on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub travelled: Seconds,
    pub searched: Seconds,
    lost: Seconds,
    /// Spent at ease, after the party had stopped.
    waited: Seconds,
    /// What encounters take, on top of the time that the GM says is lost.
    delays: Seconds,
    /// What short cuts have saved. The party goes that much further for the same day's effort.
    saved: Seconds,
    /// Travel past the day's natural end.
    pressed: Seconds,
    /// The party has travelled or searched past that end.
    is_forced: bool,
    crewed: Seconds,
    high: Seconds,
    extreme: Seconds,
    share_of_travel: Seconds,
}

impl Clock {
    pub fn now(&self) -> Seconds {
        self.busy() + self.waited
    }

    /// How much of the day's length is gone.
    fn spent(&self) -> Seconds {
        self.now() - self.saved
    }

    /// The time that has gone on anything but rest.
    pub fn busy(&self) -> Seconds {
        self.travelled + self.searched + self.lost
    }

    /// How much of an eight-hour day has been used up.
    pub fn share_of_day(&self) -> Seconds {
        self.share_of_travel + self.searched + self.lost
    }

    /// All the time that today loses, whether or not it has passed yet.
    pub fn time_lost(&self, orders: &Orders) -> Seconds {
        (orders.time_lost + self.delays).max(self.lost)
    }

    /// The time that is gone, or is bound to go.
    pub fn spoken_for(&self, orders: &Orders) -> Seconds {
        self.spent() - self.lost + self.time_lost(orders)
    }

    pub fn delay(&mut self, seconds: Seconds) {
        self.delays += seconds;
    }

    pub(super) fn save(&mut self, seconds: Seconds) {
        self.saved += seconds;
    }

    /// Until the first of the party would be on a forced march, if `gone` is gone.
    fn natural_time_left(&self, gone: Seconds, effort: Effort) -> Seconds {
        let walking_left = TRAVEL_DAY - gone - self.high - self.extreme;
        let left = match effort {
            Effort::Crewed => WHOLE_DAY - gone,
            Effort::Ordinary => walking_left,
            Effort::ThinAir(_) => walking_left / 2,
        };
        left.max(0)
    }

    pub fn time_left(&self, orders: &Orders, effort: Effort) -> Seconds {
        let gone = self.spoken_for(orders);
        let most = (orders.stop_after.unwrap_or(WHOLE_DAY) - self.travelled).min(WHOLE_DAY - gone);
        (self.natural_time_left(gone, effort) + orders.press_on - self.pressed).min(most)
    }

    pub fn travel(&mut self, seconds: Seconds, effort: Effort) {
        self.pressed += (seconds - self.natural_time_left(self.spent(), effort)).max(0);
        self.is_forced |= self.pressed > 0;
        self.travelled += seconds;
        self.share_of_travel += effort.share_of_day(seconds);
        match effort {
            Effort::Crewed => self.crewed += seconds,
            Effort::ThinAir(Altitude::Extreme) => self.extreme += seconds,
            Effort::ThinAir(_) => self.high += seconds,
            Effort::Ordinary => {}
        }
    }

    pub(super) fn pause(&mut self, pastime: Pastime, seconds: Seconds) {
        match pastime {
            Pastime::Searching => {
                self.is_forced |= seconds > self.natural_time_left(self.spent(), Effort::Ordinary);
                self.searched += seconds;
            }
            Pastime::Lost => self.lost += seconds,
            Pastime::Waiting => self.waited += seconds,
        }
    }

    /// The day's length as somebody feels it.
    fn own_time(&self, today: &Today, who: TravellerId) -> Seconds {
        let heights = [(Altitude::High, self.high), (Altitude::Extreme, self.extreme)];
        let doubled = heights.iter().filter(|(altitude, _)| !is_used_to(today, who, *altitude)).map(|(_, time)| time);
        self.lost.min(TRAVEL_DAY) + self.searched + self.travelled - self.crewed - self.saved + doubled.sum::<Seconds>()
    }

    /// The whole hours past eight on somebody's own clock.
    fn extra_hours(&self, today: &Today, who: TravellerId) -> i64 {
        if self.is_forced { ((self.own_time(today, who) - TRAVEL_DAY) / HOUR).max(0) } else { 0 }
    }

    /// The extra hours that have ended for somebody `since` an earlier time. Each calls for a save.
    pub fn extra_hours_since(&self, since: &Self, today: &Today, who: TravellerId) -> RangeInclusive<i64> {
        since.extra_hours(today, who) + 1..=self.extra_hours(today, who)
    }

    pub fn owes_saves(&self, today: &Today, since: &Self) -> bool {
        self.is_forced
            && today.creatures().iter().any(|(who, _)| !self.extra_hours_since(since, today, *who).is_empty())
    }

    /// How long the party can go on before the day's natural end, or after that before somebody must save.
    pub fn until_saves(&self, today: &Today, effort: Effort) -> Seconds {
        let until_theirs = |&(who, _): &(TravellerId, &Traveller)| {
            let own = self.own_time(today, who);
            let left = (own.max(TRAVEL_DAY) / HOUR + 1) * HOUR - own;
            if matches!(effort, Effort::ThinAir(altitude) if !is_used_to(today, who, altitude)) {
                (left + 1) / 2
            } else {
                left
            }
        };
        match self.natural_time_left(self.spent(), effort) {
            0 => today.creatures().iter().map(until_theirs).min().unwrap_or(WHOLE_DAY),
            left => left,
        }
    }

    /// What the party's own exertions leave of the day and the night.
    pub fn time_to_rest(&self) -> Seconds {
        WHOLE_DAY - self.busy() + self.crewed + self.saved
    }

    /// Whether thin air is what ended the day.
    fn is_short_of_breath(&self) -> bool {
        self.pressed == 0 && self.high + self.extreme > 0 && self.natural_time_left(self.spent(), Effort::Ordinary) < 2
    }
}

pub fn note_thin_air(today: &mut Today) {
    if today.clock.is_short_of_breath() {
        today.happened(Event::ThinAir);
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
