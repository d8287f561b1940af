//! Something in the way, the ways through it, and the way round.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Outcome, valid_words};
use crate::check::Grade;
use crate::fault::{Result, at_most, each, in_range, require};
use crate::id::{Id, ids, is_default};
use crate::world::Skill;

pub const MOST_WAYS: usize = 6;

ids! {
    /// How hard a challenge is, under a rule set whose DCs do not come from the region.
    #[derive(Default)]
    Hardness "hardness" { Easy: "Easy", #[default] Middling: "Middling", Hard: "Hard" }
}

impl Hardness {
    pub fn dc(self) -> u8 {
        match self {
            Self::Easy => 10,
            Self::Middling => 13,
            Self::Hard => 15,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    #[serde(default, skip_serializing_if = "is_default")]
    pub hardness: Hardness,
    pub ways: Vec<Way>,
    /// It needs no check, and costs hours.
    pub way_round: Outcome,
    /// It comes on top of any way's success.
    #[serde(default, skip_serializing_if = "is_default")]
    pub critical_success: Option<Outcome>,
    /// It comes on top of any way's failure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub critical_failure: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Way {
    pub text: String,
    /// Any one of these will do.
    pub skills: Vec<Skill>,
    /// Everyone rolls, and not one character.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: bool,
    pub success: Outcome,
    pub failure: Outcome,
}

impl Challenge {
    /// Whether a rule set with these skills has two ways through that share none.
    pub fn gives_a_choice(&self, known: &[Skill]) -> bool {
        let open = || self.ways.iter().filter(|way| way.skills_among(known).next().is_some());
        open().any(|way| open().any(|other| way.skills_among(known).all(|skill| !other.skills.contains(&skill))))
    }

    /// What a grade adds to a way's own outcome.
    pub fn critical(&self, grade: Grade) -> Option<&Outcome> {
        match grade {
            Grade::CriticalFailure => self.critical_failure.as_ref(),
            Grade::CriticalSuccess => self.critical_success.as_ref(),
            Grade::Failure | Grade::Success => None,
        }
    }

    pub(super) fn validate(&self) -> Result {
        at_most("ways", self.ways.len(), MOST_WAYS)?;
        each("ways", &self.ways, Way::validate)?;
        let has_a_choice = self.gives_a_choice(Skill::ALL);
        require(has_a_choice, "ways", "a challenge needs two ways through with different skills")?;
        self.way_round.validate("way_round")?;
        in_range("way_round.hours", self.way_round.hours, 1..=24)?;
        self.critical_success.iter().try_for_each(|outcome| outcome.validate("critical_success"))?;
        self.critical_failure.iter().try_for_each(|outcome| outcome.validate("critical_failure"))
    }
}

impl Way {
    pub fn blank(skill: Skill) -> Self {
        let (text, group, success, failure) = Default::default();
        Self { text, skills: vec![skill], group, success, failure }
    }

    pub fn skills_among(&self, known: &[Skill]) -> impl Iterator<Item = Skill> {
        self.skills.iter().copied().filter(|skill| known.contains(skill))
    }

    fn validate(&self) -> Result {
        valid_words("text", &self.text)?;
        require(!self.skills.is_empty(), "skills", "a way needs a skill")?;
        at_most("skills", self.skills.len(), 6)?;
        self.success.validate("success")?;
        self.failure.validate("failure")
    }
}
