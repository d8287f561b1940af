//! Named places that the route passes through, and their weather.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::content::{RegionTypeId, Terrain};
use crate::id::{IdSet, ids, is_default};

/// A place in the list of regions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct RegionId(pub u16);

impl RegionId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

ids! {
    /// The weather of every rule set.
    #[derive(Default)]
    Weather "weather" {
        #[default] Clear: "Clear", Overcast: "Overcast", Mist: "Mist" | "Foggy" | "Smog" | "Smoke", Rain: "Rain", Snow: "Snow",
        Hot: "Hot", DeadCalm: "Dead calm", Windy: "Windy",
        Lightning: "Lightning", Hail: "Hail", Fog: "Fog", Wind: "Wind", Storm: "Storm",
        AetherStorm: "Aether Storm", DarkStorm: "Aether Storm (Dark)", LightStorm: "Aether Storm (Light)",
        MagicStorm: "Aether Storm (Magic)", SoulStorm: "Aether Storm (Soul)", SpaceStorm: "Aether Storm (Space)",
        TimeStorm: "Aether Storm (Time)",
    }
}

impl Weather {
    /// What a region type's own table can give.
    pub const BY_REGION_TYPE: &[Self] = {
        use Weather::*;
        &[Clear, Overcast, Mist, Rain, Snow, Hot, DeadCalm, Windy]
    };

    /// What the one table for all regions can give, with its Aether Storms.
    pub const EVERYWHERE: &[Self] = {
        use Weather::*;
        &[
            Clear,
            Overcast,
            Rain,
            Snow,
            Lightning,
            Hail,
            Fog,
            Wind,
            Storm,
            AetherStorm,
            DarkStorm,
            LightStorm,
            MagicStorm,
            SoulStorm,
            SpaceStorm,
            TimeStorm,
        ]
    };
}

ids! {
    /// How high the way runs through a region with High Altitude.
    #[derive(Default)]
    Altitude "altitude" {
        Low: "Below 10,000 ft", #[default] High: "10,000 to 20,000 ft", Extreme: "Above 20,000 ft",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Region {
    pub name: String,
    /// In Adventuring this only picks the colour and the glyph.
    #[serde(rename = "type")]
    pub kind: RegionTypeId,
    pub tier: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub hostile: bool,
    /// Winter adds nothing to the weather roll here.
    #[serde(skip_serializing_if = "is_default")]
    pub warm: bool,
    /// The party does not share the local religion.
    #[serde(skip_serializing_if = "is_default")]
    pub foreign_religion: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub altitude: Altitude,
    #[serde(skip_serializing_if = "is_default")]
    pub banned_weather: IdSet<Weather>,
    /// The navigator's map does not cover it, in Adventuring.
    #[serde(skip_serializing_if = "is_default")]
    pub unmapped: bool,
    /// The number to beat when searching a hex, where it is not the rule set's own.
    #[serde(skip_serializing_if = "is_default")]
    pub search_dc: Option<u8>,
    /// The lowest face of the dawn's d20 that brings an encounter, where it is not its type's.
    #[serde(skip_serializing_if = "is_default")]
    pub encounter_from: Option<u8>,
    /// The lowest face of the night's d20 that brings an encounter, where it is not 18.
    #[serde(skip_serializing_if = "is_default")]
    pub night_encounter_from: Option<u8>,
    /// The GM's own words about the land, to read aloud: one passage to a line.
    #[serde(skip_serializing_if = "is_default")]
    pub read_aloud: String,
}

impl Region {
    pub const USUAL_NIGHT_ENCOUNTER_FROM: u8 = 18;
}

impl Default for Region {
    fn default() -> Self {
        Self {
            name: String::new(),
            kind: Terrain::RollingGrasslands.into(),
            tier: 1,
            hostile: false,
            warm: false,
            foreign_religion: false,
            altitude: Altitude::High,
            banned_weather: IdSet::default(),
            unmapped: false,
            search_dc: None,
            encounter_from: None,
            night_encounter_from: None,
            read_aloud: String::new(),
        }
    }
}
