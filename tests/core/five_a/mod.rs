//! The 5A rules. `docs/rules-5a.md` says which test covers which rule.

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
