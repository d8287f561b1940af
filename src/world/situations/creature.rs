//! The figures that a GM needs to start a fight, and which creatures keep company.

use serde::Deserialize;

use super::{Ground, Habitat};
use crate::fault::{Result, each, in_range, valid_name, valid_text};
use crate::id::{IdSet, ids};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub name: String,
    pub plural: String,
    /// What else a GM's table may call it, each for one and for several.
    #[serde(default)]
    pub also_called: Vec<(String, String)>,
    /// Its size and type.
    pub kind: String,
    pub habitats: IdSet<Habitat>,
    pub cr: String,
    pub xp: u32,
    pub ac: u8,
    pub hp: u16,
    pub initiative: i8,
    /// In feet.
    pub speed: String,
    pub passive_perception: u8,
    /// None if it is not proficient.
    #[serde(default)]
    pub stealth: Option<i8>,
    /// None if it varies.
    #[serde(default)]
    pub attacks_per_turn: Option<u8>,
    /// One that ends in `*` does more on a hit.
    pub attacks: Vec<String>,
    /// The names of its other traits and actions.
    #[serde(default)]
    pub also_has: Vec<String>,
}

impl Creature {
    pub fn suits(&self, ground: Ground) -> bool {
        self.habitats.has(Habitat::Any) || ground.habitats().iter().any(|habitat| self.habitats.has(*habitat))
    }

    /// Whether these figures leave out something that the GM would need to run it.
    pub fn book_has_more(&self) -> bool {
        let does_more = self.attacks.iter().any(|attack| attack.ends_with('*'));
        does_more || self.attacks_per_turn.is_none() || !self.also_has.is_empty()
    }

    pub fn validate(&self) -> Result {
        let names = [("name", &self.name), ("plural", &self.plural), ("kind", &self.kind), ("cr", &self.cr)];
        names.into_iter().try_for_each(|(place, name)| valid_name(place, name))?;
        in_range("xp", self.xp, 0..=1_000_000)?;
        valid_text("speed", &self.speed)?;
        each("attacks", &self.attacks, |attack| valid_name("", attack))?;
        each("also_has", &self.also_has, |name| valid_name("", name))
    }
}

ids! {
    /// How a band's creatures come: a few of one kind, many of one kind, or many under a leader of another.
    Company "company" { Few: "Few", Pack: "Pack", Led: "Led" }
}

/// Creatures that could play the same part in a fight, from the weakest to the strongest.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub id: String,
    pub company: Company,
    pub creatures: Vec<String>,
    /// Where the library has each of them.
    #[serde(skip)]
    pub(super) places: Vec<usize>,
}

ids! {
    Difficulty "difficulty" { Low: "Low", Moderate: "Moderate", High: "High", Deadly: "Deadly" }
}

impl Difficulty {
    /// The budget that a d20 picks.
    pub fn rolled(d20: u16) -> Self {
        match d20 {
            ..=10 => Self::Low,
            11..=17 => Self::Moderate,
            _ => Self::High,
        }
    }
}

ids! {
    /// How a fight stands to the party, under a rule set with no bestiary.
    Match "match" { Beneath: "Beneath the party", Fair: "A fair fight", Beyond: "Beyond the party" }
}

impl Match {
    /// Which way a fight that is not fair leans.
    pub fn unfair(d6: u16) -> Self {
        if d6 <= 3 { Self::Beneath } else { Self::Beyond }
    }
}
