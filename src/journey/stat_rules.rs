//! What is declared about a stat. Validation, words and screens ask this, and need not know whose stat it is.

use std::ops::RangeInclusive;

use super::{Cause, Change};

const PLENTY: i64 = 1_000_000_000_000;
pub const YES_OR_NO: RangeInclusive<i64> = 0..=1;
pub const ANY_COUNT: RangeInclusive<i64> = 0..=PLENTY;
/// A journey's gains and losses, on top of what the character sheet says.
pub const GAINS_AND_LOSSES: RangeInclusive<i64> = -PLENTY..=PLENTY;

/// Whom a stat belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Party,
    Traveller,
    Region,
    TravellerInRegion,
}

impl Scope {
    /// Whether a tally of this scope names a traveller, and whether it names a region.
    pub const fn owners(self) -> (bool, bool) {
        (
            matches!(self, Self::Traveller | Self::TravellerInRegion),
            matches!(self, Self::Region | Self::TravellerInRegion),
        )
    }
}

/// Something that is true of some stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatTag {
    /// A quantity that a player would note down, and not the app's own bookkeeping.
    Counted,
    /// The players' journal tells every change to it.
    Public,
    /// It tells only the changes that an activity made.
    PublicFromActivity,
    /// The players' view shows it beside the activity that brought it.
    InHand,
    /// Counted in copper.
    Money,
    /// The number of a day, which is of no interest once it has passed.
    Date,
    /// Advice counts each one as a boon.
    Windfall,
    /// Shown as part of a traveller's condition.
    Condition,
    /// The same change to several travellers is told once.
    ToldTogether,
    /// It concerns only the next few hours or days, so the cost of a route leaves it out.
    Passing,
    /// The party has it for a region.
    Holding,
    /// It can happen only once in a region.
    OnceOnly,
}

/// How the day's sheet tells a change that the rules made.
#[derive(Clone, Copy)]
pub enum OnSheet {
    /// "Potions +1".
    Step,
    /// The same, but only for a gain.
    Gain,
    /// "Fatigue +1, now 3".
    Level,
    /// Another fact tells it, or it is bookkeeping.
    Unsaid,
    Words(fn(Telling) -> String),
}

#[derive(Clone, Copy)]
pub struct StatRules {
    pub scope: Scope,
    pub least: i64,
    pub most: i64,
    pub tags: &'static [StatTag],
    /// What a recap says that somebody suffered from, if to gain it is harm.
    pub harm: Option<&'static str>,
    pub on_sheet: OnSheet,
    /// What its owner did, in the past tense. Empty if there is nothing to tell.
    pub in_journal: Option<fn(Telling) -> String>,
}

impl StatRules {
    pub const fn of(scope: Scope, range: RangeInclusive<i64>, tags: &'static [StatTag]) -> Self {
        let (least, most) = (*range.start(), *range.end());
        Self { scope, least, most, tags, harm: None, on_sheet: OnSheet::Step, in_journal: None }
    }

    pub const fn harm(self, ill: &'static str) -> Self {
        Self { harm: Some(ill), ..self }
    }

    pub const fn on_sheet(self, on_sheet: OnSheet) -> Self {
        Self { on_sheet, ..self }
    }

    pub const fn unsaid(self) -> Self {
        self.on_sheet(OnSheet::Unsaid)
    }

    pub const fn in_journal(self, words: fn(Telling) -> String) -> Self {
        Self { in_journal: Some(words), ..self }
    }

    /// Stats are listed by scope, so that those of no region come first. Within a scope, harm leads.
    pub(super) const fn rank(&self) -> u8 {
        2 * self.scope as u8 + self.harm.is_none() as u8
    }
}

/// A change, and the parts that a rule set words it from.
#[derive(Clone, Copy)]
pub struct Telling<'a> {
    pub change: &'a Change,
    /// Its size, with any unit.
    pub amount: &'a str,
    /// To end the phrase with. Empty where the cause goes without saying.
    pub cause: &'a str,
}

impl Telling<'_> {
    pub fn is_gain(self) -> bool {
        self.change.by > 0
    }

    pub fn either(self, gain: &'static str, loss: &'static str) -> &'static str {
        if self.is_gain() { gain } else { loss }
    }

    /// "a potion", or "2 potions".
    pub fn some(self, noun: &str) -> String {
        if self.change.by.abs() == 1 { format!("a {noun}") } else { format!("{} {noun}s", self.amount) }
    }

    /// These words for a gain, and none for a loss.
    pub fn if_gain(self, words: impl Into<String>) -> String {
        if self.is_gain() { words.into() } else { String::new() }
    }

    /// "took a level of fatigue from hunger".
    pub fn levels(self) -> String {
        let shed = if self.change.why == Cause::Rest { "slept off" } else { "shed" };
        format!("{} {} of {}{}", self.either("took", shed), self.some("level"), self.change.tally.stat, self.cause)
    }
}
