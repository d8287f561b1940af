//! Adventuring's own terms, and the phrases that state its rules.

use crate::check::Source;
use crate::journey::profile::{Mark, Wording};
use crate::journey::stat_rules::Telling;
use crate::journey::{Cause, Change, Pace};

pub const WORDING: Wording = Wording {
    target: "DR",
    deeds: include_str!("data/deeds.json"),
    pace_effects,
    mark_of,
    stores: "Food (lb) and water (gal), each",
    find: "lb and gal",
    harm: "steps of Health",
    longer_day: "travel through a break or the night",
    without_a_team: None,
    distance_topic: "pace",
    worn_out: "half Health",
    death: "a death",
    habits: "the party holds its pace, takes its breaks, forages and sleeps each night and never rests for a day, \
             and fights and obstacles take no time",
};

fn pace_effects(pace: Pace) -> &'static str {
    match pace {
        Pace::Slow => "Advantage on Navigation, Perception, Stealth and Survival, but not on foraging.",
        Pace::Fast => "Disadvantage on Navigation, Perception, Stealth and Survival, but not on foraging.",
        _ => "No effect on checks.",
    }
}

fn mark_of(source: Source) -> Option<Mark> {
    use Source::*;
    matches!(source, Weather | NavigationTools | Map | DifficultGround).then_some(Mark::House)
}

pub fn maximum_health(telling: Telling) -> String {
    format!("maximum Health {}{}", health_left(telling.change), telling.cause)
}

pub fn health(telling: Telling) -> String {
    if telling.change.to == 0 {
        return "came back to full Health".into();
    }
    format!("{} to {} Health{}", telling.either("weakened", "mended"), health_left(telling.change), telling.cause)
}

/// "75% of full". Lack of sleep stops at 1 Health, where hunger and thirst would leave none.
fn health_left(change: &Change) -> String {
    match 100 - 25 * change.to {
        0 if change.why == Cause::NoSleep => "1".into(),
        percent => format!("{percent}% of full"),
    }
}
