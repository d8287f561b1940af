//! What the GM has decided about one encounter.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Answer, Entry, Purpose, TravellerId};
use crate::id::is_default;
use crate::world::Skill;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    /// The id of the situation that was picked in place of the dice's.
    #[serde(skip_serializing_if = "is_default")]
    pub picked: String,
    /// How many situations were passed over by rolling again.
    #[serde(skip_serializing_if = "is_default")]
    pub turned_down: u8,
    /// The steps by which a fight was made harder, or below 0 easier.
    #[serde(skip_serializing_if = "is_default")]
    pub harder: i8,
    /// In place of the words to read aloud.
    #[serde(skip_serializing_if = "is_default")]
    pub words: String,
    /// With none, a challenge is taken by its likeliest way, and a meeting's bargain is turned down.
    #[serde(skip_serializing_if = "is_default")]
    pub response: Option<Response>,
    /// Who makes a check that is one character's. With nobody named, it is whoever has the best odds.
    #[serde(skip_serializing_if = "is_default")]
    pub by: Option<TravellerId>,
    /// The players' screen has a challenge's ways, or the words for foes whom they had not seen.
    #[serde(skip_serializing_if = "is_default")]
    pub shown: bool,
}

impl Handling {
    pub const MOST_STEPS: i8 = 12;

    /// The entry that gives it to the day's nth encounter.
    pub fn of(self, nth: u16) -> Entry {
        Entry::Answer(Purpose::Situation.nth(nth), Answer::Handling(Box::new(self)))
    }

    pub fn roll_again(&mut self) {
        *self = Self { turned_down: self.turned_down.wrapping_add(1), ..Self::default() };
    }

    pub fn pick(&mut self, id: String) {
        *self = Self { picked: id, turned_down: self.turned_down, ..Self::default() };
    }

    pub fn make_harder(&mut self, steps: i8) {
        self.harder = (self.harder + steps).clamp(-Self::MOST_STEPS, Self::MOST_STEPS);
    }
}

/// What the players do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Response {
    /// The challenge's nth way.
    Through(u8),
    /// A way that the players thought of.
    Improvised {
        skill: Skill,
        group: bool,
    },
    Round,
    Bargain,
    /// It is not played, and costs nothing.
    WavedThrough,
}
