//! The GM's standing choices: rule set, pace, switches and chases.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stats::Stat;
use super::{Means, Temperature};
use crate::id::{ids, is_default};
use crate::units::{HOUR, MINUTE, Seconds};
use crate::world::Weather;
pub use crate::world::calendar::Season;

ids! {
    #[derive(Default)]
    Ruleset "rule set" { #[default] FiveA as "5a": "5A", Adventuring: "Adventuring", FiveE as "5e": "5E" }
}

ids! {
    /// The paces of every rule set, slowest first.
    Pace "pace" {
        Crawl: "Crawl", Slow: "Slow", Normal: "Normal", Moderate: "Moderate", Fast: "Fast", Gallop: "Gallop",
    }
}

/// Circumstances that hold until the GM changes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    /// Where no calendar gives one.
    pub season: Season,
    /// Weather that is pinned, and so not rolled.
    pub weather: Option<Weather>,
    pub passengers: u32,
    pub night_travel: bool,
    pub light_packs: bool,
    /// The GM says that the party has passage by sea, and needs no vessel of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub passage: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub temperature: Temperature,
    #[serde(skip_serializing_if = "is_default")]
    pub means: Means,
}

ids! {
    #[derive(Default)]
    ExpertiseSwitch "expertise switch" { #[default] Uncapped: "Uncapped", Capped: "Capped at +4" }
}

ids! {
    #[derive(Default)]
    WeatherSwitch "weather switch" { #[default] EachDawn: "Each dawn" | "Daily", OncePerRegion: "Once per region" }
}

ids! {
    #[derive(Default)]
    PathfindingSwitch "pathfinding switch" { #[default] AsPrinted: "As printed", Gentle: "Gentle" }
}

ids! {
    #[derive(Default)]
    ScoutSwitch "scout switch" { #[default] OncePerRegion: "Once per region", NoLimit: "No limit" | "Unlimited" }
}

ids! {
    #[derive(Default)]
    EncounterSwitch "encounters switch" {
        #[default] Standard: "The rule set's own" | "Region",
        Complications: "Adventuring's complication table" | "Adventuring", None: "None",
    }
}

ids! {
    #[derive(Default)]
    TerrainLengthSwitch "terrain length switch" { #[default] Miles: "1d10 miles", Km: "1d10 km" }
}

ids! {
    #[derive(Default)]
    CombatRowsSwitch "combat rows switch" { #[default] AsPrinted: "As printed", Swapped: "Swapped" }
}

ids! {
    #[derive(Default)]
    SightSwitch "sight switch" {
        OwnHex: "Its own hex only", #[default] NextHex: "The hexes next to it", TwoHexes: "Two hexes",
    }
}

/// The rulings that a GM may switch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub expertise: ExpertiseSwitch,
    pub weather: WeatherSwitch,
    pub pathfinding: PathfindingSwitch,
    pub scout: ScoutSwitch,
    pub encounters: EncounterSwitch,
    pub terrain_length: TerrainLengthSwitch,
    pub combat_rows: CombatRowsSwitch,
    #[serde(skip_serializing_if = "is_default")]
    pub sight: SightSwitch,
    /// How long it takes to search a hex, where that is not two hours.
    #[serde(skip_serializing_if = "is_default")]
    pub search_minutes: Option<u16>,
    /// Whether each night has a roll for an encounter. Without a word from the GM, the rule set says.
    #[serde(skip_serializing_if = "is_default")]
    pub watches: Option<bool>,
    /// Whether Play offers words to read aloud. It does unless the GM says not.
    #[serde(skip_serializing_if = "is_default")]
    pub read_aloud: Option<bool>,
    /// Whether the players' screen has DCs and odds.
    #[serde(skip_serializing_if = "is_default")]
    pub players_see_odds: bool,
    /// The players call out totals, and not natural dice.
    #[serde(skip_serializing_if = "is_default")]
    pub totals: bool,
}

impl Options {
    /// How many hexes off the party can see.
    pub fn sight(&self) -> u8 {
        match self.sight {
            SightSwitch::OwnHex => 0,
            SightSwitch::NextHex => 1,
            SightSwitch::TwoHexes => 2,
        }
    }

    pub fn search_time(&self) -> Seconds {
        self.search_minutes.map_or(2 * HOUR, |minutes| Seconds::from(minutes) * MINUTE)
    }
}

ids! {
    Side "side of a chase" { Pursuer: "Pursuer", Quarry: "Quarry" }
}

/// The other side of a chase. The chase is on while its gap is above 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub name: String,
    pub pace: Pace,
    /// A pursuer's passive Survival, or the Survival bonus of a quarry that hides its trail.
    #[serde(default, skip_serializing_if = "is_default")]
    pub survival: Option<i16>,
}

impl Side {
    pub fn gap(self) -> Stat {
        match self {
            Self::Pursuer => Stat::PursuerGap,
            Self::Quarry => Stat::QuarryGap,
        }
    }
}
