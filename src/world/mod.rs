//! The GM's world: regions, the map and its places, the calendar, the GM's tables, and the content that the rules
//! look up. It knows no journey.

pub mod calendar;
pub mod content;
pub mod gm_tables;
pub mod map;
mod region;
pub mod situations;
mod skill;

pub use region::{Altitude, Region, RegionId, Weather};
pub use skill::{Ability, Skill};
