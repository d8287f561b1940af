//! Answering the rules' questions: at the table, or automatically.

mod answers;
mod at_table;
mod automatic;
mod correction;
mod enumerate;
mod game;
mod now;
mod odds;
mod passage;
mod preview;
mod reassignment;
mod sheet;
mod stay;
mod track;

pub(crate) use answers::Answers;
pub use automatic::{Automatic, consult};
pub use correction::{Correction, OtherRules, PastDay, Replay};
pub use enumerate::every_way;
pub use game::Game;
pub use odds::{Odds, odds};
pub use passage::{Passage, Stop};
pub use sheet::{Ahead, Die, Item, Now, Section, Sheet};
pub use stay::{restocking, stays_on_offer};
pub use track::{Footprint, Planned, Track, footprints, track};
