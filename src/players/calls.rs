//! Whose roll is wanted, and on what.

use serde::{Deserialize, Serialize};

use crate::dice::Keep;
use crate::id::Id;
use crate::journey::{Attempt, Purpose, PurposeTag, Setup, TravellerId};
use crate::play::{Die, Sheet};
use crate::rules::Rulebook;
use crate::words;

/// A die that the GM is about to ask a player for. It does not say why, which may be a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    /// "Survival with advantage", or "d6".
    pub roll: String,
    /// Empty unless the GM shows them.
    pub odds: String,
}

impl Call {
    pub(super) fn all(sheet: &Sheet, who: TravellerId) -> Vec<Self> {
        let is_theirs = |die: &&Die| die.key.who == Some(who) && die.key.purpose.is_players_die();
        sheet.missing_dice().filter(is_theirs).map(|die| Self::of(&sheet.state.setup, die)).collect()
    }

    fn of(setup: &Setup, die: &Die) -> Self {
        let Some(attempt) = &die.attempt else { return Self { roll: words::dice(die.dice), odds: String::new() } };
        let edge = match die.dice.keep() {
            Keep::Highest => " with advantage",
            Keep::Lowest => " with disadvantage",
            _ => "",
        };
        // A forager has two checks with one skill.
        let purpose = die.key.purpose;
        let aim = if purpose.is(PurposeTag::Foraging) { format!("{}: ", purpose.name()) } else { String::new() };
        Self { roll: format!("{aim}{}{edge}", attempt.skill.name()), odds: odds_of(setup, attempt).unwrap_or_default() }
    }
}

/// "DC 12 · 65%", if the GM shows odds.
pub(super) fn odds(setup: &Setup, dc: i32, chance: f64) -> Option<String> {
    let figures = || format!("{} {dc} · {}", words::target_name(setup.ruleset), words::percent(chance));
    setup.options.players_see_odds.then(figures)
}

/// Never for a check whose grade is a secret, since a player who knows the DC can grade it.
pub(super) fn odds_of(setup: &Setup, attempt: &Attempt) -> Option<String> {
    let purpose = attempt.key.purpose;
    let is_open = purpose.is(PurposeTag::PublicGrade) || [Purpose::Challenge, Purpose::Called].contains(&purpose);
    let can_mislead = attempt.activity.is_some_and(|activity| Rulebook::of(setup).activity(activity).can_mislead());
    let terms = (is_open && !can_mislead && attempt.is_graded()).then(|| setup.terms(&attempt.check))?;
    Some(odds(setup, terms.dc, terms.chance_to_pass())? + &words::at_assumed_bonus(setup, attempt))
}
