//! The three paces, the length of the day, and what mounts and vehicles do for both.

use crate::journey::*;
use crate::rules::{PaceOption, Today};
use crate::units::{HOUR, KM, QUARTERS, Seconds, Speed};

pub const TRAVEL_DAY: Seconds = 10 * HOUR;
/// A moderate pace on foot.
const WALK: Speed = 6 * KM;
const POUNDS_PER_GALLON: i64 = 8;

/// The hours of travel that skipping a pause adds.
pub fn length_of(pause: Pause) -> Seconds {
    HOUR * match pause {
        Pause::Breaks => 2,
        Pause::Camp => 4,
        Pause::Night => 8,
    }
}

/// How long the party travels today.
pub fn hours_ahead(today: &Today) -> Seconds {
    let orders = today.orders;
    let day = TRAVEL_DAY + orders.skipped.iter().map(length_of).sum::<Seconds>() - orders.time_lost;
    today.ahead().map_or(0, |_| day.min(orders.stop_after.unwrap_or(day)).max(0))
}

/// What a carrier has on it: its cargo, and its riders with their gear.
fn load(today: &Today, who: TravellerId, carrier: &Traveller) -> i64 {
    let riders = today.present().filter(|(_, rider)| rider.rides == Some(who));
    i64::from(carrier.load) + riders.map(|(_, rider)| i64::from(rider.load)).sum::<i64>()
}

/// The pounds that the mounts and vehicles carry, stores included, and the pounds that they can.
/// None if no capacity has been entered.
pub fn burden(today: &Today) -> Option<(i64, i64)> {
    let stores = (today.stat(Stat::Food) + today.stat(Stat::Water) * POUNDS_PER_GALLON) / QUARTERS;
    let carriers =
        today.present().filter_map(|(who, carrier)| Some((load(today, who, carrier), i64::from(carrier.capacity?))));
    carriers.reduce(|sum, next| (sum.0 + next.0, sum.1 + next.1)).map(|(load, capacity)| (load + stores, capacity))
}

/// Those with more on them than they can carry. If the stores will not fit, that is all of them.
pub fn overloaded(today: &Today) -> impl Iterator<Item = TravellerId> {
    let all_are = burden(today).is_some_and(|(load, capacity)| load > capacity);
    let is_overloaded = move |(who, carrier): &(TravellerId, &Traveller)| {
        carrier.capacity.is_some_and(|capacity| all_are || load(today, *who, carrier) > capacity.into())
    };
    today.present().filter(is_overloaded).map(|(who, _)| who)
}

/// The slowest member sets the speed, and a rider goes at their carrier's. Slow halves it and fast doubles it.
pub fn speed(today: &Today, pace: Pace) -> Speed {
    let own_speed = |(who, mover): (TravellerId, &Traveller)| {
        mover.cruising_speed.map_or(WALK, |tenths| {
            let entered = i64::from(tenths) * KM / 10;
            if overloaded(today).any(|other| other == who) { entered.min(WALK) } else { entered }
        })
    };
    let moderate = today
        .present()
        .filter(|(_, traveller)| today.carrier(traveller).is_none())
        .map(own_speed)
        .min()
        .unwrap_or(WALK);
    match pace {
        Pace::Slow => moderate / 2,
        Pace::Fast => moderate * 2,
        _ => moderate,
    }
}

pub fn option(today: &Today, pace: Pace) -> PaceOption {
    PaceOption { pace, speed: speed(today, pace), day: TRAVEL_DAY, limit: None }
}
