//! The built-in situations and creatures.

use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use super::{Band, Creature, Ground, Mark, Outcome, Situation, valid_words};
use crate::fault::{Result, each, require, valid_name};
use crate::id::{Id, IdSet};
use crate::json;
use crate::world::content::{Boon, Subtext};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Library {
    pub situations: Vec<Arc<Situation>>,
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
    /// For each ground, its situations. A forecast chooses among them thousands of times.
    #[serde(skip)]
    by_ground: Vec<Vec<(Mark, Arc<Situation>)>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedBoon {
    pub kind: Boon,
    pub name: String,
    /// With none, it can be found anywhere.
    #[serde(default)]
    pub grounds: IdSet<Ground>,
    pub effect: Outcome,
}

/// Hearsay for a journey with no map.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rumour {
    pub text: String,
    /// For the GM alone, as is `behind_it`.
    pub is_true: bool,
    pub behind_it: String,
}

impl Library {
    pub fn built_in() -> &'static Self {
        static LIBRARY: OnceLock<Library> = OnceLock::new();
        LIBRARY.get_or_init(|| {
            Self::read(include_str!("data/situations.json"), include_str!("data/creatures.json"))
                .expect("a test reads the built-in situations")
        })
    }

    fn read(situations: &str, creatures: &str) -> Result<Self> {
        let mut library = Self { creatures: json::read(creatures)?, ..json::read(situations)? };
        for band in &mut library.bands {
            band.places = band.creatures.iter().filter_map(|name| place_of(&library.creatures, name)).collect();
        }
        let of_ground = |ground: &Ground| {
            let here = library.situations.iter().filter(|situation| situation.grounds.has(*ground));
            here.map(|situation| (situation.mark(), situation.clone())).collect()
        };
        Ok(Self { by_ground: Ground::ALL.iter().map(of_ground).collect(), ..library })
    }

    pub fn on(&self, ground: Ground) -> &[(Mark, Arc<Situation>)] {
        &self.by_ground[ground.index()]
    }

    pub fn situation(&self, id: &str) -> Option<&Arc<Situation>> {
        self.situations.iter().find(|situation| situation.id == id)
    }

    pub fn band(&self, id: &str) -> Option<&Band> {
        self.bands.iter().find(|band| band.id == id)
    }

    pub fn creature(&self, name: &str) -> Option<&Creature> {
        place_of(&self.creatures, name).map(|place| &self.creatures[place])
    }

    pub fn members<'a>(&'a self, band: &'a Band) -> impl Iterator<Item = &'a Creature> + Clone {
        band.places.iter().map(|place| &self.creatures[*place])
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

fn place_of(creatures: &[Creature], name: &str) -> Option<usize> {
    creatures.binary_search_by(|creature| creature.name.as_str().cmp(name)).ok()
}

impl NamedBoon {
    pub fn in_words(&self) -> String {
        format!("{}. {}", self.name, self.effect.text)
    }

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
