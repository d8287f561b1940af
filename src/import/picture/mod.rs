//! A picture of a map: where its hexes are, and which of them look alike. `docs/maps.md` gives the method.
//!
//! [`find_grid`], [`fit_grid`] or [`Lattice::to_scale`] and [`Lattice::within`] lay an [`Overlay`] on some [`Pixels`].
//! [`Looks`] then sorts its hexes into [`Group`]s. The page has the worker do these as a [`Task`], and holds a [`Draft`].

mod clusters;
#[cfg(not(target_arch = "wasm32"))]
mod decode;
mod draft;
mod edges;
mod grid;
mod groups;
mod header;
mod lattice;
mod look;
mod outline;
mod pixels;
mod spectrum;
mod task;

#[cfg(not(target_arch = "wasm32"))]
pub use decode::decode;
pub use draft::{Basis, Draft, Lot, Naming};
pub use grid::{Fitted, find_grid, fit_grid};
pub use groups::{Group, Looks, MOST_GROUPS, terrain_of};
pub use header::{DAMAGED, check_file};
pub use lattice::{Lattice, Overlay};
pub use pixels::{LARGEST_PICTURE, Pixels, Spot, within_byte_limit, within_pixel_limit};
pub use task::{Survey, Task};
