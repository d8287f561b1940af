//! The journal, and correcting what it tells.

mod aloud;
mod corrections;
mod deletion;
mod handout;
mod kept_stories;
mod long_journeys;
mod older_rules;
mod players;
mod reading;
mod recap;
mod story;

use rutter::words::journal::{Account, Edition, Filter, Reader};

use crate::support::*;

/// The days that pass a filter, today first.
fn pages(trip: &Trip, edition: Edition, filter: &Filter) -> Vec<Account> {
    Reader::new(&trip.game, edition).find(trip.game.journey(), filter, usize::MAX).unwrap()
}

/// One day's heading and lines.
fn page(trip: &Trip, edition: Edition, day: u32) -> Vec<String> {
    let page = pages(trip, edition, &Filter::default()).into_iter().find(|page| page.number == day).unwrap();
    [page.heading()].into_iter().chain(page.lines.into_iter().map(|line| line.text)).collect()
}

fn note(day: u32, text: &str, secret: bool) -> Entry {
    Entry::Note { day, text: text.into(), secret }
}

fn adjust(tally: impl Into<Tally>, by: i64, note: &str) -> Act {
    Act::Adjust { tally: tally.into(), by, note: note.into() }
}
