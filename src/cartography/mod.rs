//! Using a map: drawing it, looking about it, and finding ways across it. Its data is in `world::map`.

mod atlas;
mod camera;
pub mod drawing;
pub mod labels;
mod network;
pub mod routes;
pub mod signs;

pub use atlas::{Atlas, Landmark};
pub use camera::{Camera, Window};
pub use network::network;
