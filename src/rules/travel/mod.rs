//! Moving through the world, as every rule set does it. A rule set supplies the speed, the hours and the rolls.

mod distances;
pub mod lost;
mod overland;
pub mod plane;
mod reach;
pub mod router;
pub mod sight;
pub mod stay;
pub(super) mod steer;
mod stride;
pub(super) mod town;
pub(super) mod upshot;
mod walker;
mod whereabouts;

pub use distances::{
    course_ahead, distance_done, distance_to_next_stop, off_the_map, trip_length, true_distance_to_go,
};
pub use router::is_open;
pub use sight::searchers;
pub(crate) use steer::shift;
pub use stride::Stride;
pub use whereabouts::Site;
