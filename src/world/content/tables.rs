//! The roll tables that belong to no one region.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fault::{Result, each, in_range, require, valid_text};
use crate::id::{ids, is_default};
use crate::roll_table::RollTable;
use crate::world::Weather;

ids! {
    /// What a social encounter is really about.
    Subtext "subtext" {
        AsItAppears: "As it appears", Pity: "A play for pity", Business: "A business offer", Scam: "A scam",
        Robbers: "Robbers sizing up a mark", Enemies: "The party's enemies, spying",
    }
}

ids! {
    Boon "boon" {
        Animal: "Animal", Blessing: "Blessing", Follower: "Follower", Herbs: "Herbs", Route: "Route",
        Secret: "Secret", Shelter: "Shelter", Supply: "Supply", Treasure: "Treasure", Other: "Other",
        Components: "More components", SpecialComponent: "Special component",
    }
}

ids! {
    Complication "complication" {
        Nothing: "Nothing", FairCombat: "A fight at the party's level" | "Combat of the party's Tier",
        UnfairCombat: "A fight too easy or too hard" | "Combat of the wrong Tier",
        Exploration: "Exploration encounter", Social: "Social encounter", Astray: "The way is unclear",
        DifficultTerrain: "Difficult terrain", Obstacle: "Obstacle",
    }
}

/// A row of the terrain table whose text has this in it gets that many decimetres rolled.
pub const DEPTH_DICE: &str = "2d10";

/// What the GM has decided that a kind of weather does, in Adventuring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeatherEffect {
    pub weather: Weather,
    pub note: String,
    /// Added to Navigation's DR.
    pub dr: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tables {
    pub short_stress: RollTable<String>,
    pub long_stress: RollTable<String>,
    pub subtext: RollTable<Subtext>,
    pub involvement: RollTable<String>,
    pub boons: RollTable<Boon>,
    pub weather: RollTable<Weather>,
    pub aether_storms: RollTable<Weather>,
    pub complications: RollTable<Complication>,
    pub terrain: RollTable<String>,
    pub obstacles: RollTable<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weather_effects: Vec<WeatherEffect>,
}

impl Tables {
    /// Each of these tables is rolled on a die of its own size.
    pub fn validate(&self) -> Result {
        let prose = [
            ("short_stress", &self.short_stress),
            ("long_stress", &self.long_stress),
            ("involvement", &self.involvement),
            ("terrain", &self.terrain),
            ("obstacles", &self.obstacles),
        ];
        for (place, table) in prose {
            table.validate(place, table.sides())?;
            each(place, &table.0, |row| valid_text("result", &row.result))?;
        }
        self.subtext.validate("subtext", self.subtext.sides())?;
        self.boons.validate("boons", self.boons.sides())?;
        self.weather.validate("weather", self.weather.sides())?;
        self.aether_storms.validate("aether_storms", self.aether_storms.sides())?;
        self.complications.validate("complications", self.complications.sides())?;
        self.weather.validate_results("weather", Weather::EVERYWHERE)?;
        self.aether_storms.validate_results("aether_storms", Weather::EVERYWHERE)?;
        let has_clear = self.weather.0.iter().any(|row| row.result == Weather::Clear);
        require(has_clear, "weather", "the weather table needs a Clear row, the one that no region can ban")?;
        each("weather_effects", &self.weather_effects, |effect| {
            valid_text("note", &effect.note)?;
            in_range("dr", effect.dr, 0..=50)
        })
    }

    pub fn weather_effect(&self, weather: Weather) -> Option<&WeatherEffect> {
        self.weather_effects.iter().find(|effect| effect.weather == weather)
    }
}
