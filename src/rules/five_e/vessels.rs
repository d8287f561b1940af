//! Ships and boats: their speeds, and what the wind and the current do to them.

use super::pace;
use crate::check::Source;
use crate::journey::{Current, Feature, Kind, Pace, Size, Traveller, TravellerId};
use crate::rules::Today;
use crate::rules::loads::movers;
use crate::units::{MILE, Speed};
use crate::world::content::Trait;
use crate::world::{RegionId, Weather};

const CURRENT: Speed = 3 * MILE;

fn own_speed(vessel: &Traveller) -> Speed {
    let usual_tenths = match vessel.kind {
        Kind::Galley => 40,
        Kind::Warship => 25,
        Kind::SailingShip => 20,
        _ => 15,
    };
    i64::from(vessel.vessel_speed.unwrap_or(usual_tenths)) * MILE / 10
}

/// The vessel that sets the party's speed in a region: the slowest, if it has several. An airship goes anywhere.
pub fn aboard<'a>(today: &Today<'a>, region: RegionId) -> Option<(TravellerId, &'a Traveller)> {
    let is_water = today.rulebook.type_of(region).has(Trait::Vehicles);
    let serves = |vessel: &Traveller| vessel.kind.is_vessel() && (is_water || vessel.has(Feature::Flies));
    let vessels = movers(today).filter(|(_, vessel)| serves(vessel));
    vessels.min_by_key(|(_, vessel)| own_speed(vessel)).filter(|_| today.setup.conditions.means.special_speed.is_none())
}

/// A dead calm stops a ship that has no oars.
pub fn is_becalmed(vessel: &Traveller, weather: Weather) -> bool {
    weather == Weather::DeadCalm
        && matches!(vessel.kind, Kind::SailingShip | Kind::Warship)
        && !vessel.has(Feature::Flies)
}

/// Large Vehicles: a vessel's speed, and what holds it back: a multiplier in quarters.
pub fn way(today: &Today, vessel: &Traveller, weather: Weather) -> (Speed, Option<(Source, u8)>) {
    let (speed, means) = (own_speed(vessel), today.setup.conditions.means);
    if !matches!(vessel.kind, Kind::Rowboat | Kind::Canoe) {
        let headwind = (weather == Weather::Windy && means.headwind).then_some((Source::Headwind, 2));
        return (if is_becalmed(vessel, weather) { 0 } else { speed }, headwind);
    }
    let can_be_towed = || movers(today).any(|(_, animal)| animal.kind == Kind::Animal && animal.size >= Size::Medium);
    match means.current {
        Current::Still => (speed, None),
        Current::Downstream => (speed + CURRENT, None),
        Current::Upstream if can_be_towed() => (speed.min(pace::on_foot(Pace::Slow, today.setup.route.unit)), None),
        Current::Upstream => (speed, Some((Source::Current, 0))),
    }
}
