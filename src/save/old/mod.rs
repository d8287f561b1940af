//! Formats 1 and 2, which nothing outside this folder knows.
//!
//! They held a position as a distance along the route, laid a route of legs over the map, and had no halts. So an old
//! journey is told again from its first dawn, with its old state kept beside the new one. What follows the old model
//! is frozen, and must never follow a later rule.

mod credits;
mod facts;
mod files;
mod halts;
mod migration;
mod names;
mod path;
mod reading;
mod results;
mod state;
mod stored;
mod taps;
mod whereabouts;

pub(super) use files::{read_journey, read_library};
pub(crate) use names::drafted_map;
pub(super) use stored::{open, salvage};

pub(super) fn is_old(format: u32) -> bool {
    format <= 2
}
