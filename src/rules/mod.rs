//! The rule sets. A day is a plain function that asks for dice with `?` and records facts.

mod acts;
pub mod adventuring;
mod ask;
mod book;
mod complication;
pub mod five_a;
pub mod house;
pub mod loads;
mod orders;
mod today;

pub use ask::{Part, Step, Table, Waiting};
pub use book::{Book, built_in};
pub use orders::Orders;
pub use today::{News, Today};

use crate::journey::{Pace, RegionId, Ruleset, Traveller, TravellerId};
use crate::units::{Seconds, Speed};

/// Plays a day from dawn to camp, or as far as the dice so far allow.
pub fn play_day(today: &mut Today) -> Step {
    match today.setup.ruleset {
        Ruleset::FiveA => five_a::play_day(today),
        Ruleset::Adventuring => adventuring::play_day(today),
    }
}

crate::id::ids! {
    /// What keeps a traveller from a pace.
    Limit "limit" {
        OneHour: "can keep it up for one hour only", Speed: "is too slow", Fatigue: "is too fatigued",
        Wheels: "cannot roll that fast", HardToHoof: "cannot go that fast on this ground", Load: "is overloaded",
        NoTeam: "has no team, and must be dragged",
    }
}

/// One pace, as it stands for this party today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaceOption {
    pub pace: Pace,
    pub speed: Speed,
    /// The length of an ordinary day's travel.
    pub day: Seconds,
    pub limit: Option<(TravellerId, Limit)>,
}

pub fn pace_options(today: &Today) -> Vec<PaceOption> {
    let option = match today.setup.ruleset {
        Ruleset::FiveA => five_a::pace::option,
        Ruleset::Adventuring => adventuring::pace::option,
    };
    today.setup.ruleset.paces().iter().map(|pace| option(today, *pace)).collect()
}

/// The pace that the party can keep up on the ground ahead.
pub fn held_pace(today: &Today) -> Pace {
    match today.setup.ruleset {
        Ruleset::FiveA => five_a::pace::gait(today, today.book.type_of(today.ground_ahead().region)).held,
        Ruleset::Adventuring => adventuring::pace::held(today),
    }
}

/// How long the party will travel today, if the ground ahead holds and nothing more delays it.
pub fn hours_ahead(today: &Today) -> Seconds {
    match today.setup.ruleset {
        Ruleset::FiveA => five_a::hours_ahead(today),
        Ruleset::Adventuring => adventuring::pace::hours_ahead(today),
    }
}

/// What each creature takes from each of the party's stores in a night on the ground ahead.
pub fn nightly_needs(today: &Today) -> Vec<(TravellerId, i64)> {
    nightly_needs_in(today, today.ground_ahead().region)
}

pub fn nightly_needs_in(today: &Today, region: RegionId) -> Vec<(TravellerId, i64)> {
    let kind = today.book.type_of(region);
    let need = |traveller: &Traveller| match today.setup.ruleset {
        Ruleset::FiveA => five_a::camp::share(traveller, kind),
        Ruleset::Adventuring => adventuring::camp::need(traveller.size),
    };
    today.creatures().iter().map(|(who, traveller)| (*who, need(traveller))).collect()
}

/// The most Supply that the party can carry. None if there is no limit.
pub fn supply_capacity(today: &Today) -> Option<i64> {
    match today.setup.ruleset {
        Ruleset::FiveA => five_a::loads::capacity(today),
        Ruleset::Adventuring => None,
    }
}

/// How many nights the party's stores will feed everyone on the ground ahead. None if nobody eats.
pub fn nights_of_stores(today: &Today) -> Option<i64> {
    nights_of_stores_in(today, today.ground_ahead().region)
}

pub fn nights_of_stores_in(today: &Today, region: RegionId) -> Option<i64> {
    let nightly: i64 = nightly_needs_in(today, region).iter().map(|(_, need)| need).sum();
    today.setup.ruleset.stores().iter().map(|stat| today.stat(*stat)).min()?.checked_div(nightly)
}
