//! Where ids and facts become words: for the screens, the journal and the command line.

mod amounts;
mod facts;
pub mod journal;
mod loads;
mod map;
mod measure;
mod names;
mod reasons;
pub mod reference;
mod refusal;
mod status;
mod stores;
mod tables;

pub use amounts::*;
pub use facts::Narrator;
pub use loads::capacity;
pub use map::{barred_route, hex};
pub use measure::{Measure, stop_after};
pub use names::isolated;
pub use reasons::{Mark, Reason, mark_of, reasons, target_name};
pub use refusal::refusal;
pub use status::*;
pub use stores::{needs_table, nights_left};
pub use tables::*;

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
