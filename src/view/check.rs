//! One check explained, with the GM's ways to overrule it.

use super::Reference;
use crate::check::Grade;
use crate::id::Id;
use crate::journey::profile::Mechanic;
use crate::journey::{Key, Overrule};
use crate::play::Sheet;
use crate::words::{self, Narrator, Reason};

#[derive(Clone, Debug, PartialEq)]
pub struct CheckView {
    pub title: String,
    pub in_brief: String,
    /// The roll and its outcome, once they are in.
    pub results: Vec<String>,
    pub reasons: Vec<ReasonView>,
    /// Empty if the check is not graded.
    pub odds: Vec<Vec<String>>,
    pub reference: Option<Reference>,
    pub overrule: Overrule,
    /// The grades that it can be given. None if it is not graded.
    pub grades: Vec<Grade>,
    /// What the rule set calls the number to beat.
    pub target_name: &'static str,
    pub weather_can_hinder: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReasonView {
    pub name: String,
    /// Its page in the reference.
    pub topic: &'static str,
    /// Whose ruling it is, when it is not simply the rule text.
    pub mark: Option<&'static str>,
    pub effect: String,
    pub is_cancelled: bool,
}

impl CheckView {
    /// None if the check is not part of the day.
    pub fn of(sheet: &Sheet, key: Key) -> Option<Self> {
        let (setup, die) = (&sheet.state.setup, sheet.die(key)?);
        let (narrator, attempt) = (Narrator::new(setup), die.attempt.as_ref()?);
        let reason = |Reason { source, name, effect, cancelled }| ReasonView {
            name,
            topic: source.id(),
            mark: words::mark_of(setup.ruleset, source).map(Id::name),
            effect: if cancelled { effect + ", cancelled" } else { effect },
            is_cancelled: cancelled,
        };
        let roll = die.roll.iter().map(|roll| narrator.roll(roll));
        let is_possible = |grade: &Grade| {
            attempt.is_graded() && (attempt.check.criticals || matches!(grade, Grade::Failure | Grade::Success))
        };
        Some(Self {
            title: narrator.die_title(key, Some(attempt)),
            in_brief: words::attempt_in_brief(setup, attempt),
            results: roll.chain(die.outcome.iter().map(|outcome| narrator.outcome(outcome))).collect(),
            reasons: words::reasons(setup.ruleset, attempt, die.called().is_some()).into_iter().map(reason).collect(),
            odds: if attempt.is_graded() { words::odds_table(setup, attempt) } else { Vec::new() },
            reference: attempt
                .activity
                .map(|activity| Reference { topic: activity.to_string(), title: narrator.activity(activity).into() }),
            overrule: die.overrule,
            grades: Grade::ALL.iter().copied().filter(is_possible).collect(),
            target_name: words::target_name(setup.ruleset),
            weather_can_hinder: setup.has(Mechanic::InclementWeather) && !attempt.skill.is_save(),
        })
    }

    pub fn is_graded(&self) -> bool {
        !self.grades.is_empty()
    }
}
