//! What comes of a way through, a bargain or a boon, in terms that every rule set can map to its own.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::valid_words;
use crate::dice::Dice;
use crate::fault::{Result, in_range};
use crate::id::is_default;
use crate::world::content::Boon;

/// Levels gained and damage fall on those who failed the check, or on all who rolled if none did.
/// Levels lost, and whatever comes with no check, go to every character.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Outcome {
    pub text: String,
    /// Hours that it takes. Below 0, hours that it saves.
    #[serde(skip_serializing_if = "is_default")]
    pub hours: i8,
    /// Days of food for one character, gained or lost.
    #[serde(skip_serializing_if = "is_default")]
    pub food: i8,
    /// Days of water for one character, gained or lost.
    #[serde(skip_serializing_if = "is_default")]
    pub water: i8,
    /// Gold pieces, gained or lost.
    #[serde(skip_serializing_if = "is_default")]
    pub gold: i16,
    /// Levels of bodily wear: fatigue, exhaustion, or steps of Health.
    #[serde(skip_serializing_if = "is_default")]
    pub fatigue: i8,
    /// Levels of wear on the mind.
    #[serde(skip_serializing_if = "is_default")]
    pub strife: i8,
    /// It is rolled and told. The table keeps its own hit points.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: Option<Dice>,
    #[serde(skip_serializing_if = "is_default")]
    pub boon: Option<Boon>,
    /// The party hears a rumour.
    #[serde(skip_serializing_if = "is_default")]
    pub rumour: bool,
    /// Tonight's camp is a haven.
    #[serde(skip_serializing_if = "is_default")]
    pub haven: bool,
}

impl Outcome {
    /// For a rule set with one store, which is food and water together.
    pub fn supply(&self) -> i8 {
        together(self.food, self.water)
    }

    pub fn wear(&self) -> Wear {
        Wear { fatigue: self.fatigue, strife: self.strife }
    }

    pub fn validate(&self, place: &str) -> Result {
        let check = || {
            valid_words("text", &self.text)?;
            in_range("hours", self.hours, -8..=24)?;
            in_range("food", self.food, -100..=100)?;
            in_range("water", self.water, -100..=100)?;
            in_range("gold", self.gold, -10_000..=10_000)?;
            in_range("fatigue", self.fatigue, -3..=3)?;
            in_range("strife", self.strife, -3..=3)
        };
        check().map_err(|fault| fault.within(place))
    }
}

/// Levels gained, or below 0 lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wear {
    pub fatigue: i8,
    pub strife: i8,
}

impl Wear {
    pub fn gained(self) -> Self {
        Self { fatigue: self.fatigue.max(0), strife: self.strife.max(0) }
    }

    pub fn lost(self) -> Self {
        Self { fatigue: self.fatigue.min(0), strife: self.strife.min(0) }
    }

    /// For a rule set with one track, which is body and mind together.
    pub fn on_one_track(self) -> i8 {
        together(self.fatigue, self.strife)
    }
}

/// The greater gain, less the greater loss.
fn together(one: i8, other: i8) -> i8 {
    one.max(other).max(0) + one.min(other).min(0)
}
