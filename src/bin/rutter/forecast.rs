//! The JSON that `rutter forecast` prints. Other programs read it, so its keys stay as they are.

use rutter::dice::Seed;
use rutter::fault::Checked;
use rutter::forecast::{Forecast, Moment};
use rutter::journey::Ruleset;
use rutter::play::Game;
use rutter::save::{self, Contents};
use rutter::units::QUARTERS;
use serde::Serialize;

#[derive(Serialize)]
struct Output {
    trials: u64,
    arrived: f64,
    went_hungry: f64,
    caught: f64,
    days: Days,
    progress: f64,
    #[serde(flatten)]
    party: Party,
}

/// Among the trials that arrive. All are null if none does.
#[derive(Serialize)]
struct Days {
    mean: Option<f64>,
    p10: Option<i64>,
    p50: Option<i64>,
    p90: Option<i64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Party {
    FiveA { supply: f64, fatigue: f64 },
    Adventuring { food_lb: f64, water_gal: f64 },
}

pub fn report(text: &str, days: u32, trials: u64, seed: Seed) -> Checked<String> {
    let from = match save::read(text, seed)? {
        Contents::Plan(plan) => Moment::at_dawn(&plan),
        other => {
            let game = Game::new(other.into_one()?);
            Moment::now(game.journey(), game.sheet())
        }
    };
    let forecast = Forecast { from, days, seed, never_short: false };
    let mut totals = forecast.totals();
    forecast.run(&mut totals, trials);

    let (state, arrivals) = (&forecast.from.dawn, &totals.arrivals);
    let output = Output {
        trials,
        arrived: totals.share(arrivals.total()),
        went_hungry: totals.share(totals.went_hungry),
        caught: totals.share(totals.caught),
        days: Days {
            mean: arrivals.mean(),
            p10: arrivals.percentile(10),
            p50: arrivals.percentile(50),
            p90: arrivals.percentile(90),
        },
        progress: totals.mean(totals.progress, state.setup.unit_length()),
        party: match state.setup.ruleset {
            Ruleset::FiveA => Party::FiveA {
                supply: totals.mean(totals.stores[0], 1),
                fatigue: totals.mean(totals.fatigue, state.characters().count() as i64),
            },
            Ruleset::Adventuring => {
                let [food_lb, water_gal] = totals.stores.map(|sum| totals.mean(sum, QUARTERS));
                Party::Adventuring { food_lb, water_gal }
            }
        },
    };
    Ok(rutter::json::readable(&output, 1) + "\n")
}
