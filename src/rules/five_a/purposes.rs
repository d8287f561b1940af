//! The dice, choices and prompts that only 5A asks for.

use crate::id::declare;
use crate::journey::Purpose;
use crate::journey::purpose_rules::PurposeTag::*;
use crate::journey::purpose_rules::{PurposeRules, numbered};

pub struct FiveAPurpose;

declare! {
    FiveAPurpose: Purpose with PurposeRules {
        BorderRoll: "At the border" => numbered(3, &[PlayersDie, PublicGrade, GradesActivity]),
        NightTerrors: "Night Terrors" => numbered(5, &[PlayersDie, PublicGrade]),
        BadCooking: "Bad cooking" => numbered(6, &[]),
        LodgingPrice: "Price of a bed" => numbered(7, &[]),
        Stress: "Stress effect" => numbered(8, &[]),
        StressDays: "Days of stress" => numbered(9, &[]),
        Subtext: "Subtext" => numbered(14, &[]),
        Involvement: "Involvement" => numbered(15, &[]),
        QuarryHides: "Quarry's Survival" => numbered(16, &[]),
        Sneak: "Group Stealth" => numbered(17, &[PlayersDie, PublicGrade]),
        SpotDanger: "Spot the danger" => numbered(18, &[PlayersDie, Newsworthy]),
        Rockfall: "Rockfall" => numbered(20, &[]),
        Boon: "Boon" => numbered(21, &[]),
        Recovery: "Recovers from" => numbered(37, &[Standing]),
        Herbs: "Takes" => numbered(38, &[OfEffect, Standing]),
        Scouting: "Looks for" => numbered(39, &[OfEffect]),
        Volunteer: "Nobody has this job" => numbered(40, &[Standing]),
        EncounterStarts: "Encounter" => numbered(41, &[]),
        SeenThrough: "The party" => numbered(42, &[]),
        FoePerception: "Foe's passive Perception" => numbered(43, &[]),
        FoeStealthBonus: "Foe's Stealth bonus" => numbered(44, &[]),
        BoonAmount: "Amount" => numbered(45, &[]),
        MagicItem: "The magic item" => numbered(51, &[PublicText, OfEffect]),
        Potion: "The potion" => numbered(52, &[PublicText, OfEffect]),
        BoonNature: "What it is" => numbered(53, &[PublicText]),
        Animal: "The animal" => numbered(54, &[PublicText, OfEffect])
            .told_as("", "gained a companion"),
        Damage: "What broke, and whose it was" => numbered(57, &[PublicText, OfActivity])
            .told_as("broke something, and its owner is angry", "broke something"),
    }
}
