//! A hex map that can be panned and zoomed, for the GM and for the players.

mod layers;
mod viewer;

pub use layers::*;
pub use viewer::*;
