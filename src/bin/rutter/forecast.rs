//! `rutter forecast`.

use rutter::dice::Seed;
use rutter::fault::Result;
use rutter::forecast::{Forecast, Outset};
use rutter::play::Game;
use rutter::save::{self, Contents};

pub fn report(text: &str, days: u32, trials: u64, seed: Seed) -> Result<String> {
    // A plan has rolled nothing yet. A journey keeps the dice that are on its table.
    let from = match save::read(text, seed)? {
        Contents::Plan(plan) => Outset::at_dawn(&plan),
        other => {
            let game = Game::new(other.into_one()?);
            Outset::now(game.journey(), game.sheet())
        }
    };
    Ok(rutter::json::readable(&Forecast { from, days, seed, never_short: false }.figures(trials), 1) + "\n")
}
