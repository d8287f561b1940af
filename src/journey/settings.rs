//! The GM's standing choices: rule set, pace, switches and chases.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::party::{Feature, Kind, Size};
use super::region::Weather;
use super::skill::Skill;
use super::stats::Stat;
use crate::id::{Id, ids, is_default};
use crate::units::{Distance, KM, MILE, Unit};

ids! {
    #[derive(Default)]
    Ruleset "rule set" { #[default] FiveA as "5a": "5A", Adventuring: "Adventuring" }
}

ids! {
    /// The paces of both rule sets, slowest first.
    Pace "pace" {
        Crawl: "Crawl", Slow: "Slow", Normal: "Normal", Moderate: "Moderate", Fast: "Fast", Gallop: "Gallop",
    }
}

impl Ruleset {
    pub fn paces(self) -> &'static [Pace] {
        match self {
            Self::FiveA => &[Pace::Crawl, Pace::Slow, Pace::Normal, Pace::Fast, Pace::Gallop],
            Self::Adventuring => &[Pace::Slow, Pace::Moderate, Pace::Fast],
        }
    }

    pub fn usual_unit(self) -> Unit {
        match self {
            Self::FiveA => Unit::Miles,
            Self::Adventuring => Unit::Km,
        }
    }

    pub fn usual_pace(self) -> Pace {
        self.paces()[self.paces().len() / 2]
    }

    /// Whether characters take jobs, in regions that have types and tiers. Screens ask this, not which rule set it is.
    pub fn has_activities(self) -> bool {
        self == Self::FiveA
    }

    /// What wears a creature down.
    pub fn tracks(self) -> &'static [Stat] {
        match self {
            Self::FiveA => &[Stat::Fatigue, Stat::Strife],
            Self::Adventuring => &[Stat::HealthSteps],
        }
    }

    pub fn keeps(self, stat: Stat) -> bool {
        use Stat::*;
        let adventurings_own = matches!(stat, Food | Water | Lost | Wandered | HealthSteps);
        matches!(stat, Coin | RoughAhead | Dead) || adventurings_own == (self == Self::Adventuring)
    }

    pub fn skills(self) -> Vec<Skill> {
        use Skill::*;
        match self {
            Self::FiveA => Skill::ALL.iter().copied().filter(|skill| *skill != Navigation).collect(),
            Self::Adventuring => vec![Navigation, Perception, Stealth, Survival, NavigatorsTools],
        }
    }

    /// The features that matter for a kind of traveller.
    pub fn features(self, kind: Kind) -> &'static [Feature] {
        use Feature::*;
        match (self, kind) {
            (Self::FiveA, Kind::Character) => &[ColdGear, Darkvision, Highlander],
            (Self::FiveA, Kind::Animal) => &[HotClimate, Highlander],
            (_, Kind::Cart | Kind::Wagon) => &[NeedsNoTeam],
            (Self::FiveA, _) if kind.is_vessel() => &[Crewed],
            (Self::Adventuring, Kind::Character) => &[Navigator, Compass, NavigationTools, NeverForages],
            _ => &[],
        }
    }

    /// What the party eats from.
    pub fn stores(self) -> &'static [Stat] {
        match self {
            Self::FiveA => &[Stat::Supply],
            Self::Adventuring => &[Stat::Food, Stat::Water],
        }
    }

    pub fn sizes(self) -> &'static [Size] {
        use Size::*;
        match self {
            Self::FiveA => &[Tiny, Small, Medium, Large, Huge, Gargantuan, Titanic],
            Self::Adventuring => &[Tiny, Small, Medium, Big, Large, Huge, Massive, Colossal],
        }
    }

    pub fn weathers(self) -> Vec<Weather> {
        use Weather::*;
        let belongs = |weather: &Weather| match self {
            Self::FiveA => *weather <= Windy,
            Self::Adventuring => !matches!(weather, Mist | Hot | DeadCalm | Windy),
        };
        Weather::ALL.iter().copied().filter(belongs).collect()
    }

    /// The length of one `unit`. 5A has 5 km to 3 miles, and Adventuring 1.6 km to the mile.
    pub fn one(self, unit: Unit) -> Distance {
        match (self, unit) {
            (_, Unit::Km) => KM,
            (Self::FiveA, Unit::Miles) => MILE,
            (Self::Adventuring, Unit::Miles) => KM * 8 / 5,
        }
    }
}

ids! {
    #[derive(Default)]
    Season "season" { Spring: "Spring", #[default] Summer: "Summer", Autumn: "Autumn" | "Fall", Winter: "Winter" }
}

/// Circumstances that hold until the GM changes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    pub season: Season,
    /// Weather that is pinned, and so not rolled.
    pub weather: Option<Weather>,
    pub passengers: u32,
    pub night_travel: bool,
    pub light_packs: bool,
    /// The GM says that the party has passage by sea, and needs no vessel of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub passage: bool,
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
