//! Changing the house rules a piece at a time.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Rulebook, built_in_tables};
use crate::fault::{Result, require};
use crate::journey::{Ruleset, Setup};
use crate::world::Skill;
use crate::world::content::{
    ActivityId, ActivityRules, ContentId, HouseRules, RegionType, RegionTypeId, TableId, Tables, Written,
};

/// Names a [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    RegionType(RegionTypeId),
    Activity(ActivityId),
    Tables,
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RegionType(id) => write!(out, "region-type-{id}"),
            Self::Activity(id) => write!(out, "activity-{id}"),
            Self::Tables => out.write_str("tables"),
        }
    }
}

impl Subject {
    pub fn parse(text: &str) -> Option<Self> {
        match (text.strip_prefix("region-type-"), text.strip_prefix("activity-")) {
            (Some(id), _) => id.parse().ok().map(Self::RegionType),
            (_, Some(id)) => id.parse().ok().map(Self::Activity),
            _ => (text == "tables").then_some(Self::Tables),
        }
    }
}

/// What the GM edits at one sitting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    RegionType(RegionType),
    Activity(ActivityRules),
    Tables(Tables),
}

impl Piece {
    /// The piece as it stands in a journey, retired or not.
    pub fn in_force(setup: &Setup, subject: Subject) -> Option<Self> {
        let (rulebook, house) = (Rulebook::of(setup), &setup.house_rules);
        match subject {
            Subject::RegionType(id) => {
                house.knows_region_type(id).then(|| Self::RegionType(rulebook.region_type(id).clone()))
            }
            Subject::Activity(id) => house.knows_activity(id).then(|| Self::Activity(rulebook.activity(id).clone())),
            Subject::Tables => Some(Self::Tables(Tables { weather_effects: Vec::new(), ..rulebook.tables().clone() })),
        }
    }

    /// The built-in piece that this one stands for, if it is not the GM's own.
    pub fn original(&self, ruleset: Ruleset) -> Option<Self> {
        match self.subject() {
            Subject::RegionType(ContentId::BuiltIn(id)) => {
                Some(Self::RegionType(ruleset.built_in().region_type(id).clone()))
            }
            Subject::Activity(ContentId::BuiltIn(id)) => Some(Self::Activity(ruleset.built_in().activity(id).clone())),
            Subject::Tables => Some(Self::Tables(built_in_tables().clone())),
            Subject::RegionType(_) | Subject::Activity(_) => None,
        }
    }

    /// An activity that does nothing yet, for [`Self::add_to`].
    pub fn blank_activity() -> Self {
        let (name, about, outcomes) = Default::default();
        let approaches = vec![Skill::Survival.into()];
        Self::Activity(ActivityRules { id: ContentId::Custom(0), name, about, approaches, outcomes, retired: false })
    }

    /// A copy to make the GM's own, for [`Self::add_to`].
    pub fn copied(mut self) -> Self {
        if let Self::RegionType(kind) = &mut self {
            kind.looks_like = Some(kind.look());
        }
        self.label().into_iter().for_each(|(name, _)| *name += " (copy)");
        self.set_retired(false);
        self.numbered(0)
    }

    fn numbered(self, number: u32) -> Self {
        match self {
            Self::RegionType(kind) => Self::RegionType(RegionType { id: ContentId::Custom(number), ..kind }),
            Self::Activity(rules) => Self::Activity(ActivityRules { id: ContentId::Custom(number), ..rules }),
            tables => tables,
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::RegionType(kind) => Subject::RegionType(kind.id),
            Self::Activity(rules) => Subject::Activity(rules.id),
            Self::Tables(_) => Subject::Tables,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::RegionType(RegionType { name, .. }) | Self::Activity(ActivityRules { name, .. }) => name,
            Self::Tables(_) => "Roll tables",
        }
    }

    /// Its name and its description.
    pub fn label(&mut self) -> Option<(&mut String, &mut String)> {
        match self {
            Self::RegionType(RegionType { name, about, .. }) | Self::Activity(ActivityRules { name, about, .. }) => {
                Some((name, about))
            }
            Self::Tables(_) => None,
        }
    }

    /// Deleting only takes a piece off the lists, so that whatever uses it goes on working.
    pub fn set_retired(&mut self, is_retired: bool) {
        if let Self::RegionType(RegionType { retired, .. }) | Self::Activity(ActivityRules { retired, .. }) = self {
            *retired = is_retired;
        }
    }

    pub fn table(&mut self, id: TableId) -> Option<&mut dyn Written> {
        Some(match (self, id) {
            (Self::RegionType(kind), TableId::RegionWeather) => &mut kind.weather,
            (Self::RegionType(kind), TableId::EncounterKinds) => &mut kind.encounter_kinds,
            (Self::RegionType(kind), TableId::Prompts) => &mut kind.prompts,
            (Self::Tables(tables), TableId::ShortStress) => &mut tables.short_stress,
            (Self::Tables(tables), TableId::LongStress) => &mut tables.long_stress,
            (Self::Tables(tables), TableId::Subtext) => &mut tables.subtext,
            (Self::Tables(tables), TableId::Involvement) => &mut tables.involvement,
            (Self::Tables(tables), TableId::Boons) => &mut tables.boons,
            (Self::Tables(tables), TableId::Weather) => &mut tables.weather,
            (Self::Tables(tables), TableId::AetherStorms) => &mut tables.aether_storms,
            (Self::Tables(tables), TableId::Complications) => &mut tables.complications,
            (Self::Tables(tables), TableId::Terrain) => &mut tables.terrain,
            (Self::Tables(tables), TableId::Obstacles) => &mut tables.obstacles,
            _ => return None,
        })
    }

    pub fn validate(&self) -> Result {
        match self {
            Self::RegionType(kind) => kind.validate(),
            Self::Activity(rules) => rules.validate(),
            Self::Tables(tables) => tables.validate(),
        }
    }

    /// Two pieces of one name could not be told apart in a list. `is_new` says that it replaces nothing.
    pub fn has_its_own_name(&self, setup: &Setup, is_new: bool) -> Result {
        let rulebook = Rulebook::of(setup);
        let others: Vec<_> = match self {
            Self::RegionType(_) => {
                rulebook.region_types().map(|kind| (Subject::RegionType(kind.id), &kind.name)).collect()
            }
            Self::Activity(_) => {
                rulebook.activities().map(|rules| (Subject::Activity(rules.id), &rules.name)).collect()
            }
            Self::Tables(_) => Vec::new(),
        };
        let is_taken = others.iter().any(|(other, name)| (is_new || *other != self.subject()) && *name == self.name());
        require(!is_taken, "", format_args!("another is already called \"{}\"", self.name()))
    }

    /// Adds it under a number that nothing has had.
    pub fn add_to(self, house: &mut HouseRules) -> Subject {
        let is_used = |number: &u32| {
            house.knows_region_type(ContentId::Custom(*number)) || house.knows_activity(ContentId::Custom(*number))
        };
        let piece = self.numbered((1..).find(|number| !is_used(number)).unwrap_or(0));
        let subject = piece.subject();
        piece.put_in(house, true);
        subject
    }

    /// The GM never sees an effect's number, so it is no difference between two pieces.
    fn without_effect_numbers(mut self) -> Self {
        if let Self::Activity(rules) = &mut self {
            rules.outcomes.iter_mut().flatten().for_each(|effect| effect.number = None);
        }
        self
    }

    /// Replaces the piece of the same id. One that is the built-in again leaves the house rules.
    pub fn store_in(self, house: &mut HouseRules, ruleset: Ruleset) {
        let original = self.original(ruleset).map(Self::without_effect_numbers);
        let is_own = original != Some(self.clone().without_effect_numbers());
        self.put_in(house, is_own);
    }

    fn put_in(self, house: &mut HouseRules, is_own: bool) {
        match self {
            Self::RegionType(kind) => {
                let place = house.region_types.iter().position(|old| old.id == kind.id);
                replace(&mut house.region_types, place, is_own.then_some(kind));
            }
            Self::Activity(rules) => {
                let place = house.activities.iter().position(|old| old.id == rules.id);
                replace(&mut house.activities, place, is_own.then_some(rules));
            }
            Self::Tables(tables) => {
                // What the weather does is edited elsewhere.
                let weather_effects = house.tables.take().map(|old| old.weather_effects).unwrap_or_default();
                house.tables = (is_own || !weather_effects.is_empty()).then_some(Tables { weather_effects, ..tables });
            }
        }
    }
}

fn replace<T>(list: &mut Vec<T>, place: Option<usize>, item: Option<T>) {
    match (place, item) {
        (Some(place), Some(item)) => list[place] = item,
        (Some(place), None) => drop(list.remove(place)),
        (None, item) => list.extend(item),
    }
}
