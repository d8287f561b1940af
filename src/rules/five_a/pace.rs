//! The five paces, and who can keep them.

use super::{FiveAStat, tracks};
use crate::journey::{Kind, Pace, Ruleset, Traveller, TravellerId};
use crate::rules::clock::TRAVEL_DAY;
use crate::rules::{Limit, PaceOption, Today, loads};
use crate::units::{HOUR, KM, MILE, Speed, Unit};
use crate::world::content::{RegionType, Trait};

/// Travel Times.
pub fn speed(pace: Pace, unit: Unit) -> Speed {
    let (miles_a_day, km_a_day) = match pace {
        Pace::Crawl => (4, 6),
        Pace::Slow => (16, 25),
        Pace::Normal | Pace::Moderate => (24, 40),
        Pace::Fast => (32, 50),
        Pace::Gallop => (64, 100),
    };
    let day = if unit == Unit::Km { km_a_day * KM } else { miles_a_day * MILE };
    day * HOUR / TRAVEL_DAY
}

pub fn vessel_speed(kind: Kind) -> Speed {
    MILE * match kind {
        Kind::Rowboat => 2,
        Kind::Canoe => 3,
        Kind::Galley | Kind::Warship => 4,
        Kind::SailingShip => 5,
        Kind::Character | Kind::Animal | Kind::Cart | Kind::Wagon => 0,
    }
}

/// The vessel that sets the party's speed on these waters: the slowest, if it has several.
pub fn vessel<'a>(today: &Today<'a>, kind: &RegionType) -> Option<&'a Traveller> {
    if !kind.has(Trait::Vehicles) {
        return None;
    }
    let vessels = today.present().map(|(_, traveller)| traveller).filter(|traveller| traveller.kind.is_vessel());
    vessels.min_by_key(|vessel| vessel_speed(vessel.kind))
}

/// Speed in feet, after fatigue.
pub fn walking_speed(traveller: &Traveller, fatigue: i64) -> u16 {
    if tracks::SPEED_REDUCED_TO_5_FEET.applies_at(fatigue) {
        traveller.speed.min(5)
    } else if tracks::SPEED_HALVED.applies_at(fatigue) {
        traveller.speed / 2
    } else {
        traveller.speed
    }
}

fn is_too_fatigued_for(pace: Pace, fatigue: i64) -> bool {
    match pace {
        Pace::Crawl => false,
        Pace::Slow => tracks::UNABLE_TO_MAINTAIN_SLOW_PACE.applies_at(fatigue),
        Pace::Normal | Pace::Moderate => tracks::UNABLE_TO_MAINTAIN_NORMAL_PACE.applies_at(fatigue),
        Pace::Fast | Pace::Gallop => tracks::UNABLE_TO_MAINTAIN_FAST_PACE.applies_at(fatigue),
    }
}

/// Hard to Hoof and the like: what keeps one walker, mount or vehicle from a pace.
fn limit_of(traveller: &Traveller, fatigue: i64, pace: Pace, kind: &RegionType) -> Option<Limit> {
    let feet = walking_speed(traveller, fatigue);
    let (marsh_limit, wheel_limit) = match traveller.kind {
        Kind::Wagon => (Pace::Crawl, Pace::Slow),
        Kind::Cart => (Pace::Crawl, Pace::Normal),
        Kind::Animal => (Pace::Normal, Pace::Gallop),
        _ => (Pace::Gallop, Pace::Gallop),
    };
    match pace {
        Pace::Crawl => None,
        _ if pace > marsh_limit && kind.has(Trait::HardToHoof) => Some(Limit::HardToHoof),
        _ if pace > wheel_limit => Some(Limit::Wheels),
        _ if is_too_fatigued_for(pace, fatigue) => Some(Limit::Fatigue),
        Pace::Gallop if feet < 40 => Some(Limit::Speed),
        Pace::Gallop if feet < 80 => Some(Limit::OneHour),
        Pace::Fast if feet < 40 => Some(Limit::OneHour),
        _ => None,
    }
}

/// The strictest limit on a pace, and whose it is. Riders and passengers set none.
fn limit(today: &Today, pace: Pace, kind: &RegionType) -> Option<(TravellerId, Limit)> {
    if let Some(vehicle) = loads::without_a_team(today).filter(|_| pace > Pace::Crawl) {
        return Some((vehicle, Limit::NoTeam));
    }
    let is_carried = |traveller: &Traveller| today.carrier(traveller).is_some_and(|carrier| !carrier.kind.is_vessel());
    let movers = today.present().filter(|(_, traveller)| !traveller.kind.is_vessel() && !is_carried(traveller));
    let mut brief = None;
    for (who, mover) in movers {
        match limit_of(mover, today.stat(FiveAStat::Fatigue.of(who)), pace, kind) {
            Some(Limit::OneHour) => brief = brief.or(Some((who, Limit::OneHour))),
            Some(limit) => return Some((who, limit)),
            None => {}
        }
    }
    brief
}

/// The chosen pace, as far as the party can manage it.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    pub first_hour: Pace,
    pub held: Pace,
}

pub fn gait(today: &Today, kind: &RegionType) -> Gait {
    let chosen = today.setup.pace;
    if today.orders.hold_pace {
        return Gait { first_hour: chosen, held: chosen };
    }
    let mut burst = None;
    for &pace in Ruleset::FiveA.profile().paces.iter().rev().filter(|pace| **pace <= chosen) {
        match limit(today, pace, kind) {
            None => return Gait { first_hour: burst.unwrap_or(pace), held: pace },
            Some((_, Limit::OneHour)) => burst = burst.or(Some(pace)),
            Some(_) => {}
        }
    }
    Gait { first_hour: Pace::Crawl, held: Pace::Crawl }
}

pub fn option(today: &Today, pace: Pace) -> PaceOption {
    let kind = today.rulebook.type_of(today.ground_ahead().region);
    let limit = limit(today, pace, kind).map(|(who, limit)| (Some(who), limit));
    PaceOption { pace, speed: speed(pace, today.setup.route.unit), day: TRAVEL_DAY, limit }
}
