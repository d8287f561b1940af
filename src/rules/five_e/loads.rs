//! Carrying capacity, for creatures and for what they draw.

use crate::journey::{Feature, Kind, Size, Traveller, TravellerId};
use crate::rules::Today;
use crate::rules::loads::{movers, pounds_of_stores, pounds_on};
use crate::world::Ability;

/// An animal in the traces moves this many times what it can carry.
const DRAWN: i64 = 5;
const TON: i64 = 2_000;

pub fn usual_capacity(traveller: &Traveller) -> Option<i64> {
    let half_pounds_per_point = match traveller.size {
        Size::Tiny => 15,
        Size::Small | Size::Medium | Size::Big => 30,
        Size::Large => 60,
        Size::Huge => 120,
        _ => 240,
    };
    match traveller.kind {
        Kind::Character | Kind::Animal => Some(i64::from(traveller.score(Ability::Str)) * half_pounds_per_point / 2),
        Kind::Galley => Some(150 * TON),
        Kind::SailingShip => Some(100 * TON),
        Kind::Warship => Some(200 * TON),
        Kind::Cart | Kind::Wagon | Kind::Rowboat | Kind::Canoe => None,
    }
}

fn capacity(traveller: &Traveller) -> Option<i64> {
    traveller.capacity.map(i64::from).or_else(|| usual_capacity(traveller))
}

fn is_drawn(vehicle: &Traveller) -> bool {
    matches!(vehicle.kind, Kind::Cart | Kind::Wagon) && !vehicle.has(Feature::NeedsNoTeam)
}

/// A character's load is their own weight with their gear, which only a carrier feels.
fn carried(today: &Today, who: TravellerId, traveller: &Traveller) -> i64 {
    let own_weight = match traveller.kind {
        Kind::Character => return 0,
        _ if !is_drawn(traveller) => 0,
        Kind::Wagon => traveller.own_weight.unwrap_or(400),
        _ => traveller.own_weight.unwrap_or(200),
    };
    i64::from(own_weight) + pounds_on(today, who, traveller)
}

/// The animals that nobody rides are in the traces, if there is anything to draw.
fn is_in_harness(today: &Today, who: TravellerId, animal: &Traveller) -> bool {
    animal.kind == Kind::Animal
        && movers(today).any(|(_, vehicle)| is_drawn(vehicle))
        && today.present().all(|(_, rider)| rider.rides != Some(who))
}

/// Mounts and Cargo, and drawn vehicles.
fn can_draw(today: &Today) -> i64 {
    let team = movers(today).filter(|(who, animal)| is_in_harness(today, *who, animal));
    DRAWN * team.filter_map(|(_, animal)| capacity(animal)).sum::<i64>()
}

/// The first mount or vehicle with more on it than it can take, or than the team can move.
pub fn overloaded(today: &Today) -> Option<TravellerId> {
    let mut drawn = 0;
    let mut carriers = movers(today).filter(|(_, mover)| !mover.is_character() && !mover.kind.is_vessel());
    carriers.find_map(|(who, carrier)| {
        drawn += if is_drawn(carrier) { carried(today, who, carrier) } else { 0 };
        let is_too_full = capacity(carrier).is_some_and(|most| pounds_on(today, who, carrier) > most);
        (is_too_full || (is_drawn(carrier) && drawn > can_draw(today))).then_some(who)
    })
}

/// The pounds that the party carries and draws, stores included, and the pounds that it can. None if there is no limit.
pub fn burden(today: &Today) -> Option<(i64, i64)> {
    let (mut load, mut most) = (pounds_of_stores(today), can_draw(today));
    for (who, mover) in movers(today) {
        load += carried(today, who, mover);
        if !is_drawn(mover) && !is_in_harness(today, who, mover) {
            most += capacity(mover)?;
        }
    }
    Some((load, most))
}
