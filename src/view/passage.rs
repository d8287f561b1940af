//! What happened while the app was playing by itself.

use crate::id::Id;
use crate::journey::{Fact, Quarters};
use crate::play::{Game, Passage, Stop};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassageView {
    pub title: String,
    /// Why it stopped.
    pub reason: String,
    /// None if it stopped before today's camp.
    pub summary: Option<Vec<String>>,
    /// What has become of today, if no day was played.
    pub today: &'static str,
    /// The party has been staying where it can buy stores.
    pub can_restock: bool,
}

impl PassageView {
    pub fn of(game: &Game, Passage { first_day, stop }: Passage) -> Self {
        let (state, reason) = (&game.sheet().state, format!("{}.", stop.name()));
        let played = state.progress.day.saturating_sub(first_day);
        let today = match stop {
            Stop::StoresOut => "Nothing has been played. Add to the stores, or make camp and choose who eats.",
            _ => "The app has rolled the missing dice, and camp is not yet made.",
        };
        if played == 0 {
            return Self { title: "Today needs you".into(), reason, summary: None, today, can_restock: false };
        }
        let days = game.journey().history().latest(played as usize).unwrap_or_default();
        let title = format!("{} went by", words::count(played, "day"));
        let is_in_town = |fact: &Fact| matches!(fact, Fact::Stayed(stay) if stay.quarters == Quarters::Settlement);
        let can_restock = days.last().is_some_and(|day| day.facts.iter().any(is_in_town));
        let summary = [words::journal::summary(&state.setup, &days), words::load_warnings(game.sheet())].concat();
        Self { title, reason, summary: Some(summary), today, can_restock }
    }
}
