//! Game content as data. Built-in and GM-made content share these types and their validation.

mod activity;
mod going;
mod region_type;
mod tables;
mod written;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use activity::{Activity, ActivityRules, Approach, EFFECTS_PER_GRADE, Effect, EffectKind, KEYS_PER_ACTIVITY};
pub use going::{Going, TopPace};
pub use region_type::{
    EncounterKind, EncounterPrompt, MOST_PROMPTS, NO_ENCOUNTERS, RegionType, Stance, Terrain, Trait, WEATHER_FACES,
};
pub use tables::{Boon, Complication, DEPTH_DICE, Subtext, Tables, WeatherEffect};
pub use written::{TableId, Written};

use super::situations::Situation;
use crate::fault::{Result, at_most, each, require};
use crate::id::{Id, essence, is_default, json_as_text};

/// Names a piece of content for good, whatever the GM later calls it: `cook`, or `custom-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ContentId<T> {
    BuiltIn(T),
    Custom(u32),
}

pub type ActivityId = ContentId<Activity>;
pub type RegionTypeId = ContentId<Terrain>;

impl<T> ContentId<T> {
    pub fn built_in(self) -> Option<T> {
        if let Self::BuiltIn(built_in) = self { Some(built_in) } else { None }
    }
}

impl<T> From<T> for ContentId<T> {
    fn from(built_in: T) -> Self {
        Self::BuiltIn(built_in)
    }
}

impl<T: PartialEq> PartialEq<T> for ContentId<T> {
    fn eq(&self, other: &T) -> bool {
        matches!(self, Self::BuiltIn(built_in) if built_in == other)
    }
}

impl<T: Id> fmt::Display for ContentId<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(built_in) => out.write_str(built_in.id()),
            Self::Custom(number) => write!(out, "custom-{number}"),
        }
    }
}

impl<T: Id> FromStr for ContentId<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let custom = text.to_ascii_lowercase().strip_prefix("custom-").and_then(|number| number.parse().ok());
        custom.map_or_else(|| T::parse(text).map(Self::BuiltIn), |number| Ok(Self::Custom(number)))
    }
}

json_as_text!(ActivityId, { "type": "string", "examples": ["hunt-and-gather", "custom-1"] });
json_as_text!(RegionTypeId, { "type": "string", "examples": ["tangled-forest", "custom-1"] });

/// What the GM has added or changed. An entry with a built-in id replaces that built-in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HouseRules {
    #[serde(skip_serializing_if = "is_default")]
    pub region_types: Vec<RegionType>,
    #[serde(skip_serializing_if = "is_default")]
    pub activities: Vec<ActivityRules>,
    /// All of the shared roll tables, once the GM has changed any.
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Option<Tables>,
    /// A row of one of the GM's tables calls one by its name, as it would another table.
    #[serde(skip_serializing_if = "is_default")]
    pub challenges: Vec<Arc<Situation>>,
}

impl HouseRules {
    pub fn validate(&self) -> Result {
        at_most("region_types", self.region_types.len(), 200)?;
        at_most("activities", self.activities.len(), 100)?;
        let is_alone = |sharers: usize| require(sharers == 1, "id", "two entries have this id");
        each("region_types", &self.region_types, |kind| {
            is_alone(self.region_types.iter().filter(|other| other.id == kind.id).count())?;
            for id in [&kind.advantage, &kind.disadvantage, &kind.impossible].into_iter().flatten() {
                require(self.knows_activity(*id), "", format_args!("the house rules have no activity {id}"))?;
            }
            kind.validate()
        })?;
        each("activities", &self.activities, |rules| {
            is_alone(self.activities.iter().filter(|other| other.id == rules.id).count())?;
            rules.validate()
        })?;
        at_most("challenges", self.challenges.len(), 200)?;
        each("challenges", &self.challenges, |challenge| {
            is_alone(self.challenges.iter().filter(|other| other.id == challenge.id).count())?;
            require(challenge.challenge().is_some(), "parts", "house rules hold only challenges")?;
            let is_the_first = self.challenge_named(&challenge.name).is_some_and(|first| first.id == challenge.id);
            require(is_the_first, "name", format_args!("two challenges are called {}", challenge.name))?;
            challenge.validate()
        })?;
        self.tables.iter().try_for_each(|tables| tables.validate().map_err(|fault| fault.within("tables")))
    }

    pub fn challenge_named(&self, name: &str) -> Option<&Arc<Situation>> {
        self.challenges.iter().find(|challenge| essence(&challenge.name) == essence(name))
    }

    /// Replaces the challenge with its id, or adds it.
    pub fn store_challenge(&mut self, challenge: Situation) {
        match self.challenges.iter_mut().find(|other| other.id == challenge.id) {
            Some(earlier) => *earlier = challenge.into(),
            None => self.challenges.push(challenge.into()),
        }
    }

    pub fn free_challenge_id(&self) -> String {
        let mut ids = (1..).map(|number| format!("custom-{number}"));
        ids.find(|id| self.challenges.iter().all(|challenge| challenge.id != *id)).unwrap_or_default()
    }

    pub fn knows_activity(&self, id: ActivityId) -> bool {
        matches!(id, ContentId::BuiltIn(_)) || self.activities.iter().any(|rules| rules.id == id)
    }

    pub fn knows_region_type(&self, id: RegionTypeId) -> bool {
        matches!(id, ContentId::BuiltIn(_)) || self.region_types.iter().any(|kind| kind.id == id)
    }
}
