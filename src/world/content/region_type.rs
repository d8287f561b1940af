//! A type of region: its weather, its activity modifiers, its traits and its encounters.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ActivityId, Going, RegionTypeId};
use crate::fault::{Result, at_most, each, in_range, valid_name, valid_text};
use crate::id::{IdSet, ids, is_default};
use crate::roll_table::RollTable;
use crate::world::Weather;

ids! {
    /// The built-in region types of every rule set.
    Terrain "region type" {
        BlastedBadlands: "Blasted Badlands", CountryShire: "Country Shire", Feywood: "Feywood",
        FieryHellscape: "Fiery Hellscape", FlowingRiver: "Flowing River", FrozenWastes: "Frozen Wastes",
        HauntedLands: "Haunted Lands", LoftyMountains: "Lofty Mountains", OpenRoads: "Open Roads" | "Open Road",
        ParchedSands: "Parched Sands", RestlessSea: "Restless Sea", RollingGrasslands: "Rolling Grasslands",
        TangledForest: "Tangled Forest", UrbanTownship: "Urban Township", UnderlandRealm: "Underland Realm",
        UnrelentingMarsh: "Unrelenting Marsh", WartornKingdom: "Wartorn Kingdom",
        Arctic: "Arctic", Coastal: "Coastal" | "Coast", Desert: "Desert", Forest: "Forest", Grassland: "Grassland",
        Hill: "Hill" | "Hills", Mountain: "Mountain" | "Mountains", Swamp: "Swamp", Underdark: "Underdark",
        Urban: "Urban", Waterborne: "Waterborne",
    }
}

impl Terrain {
    /// The types that have a character of their own, as against a plain kind of ground.
    pub const NAMED_LANDS: &[Self] = {
        use Terrain::*;
        &[
            BlastedBadlands,
            CountryShire,
            Feywood,
            FieryHellscape,
            FlowingRiver,
            FrozenWastes,
            HauntedLands,
            LoftyMountains,
            OpenRoads,
            ParchedSands,
            RestlessSea,
            RollingGrasslands,
            TangledForest,
            UrbanTownship,
            UnderlandRealm,
            UnrelentingMarsh,
            WartornKingdom,
        ]
    };

    /// Each named land and the plain ground that is most like it. The first pair that has a type speaks for it.
    const LIKENESSES: &[[Self; 2]] = {
        use Terrain::*;
        &[
            [FrozenWastes, Arctic],
            [FlowingRiver, Coastal],
            [ParchedSands, Desert],
            [TangledForest, Forest],
            [RollingGrasslands, Grassland],
            [RollingGrasslands, Hill],
            [LoftyMountains, Mountain],
            [UnrelentingMarsh, Swamp],
            [UnderlandRealm, Underdark],
            [UrbanTownship, Urban],
            [RestlessSea, Waterborne],
            [BlastedBadlands, Desert],
            [CountryShire, Grassland],
            [Feywood, Forest],
            [FieryHellscape, Mountain],
            [HauntedLands, Hill],
            [OpenRoads, Grassland],
            [WartornKingdom, Grassland],
        ]
    };

    /// This type, or the one that is most like it among those `offered`.
    pub fn nearest_in(self, offered: &[Self]) -> Self {
        let alike = Self::LIKENESSES.iter().filter(|pair| pair.contains(&self)).flatten().copied();
        [self].into_iter().chain(alike).find(|terrain| offered.contains(terrain)).unwrap_or(self)
    }

    /// The type that it is drawn and described as. No named land looks like hills or a coast.
    pub fn look(self) -> Self {
        if matches!(self, Self::Hill | Self::Coastal) { self } else { self.nearest_in(Self::NAMED_LANDS) }
    }

    /// Tells hills from grass, by a region's name.
    pub fn or_hills(self, name: &str) -> Self {
        let is_hilly = name.to_ascii_lowercase().split([' ', '-', '_']).any(|word| word.starts_with("hill"));
        if self == Self::RollingGrasslands && is_hilly { Self::Hill } else { self }
    }
}

ids! {
    Trait "region trait" {
        PoisonedWaters: "Poisoned Waters", Lodgings: "Lodgings", FeyPromises: "Fey Promises", Hot: "Hot",
        HotDays: "Hot (on hot days)", UnquenchableThirst: "Unquenchable Thirst", Vehicles: "Vehicles",
        Chilly: "Chilly", BleakLight: "Bleak Light", NightTerrors: "Night Terrors",
        SuspiciousMinds: "Suspicious Minds", HighAltitude: "High Altitude", Mountsbane: "Mountsbane",
        FastTravel: "Fast Travel", Inns: "Inns", Passengers: "Passengers",
        BreakableSurroundings: "Breakable Surroundings", Unstable: "Unstable", HardToHoof: "Hard to Hoof",
        LocalReligion: "Local religion",
    }
}

ids! {
    EncounterKind "kind of encounter" {
        Combat: "Combat", Social: "Social", NaturalTerrain: "Natural terrain",
        ConstructedTerrain: "Constructed terrain", Weather: "Weather event", Supernatural: "Supernatural",
        Circumstance: "Circumstance", Exploration: "Exploration",
    }
}

ids! {
    /// How a region type treats an activity.
    Stance "stance" { Normal: "Normal", Advantage: "Advantage", Disadvantage: "Disadvantage", Impossible: "Impossible" }
}

/// An idea for an encounter, for the GM to run from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EncounterPrompt {
    pub kind: EncounterKind,
    pub text: String,
}

/// A d20, and 5 more for winter.
pub const WEATHER_FACES: u8 = 25;
/// One more than a d20 can show.
pub const NO_ENCOUNTERS: u8 = 21;
pub const MOST_PROMPTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RegionType {
    pub id: RegionTypeId,
    pub name: String,
    pub about: String,
    /// The built-in type whose colour and glyph a custom one borrows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub looks_like: Option<Terrain>,
    pub weather: RollTable<Weather>,
    pub advantage: Vec<ActivityId>,
    pub disadvantage: Vec<ActivityId>,
    pub impossible: Vec<ActivityId>,
    pub traits: IdSet<Trait>,
    /// The lowest face of the dawn d20 that brings an encounter.
    pub encounter_from: u8,
    pub encounter_kinds: RollTable<EncounterKind>,
    /// The GM's own ideas. A kind of encounter that has any comes from them, and not from the built-in situations.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prompts: Vec<EncounterPrompt>,
    /// Only under a rule set whose DCs come from the ground.
    #[serde(default, skip_serializing_if = "is_default")]
    pub going: Option<Going>,
    /// Deleted by the GM. Regions that use it keep it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub retired: bool,
}

impl RegionType {
    pub fn has(&self, region_trait: Trait) -> bool {
        self.traits.has(region_trait)
    }

    /// The built-in type that it is, or is most like.
    pub fn terrain(&self) -> Terrain {
        match self.id {
            RegionTypeId::BuiltIn(terrain) => terrain,
            RegionTypeId::Custom(_) => self.looks_like.unwrap_or(Terrain::RollingGrasslands),
        }
    }

    pub fn look(&self) -> Terrain {
        self.terrain().look()
    }

    /// The id of its page in the reference. A custom activity may have the same number.
    pub fn topic(&self) -> String {
        match self.id {
            RegionTypeId::BuiltIn(terrain) => terrain.to_string(),
            custom => format!("region-type-{custom}"),
        }
    }

    pub fn stance(&self, activity: ActivityId) -> Stance {
        match [&self.impossible, &self.disadvantage, &self.advantage].map(|list| list.contains(&activity)) {
            [true, ..] => Stance::Impossible,
            [_, true, _] => Stance::Disadvantage,
            [.., true] => Stance::Advantage,
            _ => Stance::Normal,
        }
    }

    pub fn set_stance(&mut self, activity: ActivityId, stance: Stance) {
        let lists = [
            (Stance::Advantage, &mut self.advantage),
            (Stance::Disadvantage, &mut self.disadvantage),
            (Stance::Impossible, &mut self.impossible),
        ];
        for (holds, list) in lists {
            list.retain(|listed| *listed != activity);
            list.extend((holds == stance).then_some(activity));
        }
    }

    pub fn validate(&self) -> Result {
        valid_name("name", &self.name)?;
        valid_text("about", &self.about)?;
        self.weather.validate("weather", WEATHER_FACES)?;
        self.weather.validate_results("weather", Weather::BY_REGION_TYPE)?;
        in_range("encounter_from", self.encounter_from, 1..=NO_ENCOUNTERS.into())?;
        self.encounter_kinds.validate("encounter_kinds", 20)?;
        self.going.iter().try_for_each(Going::validate)?;
        at_most("prompts", self.prompts.len(), MOST_PROMPTS)?;
        each("prompts", &self.prompts, |prompt| valid_text("text", &prompt.text))
    }
}
