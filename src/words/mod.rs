//! Where ids and facts become words: for the screens, the journal and the command line.

mod amounts;
mod facts;
pub mod journal;
mod reasons;

pub use amounts::*;
pub use facts::Narrator;
pub use reasons::{Mark, Reason, mark_of, reasons, target_name};

use crate::id::Id;
use crate::journey::State;

/// Where the party is, and how far along.
pub fn whereabouts(state: &State) -> String {
    let (setup, position) = (&state.setup, state.progress.position);
    let region = &setup.region(setup.route.leg(position).region).name;
    if state.has_arrived() {
        return format!("arrived in {region}");
    }
    let done = decimal(setup.route.distance_from_start(position), setup.unit_length());
    let back = if setup.route.homeward { ", heading back" } else { "" };
    format!("{region}, {done} of {}{back}", distance(setup, setup.route.length()))
}

pub fn summary(state: &State) -> String {
    let setup = &state.setup;
    format!("{} ({}), day {}: {}", setup.name, setup.ruleset.name(), state.progress.day, whereabouts(state))
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| format!("{}{}", first.to_ascii_uppercase(), letters.as_str()))
}
