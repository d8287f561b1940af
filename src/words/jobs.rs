//! What a job is for, and why somebody is not doing theirs.

use super::effects;
use crate::check::Grade;
use crate::id::Id;
use crate::journey::{Feature, Hindrance, Pause, Ruleset, Traveller};
use crate::play::Sheet;
use crate::world::content::{ActivityRules, ContentId, EffectKind};

/// In letters. The rest of a long description is on the job's page of the rules.
const LONGEST_LINE: usize = 80;

/// The first sentence of a job's description. Without one that still fits it, what a success brings.
pub fn job_in_a_line(ruleset: Ruleset, rules: &ActivityRules) -> String {
    let is_outdated = match rules.id {
        ContentId::BuiltIn(activity) => {
            let printed = ruleset.built_in().activity(activity);
            rules.about == printed.about && rules.outcomes != printed.outcomes
        }
        _ => false,
    };
    let line = rules.about.trim().lines().next().unwrap_or_default();
    let sentence = line.split_inclusive(". ").next().unwrap_or_default().trim_end();
    match sentence.char_indices().nth(LONGEST_LINE) {
        _ if is_outdated || sentence.is_empty() => format!("On a success: {}.", effects(rules, Grade::Success)),
        Some((end, _)) => format!("{}…", sentence[..end].trim_end()),
        None => sentence.into(),
    }
}

/// Why somebody does nothing today, and how to change that.
pub fn idle(why: Hindrance) -> String {
    use Hindrance::*;
    let otherwise = match why {
        OnRoad | EasyGround | KnownWay | Gift => ", or keep this one for when the ground changes",
        Region | AlreadyScouted | AlreadyEntertained => ", or tap this one to allow it anyway",
        FewPassengers => ", or tap the region to add passengers",
        NotTravelling => " for today",
        NoPursuer => ", or add a pursuer under More",
        NoQuarry => ", or add a quarry under More",
        TooFast => ", or slow the pace",
        NoSupply => ", or add Supply",
        NoTool => ", or tap their name to give them the tool",
        Tracking | Taken | Retired | OtherRules => "",
    };
    format!("Idle: {}. Pick another job{otherwise}.", why.name())
}

/// The same, under rules whose only work is the evening's foraging.
pub fn not_foraging(sheet: &Sheet, traveller: &Traveller) -> String {
    match () {
        _ if traveller.has(Feature::NeverForages) => {
            format!("Not foraging. To change that, tap their name and untick “{}”.", Feature::NeverForages.name())
        }
        _ if sheet.is_indoors() => "Not foraging during this stay.".into(),
        _ if sheet.orders.skipped.has(Pause::Night) => {
            "Not foraging: the party travels through the night. To change that, tap Lose time.".into()
        }
        _ if !sheet.has_ended_its_march() => "Foraging comes in the evening.".into(),
        _ => "Not foraging today.".into(),
    }
}

/// What the dice of an effect count.
pub fn amount_rolled_for(does: EffectKind) -> &'static str {
    use EffectKind::*;
    match does {
        Forage | GainSupply => "Supply found",
        FindFood => "Food found",
        FindWater => "Water found",
        GainGold | Trade => "Gold earned",
        LoseGold => "Gold lost",
        GainComponents => "Components found",
        LoseComponents => "Components lost",
        Herbs => "Herbs found",
        _ => "Amount",
    }
}
