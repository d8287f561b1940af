//! The three paces, the length of the day, and what mounts and vehicles do for both.

use std::cell::LazyCell;

use crate::journey::{Pace, Pause, Traveller, TravellerId};
use crate::rules::loads::{movers, pounds_of_stores, pounds_on};
use crate::rules::{Limit, PaceOption, Today};
use crate::units::{HOUR, KM, Seconds, Speed};

pub const TRAVEL_DAY: Seconds = 10 * HOUR;
/// A moderate pace on foot.
const WALK: Speed = 6 * KM;

/// The hours of travel that skipping a pause adds.
pub fn length_of(pause: Pause) -> Seconds {
    HOUR * match pause {
        Pause::Breaks => 2,
        Pause::Camp => 4,
        Pause::Night => 8,
    }
}

/// Whether this is a day of travel.
pub fn travels(today: &Today) -> bool {
    today.setting_out_on().is_some() && today.has_a_character()
}

/// The part of today that can go on the road without touching the night's rest.
pub fn until_nightfall(today: &Today) -> Seconds {
    TRAVEL_DAY + today.orders.skipped.iter().filter(|pause| *pause != Pause::Night).map(length_of).sum::<Seconds>()
}

pub fn time_left(today: &Today) -> Seconds {
    let night = if today.orders.skipped.has(Pause::Night) { length_of(Pause::Night) } else { 0 };
    let left = until_nightfall(today) + night - today.clock.spoken_for(today.orders);
    today.orders.stop_after.map_or(left, |most| left.min(most - today.clock.travelled))
}

/// How long the party travels today.
pub fn hours_ahead(today: &Today) -> Seconds {
    if travels(today) { time_left(today).max(0) } else { 0 }
}

/// The pounds that the mounts and vehicles carry, stores included, and the pounds that they can.
/// None if no capacity has been entered.
pub fn burden(today: &Today) -> Option<(i64, i64)> {
    let stores = pounds_of_stores(today);
    let carriers = movers(today).filter_map(|(who, carrier)| {
        carrier.capacity.map(|capacity| (pounds_on(today, who, carrier), i64::from(capacity)))
    });
    carriers.reduce(|sum, next| (sum.0 + next.0, sum.1 + next.1)).map(|(load, capacity)| (load + stores, capacity))
}

/// Those with more on them than they can carry. If the stores will not fit, that is all of them.
pub fn overloaded(today: &Today) -> Vec<TravellerId> {
    let all_are = burden(today).is_some_and(|(load, capacity)| load > capacity);
    let is_overloaded = |(who, carrier): &(TravellerId, &Traveller)| {
        carrier.capacity.is_some_and(|capacity| all_are || pounds_on(today, *who, carrier) > capacity.into())
    };
    movers(today).filter(is_overloaded).map(|(who, _)| who).collect()
}

/// An overloaded carrier cannot hurry.
fn limit(today: &Today, pace: Pace) -> Option<(TravellerId, Limit)> {
    if pace == Pace::Fast { overloaded(today).first().map(|who| (*who, Limit::Load)) } else { None }
}

/// The chosen pace, if the party can keep it.
pub fn held(today: &Today) -> Pace {
    limit(today, today.setup.pace).map_or(today.setup.pace, |_| Pace::Moderate)
}

/// The slowest member sets the speed, and a rider goes at their carrier's. Slow halves it and fast doubles it.
pub fn speed(today: &Today, pace: Pace) -> Speed {
    let overloaded = LazyCell::new(|| overloaded(today));
    let own_speed = |(who, mover): (TravellerId, &Traveller)| {
        let entered = mover.cruising_speed.map_or(WALK, |tenths| i64::from(tenths) * KM / 10);
        if entered > WALK && overloaded.contains(&who) { WALK } else { entered }
    };
    let moderate = movers(today).map(own_speed).min().unwrap_or(WALK);
    match pace {
        Pace::Slow => moderate / 2,
        Pace::Fast => moderate * 2,
        _ => moderate,
    }
}

pub fn option(today: &Today, pace: Pace) -> PaceOption {
    let limit = limit(today, pace).map(|(who, limit)| (Some(who), limit));
    PaceOption { pace, speed: speed(today, pace), day: TRAVEL_DAY, limit }
}
