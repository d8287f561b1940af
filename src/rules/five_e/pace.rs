//! The three paces, what limits them, and how fast the party goes over land.

use super::{exhaustion, loads, terrain, vessels};
use crate::journey::{Feature, Kind, Leg, Means, Pace, Traveller, TravellerId};
use crate::rules::clock::TRAVEL_DAY;
use crate::rules::loads::without_a_team;
use crate::rules::{Limit, PaceOption, Today};
use crate::units::{HOUR, KM, MILE, Speed, Unit};
use crate::world::Weather;
use crate::world::content::TopPace;

pub const PACES: &[Pace] = &[Pace::Slow, Pace::Normal, Pace::Fast];
/// The speed of a vehicle that the party must drag.
const CRAWL: Speed = MILE / 2;

/// Travel Pace: an hour is an eighth of the day's distance.
pub fn on_foot(pace: Pace, unit: Unit) -> Speed {
    let (miles_a_day, km_a_day) = match pace {
        Pace::Crawl | Pace::Slow => (18, 30),
        Pace::Normal | Pace::Moderate => (24, 40),
        Pace::Fast | Pace::Gallop => (30, 50),
    };
    let day = if unit == Unit::Km { km_a_day * KM } else { miles_a_day * MILE };
    day * HOUR / TRAVEL_DAY
}

/// Special Movement: a tenth of the Speed in miles an hour. A fast day is a third longer and a slow one a third
/// shorter, in whole miles.
fn by_special_movement(feet: u16, pace: Pace) -> Speed {
    let normal_day = i64::from(feet) * MILE / 10 * TRAVEL_DAY / HOUR;
    let in_whole_miles = |thirds: i64| normal_day * thirds / 3 / MILE * MILE;
    let day = match pace {
        Pace::Slow => in_whole_miles(2),
        Pace::Fast => in_whole_miles(4),
        _ => normal_day,
    };
    day * HOUR / TRAVEL_DAY
}

pub fn speed(today: &Today, pace: Pace) -> Speed {
    match today.setup.conditions.means.special_speed {
        Some(feet) => by_special_movement(feet, pace),
        None if without_a_team(today).is_some() && !today.orders.hold_pace => CRAWL,
        None => on_foot(pace, today.setup.route.unit),
    }
}

/// Those who go under their own power on land, where a boat carries nobody.
fn walkers<'a>(today: &Today<'a>) -> impl Iterator<Item = (TravellerId, &'a Traveller)> {
    let is_beached = |carrier: &Traveller| carrier.kind.is_vessel() && !carrier.has(Feature::Flies);
    today.present().filter(move |(_, traveller)| today.carrier(traveller).is_none_or(is_beached))
}

/// Whether the party takes its first hour at double speed. For that, every character must be on an animal's back.
pub fn mounts_hurry(today: &Today) -> bool {
    let means = today.setup.conditions.means;
    let is_mounted = || walkers(today).all(|(_, mover)| mover.kind == Kind::Animal || mover.kind.is_vessel());
    means.mounts_hurry && means.special_speed.is_none() && is_mounted()
}

/// Maximum Pace: what the ground has against a pace. A good road allows one step more.
fn limit_of_ground(today: &Today, ground: Leg, means: Means, pace: Pace) -> Option<Limit> {
    match (terrain::going(today, ground.region).top_pace, ground.road, pace) {
        _ if means.flying => None,
        (TopPace::Slow, false, Pace::Normal | Pace::Fast) | (TopPace::Normal, false, Pace::Fast) => {
            Some(Limit::Terrain)
        }
        (TopPace::Slow, true, Pace::Fast) => Some(Limit::TerrainAndRoad),
        (TopPace::FastWithGear, false, Pace::Fast) if !means.snow_gear => Some(Limit::SnowGear),
        _ => None,
    }
}

/// Slower Travelers: who keeps the whole party to a slow pace. A rider goes as their mount does, and magic carries
/// everyone alike.
fn straggler(today: &Today) -> Option<(TravellerId, Limit)> {
    if today.setup.conditions.means.special_speed.is_some() {
        return None;
    }
    let slowed = || walkers(today).find(|(who, mover)| exhaustion::has_halved_speed(today, *who, mover));
    (without_a_team(today).map(|who| (who, Limit::NoTeam)))
        .or_else(|| slowed().map(|(who, _)| (who, Limit::Slowed)))
        .or_else(|| loads::overloaded(today).map(|who| (who, Limit::Load)))
}

/// A creature that would have to cross this ground on foot, and is at Speed 0.
fn immobile(today: &Today, ground: Leg) -> Option<TravellerId> {
    let (who, _) =
        walkers(today).find(|(who, mover)| mover.kind.is_creature() && exhaustion::has_no_speed(today, *who, mover))?;
    let is_carried = today.setup.conditions.means.special_speed.is_some()
        || today.rulebook.is_sea(ground.region)
        || vessels::aboard(today, ground.region).is_some();
    (!is_carried).then_some(who)
}

/// Who stops the whole party, unless the GM holds the pace.
pub fn halted_by(today: &Today) -> Option<TravellerId> {
    immobile(today, today.ground_ahead()).filter(|_| !today.orders.hold_pace)
}

fn limit(today: &Today, ground: Leg, pace: Pace) -> Option<(Option<TravellerId>, Limit)> {
    if let Some(who) = immobile(today, ground) {
        return Some((Some(who), Limit::NoSpeed));
    }
    let straggler = || straggler(today).filter(|_| pace > Pace::Slow).map(|(who, limit)| (Some(who), limit));
    straggler()
        .or_else(|| limit_of_ground(today, ground, today.setup.conditions.means, pace).map(|limit| (None, limit)))
}

fn fastest_up_to(wanted: Pace, is_open: impl Fn(Pace) -> bool) -> Pace {
    PACES.iter().rev().copied().find(|pace| *pace <= wanted && is_open(*pace)).unwrap_or(Pace::Slow)
}

/// The chosen pace, or else the fastest that the party can keep on this ground.
pub fn held(today: &Today, ground: Leg) -> Pace {
    fastest_up_to(today.setup.pace, |pace| today.orders.hold_pace || limit(today, ground, pace).is_none())
}

/// The same for the other side of a chase, which has none of the party's wings or snow gear.
pub fn held_by_rival(today: &Today, ground: Leg, wanted: Pace) -> Pace {
    fastest_up_to(wanted, |pace| limit_of_ground(today, ground, Means::default(), pace).is_none())
}

/// The pace that bears on checks. Aboard a vessel there is none.
pub fn with_effects(today: &Today, ground: Leg) -> Option<Pace> {
    vessels::aboard(today, ground.region).is_none().then(|| held(today, ground))
}

pub fn option(today: &Today, pace: Pace) -> PaceOption {
    let ground = today.ground_ahead();
    let (speed, limit) = match vessels::aboard(today, ground.region) {
        Some((who, vessel)) => (vessels::way(today, vessel, Weather::Clear).0, Some((Some(who), Limit::Aboard))),
        None => (speed(today, pace), limit(today, ground, pace)),
    };
    PaceOption { pace, speed, day: TRAVEL_DAY, limit }
}
