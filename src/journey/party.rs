//! The travellers: characters, their animals and their vehicles.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Gift;
use crate::id::{IdMap, IdSet, ids, is_default};
use crate::world::content::ActivityId;
use crate::world::{Ability, Skill};

/// A place in the party list. Someone who leaves keeps theirs, so history can still name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct TravellerId(pub u8);

impl TravellerId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

ids! {
    #[derive(Default)]
    Kind "kind of traveller" {
        #[default] Character: "Character", Animal: "Animal" | "Mount", Cart: "Cart", Wagon: "Wagon",
        Rowboat: "Rowboat", Canoe: "Canoe", Galley: "Galley", Warship: "Warship", SailingShip: "Sailing ship",
    }
}

impl Kind {
    pub fn is_creature(self) -> bool {
        matches!(self, Self::Character | Self::Animal)
    }

    pub fn is_vessel(self) -> bool {
        matches!(self, Self::Rowboat | Self::Canoe) || self.has_a_crew()
    }

    fn has_a_crew(self) -> bool {
        matches!(self, Self::Galley | Self::Warship | Self::SailingShip)
    }
}

ids! {
    /// The sizes of every rule set, smallest first.
    #[derive(Default)]
    Size "size" {
        Tiny: "Tiny", Small: "Small", #[default] Medium: "Medium", Big: "Big", Large: "Large", Huge: "Huge",
        Gargantuan: "Gargantuan", Massive: "Massive", Titanic: "Titanic" | "Titan", Colossal: "Colossal",
    }
}

impl Size {
    /// This size, or the next larger one that a rule set has.
    pub fn nearest_in(self, ruleset: super::Ruleset) -> Self {
        let sizes = ruleset.profile().sizes;
        sizes.iter().copied().find(|size| *size >= self).unwrap_or(sizes[sizes.len() - 1])
    }
}

ids! {
    /// Yes-or-no facts about a traveller.
    Feature "feature" {
        ColdGear: "Cold-weather gear", Darkvision: "Darkvision", HotClimate: "Suited to heat",
        Highlander: "Native to high altitude", Crewed: "Has a crew",
        Navigator: "Navigator", Compass: "Compass", NavigationTools: "Full navigation tools",
        NeverForages: "Does not forage", Away: "Left the party",
        NeedsNoTeam: "Needs no team", Deleted: "Deleted",
        ResistsCold: "Resists cold", ResistsFire: "Resists fire", Armoured: "Medium or heavy armour",
        Grazes: "Grazes", Flies: "Flies",
    }
}

/// An activity that a character has taken on. It carries over from day to day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChosenActivity {
    pub activity: ActivityId,
    /// Without one, the skill with the best odds each day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
}

impl ChosenActivity {
    pub fn new(activity: impl Into<ActivityId>) -> Self {
        Self { activity: activity.into(), skill: None }
    }
}

/// What the GM has written down about a traveller. What play changes is in [`Stats`](super::Stats).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Traveller {
    pub name: String,
    pub kind: Kind,
    pub size: Size,
    pub level: u8,
    /// Walking Speed in feet. For a cart or a wagon, its team's.
    pub speed: u16,
    /// Maximum Health when rested and fed, in Adventuring.
    pub health: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub abilities: IdMap<Ability, i16>,
    #[serde(skip_serializing_if = "is_default")]
    pub proficient: IdSet<Skill>,
    /// Whole check bonuses, which replace the derived ones.
    #[serde(skip_serializing_if = "is_default")]
    pub bonuses: IdMap<Skill, i16>,
    /// Expertise dice of their own.
    #[serde(skip_serializing_if = "is_default")]
    pub expertise: IdMap<Skill, i16>,
    #[serde(skip_serializing_if = "is_default")]
    pub background: String,
    #[serde(skip_serializing_if = "is_default")]
    pub features: IdSet<Feature>,
    #[serde(skip_serializing_if = "is_default")]
    pub gifts: Vec<Gift>,
    /// One activity, or two when multitasking.
    #[serde(rename = "tasks", skip_serializing_if = "is_default")]
    pub activities: Vec<ChosenActivity>,
    #[serde(skip_serializing_if = "is_default")]
    pub rides: Option<TravellerId>,
    /// Supply eaten in a night, where it is not the size's.
    #[serde(skip_serializing_if = "is_default")]
    pub appetite: Option<u16>,
    /// The Supply that they can carry, where it is not the usual for their kind.
    #[serde(skip_serializing_if = "is_default")]
    pub holds: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub map_bonus: i16,
    /// A mount's or vehicle's moderate pace in tenths of a km an hour, in Adventuring.
    #[serde(skip_serializing_if = "is_default")]
    pub cruising_speed: Option<u16>,
    /// Pounds that a mount or vehicle can carry, where that is not the usual.
    #[serde(skip_serializing_if = "is_default")]
    pub capacity: Option<u32>,
    /// Pounds of a rider with their gear, or of a carrier's cargo.
    #[serde(skip_serializing_if = "is_default")]
    pub load: u32,
    /// A vessel's speed in tenths of a mile an hour, where it is not the usual for its kind.
    #[serde(skip_serializing_if = "is_default")]
    pub vessel_speed: Option<u16>,
    /// Pounds that a drawn vehicle weighs empty, where it is not the usual for its kind.
    #[serde(skip_serializing_if = "is_default")]
    pub own_weight: Option<u32>,
    /// Their character sheet as it was last imported. Whatever differs from it was entered by hand.
    #[serde(skip_serializing_if = "is_default")]
    pub imported: Option<Arc<Traveller>>,
}

impl Default for Traveller {
    fn default() -> Self {
        Self {
            name: String::new(),
            kind: Kind::Character,
            size: Size::Medium,
            level: 1,
            speed: 30,
            health: 100,
            abilities: IdMap::default(),
            proficient: IdSet::default(),
            bonuses: IdMap::default(),
            expertise: IdMap::default(),
            background: String::new(),
            features: IdSet::default(),
            gifts: Vec::new(),
            activities: Vec::new(),
            rides: None,
            appetite: None,
            holds: None,
            map_bonus: 0,
            cruising_speed: None,
            capacity: None,
            load: 0,
            vessel_speed: None,
            own_weight: None,
            imported: None,
        }
    }
}

impl Traveller {
    pub fn new(name: &str, kind: Kind) -> Self {
        let mut traveller = Self { name: name.into(), kind, ..Self::default() };
        traveller.features.set(Feature::Crewed, kind.has_a_crew());
        traveller
    }

    /// A traveller with the Speed that most of their kind have.
    pub fn newcomer(name: &str, kind: Kind) -> Self {
        let usual = Self::new(name, kind);
        if kind == Kind::Character { usual } else { Self { speed: 40, ..usual } }
    }

    /// Their tasks, with the one in `slot` replaced or removed.
    pub fn activities_with(&self, slot: usize, chosen: Option<ChosenActivity>) -> Vec<ChosenActivity> {
        let (before, after) = (self.activities.iter().take(slot), self.activities.iter().skip(slot + 1));
        let mut activities: Vec<_> = before.copied().chain(chosen).chain(after.copied()).collect();
        activities.dedup_by_key(|chosen| chosen.activity);
        activities
    }

    /// The bonus from ability and proficiency, which a given bonus replaces.
    pub fn derived_bonus(&self, skill: Skill) -> i16 {
        self.modifier(skill.usual_ability()) + if self.proficient.has(skill) { self.proficiency() } else { 0 }
    }

    /// Whether their bonus is a guess, since neither it nor its ability's score has been entered.
    pub fn lacks_bonus(&self, skill: Skill) -> bool {
        self.bonuses.get(skill).is_none() && self.abilities.get(skill.usual_ability()).is_none()
    }

    pub fn is_only_a_name(&self) -> bool {
        self.bonuses == IdMap::default() && self.abilities == IdMap::default() && self.proficient.is_empty()
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }

    pub fn has_a_gift_called(&self, name: &str) -> bool {
        self.gifts.iter().any(|gift| gift.title() == name)
    }

    pub fn is_character(&self) -> bool {
        self.kind == Kind::Character
    }

    pub fn score(&self, ability: Ability) -> i16 {
        self.abilities.get(ability).copied().unwrap_or(10)
    }

    pub fn modifier(&self, ability: Ability) -> i16 {
        (self.score(ability) - 10).div_euclid(2)
    }

    pub fn proficiency(&self) -> i16 {
        2 + (i16::from(self.level) - 1) / 4
    }

    /// A tool is an option only for someone proficient in it or given a bonus for it.
    pub fn can_use(&self, skill: Skill) -> bool {
        !skill.is_tool() || self.proficient.has(skill) || self.bonuses.get(skill).is_some()
    }
}
