//! The dice, choices and prompts that only 5E asks for.

use crate::id::declare;
use crate::journey::Purpose;
use crate::journey::purpose_rules::PurposeTag::*;
use crate::journey::purpose_rules::{PurposeRules, numbered};

pub struct FiveEPurpose;

declare! {
    FiveEPurpose: Purpose with PurposeRules {
        ColdSave: "Extreme cold" => numbered(71, &[PlayersDie, PublicGrade, AgainstHardship, Hourly]),
        HeatSave: "Extreme heat" => numbered(72, &[PlayersDie, PublicGrade, AgainstHardship, Hourly]),
        HoursExposed: "Hours exposed" => numbered(73, &[]),
        Drink: "Water" => numbered(74, &[Standing]),
        Death: "At exhaustion 6" => numbered(75, &[]),
        Malnutrition: "Malnutrition" => numbered(76, &[PlayersDie, PublicGrade, AgainstHardship]),
    }
}
