//! What a rule set declares about itself. Validation, words and screens read this, and never ask which rule set it is.

use super::{Feature, Kind, Pace, Size, Stat, Traveller};
use crate::check::{Criticals, Source};
use crate::id::ids;
use crate::units::{Distance, KM, Unit};
use crate::world::content::{Activity, TableId, Terrain};
use crate::world::{Ability, Skill, Weather};

pub struct Profile {
    pub mechanics: &'static [Mechanic],
    pub criticals: Option<Criticals>,
    /// The built-in activities on offer.
    pub activities: &'static [Activity],
    /// The built-in region types on offer.
    pub terrains: &'static [Terrain],
    /// A JSON list of the activities that this rule set defines.
    pub activity_data: &'static str,
    /// A JSON list of the region types that it defines. It may also offer another's, for their looks.
    pub region_type_data: &'static str,
    /// Slowest first.
    pub paces: &'static [Pace],
    pub usual_pace: Pace,
    pub usual_unit: Unit,
    /// Each rule text converts miles to km in its own way.
    pub mile: Distance,
    /// What the party eats from.
    pub stores: &'static [Stat],
    /// What a town asks for one Supply, one pound of food or one gallon of water, in copper. One for each store.
    pub prices: &'static [u32],
    /// What wears a creature down.
    pub tracks: &'static [Stat],
    /// The level of a track at which a forecast counts a character as worn out.
    pub worn_out: (Stat, i64),
    /// The other numbers that it keeps.
    pub other_stats: &'static [Stat],
    /// Smallest first.
    pub sizes: &'static [Size],
    pub skills: &'static [Skill],
    /// The skills that a hex can be searched with.
    pub search_skills: &'static [Skill],
    pub weathers: &'static [Weather],
    /// The tables that it rolls on, besides a region type's own.
    pub tables: &'static [TableId],
    /// The features that matter for a kind of traveller.
    pub features: fn(Kind) -> &'static [Feature],
    /// In the order of the editor.
    pub traveller_fields: &'static [TravellerField],
    pub switches: &'static [Switch],
    /// Whether the watches are on until the GM switches them.
    pub keeps_watches: bool,
    pub mounts: &'static [Mount],
    pub wording: Wording,
    /// A plan to try it with.
    pub sample: &'static str,
}

impl Profile {
    pub fn has(&self, mechanic: Mechanic) -> bool {
        self.mechanics.contains(&mechanic)
    }

    pub fn keeps(&self, stat: Stat) -> bool {
        [self.stores, self.tracks, self.other_stats].iter().any(|stats| stats.contains(&stat))
    }

    /// The length of one `unit`.
    pub fn one(&self, unit: Unit) -> Distance {
        match unit {
            Unit::Km => KM,
            Unit::Miles => self.mile,
        }
    }
}

/// A part of play that some rule sets have. Each brings its own controls to the screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanic {
    /// Bonuses are derived from ability scores, level and proficiency.
    AbilityScores,
    /// Each character takes an activity for the day.
    Activities,
    /// A day has breaks and a night, which the party can travel through.
    Breaks,
    Chases,
    /// Everyone forages after the day's march.
    EveningForaging,
    ForcedMarch,
    /// The party can stray from its route without knowing it.
    GettingLost,
    /// The GM can say that the weather hinders a check.
    InclementWeather,
    /// One roll each stands for several days.
    LongPeriods,
    /// The GM can hold a pace against its limits, and the party can travel by night or with light packs.
    PaceOrders,
    /// A region's type and tier have rules. Without this, the type is only a look.
    RegionTypes,
    /// Roads and known routes matter.
    Roads,
    Seasons,
    /// One table gives the weather everywhere, and each kind has effects that the GM can edit.
    WeatherEffects,
}

/// A field of the traveller's editor that depends on the rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TravellerField {
    /// Fills in an animal from [`Profile::mounts`].
    Breed,
    Speed,
    SupplyCarried,
    Appetite,
    Level,
    Background,
    Health,
    CruisingSpeed,
    Capacity,
    Load,
}

impl TravellerField {
    pub fn applies_to(self, kind: Kind) -> bool {
        match self {
            Self::Breed => kind == Kind::Animal,
            Self::Speed => !kind.is_vessel(),
            Self::Appetite | Self::Health => kind.is_creature(),
            Self::Level | Self::Background => kind == Kind::Character,
            Self::CruisingSpeed | Self::Capacity => kind != Kind::Character,
            Self::SupplyCarried | Self::Load => true,
        }
    }
}

/// A ruling in [`super::Options`] that the GM may switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Whether there are encounters.
    Encounters,
    /// Whether there are encounters, and whether the table of complications stands in for the rule set's own.
    EncounterSource,
    Pathfinding,
    Weather,
    Expertise,
    Scout,
    TerrainLength,
    CombatRows,
    Sight,
    Watches,
}

/// A common mount or pack animal.
#[derive(Debug, PartialEq, Eq)]
pub struct Mount {
    pub name: &'static str,
    pub speed: u16,
    pub size: Size,
    pub strength: i16,
    pub hot_climate: bool,
}

impl Mount {
    pub fn describe(&self, animal: &mut Traveller) {
        (animal.speed, animal.size) = (self.speed, self.size);
        animal.abilities.set(Ability::Str, Some(self.strength));
        animal.features.set(Feature::HotClimate, self.hot_climate);
    }
}

/// A rule set's own terms, and the phrases that state its rules.
pub struct Wording {
    /// What it calls the number to beat.
    pub target: &'static str,
    /// JSON: for the id of each activity and save, what somebody did at each grade, worst first. Each phrase is in the
    /// past tense, and can follow one name or several.
    pub deeds: &'static str,
    pub pace_effects: fn(Pace) -> &'static str,
    /// Whose ruling a modifier is.
    pub mark_of: fn(Source) -> Option<Mark>,
    /// The label of the field that stocks a new party.
    pub stores: &'static str,
    /// What the GM can do to make a day's travel longer.
    pub longer_day: &'static str,
    /// What becomes of a vehicle that has no team, if anything does.
    pub without_a_team: Option<&'static str>,
    /// The reference's page about distance.
    pub distance_topic: &'static str,
    /// What a forecast counts as being worn out.
    pub worn_out: &'static str,
    /// What a forecast counts as a death.
    pub death: &'static str,
    /// What a party does when it is played automatically.
    pub habits: &'static str,
}

ids! {
    /// Where a ruling comes from, when it is not simply the rule text.
    Mark "mark" { Repair: "repair", Srd: "SRD", House: "house" }
}
