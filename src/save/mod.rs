//! Journeys coming in and going out. Whatever comes in passes [`read`] or [`Slot::open`].

mod file;
mod plan;
mod shelf;
mod slot;
mod tidy;

pub use file::{
    Contents, FORMAT, export, export_for_players, export_library, export_with_picture, picture_in, read, read_one,
    rescue_file, schema, within_file_limit,
};
pub use plan::{Plan, PlanLeg, PlanRegion, PlanTraveller};
pub use shelf::{Listing, Records, Store, StoreError, Summary, head_key, list, remove, restore, stored_records};
pub use slot::{SaveError, Slot};

/// The plan behind "Play the 5A sample".
pub const FIVE_A_SAMPLE: &str = include_str!("samples/five-a.json");
/// The plan behind "Play the Adventuring sample".
pub const ADVENTURING_SAMPLE: &str = include_str!("samples/adventuring.json");
