//! Why a check's numbers are what they are, and whose ruling each reason is.

use super::{isolated, signed};
use crate::check::{Edge, Modifier, Shift, Source};
use crate::id::Id;
use crate::journey::profile::Mark;
use crate::journey::{Attempt, GiftUse, Ruleset};

pub fn mark_of(ruleset: Ruleset, source: Source) -> Option<Mark> {
    if source == Source::Gift { Some(Mark::House) } else { (ruleset.profile().wording.mark_of)(source) }
}

/// One line of a check's explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub source: Source,
    /// The source's, or a gift's own.
    pub name: String,
    pub effect: String,
    pub cancelled: bool,
}

impl Reason {
    pub fn in_words(&self) -> String {
        format!("{} {}{}", self.name, self.effect, if self.cancelled { " (cancelled)" } else { "" })
    }
}

/// The reasons for a check: the DC's first, then the roll's. If it `is_a_total`, the roller's own were not added.
pub fn reasons(ruleset: Ruleset, Attempt { check, gifts, .. }: &Attempt, is_a_total: bool) -> Vec<Reason> {
    let (dc, roll): (Vec<&Modifier>, Vec<_>) = check.modifiers.iter().partition(|modifier| modifier.1 == Shift::Dc);
    let target = target_name(ruleset);
    let explain = |(index, &Modifier(source, shift, amount)): (usize, &Modifier)| {
        let effect = match shift {
            Shift::Dc if index == 0 => format!("{target} {amount}"),
            Shift::Dc => format!("{target} {}", signed(amount)),
            Shift::Bonus if is_a_total && source.is_the_players() => "in their total".into(),
            Shift::Bonus => signed(amount),
            Shift::ExpertiseDice => format!("{amount} expertise {}", if amount == 1 { "die" } else { "dice" }),
            Shift::Advantage | Shift::Disadvantage => shift.id().into(),
            Shift::Assured => "at least a success".into(),
        };
        let cancelled = matches!(shift, Shift::Advantage | Shift::Disadvantage) && check.edge() == Edge::Normal;
        let is_its_cause = |gift: &&GiftUse| source == Source::Gift && gift.kind.shift() == shift;
        let name = gifts.iter().find(is_its_cause).map_or(source.name().into(), |gift| isolated(&gift.name).into());
        Reason { source, name, effect, cancelled }
    };
    dc.into_iter().chain(roll).enumerate().map(explain).collect()
}

/// What a rule set calls the number to beat.
pub fn target_name(ruleset: Ruleset) -> &'static str {
    ruleset.profile().wording.target
}
