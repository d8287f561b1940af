//! 5A's own terms, and the phrases that state its rules.

use crate::check::Source;
use crate::journey::Pace;
use crate::journey::profile::{Mark, Wording};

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
