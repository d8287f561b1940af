//! The scenario driver: build a plan from a little JSON, type dice, make camp, read what happened.
//!
//! ```ignore
//! let mut trip = five_a(json!({"ada": {"activity": "hunt-and-gather"}}));
//! trip.roll(ADA, SUCCESS).amount(ADA, 4).camp();
//! assert_eq!(trip.changes(), "supply +4");
//! ```

mod exact;
mod maps;
mod plans;
mod reading;
mod trip;

pub use exact::{assert_close, each_day, each_day_with};
pub use maps::{adventuring_on, east_to, exploring, exploring_on, five_a_on, mapped, seeded, south_to};
pub use plans::{adventuring, adventuring_plan, five_a, five_a_plan, five_e, five_e_plan};
pub use reading::players_recap;
pub use rutter::check::{Edge, Grade, Source};
pub use rutter::id::Id;
pub use rutter::journey::*;
pub use rutter::rules::{AdventuringPurpose, AdventuringStat, FiveAPurpose, FiveAStat, FiveEPurpose, FiveEStat};
pub use rutter::units::*;
pub use rutter::world::content::*;
pub use rutter::world::situations::{Library, Mark, NamedBoon, Situation, is_a_challenge};
pub use rutter::world::*;
pub use serde_json::{Value, json};
pub use trip::{SEED, Trip, finish_day};

/// The lines to read aloud, as the page fetches them.
pub fn phrases() -> rutter::words::Phrases {
    serde_json::from_str(include_str!("../../../public/aloud.json")).unwrap()
}

pub const ADA: TravellerId = TravellerId(0);
pub const BO: TravellerId = TravellerId(1);
pub const CY: TravellerId = TravellerId(2);
pub const DI: TravellerId = TravellerId(3);

pub const HOME: RegionId = RegionId(0);
pub const NEXT: RegionId = RegionId(1);

/// Natural rolls that earn each grade at +0 against DC 14, which is where [`five_a`] starts.
pub const FUMBLE: u16 = 1;
pub const FAILURE: u16 = 10;
pub const SUCCESS: u16 = 15;
pub const CRITICAL: u16 = 20;

/// How often +5 earns each grade, by region type and tier. A shire gives advantage, and the Feywood disadvantage.
pub const GRADES_IN_400: [(&str, u8, [u16; 4]); 5] = [
    ("rolling-grasslands", 2, [20, 140, 220, 20]),
    ("country-shire", 2, [1, 63, 297, 39]),
    ("feywood", 2, [39, 217, 143, 1]),
    ("rolling-grasslands", 0, [0, 80, 320, 0]),
    ("rolling-grasslands", 4, [60, 180, 140, 20]),
];

/// Every rule set's own activities.
pub fn built_in_activities() -> impl Iterator<Item = (Ruleset, &'static ActivityRules)> {
    Ruleset::ALL.iter().flat_map(|&ruleset| {
        ruleset.built_in().activities().map(move |activity| (ruleset, ruleset.built_in().activity(activity)))
    })
}

/// Each definition of a region type once, though two rule sets may offer it.
pub fn built_in_region_types() -> impl Iterator<Item = &'static RegionType> {
    let mut kinds = Vec::new();
    for ruleset in Ruleset::ALL {
        let offered = ruleset.profile().terrains.iter().map(|id| ruleset.built_in().region_type(*id));
        kinds.extend(offered.filter(|kind| !kinds.contains(kind)).collect::<Vec<_>>());
    }
    kinds.into_iter()
}

/// The built-in situation that an encounter was.
#[track_caller]
pub fn situation_of(met: &Encounter) -> &'static Situation {
    let name = &met.particulars.as_ref().unwrap().name;
    Library::built_in().situations.iter().find(|situation| situation.name == *name).unwrap()
}

pub fn activities_of(ruleset: Ruleset) -> Vec<Activity> {
    ruleset.built_in().activities().collect()
}
