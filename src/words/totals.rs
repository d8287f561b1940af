//! Totals: what to ask a player for, what Rutter adds, and what it assumes of a bonus that it lacks.

use std::fmt::Display;

use super::{dice, isolated, list, signed};
use crate::check::{Edge, Modifier};
use crate::dice::Dice;
use crate::id::Id;
use crate::journey::{Attempt, Setup, State, Total, TravellerId};
use crate::world::Skill;

/// "total 17", or "total 23, natural 20".
pub fn total_called(called: Total) -> String {
    let natural = called.natural.map(|natural| format!(", {}", natural.name().to_ascii_lowercase()));
    format!("total {}{}", super::decimal(called.total.into(), 1), natural.unwrap_or_default())
}

/// What the player is to roll, and what they are to leave to Rutter. With no check, it is a forager's find.
pub fn how_to_total(rolled: Dice, attempt: Option<&Attempt>) -> String {
    let Some(Attempt { skill, check, .. }) = attempt else {
        return format!("Their total of {} + Wisdom modifier. Rutter does any doubling.", dice(rolled));
    };
    let edge = if check.edge() == Edge::Normal { String::new() } else { format!(" with {}", check.edge().id()) };
    let addition = |&Modifier(source, _, amount): &Modifier| format!("{} {}", source.name(), signed(amount));
    let added = match list(&check.additions().map(addition).collect::<Vec<_>>()) {
        none if none.is_empty() => "Rutter adds nothing".into(),
        added => format!("They leave out {added}, which Rutter adds"),
    };
    format!("Their {} total{edge}. {added}.", skill.name())
}

/// The bonus that stands in for the roller's own, at a table that has left it to the player.
pub fn assumed_bonus(setup: &Setup, attempt: &Attempt) -> Option<String> {
    is_assumed(setup, attempt.key.who?, attempt.skill).then(|| signed(attempt.check.bonus() - attempt.check.added()))
}

/// " at +0", to follow odds that rest on such a bonus. Empty for any others.
pub fn at_assumed_bonus(setup: &Setup, attempt: &Attempt) -> String {
    assumed_bonus(setup, attempt).map_or_else(String::new, |own| format!(" at {own}"))
}

fn is_assumed(setup: &Setup, who: TravellerId, skill: Skill) -> bool {
    setup.options.totals && setup.traveller(who).lacks_bonus(skill)
}

/// "12", or "10 (at +0)" where that rests on a bonus which the table has left to the player.
pub(super) fn passive_perception(setup: &Setup, who: TravellerId, score: impl Display) -> String {
    if is_assumed(setup, who, Skill::Perception) { format!("{score} (at +0)") } else { score.to_string() }
}

/// The characters who have no numbers at all. Empty if there are none.
pub fn only_names(state: &State) -> String {
    let characters = state.characters().filter(|(_, character)| character.is_only_a_name());
    list(&characters.map(|(_, character)| isolated(&character.name).into()).collect::<Vec<_>>())
}
