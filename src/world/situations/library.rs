//! The built-in situations and creatures, and how each program comes by them.
//!
//! They are too large for the first download. The page fetches them and calls [`Library::install`] before it plays a
//! day, and the worker installs [`Library::embedded`]. A native program need do nothing.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Band, Creature, Ground, Outcome, Situation, valid_words};
use crate::fault::{Result, each, require, valid_name};
use crate::id::{IdSet, is_default};
use crate::json;
use crate::world::content::{Boon, Subtext};

static INSTALLED: OnceLock<Library> = OnceLock::new();

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Library {
    pub situations: Vec<Situation>,
    pub bands: Vec<Band>,
    /// Hidden agendas that fit any meeting.
    pub agendas: Vec<(Subtext, String)>,
    /// How a meeting touches the party, each under its row of the involvement table.
    pub ties: Vec<(String, String)>,
    pub boons: Vec<NamedBoon>,
    pub rumours: Vec<Rumour>,
    /// In order of name. They have a file of their own.
    #[serde(skip)]
    pub creatures: Vec<Creature>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedBoon {
    pub kind: Boon,
    pub name: String,
    /// With none, it can be found anywhere.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grounds: IdSet<Ground>,
    pub effect: Outcome,
}

/// Hearsay for a journey with no map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rumour {
    pub text: String,
    /// For the GM alone, as is `behind_it`.
    pub is_true: bool,
    pub behind_it: String,
}

impl Library {
    /// From the text of `situations.json` and of `creatures.json`.
    pub fn read(situations: &str, creatures: &str) -> Result<Self> {
        Ok(Self { creatures: json::read(creatures)?, ..json::read(situations)? })
    }

    /// A program holds the two files only if it calls this, so the page must not.
    pub fn embedded() -> Self {
        Self::read(include_str!("../../../public/situations.json"), include_str!("../../../public/creatures.json"))
            .expect("a test reads the built-in situations")
    }

    /// The first to be installed stays.
    pub fn install(self) -> &'static Self {
        INSTALLED.get_or_init(|| self)
    }

    /// None only in a browser, until it has been installed.
    pub fn installed() -> Option<&'static Self> {
        #[cfg(not(target_arch = "wasm32"))]
        INSTALLED.get_or_init(Self::embedded);
        INSTALLED.get()
    }

    pub fn situation(&self, id: &str) -> Option<&Situation> {
        self.situations.iter().find(|situation| situation.id == id)
    }

    pub fn band(&self, id: &str) -> Option<&Band> {
        self.bands.iter().find(|band| band.id == id)
    }

    pub fn creature(&self, name: &str) -> Option<&Creature> {
        let found = self.creatures.binary_search_by(|creature| creature.name.as_str().cmp(name));
        found.ok().map(|index| &self.creatures[index])
    }

    pub fn validate(&self) -> Result {
        let is_sorted = self.creatures.is_sorted_by(|one, next| one.name < next.name);
        require(is_sorted, "creatures", "they must be in order of name, each once")?;
        each("creatures", &self.creatures, Creature::validate)?;
        each("bands", &self.bands, |band| {
            each("creatures", &band.creatures, |name| {
                require(self.creature(name).is_some(), "", format_args!("there is no creature \"{name}\""))
            })
        })?;
        each("situations", &self.situations, |situation| {
            situation.validate()?;
            let sharers = self.situations.iter().filter(|other| other.id == situation.id);
            require(sharers.count() == 1, "id", "two situations have this id")?;
            each("parts.fight.bands", situation.fight().map_or(&[], |fight| &fight.bands), |id| {
                require(self.band(id).is_some(), "", format_args!("there is no band \"{id}\""))
            })
        })?;
        each("agendas", &self.agendas, |(_, agenda)| valid_words("", agenda))?;
        each("ties", &self.ties, |(_, tie)| valid_words("", tie))?;
        each("boons", &self.boons, NamedBoon::validate)?;
        each("rumours", &self.rumours, Rumour::validate)
    }
}

impl NamedBoon {
    pub fn validate(&self) -> Result {
        valid_name("name", &self.name)?;
        require(self.effect.boon.is_none(), "effect.boon", "a boon cannot give another")?;
        self.effect.validate("effect")
    }
}

impl Rumour {
    pub fn validate(&self) -> Result {
        valid_words("text", &self.text)?;
        valid_words("behind_it", &self.behind_it)
    }
}
