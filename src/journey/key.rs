//! Names for the questions of a day, so that an answer finds its question in any order.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::entry::Answer;
use super::party::TravellerId;
use crate::dice::Seed;
use crate::id::{ids, is_default};
use crate::units::GAP_DAY;
use crate::world::content::KEYS_PER_ACTIVITY;

ids! {
    /// What a die, a choice or a prompt is for.
    Purpose "purpose" {
        Weather: "Weather", Activity: "Activity", Yield: "Amount", BorderRoll: "At the border",
        ForcedMarch: "Forced march", NightTerrors: "Night Terrors", BadCooking: "Bad cooking",
        LodgingPrice: "Price of a bed", Stress: "Stress effect", StressDays: "Days of stress",
        Encounter: "Encounter roll", EncounterKind: "Kind of encounter", EncounterHour: "Hour",
        EncounterPrompt: "Idea", Subtext: "Subtext", Involvement: "Involvement",
        QuarryHides: "Quarry's Survival", Sneak: "Group Stealth", SpotDanger: "Spot the danger",
        FoeStealth: "Foe's Stealth", Rockfall: "Rockfall", Boon: "Boon", Called: "Check",
        AetherStorm: "Aether Storm", Complication: "Complication", Terrain: "Terrain",
        TerrainLength: "Length", Depth: "Depth", Obstacle: "Obstacle", Navigation: "Navigation",
        NavigationTools: "Navigation tools", LostHeading: "Direction", LostHours: "Hours astray",
        ForageFood: "Forage for food", ForageWater: "Forage for water",

        Shelter: "Shelter", Meal: "Meal", Recovery: "Recovers from", Herbs: "Takes", Scouting: "Looks for",
        Volunteer: "Nobody has this job", EncounterStarts: "Encounter", SeenThrough: "The party",
        FoePerception: "Foe's passive Perception", FoeStealthBonus: "Foe's Stealth bonus",
        BoonAmount: "Amount", Delay: "Minutes it takes", NewGap: "New gap in days, if the chase goes on",
        Rumour: "The rumour", FalseRumour: "The false rumour", Fight: "How the fight went",
        MagicItem: "The magic item", Potion: "The potion", BoonNature: "What it is", Animal: "The animal",
        Outcome: "What happened", Meeting: "How the meeting went", Damage: "What broke, and whose it was",
        Search: "Search",

        TableRow: "Roll on the table", TableCall: "Roll on a called table", TableCount: "Number in the result",
        NightEncounter: "Night's encounter roll", Watch: "Watch",
        EncounterDistance: "Distance, in tens of feet", ColdSave: "Extreme cold", HeatSave: "Extreme heat",
        HoursExposed: "Hours exposed", Drink: "Water", Death: "At exhaustion 6", Malnutrition: "Malnutrition",
    }
}

impl Purpose {
    /// App dice derive from this, and a save holds only their seed. So a number is never changed or used again.
    fn number(self) -> u8 {
        match self {
            Self::Weather => 0,
            Self::Activity => 1,
            Self::Yield => 2,
            Self::BorderRoll => 3,
            Self::ForcedMarch => 4,
            Self::NightTerrors => 5,
            Self::BadCooking => 6,
            Self::LodgingPrice => 7,
            Self::Stress => 8,
            Self::StressDays => 9,
            Self::Encounter => 10,
            Self::EncounterKind => 11,
            Self::EncounterHour => 12,
            Self::EncounterPrompt => 13,
            Self::Subtext => 14,
            Self::Involvement => 15,
            Self::QuarryHides => 16,
            Self::Sneak => 17,
            Self::SpotDanger => 18,
            Self::FoeStealth => 19,
            Self::Rockfall => 20,
            Self::Boon => 21,
            Self::Called => 22,
            Self::AetherStorm => 23,
            Self::Complication => 24,
            Self::Terrain => 25,
            Self::TerrainLength => 26,
            Self::Depth => 27,
            Self::Obstacle => 28,
            Self::Navigation => 29,
            Self::NavigationTools => 30,
            Self::LostHeading => 31,
            Self::LostHours => 32,
            Self::ForageFood => 33,
            Self::ForageWater => 34,
            Self::Shelter => 35,
            Self::Meal => 36,
            Self::Recovery => 37,
            Self::Herbs => 38,
            Self::Scouting => 39,
            Self::Volunteer => 40,
            Self::EncounterStarts => 41,
            Self::SeenThrough => 42,
            Self::FoePerception => 43,
            Self::FoeStealthBonus => 44,
            Self::BoonAmount => 45,
            Self::Delay => 46,
            Self::NewGap => 47,
            Self::Rumour => 48,
            Self::FalseRumour => 49,
            Self::Fight => 50,
            Self::MagicItem => 51,
            Self::Potion => 52,
            Self::BoonNature => 53,
            Self::Animal => 54,
            Self::Outcome => 55,
            Self::Meeting => 56,
            Self::Damage => 57,
            Self::Search => 58,
            Self::TableRow => 59,
            Self::TableCall => 60,
            Self::TableCount => 61,
            Self::NightEncounter => 62,
            Self::Watch => 63,
            Self::EncounterDistance => 70,
            Self::ColdSave => 71,
            Self::HeatSave => 72,
            Self::HoursExposed => 73,
            Self::Drink => 74,
            Self::Death => 75,
            Self::Malnutrition => 76,
        }
    }

    /// The players roll these, and the day waits for them. The app rolls the rest unless the GM types them.
    pub fn is_players_die(self) -> bool {
        use Purpose::*;
        matches!(
            self,
            Activity
                | Yield
                | BorderRoll
                | ForcedMarch
                | NightTerrors
                | Sneak
                | SpotDanger
                | Called
                | Navigation
                | NavigationTools
                | ForageFood
                | ForageWater
                | Search
                | ColdSave
                | HeatSave
                | Malnutrition
        )
    }
}

/// One question of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Key {
    #[serde(rename = "for")]
    pub purpose: Purpose,
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Option<TravellerId>,
    /// Tells apart questions that are otherwise the same.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: u16,
}

impl Purpose {
    pub fn is_foraging(self) -> bool {
        matches!(self, Self::ForageFood | Self::ForageWater)
    }

    /// A number that the rules ask for is counted in this many parts to the unit that the GM types.
    pub fn parts(self) -> i32 {
        if self == Self::NewGap { GAP_DAY as i32 } else { 1 }
    }

    /// The answer that gives so many [parts](Self::parts).
    pub fn answer(self, parts: i32) -> Answer {
        if self == Self::NewGap { Answer::Gap(parts) } else { Answer::Number(parts) }
    }

    pub fn of(self, who: TravellerId) -> Key {
        Key { who: Some(who), ..self.into() }
    }

    pub fn nth(self, nth: u16) -> Key {
        Key::from(self).nth(nth)
    }
}

impl From<Purpose> for Key {
    fn from(purpose: Purpose) -> Self {
        Self { purpose, who: None, nth: 0 }
    }
}

impl Key {
    pub fn nth(self, nth: u16) -> Self {
        Self { nth, ..self }
    }

    /// How far apart a traveller's two activities keep their questions of this purpose.
    /// None if it belongs to no activity.
    fn activity_stride(self) -> Option<u16> {
        use Purpose::*;
        match self.purpose {
            Activity | Damage => Some(1),
            Yield | Herbs | Scouting | Rumour | FalseRumour | Fight | MagicItem | Potion | Animal => {
                Some(KEYS_PER_ACTIVITY)
            }
            _ => None,
        }
    }

    /// Whose activity this question is part of, and whether it is their first or their second.
    pub fn activity_slot(self) -> Option<(TravellerId, usize)> {
        Some((self.who?, usize::from(self.nth / self.activity_stride()?))).filter(|(_, slot)| *slot < 2)
    }

    /// The same question, of the traveller's first or second activity.
    pub fn in_slot(self, slot: usize) -> Self {
        self.activity_stride().map_or(self, |stride| self.nth(slot as u16 * stride + self.nth % stride))
    }

    /// The seed of this die on `day`. Only a logged reroll changes it.
    pub fn seed(self, journey: Seed, day: u32, rerolls: u16) -> Seed {
        let who = self.who.map_or(0, |who| u64::from(who.0) + 1);
        let label = u64::from(self.purpose.number()) << 56 | who << 47 | u64::from(self.nth) << 31;
        journey.derive(label | u64::from(rerolls) << 15 | u64::from(day) & 0x7fff)
    }
}

ids! {
    /// An answer to a question that is a choice.
    Choice "choice" {
        Fatigue: "Fatigue", Strife: "Strife", Gold: "Gold", Satchel: "A satchel use",
        Region: "An adjacent region", NextEncounter: "The next encounter",
        Camp: "Camp", Lodging: "Paid beds", Haven: "Haven", Eats: "Eats", GoesWithout: "Goes without",
        Nobody: "Go on without", BestPlaced: "The best at it takes over", NotYet: "Still to come", Started: "Under way",
        Fooled: "Is fooled", SeesThrough: "Sees through it", StaysAwake: "Stays awake", SleepsAboard: "Sleeps aboard",
        FullRation: "Full ration", HalfRation: "Half", NoRation: "None", ByWater: "By fresh water",
        Dies: "Dies", Survives: "Survives", Scraps: "Scraps",
    }
}
