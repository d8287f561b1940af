//! What the party meets, by day or night, and what the GM's tables give.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Key, TravellerId};
use crate::id::is_default;
use crate::units::{Distance, HOUR, Seconds};
use crate::world::content::{Complication, EncounterKind, Subtext};
use crate::world::gm_tables::{DayPart, GmTableId};
use crate::world::situations::{Difficulty, Ground, Mark, Match};

/// An encounter, or a complication of Adventuring.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    /// The hour of travel in which it comes, from 1. At night it is 0.
    pub hour: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<EncounterKind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub complication: Option<Complication>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tier: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// How far difficult terrain runs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub length: Distance,
    #[serde(default, skip_serializing_if = "is_default")]
    pub subtext: Option<Subtext>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub involvement: String,
    /// Only at night.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watch: Option<Watch>,
    /// Only if one of the GM's tables gave the text.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
    /// How far off it starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub feet: Option<u16>,
    /// Those who keep watch by day, each with their passive Perception.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lookouts: Vec<(TravellerId, i32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub particulars: Option<Box<Particulars>>,
}

impl Encounter {
    /// Encounters by day are numbered from 0, and the night's comes after the last of them.
    pub const BY_NIGHT: u16 = 1_023;

    pub fn at(hour: u16) -> Self {
        Self { hour, ..Self::default() }
    }

    pub fn when(&self) -> DayPart {
        if self.watch.is_some() { DayPart::Night } else { DayPart::Day }
    }

    /// Whether it is a complication that only changes the going, and is nothing to run.
    pub fn is_of_the_way(&self) -> bool {
        matches!(self.complication, Some(Complication::Astray | Complication::DifficultTerrain))
    }

    /// How far into the day's travel one that comes by day does so.
    pub fn starts_at(&self) -> Seconds {
        (Seconds::from(self.hour) - 1) * HOUR
    }
}

/// As much of a situation, or of the creatures in a GM's own row, as the journal needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Particulars {
    /// The situation's, if it is one.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// How many of each, and what so many are called.
    #[serde(skip_serializing_if = "is_default")]
    pub foes: Vec<(u16, String)>,
    /// For the real party.
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: Option<Difficulty>,
    /// The same, under a rule set with no bestiary.
    #[serde(skip_serializing_if = "is_default")]
    pub odds: Option<Match>,
    /// What is behind a meeting's subtext, and how it touches the party.
    #[serde(skip_serializing_if = "is_default")]
    pub agenda: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tie: String,
}

/// A step in how an encounter went. The players saw all of it, so none has room for a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Beat {
    /// The foes, if it is a fight, and the words that were read aloud.
    Saw(Vec<(u16, String)>, String),
    Chose(String),
    /// The words of an outcome or a boon.
    Came(String),
    /// Hours taken, or below 0 saved.
    Took(i8),
    Hurt(Vec<TravellerId>, u16),
}

/// A situation that the party has met on some ground, or else a boon or a rumour that it has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Used(pub Option<Ground>, pub Mark);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Watch {
    /// From 1.
    pub number: u16,
    /// Each with their passive Perception.
    pub awake: Vec<(TravellerId, i32)>,
}

/// A roll on one of the GM's tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// The row, with its dice rolled and its calls made.
    pub text: String,
    pub origin: Origin,
}

/// How a text came from one of the GM's tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub table: GmTableId,
    /// The die that chose the row.
    pub die: Key,
    pub steps: Vec<DrawStep>,
}

/// Tables are given by the names that they had then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum DrawStep {
    /// A table, and the roll on it.
    Read(String, i32),
    /// A table, and a roll that none of its rows covers.
    Gap(String, i32),
    /// Dice as they were written, and what they came to.
    Counted(String, i64),
    /// A call to a table that there is not.
    Missing(String),
    /// A call to a table that was already being read.
    Circle(String),
    /// There was too much to roll, and the rest is left as it was written.
    CutShort,
}
