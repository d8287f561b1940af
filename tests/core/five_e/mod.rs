//! The 5E rules.

mod bringing;
mod camp;
mod checks;
mod encounters;
mod figures;
mod hardship;
mod jobs;
mod travel;
mod vehicles;

use crate::support::*;

/// The miles covered in a day that needs no dice.
#[track_caller]
fn a_day(plan: Value) -> f64 {
    five_e(plan).camp().distance()
}

fn off_road(terrain: &str, mut plan: Value) -> Trip {
    (plan["region"], plan["leg"]) = (json!({"type": terrain}), json!({"road": false}));
    five_e(plan)
}

/// Ada's nth Navigation check of the day.
fn navigation(nth: u16) -> Key {
    Purpose::Navigation.of(ADA).nth(nth)
}

/// Fails the nth check, and types the way that the party goes and for how long.
#[track_caller]
fn stray(trip: &mut Trip, nth: u16, heading: Heading, hours: u16) -> &mut Trip {
    trip.type_in(navigation(nth), 1).type_in(Purpose::LostHeading.nth(nth), heading as u16 + 1);
    trip.type_in(Purpose::LostHours.nth(nth), hours)
}

/// It carries 480 lb.
fn horse() -> Value {
    json!({"kind": "animal", "size": "large", "speed": 60, "abilities": {"str": 16}})
}

/// Pounds of food, and gallons of water.
fn stores(trip: &Trip) -> [f64; 2] {
    [Stat::Food, Stat::Water].map(|store| trip.stat(store) as f64 / QUARTERS as f64)
}

fn exhaustion(trip: &Trip) -> i64 {
    trip.stat(FiveEStat::Exhaustion.of(ADA))
}
