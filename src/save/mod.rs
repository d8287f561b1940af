//! Journeys coming in and going out. Whatever comes in passes [`read`] or [`StoredJourney::open`].
//! Only `old` knows the earlier formats.

mod bin;
mod bulky;
mod file;
mod head;
mod library;
mod name;
mod old;
mod packed_state;
mod parts;
mod pictures;
mod plan;
mod plan_calendar;
mod plan_tables;
mod plan_traveller;
mod room;
mod salvage;
mod stored;
mod tidy;

pub use bin::{DAYS_IN_BIN, erase_from_bin, put_in_bin, take_from_bin};
pub use file::{
    Contents, FORMAT, export, export_for_players, export_library, export_with_pictures, fully_decoded, pictures_in,
    read, read_one, read_with, rescue_file, schema, within_file_limit,
};
pub use library::{
    Listing, Records, Store, StoreError, Summary, erase, has_earlier_formats, head_key, list, list_all, stored_records,
};
pub use name::file_name;
pub(crate) use old::drafted_map;
pub use pictures::{missing_pictures, pictures_in_use, pictures_to_export};
pub use plan::{Plan, PlanLeg, PlanRegion};
pub use plan_traveller::PlanTraveller;
pub use room::share_used;
pub use salvage::Salvage;
pub use stored::{Opener, SaveError, StoredJourney};
pub use tidy::tidy;
