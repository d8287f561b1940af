//! Plain values for the screens: what to show, already worded, and which controls the rules offer.
//!
//! Each is made afresh from a [`crate::play::Sheet`] or a state, and can be compared with the last, so that a
//! screen redraws only what differs.

pub mod activities;
pub mod adjust;
pub mod arrivals;
pub mod calendar_draft;
pub mod chase;
pub mod check;
pub mod correction;
pub mod course;
pub mod gifts;
pub mod house_rules;
pub mod map;
pub mod map_draft;
pub mod month;
pub mod new_journey;
pub mod palette;
pub mod party;
pub mod passage;
pub mod picture;
pub mod place;
pub mod place_search;
pub mod play;
pub mod region;
pub mod route;
pub mod stay;
pub mod switches;
pub mod tables;
pub mod travel;
pub mod watches;
pub mod weather;

/// Something in a word or a number, with a smaller line that explains it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labelled {
    pub label: String,
    pub detail: String,
}

impl Labelled {
    fn new(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { label: label.into(), detail: detail.into() }
    }
}

impl From<(String, String)> for Labelled {
    fn from((label, detail): (String, String)) -> Self {
        Self { label, detail }
    }
}

/// A page of the rules reference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub topic: String,
    pub title: String,
}
