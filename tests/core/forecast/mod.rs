//! Seeing ahead: the forecast, advice on jobs, and fast-forward.

mod advice;
mod command;
mod cure;
mod fast_forward;
mod figures;
mod report;
mod sharing;
mod trials;

use rutter::forecast::{Forecast, Outset, Totals};

use crate::support::*;

/// Ada alone at +5, with no complications, on a route that leads north for as many km as given.
fn wanderer(pace: &str, km: u32) -> Value {
    json!({
        "ruleset": "adventuring", "pace": pace, "weather": "clear", "options": {"encounters": "none"},
        "food_lb": 50, "water_gal": 50,
        "party": [{"name": "Ada", "bonuses": {"navigation": 5, "survival": 5}}],
        "regions": [{"name": "Home"}], "route": [{"region": "Home", "km": km}],
    })
}

/// Ada finds the way at +5 and a normal pace, off the road.
fn pathfinder(region: Value, miles: u32) -> Trip {
    five_a(json!({
        "ada": {"activity": "pathfinding", "bonuses": {"survival": 5}},
        "pace": "normal", "region": region, "leg": {"road": false, "miles": miles},
    }))
}

fn now(trip: &Trip) -> Outset {
    Outset::now(trip.game.journey(), trip.game.sheet())
}

fn forecast(trip: &Trip, days: u32) -> Forecast {
    Forecast { from: now(trip), days, seed: SEED, never_short: false }
}

fn run(forecast: &Forecast, trials: u64) -> Totals {
    let mut totals = forecast.totals();
    forecast.run(&mut totals, trials);
    totals
}

fn samples() -> [Trip; 2] {
    [Ruleset::FiveA.profile().sample, Ruleset::Adventuring.profile().sample].map(Trip::open)
}
