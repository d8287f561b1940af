//! The dice, choices and prompts that only Adventuring asks for.

use crate::id::declare;
use crate::journey::Purpose;
use crate::journey::purpose_rules::PurposeTag::*;
use crate::journey::purpose_rules::{PurposeRules, numbered};

pub struct AdventuringPurpose;

declare! {
    AdventuringPurpose: Purpose with PurposeRules {
        AetherStorm: "Aether Storm" => numbered(23, &[OfWeather]),
        NavigationTools: "Navigation tools" => numbered(30, &[PlayersDie]),
        ForageFood: "Forage for food" => numbered(33, &[PlayersDie, PublicGrade, Foraging]),
        ForageWater: "Forage for water" => numbered(34, &[PlayersDie, PublicGrade, Foraging]),
        Delay: "Minutes it takes" => numbered(46, &[]),
    }
}
