//! The numbers that only 5E keeps.

use crate::id::declare;
use crate::journey::Stat;
use crate::journey::stat_rules::Scope::*;
use crate::journey::stat_rules::StatTag::*;
use crate::journey::stat_rules::{ANY_COUNT, OnSheet, StatRules};

pub struct FiveEStat;

declare! {
    FiveEStat: Stat with StatRules {
        Exhaustion: "Exhaustion" => StatRules::of(Traveller, 0..=6, &[Counted, Public, Condition, ToldTogether])
            .harm("exhaustion")
            .on_sheet(OnSheet::Level)
            .in_journal(|telling| telling.levels()),
        HeldByHunger: "Exhaustion held by hunger" => StatRules::of(Traveller, 0..=6, &[]).unsaid(),
        HeldByThirst: "Exhaustion held by thirst" => StatRules::of(Traveller, 0..=6, &[]).unsaid(),
        DaysWithoutFood: "Days without food" => StatRules::of(Traveller, ANY_COUNT, &[]).unsaid(),
    }
}
