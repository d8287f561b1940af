//! Names for the questions of a day, so that an answer finds its question in any order.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Ruleset;
use super::entry::Answer;
use super::party::TravellerId;
use super::purpose_rules::PurposeTag::{self, *};
use super::purpose_rules::{PurposeRules, numbered};
use crate::dice::Seed;
use crate::id::{declare, gather, ids, is_default};
use crate::units::GAP_DAY;
use crate::world::content::KEYS_PER_ACTIVITY;

/// What a die, a choice or a prompt is for. Those below are shared, and each rule set declares the rest in its own
/// `purposes.rs`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Purpose(u8);

gather!(Purpose "purpose" with PurposeRules, Ruleset::OWN_PURPOSES);

declare! {
    Purpose: Purpose with PurposeRules {
        Weather: "Weather" => numbered(0, &[OfWeather]),
        Activity: "Activity" => numbered(1, &[PlayersDie, PublicGrade, OfActivity, GradesActivity]),
        Yield: "Amount" => numbered(2, &[PlayersDie, OfEffect]),
        ForcedMarch: "Forced march" => numbered(4, &[PlayersDie, PublicGrade]),
        Encounter: "Encounter roll" => numbered(10, &[]),
        EncounterKind: "Kind of encounter" => numbered(11, &[]),
        EncounterHour: "Hour" => numbered(12, &[]),
        EncounterPrompt: "Idea" => numbered(13, &[]),
        FoeStealth: "Foe's Stealth" => numbered(19, &[]),
        Called: "Check" => numbered(22, &[PlayersDie, Newsworthy]),
        Complication: "Complication" => numbered(24, &[]),
        Terrain: "Terrain" => numbered(25, &[]),
        TerrainLength: "Length" => numbered(26, &[]),
        Depth: "Depth" => numbered(27, &[]),
        Obstacle: "Obstacle" => numbered(28, &[]),
        Navigation: "Navigation" => numbered(29, &[PlayersDie]),
        LostHeading: "Direction" => numbered(31, &[]),
        LostHours: "Hours astray" => numbered(32, &[]),
        Shelter: "Shelter" => numbered(35, &[Standing]),
        Meal: "Meal" => numbered(36, &[Standing]),
        NewGap: "New gap in days, if the chase goes on" => numbered(47, &[]),
        Rumour: "The rumour" => numbered(48, &[PublicText, OfEffect])
            .told_as("heard a rumour", "heard a rumour"),
        FalseRumour: "The false rumour" => numbered(49, &[PublicText, OfEffect])
            .told_as("heard a false rumour", "heard a rumour"),
        Fight: "How the fight went" => numbered(50, &[PublicText, OfEffect])
            .told_as("started a fight", "got into a fight"),
        Outcome: "What happened" => numbered(55, &[PublicText]),
        Meeting: "How the meeting went" => numbered(56, &[PublicText]),
        Search: "Search" => numbered(58, &[PlayersDie, Newsworthy]),
        TableRow: "Roll on the table" => numbered(59, &[]),
        TableCall: "Roll on a called table" => numbered(60, &[]),
        TableCount: "Number in the result" => numbered(61, &[]),
        NightEncounter: "Night's encounter roll" => numbered(62, &[]),
        Watch: "Watch" => numbered(63, &[]),
        EncounterDistance: "Distance, in tens of feet" => numbered(70, &[]),
        Situation: "Which situation" => numbered(80, &[]),
        Budget: "How hard a fight" => numbered(81, &[]),
        Foes: "Which foes" => numbered(82, &[]),
        Motive: "Which motive" => numbered(83, &[]),
        Challenge: "Challenge" => numbered(84, &[PlayersDie]),
        Harm: "Damage" => numbered(85, &[]),
        WhichBoon: "Which boon" => numbered(86, &[]),
        Hearsay: "Which rumour" => numbered(87, &[]),
        Falsehood: "Which false rumour" => numbered(88, &[]),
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
    pub fn is(self, tag: PurposeTag) -> bool {
        self.rules().tags.contains(&tag)
    }

    pub fn is_players_die(self) -> bool {
        self.is(PlayersDie)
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
        if self.purpose.is(OfActivity) { Some(1) } else { self.purpose.is(OfEffect).then_some(KEYS_PER_ACTIVITY) }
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
        let label = u64::from(self.purpose.rules().number) << 56 | who << 47 | u64::from(self.nth) << 31;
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
