//! The numbers that only Adventuring keeps.

use super::wording;
use crate::id::declare;
use crate::journey::Stat;
use crate::journey::stat_rules::Scope::*;
use crate::journey::stat_rules::StatTag::*;
use crate::journey::stat_rules::{OnSheet, StatRules};

pub struct AdventuringStat;

declare! {
    AdventuringStat: Stat with StatRules {
        HealthSteps: "Quarters of Health lost" => StatRules::of(Traveller, 0..=4, &[Counted, Public, ToldTogether])
            .harm("exhaustion")
            .on_sheet(OnSheet::Words(wording::maximum_health))
            .in_journal(wording::health),
    }
}
