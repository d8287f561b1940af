//! What a tap did, for screen readers and above the pad.

use super::panels::is_secret;
use crate::id::Id;
use crate::journey::{Fact, Reason};
use crate::play::{Section, Sheet};
use crate::words::Narrator;

/// The facts that a tap has added, in words. The whole table can see or hear them, so the GM's secrets are left out.
pub fn announcement(before: &Sheet, after: &Sheet) -> String {
    let narrator = Narrator::new(&after.state.setup);
    if before.day() != after.day() {
        let (weather, region) = after.weather();
        return format!("Dawn of day {} in {}. {}.", after.day(), narrator.region(region), weather.name());
    }
    let unchanged = before.told().iter().zip(after.told()).take_while(|(old, new)| old == new).count();
    let secrets: Vec<_> = after.sections.iter().filter(|section| is_secret(section)).flat_map(Section::facts).collect();
    let is_new = |fact: &&Fact| {
        matches!(fact, Fact::Checked(_) | Fact::Changed(_) | Fact::Travelled(_) | Fact::Happened(..))
            && !secrets.contains(fact)
            && !before.told()[unchanged..].contains(fact)
    };
    let lines = after.told()[unchanged..].iter().filter(is_new).take(20).map(|fact| narrator.fact(fact));
    // What it halts for may be a secret.
    let has_halted = after.now.halt != before.now.halt && after.halted_for().is_some_and(Reason::is_an_event);
    lines
        .filter(|line| !line.is_empty())
        .chain(has_halted.then(|| "The day halts".into()))
        .collect::<Vec<_>>()
        .join(". ")
}
