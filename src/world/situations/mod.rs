//! What the party can meet, as data: challenges, meetings and fights, with their creatures, boons and rumours.

mod challenge;
mod creature;
mod ground;
mod library;
mod outcome;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use challenge::{Challenge, Hardness, MOST_WAYS, Way};
pub use creature::{Band, Company, Creature, Difficulty, Match};
pub use ground::{Ground, Habitat};
pub use library::{Library, NamedBoon, Rumour};
pub use outcome::{Outcome, Wear};

use super::Skill;
use super::content::{EncounterKind, Subtext};
use super::gm_tables::DayPart;
use crate::checksum::checksum;
use crate::fault::{Result, at_most, each, require, valid_name, valid_text};
use crate::id::{IdSet, is_default};

/// Stands for a situation, a boon or a rumour in the list of those that a party has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Mark(pub u32);

impl Mark {
    pub fn of(name: &str) -> Self {
        Self(checksum(name.as_bytes()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    pub id: String,
    /// For the GM's eyes. A meeting's is the name of whoever is met.
    pub name: String,
    pub kind: EncounterKind,
    /// Where it comes unasked. With none, it comes only when it is called for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grounds: IdSet<Ground>,
    /// None if it can come both on the march and in camp.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only_by: Option<DayPart>,
    /// The row of the obstacle table that it plays out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub obstacle: String,
    /// What the party sees, to read aloud. For a fight it is what the foes are doing, whether they are one or many.
    pub text: String,
    /// Stands in for `text` in camp.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_night: String,
    pub parts: Parts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Parts {
    Challenge(Box<Challenge>),
    Meeting(Box<Meeting>),
    Fight(Box<Fight>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    pub manner: String,
    pub wants: String,
    /// What they offer or know.
    pub offers: String,
    /// What comes of it if the party agrees. Refusing costs nothing.
    pub bargain: Outcome,
    /// What is really going on under each subtext. The library has some for the subtexts that are left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub agendas: Vec<(Subtext, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// The ids of the bands that its foes may come from.
    pub bands: Vec<String>,
    /// What one of them is called, and what several are, under a rule set with no bestiary.
    pub who: (String, String),
    pub wants: String,
    pub breaks_off: String,
}

impl Situation {
    /// A challenge for the GM to fill in.
    pub fn blank_challenge(id: String) -> Self {
        let way_round = Outcome { hours: 3, ..Outcome::default() };
        let ways = [Skill::Survival, Skill::Perception].map(Way::blank).into();
        let challenge = Challenge {
            hardness: Hardness::default(),
            ways,
            way_round,
            critical_success: None,
            critical_failure: None,
        };
        let (name, grounds, only_by, obstacle, text, by_night) = Default::default();
        Self {
            id,
            name,
            kind: EncounterKind::Exploration,
            grounds,
            only_by,
            obstacle,
            text,
            by_night,
            parts: Parts::Challenge(challenge.into()),
        }
    }

    pub fn mark(&self) -> Mark {
        Mark::of(&self.id)
    }

    pub fn words(&self, when: DayPart) -> &str {
        if when == DayPart::Night && !self.by_night.is_empty() { &self.by_night } else { &self.text }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        if let Parts::Challenge(challenge) = &self.parts { Some(challenge) } else { None }
    }

    pub fn meeting(&self) -> Option<&Meeting> {
        if let Parts::Meeting(meeting) = &self.parts { Some(meeting) } else { None }
    }

    pub fn fight(&self) -> Option<&Fight> {
        if let Parts::Fight(fight) = &self.parts { Some(fight) } else { None }
    }

    /// The one check of a situation, whether it is built in or the GM's own.
    pub fn validate(&self) -> Result {
        valid_name("id", &self.id)?;
        valid_name("name", &self.name)?;
        valid_words("text", &self.text)?;
        valid_text("by_night", &self.by_night)?;
        valid_text("obstacle", &self.obstacle)?;
        let (place, checked) = match (&self.parts, self.kind) {
            (Parts::Fight(fight), EncounterKind::Combat) => ("parts.fight", fight.validate()),
            (Parts::Meeting(meeting), EncounterKind::Social) => ("parts.meeting", meeting.validate()),
            (Parts::Challenge(challenge), kind) if is_a_challenge(kind) => ("parts.challenge", challenge.validate()),
            _ => return require(false, "kind", "a fight is combat, a meeting is social, and a challenge is neither"),
        };
        checked.map_err(|fault| fault.within(place))
    }
}

pub fn is_a_challenge(kind: EncounterKind) -> bool {
    !matches!(kind, EncounterKind::Combat | EncounterKind::Social)
}

impl Meeting {
    fn validate(&self) -> Result {
        valid_words("manner", &self.manner)?;
        valid_words("wants", &self.wants)?;
        valid_words("offers", &self.offers)?;
        self.bargain.validate("bargain")?;
        at_most("agendas", self.agendas.len(), 20)?;
        each("agendas", &self.agendas, |(_, agenda)| valid_words("", agenda))
    }
}

impl Fight {
    fn validate(&self) -> Result {
        require(!self.bands.is_empty(), "bands", "a fight needs a band to draw its foes from")?;
        each("bands", &self.bands, |band| valid_name("", band))?;
        valid_name("who", &self.who.0)?;
        valid_name("who", &self.who.1)?;
        valid_words("wants", &self.wants)?;
        valid_words("breaks_off", &self.breaks_off)
    }
}

fn valid_words(place: &str, words: &str) -> Result {
    require(!words.trim().is_empty(), place, "some words are needed")?;
    valid_text(place, words)
}
