//! The old JSON. Only what has changed has a type here, and all else goes through the usual reader.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::path::OldRoute;
use crate::fault::{Fault, Result};
use crate::id::ids;
use crate::journey::{Act, Amendment, Cause, Entry, Fact, Intent, OnLegs, Pace, Stat, TravellerId};
use crate::json;
use crate::units::{Distance, Seconds};
use crate::world::map::Hex;

/// The stat that said how much further along its route a lost party believed it was.
pub const WANDERED: &str = "wandered";

pub type OldTap = Vec<Value>;

/// A day, kept as text until its turn comes. A long history of `Value`s would not fit in a tablet's memory.
#[derive(Deserialize)]
#[serde(from = "Value")]
pub struct UnreadDay {
    pub number: Option<u32>,
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldDay {
    pub number: u32,
    #[serde(default)]
    pub joined: bool,
    /// Format 1 kept none.
    pub revision: Option<u32>,
    pub taps: Vec<OldTap>,
    pub facts: Vec<Value>,
}

/// The whole of a day in progress as it was worked out, with what was still ahead.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldResults {
    pub revision: u32,
    pub facts: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum OldUndone {
    Taps(Vec<OldTap>),
    Days { days: Vec<UnreadDay>, today: Vec<OldTap> },
    Replay { days: Vec<UnreadDay>, today: Vec<OldTap> },
}

impl From<Value> for UnreadDay {
    fn from(day: Value) -> Self {
        Self { number: day["number"].as_u64().and_then(|number| number.try_into().ok()), text: json::compact(&day) }
    }
}

impl UnreadDay {
    pub fn read(&self) -> Result<OldDay> {
        read_text(&self.text)
    }
}

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    read_text(&json::compact(value))
}

/// The text is not the file's, so its lines and columns would mislead.
fn read_text<T: DeserializeOwned>(text: &str) -> Result<T> {
    json::read(text).map_err(|fault| Fault::new(fault.cause.rsplit_once(" (line ").map_or(&*fault.cause, |cut| cut.0)))
}

/// The name and the content of an object with one key.
fn variant(value: &Value) -> Option<(&str, &Value)> {
    value.as_object().filter(|object| object.len() == 1)?.iter().next().map(|(name, content)| (&**name, content))
}

ids! {
    /// Whether an act came before the day's checks and travel, or after them and before the meal.
    When "time of day" { Dawn: "Before today's rolls", Dusk: "After today's rolls" }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Timing {
    Dawn,
    At(Seconds),
    /// When all that was entered before it was done.
    Next,
}

pub enum OldEntry {
    /// It means what it did, though it may be written otherwise.
    Same(Entry),
    Route(OldRoute, Option<OnLegs>),
    Homeward(bool),
    Course(Vec<Hex>),
    Act(When, Act),
    Attend(When, Attendance),
    /// An act that changed [`WANDERED`], and by how much if it said.
    Wander(When, Option<Distance>),
    Intend(Timing, Intent),
    Pace(Timing, Pace),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attendance {
    pub who: TravellerId,
    pub present: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Purchase {
    who: TravellerId,
    amount: u32,
    copper: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldAmendment {
    day: u32,
    entry: Value,
    #[serde(default)]
    dice: Vec<(u32, Value)>,
}

impl OldEntry {
    pub fn read(entry: &Value) -> Result<Self> {
        let Some((kind, content)) = variant(entry) else { return read(entry).map(Self::Same) };
        match (kind, variant(content)) {
            ("edit", Some(("route", route))) => read(route).map(|(route, position)| Self::Route(route, position)),
            ("edit", Some(("homeward", homeward))) => read(homeward).map(Self::Homeward),
            ("edit", Some(("on_map", edit))) if let Some(("course", hexes)) = variant(edit) => {
                read(hexes).map(Self::Course)
            }
            ("order", Some(("roll_table", table))) => read(table).map(|table| Self::Same(Entry::RollTable(table))),
            ("order", Some(("intend", timed))) => {
                let (timing, intent): (Timing, Value) = read(timed)?;
                match variant(&intent) {
                    Some(("pace", pace)) => read(pace).map(|pace| Self::Pace(timing, pace)),
                    _ => read(&intent).map(|intent| Self::Intend(timing, intent)),
                }
            }
            ("act", _) => read(content).and_then(|(when, act)| Self::read_act(when, &act)),
            ("amended", _) => read(content).and_then(OldAmendment::into_entry).map(Self::Same),
            _ => read(entry).map(Self::Same),
        }
    }

    fn read_act(when: When, act: &Value) -> Result<Self> {
        match variant(act) {
            Some(("attend", attendance)) => read(attendance).map(|attendance| Self::Attend(when, attendance)),
            Some(("buy_supply", purchase)) => read(purchase).map(|Purchase { who, amount, copper }| {
                Self::Act(when, Act::Buy { who, store: Stat::Supply, amount, copper })
            }),
            Some((_, change)) if change["tally"]["stat"] == WANDERED => Ok(Self::Wander(when, change["by"].as_i64())),
            _ => read(act).map(|act| Self::Act(when, act)),
        }
    }
}

impl OldAmendment {
    /// A correction is a die, a job, a pace or an order. No release made one of an entry that has gone.
    fn into_entry(self) -> Result<Entry> {
        let entry = |old: &Value| match OldEntry::read(old)? {
            OldEntry::Same(entry) => Ok(entry),
            OldEntry::Act(_, act) => Ok(act.into()),
            OldEntry::Intend(_, intent) => Ok(intent.into()),
            _ => Err(Fault::at("amended", "this entry cannot be a correction")),
        };
        let dice = self.dice.iter().map(|(day, die)| Ok((*day, entry(die)?))).collect::<Result<_>>()?;
        Ok(Entry::Amended(Box::new(Amendment { day: self.day, entry: entry(&self.entry)?, dice })))
    }
}

pub enum OldFact {
    /// Any position in it is on the old route.
    Same(Fact),
    Rerouted(Rerouting),
    Paced(Pace),
    Attended(Attendance),
    Wandered(Distance, Cause),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rerouting {
    pub route: OldRoute,
    pub position: OnLegs,
}

impl OldFact {
    pub fn read(fact: &Value) -> Result<Self> {
        match variant(fact) {
            Some(("rerouted", rerouting)) => read(rerouting).map(Self::Rerouted),
            Some(("paced", pace)) => read(pace).map(Self::Paced),
            Some(("attended", attendance)) => read(attendance).map(Self::Attended),
            Some(("changed", change)) if change["tally"]["stat"] == WANDERED => {
                Ok(Self::Wandered(read(&change["to"])?, read(&change["why"])?))
            }
            _ => read(fact).map(Self::Same),
        }
    }
}
