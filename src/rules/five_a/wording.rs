//! 5A's own terms, and the phrases that state its rules.

use crate::check::Source;
use crate::journey::profile::{Mark, Wording};
use crate::journey::stat_rules::Telling;
use crate::journey::{Cause, Pace};

pub const WORDING: Wording = Wording {
    target: "DC",
    deeds: include_str!("data/deeds.json"),
    pace_effects,
    mark_of,
    stores: "Supply",
    find: "Supply",
    harm: "fatigue or strife",
    longer_day: "add a forced march",
    without_a_team: Some("Until then the party drags it at a crawl."),
    distance_topic: "distance",
    worn_out: "fatigue 3 or more",
    death: "doom or a death",
    habits: "everyone keeps their job, the party holds its pace or the fastest still allowed, camps outside havens \
             and never rests, encounters take no time, and boons stay owed",
};

fn pace_effects(pace: Pace) -> &'static str {
    match pace {
        Pace::Crawl => "Advantage on Survival.",
        Pace::Normal => "No Stealth, except to Sneak.",
        Pace::Fast => "Disadvantage on every check, no Stealth, and −5 to passive Perception.",
        Pace::Gallop => "Disadvantage on every check, and no Stealth.",
        _ => "No effect on checks.",
    }
}

fn mark_of(source: Source) -> Option<Mark> {
    use Source::*;
    match source {
        Pace | Pursuer => Some(Mark::Repair),
        ForcedMarch => Some(Mark::Srd),
        HostileTerritory | InclementWeather | Multitasking | DifficultGround | Mountsbane | Complication => {
            Some(Mark::House)
        }
        _ => None,
    }
}

pub fn levels(telling: Telling) -> String {
    match telling.change.why {
        Cause::Cooking if !telling.is_gain() => {
            format!("shed {} of {} over supper", telling.some("level"), telling.change.tally.stat)
        }
        _ => telling.levels(),
    }
}

pub fn components(telling: Telling) -> String {
    format!("{} components worth {}", telling.either("found", "lost"), telling.amount)
}

pub fn satchel_uses(telling: Telling) -> String {
    format!("{} {} of a healer's satchel", telling.either("gained", "lost"), telling.some("use"))
}

pub fn potions(telling: Telling) -> String {
    telling.if_gain(format!("made {}", telling.some("potion")))
}

pub fn magic_items(telling: Telling) -> String {
    telling.if_gain(format!("came by {}", telling.some("magic item")))
}

pub fn boon_owed(telling: Telling) -> String {
    telling.if_gain("a boon is owed")
}

pub fn boons(telling: Telling) -> String {
    telling.if_gain(format!("earned {}", telling.some("boon")))
}

pub fn blessings(telling: Telling) -> String {
    telling.if_gain(format!("received {}", telling.some("blessing")))
}

pub fn reputation(telling: Telling) -> String {
    telling.if_gain("became known for it")
}
