//! The 5A rules.

mod activities;
mod belonging;
mod camp;
mod chases;
mod data;
mod encounters;
mod figures;
mod gm;
mod grades;
mod loads;
mod modifiers;
mod passages;
mod periods;
mod route;
mod tracks;
mod traits;
mod travel;
