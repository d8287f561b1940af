//! What GMs bring from other tools, and from their other journeys.

pub mod calendar;
pub mod foundry;
pub mod key;
pub mod map_draft;
pub mod party;
pub mod party_grid;
pub mod party_rows;
pub mod picture;
pub mod proposals;
pub mod reuse;
pub mod sheet_update;
pub mod tables;
mod text;
pub mod text_mapper;
