//! What GMs bring from other tools, and from their other journeys.

pub mod foundry;
pub mod party;
pub mod reuse;
pub mod tables;
pub mod text_mapper;
