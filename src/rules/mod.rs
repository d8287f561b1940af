//! The rule sets. A day is a plain function that asks for dice with `?` and records facts.

mod acts;
mod adventuring;
mod ask;
mod built_in;
mod chase;
mod clock;
mod complication;
mod day;
pub mod encounters;
mod five_a;
mod five_e;
pub mod gifts;
pub mod house;
pub mod loads;
mod region_weather;
pub mod revision;
mod rulebook;
mod ruleset;
mod scene;
mod today;
pub mod travel;

pub use acts::restock;
pub use adventuring::{AdventuringPurpose, AdventuringStat};
pub use ask::{Answerer, Part, Step, Thrown, Waiting};
pub use built_in::built_in_tables;
pub use day::steer_only;
pub use five_a::{FiveAPurpose, FiveAStat};
pub use five_e::{FiveEPurpose, FiveEStat};
pub use rulebook::Rulebook;
pub use ruleset::{Danger, Rules};
pub use scene::Scene;
pub use today::{News, Today};

use crate::journey::{Pace, Stat, TravellerId};
use crate::units::{Seconds, Speed};
use crate::world::RegionId;

pub fn play_day(today: &mut Today) -> Step {
    today.rules().play_day(today)
}

crate::id::ids! {
    /// What keeps a traveller from a pace.
    Limit "limit" {
        OneHour: "can keep it up for one hour only", Speed: "is too slow", Fatigue: "is too fatigued",
        Wheels: "cannot roll that fast", HardToHoof: "cannot go that fast on this ground", Load: "is overloaded",
        NoTeam: "has no team, and must be dragged",
        Terrain: "cannot go that fast on this ground without a good road", Slowed: "is at half Speed or less",
        TerrainAndRoad: "cannot go that fast on this ground, even by road",
        SnowGear: "needs skis or the like to go that fast", Aboard: "sets the speed, whatever the pace",
        NoSpeed: "is at Speed 0, and must ride",
    }
}

/// One pace, as it stands for this party today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaceOption {
    pub pace: Pace,
    pub speed: Speed,
    /// The length of an ordinary day's travel.
    pub day: Seconds,
    /// It may be one traveller's, or the whole party's.
    pub limit: Option<(Option<TravellerId>, Limit)>,
}

pub fn pace_options(today: &Today) -> Vec<PaceOption> {
    today.setup.profile().paces.iter().map(|pace| today.rules().pace_option(today, *pace)).collect()
}

pub fn held_pace(today: &Today) -> Pace {
    today.rules().held_pace(today)
}

pub fn hours_ahead(today: &Today) -> Seconds {
    today.rules().hours_ahead(today)
}

/// What each creature takes from each of the party's stores in a night on the ground ahead, if no gift provides for it.
pub fn nightly_needs(today: &Today) -> Vec<(TravellerId, i64)> {
    let kind = today.rulebook.type_of(today.ground_ahead().region);
    today.creatures().iter().map(|(who, traveller)| (*who, today.rules().nightly_need(traveller, kind))).collect()
}

/// What each creature takes from one store in a night.
pub fn needs_from(today: &Today, region: RegionId, store: Stat) -> Vec<(TravellerId, i64)> {
    let (rules, kind) = (today.rules(), today.rulebook.type_of(region));
    let provided = gifts::Provided::of(today, region, store);
    let need = |who, creature| {
        if rules.draws_on(creature, store) && !provided.has(who) { rules.nightly_need(creature, kind) } else { 0 }
    };
    today.creatures().iter().map(|(who, creature)| (*who, need(*who, creature))).collect()
}

/// The most Supply that the party can carry. None if there is no limit.
pub fn supply_capacity(today: &Today) -> Option<i64> {
    today.present().map(|(_, traveller)| today.rules().supply_capacity(traveller)).sum()
}

/// How many nights the party's stores will feed everyone on the ground ahead. None if nobody eats.
pub fn nights_of_stores(today: &Today) -> Option<i64> {
    nights_of_stores_in(today, today.ground_ahead().region)
}

pub fn nights_of_stores_in(today: &Today, region: RegionId) -> Option<i64> {
    let nights = |store: &Stat| {
        today.stat(*store).checked_div(needs_from(today, region, *store).iter().map(|(_, need)| need).sum())
    };
    today.setup.profile().stores.iter().filter_map(nights).min()
}
