//! The work that the page sends to its worker, and what comes back. Both travel as JSON.

use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::fault::{Checked, Fault};
use crate::forecast::advice::{Adviser, Aim};
use crate::forecast::{Forecast, Moment, Study};
use crate::import::{foundry, text_mapper};
use crate::journey::TravellerId;
use crate::journey::map::Hex;
use crate::json;
use crate::map::routes;

/// Each is answered with the type that its comment names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Errand {
    /// Drops any forecast under way, and starts this one: `Report`.
    Forecast { from: Box<Moment>, seed: Seed, in_full: bool },
    /// More trials of the forecast under way: `Report`.
    Refine,
    /// What `rutter forecast` prints, so that the two builds can be compared: `Figures`.
    Figures { from: Box<Moment>, seed: Seed, days: u32, trials: u64 },
    /// `Vec<(ActivityId, String)>`.
    Yields(Box<Moment>, TravellerId),
    /// `Vec<Suggestion>`.
    Suggest(Box<Moment>, Aim),
    /// The text of a Foundry file: `Actor`.
    ReadActor(String),
    /// The text of a Text Mapper file: `Draft`.
    ReadMap(String),
    /// Ways that follow `begun` and go on through `stops`: `Vec<Way>`.
    Ways { from: Box<Moment>, begun: Vec<Hex>, stops: Vec<Hex>, seed: Seed },
}

/// Does errands one at a time. None takes long, so a new question never waits behind an old forecast.
#[derive(Default)]
pub struct Runner {
    study: Option<Study>,
}

impl Runner {
    /// The reply is JSON, or else `!` and a message.
    pub fn reply(&mut self, message: &str) -> String {
        json::read(message).and_then(|errand| self.run(errand)).unwrap_or_else(|fault| format!("!{fault}"))
    }

    fn run(&mut self, errand: Errand) -> Checked<String> {
        Ok(match errand {
            Errand::Forecast { from, seed, in_full } => {
                json::compact(&self.study.insert(Study::new(*from, seed, in_full)).refine())
            }
            Errand::Refine => {
                json::compact(&self.study.as_mut().ok_or(Fault::new("no forecast is under way"))?.refine())
            }
            Errand::Figures { from, seed, days, trials } => {
                json::compact(&Forecast { from: *from, days, seed, never_short: false }.figures(trials))
            }
            Errand::Yields(moment, who) => json::compact(&Adviser::new(*moment).yields(who)),
            Errand::Suggest(moment, aim) => json::compact(&Adviser::new(*moment).suggest(aim)),
            Errand::ReadMap(text) => json::compact(&text_mapper::read(&text)?.draft()?),
            Errand::Ways { from, begun, stops, seed } => json::compact(&routes::offer(&from, &begun, &stops, seed)?),
            Errand::ReadActor(text) => json::compact(&foundry::read(&text)?),
        })
    }
}

/// The page's side of [`Runner::reply`].
pub fn read_reply<T: serde::de::DeserializeOwned>(reply: &str) -> Checked<T> {
    reply.strip_prefix('!').map_or_else(|| json::read(reply), |message| Err(Fault::new(message)))
}
