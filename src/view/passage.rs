//! What happened while the app was playing by itself.

use crate::id::Id;
use crate::play::{Game, Passage};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassageView {
    pub title: String,
    /// Why it stopped.
    pub reason: String,
    /// None if it stopped before today's camp.
    pub summary: Option<Vec<String>>,
}

impl PassageView {
    pub fn of(game: &Game, Passage { first_day, stop }: Passage) -> Self {
        let (state, reason) = (&game.sheet().state, format!("{}.", stop.name()));
        let played = state.progress.day.saturating_sub(first_day);
        if played == 0 {
            return Self { title: "Today needs you".into(), reason, summary: None };
        }
        let days = game.journey().history().latest(played as usize).unwrap_or_default();
        let title = format!("{} went by", words::count(played, "day"));
        Self { title, reason, summary: Some(words::journal::summary(&state.setup, &days)) }
    }
}
