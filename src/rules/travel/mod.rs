//! Moving through the world, as every rule set does it. A rule set supplies the speed, the hours and the rolls.

mod itinerary;
pub mod lost;
pub mod plane;
mod rejoin;
mod reroute;
pub mod sight;
pub mod stay;
mod stride;
mod ways;
mod whereabouts;

pub use itinerary::{Hours, Marcher, march, searchers, set_out};
pub use rejoin::{distance_to_waypoint, true_distance_to_go};
pub(super) use reroute::shift;
pub use stride::Stride;
pub use ways::is_open;
pub use whereabouts::Site;
