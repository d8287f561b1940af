//! The requests that the page sends to its worker, each with the type of its reply. Both travel as JSON.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::cartography::routes::{self, Way};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::forecast::advice::{Adviser, Aim, Suggestion};
use crate::forecast::{self, Forecast, Outset, Report, Study};
use crate::import::map_draft::Draft;
use crate::import::party::Actor;
use crate::import::party_grid::{Cells, Column};
use crate::import::picture::{Pixels, Task};
use crate::import::{calendar, foundry, key, party_rows, tables, text_mapper};
use crate::journey::{Course, Moment, Ruleset, TravellerId};
use crate::roll_table::lines::{self, Line};
use crate::world::content::ActivityId;
use crate::world::map::Hex;
use crate::{json, save};

/// Requests of which only the latest is worth answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Forecast,
    Yields,
    Suggestions,
    Cure,
    Tables,
    Map,
    Ways,
    Picture,
}

pub trait Request: Into<Message> {
    type Reply: Serialize + DeserializeOwned;
    /// A request supersedes any other of its series. One that has none is always answered.
    const SERIES: Option<Series> = None;

    fn answer(self, worker: &mut Worker) -> Result<Self::Reply>;
}

/// Drops any forecast under way, and starts this one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StartForecast {
    pub from: Box<Outset>,
    pub seed: Seed,
    pub in_full: bool,
}

impl Request for StartForecast {
    type Reply = Report;
    const SERIES: Option<Series> = Some(Series::Forecast);

    fn answer(self, worker: &mut Worker) -> Result<Report> {
        Ok(worker.study.insert(Study::new(*self.from, self.seed, self.in_full)).refine())
    }
}

/// More trials of the forecast under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RefineForecast;

impl Request for RefineForecast {
    /// None from a worker that has not started one.
    type Reply = Option<Report>;
    const SERIES: Option<Series> = Some(Series::Forecast);

    fn answer(self, worker: &mut Worker) -> Result<Self::Reply> {
        Ok(worker.study.as_mut().map(Study::refine))
    }
}

/// What `rutter forecast` prints, so that the two builds can be compared.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figures {
    pub from: Box<Outset>,
    pub seed: Seed,
    pub days: u32,
    pub trials: u64,
}

impl Request for Figures {
    type Reply = forecast::Figures;

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        let forecast = Forecast { from: *self.from, days: self.days, seed: self.seed, never_short: false };
        Ok(forecast.figures(self.trials))
    }
}

/// What each activity would bring one character today, in words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Yields(pub Box<Outset>, pub TravellerId);

impl Request for Yields {
    type Reply = Vec<(ActivityId, String)>;
    const SERIES: Option<Series> = Some(Series::Yields);

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        Ok(Adviser::new(*self.0).yields(self.1))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suggest(pub Box<Outset>, pub Aim);

impl Request for Suggest {
    type Reply = Vec<Suggestion>;
    const SERIES: Option<Series> = Some(Series::Suggestions);

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        Ok(Adviser::new(*self.0).suggest(self.1))
    }
}

/// Whether the party is set to starve, and what would prevent it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindCure(pub Box<Outset>);

impl Request for FindCure {
    type Reply = Option<forecast::cure::Warning>;
    const SERIES: Option<Series> = Some(Series::Cure);

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        Ok(forecast::cure::warning(*self.0))
    }
}

/// The text of a file that the page has refused. The worker can say where in it the fault is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindFault(pub String);

impl Request for FindFault {
    type Reply = Option<String>;

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        Ok(save::read(&self.0, Seed(0)).err().map(|fault| fault.to_string()))
    }
}

/// The text of a Foundry file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadActor(pub String);

impl Request for ReadActor {
    type Reply = Actor;

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        foundry::read(&self.0)
    }
}

/// Rows that were pasted into a column of the party's grid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadParty {
    pub ruleset: Ruleset,
    pub from: Column,
    pub text: String,
}

impl Request for ReadParty {
    type Reply = Cells;

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        party_rows::read(self.ruleset.profile(), self.from, &self.text)
    }
}

/// Files of roll tables, with the GM's answers about them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadTables(pub tables::Import);

impl Request for ReadTables {
    type Reply = tables::Reading;
    const SERIES: Option<Series> = Some(Series::Tables);

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        self.0.read()
    }
}

/// The text of one of the house rules' tables.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadLines(pub String);

impl Request for ReadLines {
    type Reply = Vec<Line>;

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        lines::read(&self.0)
    }
}

/// The text of a Text Mapper file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadMap(pub String);

impl Request for ReadMap {
    type Reply = Draft;
    const SERIES: Option<Series> = Some(Series::Map);

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        text_mapper::read(&self.0)?.draft()
    }
}

/// The text of a hex key.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadKey(pub String);

impl Request for ReadKey {
    type Reply = Draft;

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        key::read(&self.0)?.draft()
    }
}

/// The text of another tool's calendar.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadCalendar(pub String);

impl Request for ReadCalendar {
    type Reply = calendar::Imported;

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        calendar::read(&self.0)
    }
}

/// Ways that follow `begun` and go on through `stops`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ways {
    pub from: Box<Outset>,
    pub moment: Moment,
    pub begun: Course,
    pub stops: Vec<Hex>,
    pub seed: Seed,
}

impl Request for Ways {
    type Reply = Vec<Way>;
    const SERIES: Option<Series> = Some(Series::Ways);

    fn answer(self, _: &mut Worker) -> Result<Self::Reply> {
        routes::offer(&self.from, self.moment, &self.begun, &self.stops, self.seed)
    }
}

macro_rules! messages {
    ($($request:ident),+) => {
        /// Any request, as it travels.
        #[derive(Serialize, Deserialize)]
        pub enum Message {
            $($request($request)),+
        }

        $(impl From<$request> for Message {
            fn from(request: $request) -> Self {
                Self::$request(request)
            }
        })+

        impl Message {
            fn answer(self, worker: &mut Worker) -> Result<String> {
                match self {
                    $(Self::$request(request) => Ok(json::compact(&request.answer(worker)?))),+
                }
            }
        }
    };
}

messages!(
    StartForecast,
    RefineForecast,
    Figures,
    Yields,
    Suggest,
    FindCure,
    FindFault,
    ReadActor,
    ReadParty,
    ReadTables,
    ReadLines,
    ReadMap,
    ReadKey,
    ReadCalendar,
    Ways
);

/// Answers one request at a time. A forecast comes in short rounds, so that others can go between them.
#[derive(Default)]
pub struct Worker {
    study: Option<Study>,
}

impl Worker {
    /// The reply is JSON, or else `!` and a message.
    pub fn reply(&mut self, message: &str) -> String {
        written(json::read(message).and_then(|message: Message| message.answer(self)))
    }
}

/// The same for a [`Task`], which travels beside its picture.
pub fn reply_to_task(task: &str, pixels: Result<Pixels>, progress: impl FnMut(f64)) -> String {
    let survey = pixels.and_then(|pixels| json::read::<Task>(task)?.run(&pixels, progress));
    written(survey.map(|survey| json::compact(&survey)))
}

fn written(reply: Result<String>) -> String {
    reply.unwrap_or_else(|fault| format!("!{fault}"))
}

pub fn write_request(request: impl Request) -> String {
    json::compact(&request.into())
}

/// The page's side of [`Worker::reply`].
pub fn read_reply<R: Request>(reply: &str) -> Result<R::Reply> {
    read_written(reply)
}

pub fn read_written<T: DeserializeOwned>(reply: &str) -> Result<T> {
    reply.strip_prefix('!').map_or_else(|| json::read(reply), |message| Err(Fault::new(message)))
}
