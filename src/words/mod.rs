//! Where ids and facts become words: for the screens, the journal and the command line.

pub mod aloud;
mod amounts;
mod dates;
mod day;
mod deeds;
mod encounters;
mod facts;
mod gifts;
mod jobs;
pub mod journal;
mod loads;
mod map;
mod measure;
mod reasons;
pub mod reference;
mod refusal;
mod reminders;
mod search;
mod situations;
mod stores;
mod tables;
mod totals;
mod traveller;
mod whereabouts;

pub use amounts::{
    amount, check_roll, coin, count, decimal, decimal_to, dice, distance, duration, percent, signed, speed, tenths,
    unit_of,
};
pub use dates::{date_in_full, day_in_full, moon_phase, weekday_and_moons};
pub use day::{hour, hours_today, pace_effects, pace_kept, pace_option, pace_today, weather_story};
pub use deeds::headway;
use encounters::foes_counted;
pub use encounters::{Card, gist, motives, watch_name};
pub use facts::Narrator;
pub use gifts::{gift_titles, party_gifts};
pub use jobs::{amount_rolled_for, idle, job_in_a_line, not_foraging};
pub use loads::{capacity, load_warnings};
pub use map::{barred_route, hex};
pub use measure::{Measure, stop_after};
pub use reasons::{Reason, mark_of, reasons, target_name};
pub use refusal::refusal;
pub use reminders::{reminders, since_export, warnings};
pub use situations::figures;
pub use stores::{needs_table, nights_left, stores};
pub use tables::{Rows, attempt_in_brief, dice_table, effect, effects, odds_table, rolls, with_header};
pub use totals::{assumed_bonus, at_assumed_bonus, how_to_total, only_names, total_called};
pub use traveller::{condition, holdings, traveller_in_brief};
pub use whereabouts::{
    chase, destination, distance_done, distance_note, distance_to_go, is_off_its_route, region_as_told,
    region_dc_story, region_in_brief, region_in_sight, summary, true_position, whereabouts,
};

pub use crate::bidi::isolated;

/// Lists of phrases from a data file, each under the name of its use.
pub type Phrases = std::collections::BTreeMap<String, Vec<String>>;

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

/// A name or a sentence as it reads after other words: "the Tithe Road".
fn midsentence(text: &str) -> String {
    match text.split_once(' ') {
        Some((article @ ("The" | "An"), rest)) => format!("{} {rest}", article.to_ascii_lowercase()),
        _ => text.into(),
    }
}
