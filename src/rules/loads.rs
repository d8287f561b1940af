//! Who carries whom, and what draws each vehicle.

use super::Today;
use crate::journey::{Feature, Kind, Stat, Traveller, TravellerId};
use crate::units::QUARTERS;

/// The animals that a vehicle needs in its traces.
fn team_for(vehicle: &Traveller) -> usize {
    match vehicle.kind {
        _ if vehicle.has(Feature::NeedsNoTeam) => 0,
        Kind::Cart => 1,
        Kind::Wagon => 2,
        _ => 0,
    }
}

fn riders<'a>(today: &Today<'a>, carrier: TravellerId) -> impl Iterator<Item = &'a Traveller> {
    today.present().map(|(_, rider)| rider).filter(move |rider| rider.rides == Some(carrier))
}

/// The first vehicle that the living animals whom nobody rides are too few to draw.
pub fn without_a_team(today: &Today) -> Option<TravellerId> {
    today.setup.party.iter().find(|vehicle| team_for(vehicle) > 0)?;
    let mut drawn = today.present().filter(|(_, vehicle)| team_for(vehicle) > 0 && today.carrier(vehicle).is_none());
    let is_free = |(who, animal): &(TravellerId, &Traveller)| {
        let is_in_a_wagon = today.carrier(animal).is_some_and(|carrier| !carrier.kind.is_vessel());
        animal.kind == Kind::Animal && !is_in_a_wagon && riders(today, *who).next().is_none()
    };
    let (free, mut needed) = (today.present().filter(is_free).count(), 0);
    drawn.find_map(|(who, vehicle)| {
        needed += team_for(vehicle);
        (needed > free).then_some(who)
    })
}

/// A carrier's cargo, and its riders with all that is on them. Validation lets nothing carry itself.
pub fn pounds_on(today: &Today, who: TravellerId, carrier: &Traveller) -> i64 {
    let riders = today.present().filter(|(_, rider)| rider.rides == Some(who));
    i64::from(carrier.load) + riders.map(|(who, rider)| pounds_on(today, who, rider)).sum::<i64>()
}

/// The weight of the party's food and water.
pub fn pounds_of_stores(today: &Today) -> i64 {
    const POUNDS_PER_GALLON: i64 = 8;
    (today.stat(Stat::Food) + today.stat(Stat::Water) * POUNDS_PER_GALLON) / QUARTERS
}

/// Those who go under their own power.
pub fn movers<'a>(today: &Today<'a>) -> impl Iterator<Item = (TravellerId, &'a Traveller)> {
    today.present().filter(|(_, traveller)| today.carrier(traveller).is_none())
}

/// The mounts with too much on their backs. A mount takes one rider a size smaller, or two that are two sizes smaller.
pub fn crowded_mounts(today: &Today) -> Vec<TravellerId> {
    let sizes = today.setup.profile().sizes;
    let is_crowded = |(who, mount): &(TravellerId, &Traveller)| {
        let steps_smaller =
            |rider: &Traveller| sizes.iter().filter(|size| rider.size < **size && **size <= mount.size).count();
        let gaps: Vec<_> = riders(today, *who).map(steps_smaller).collect();
        mount.kind == Kind::Animal && (gaps.len() > 2 || gaps.iter().any(|gap| *gap < gaps.len()))
    };
    today.present().filter(is_crowded).map(|(who, _)| who).collect()
}
