//! The pad: which die it is for, and what it asks.

use crate::dice::{Dice, Keep};
use crate::journey::profile::Mechanic;
use crate::journey::{Answer, Entry, Key, Purpose, Setup, State};
use crate::play::{Die, Sheet};
use crate::words::Narrator;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    FirstMissing,
    /// The GM tapped this die.
    On(Key),
    /// This die has just been entered.
    After(Key),
}

impl Cursor {
    fn target(self, sheet: &Sheet) -> Option<&Die> {
        let pointed = match self {
            Self::FirstMissing => None,
            Self::On(key) => sheet.die(key),
            Self::After(key) => sheet.dice().skip_while(|die| die.key != key).find(|die| die.is_missing()),
        };
        pointed.or_else(|| sheet.missing_dice().next())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PadView {
    Die(PadDie),
    /// As on the first day of a party that was given only names.
    NoActivities,
    AllIn,
}

impl PadView {
    pub fn of(sheet: &Sheet, cursor: Cursor) -> Self {
        match cursor.target(sheet) {
            Some(die) => Self::Die(PadDie::of(&sheet.state.setup, die)),
            None if has_no_activities(&sheet.state) => Self::NoActivities,
            None => Self::AllIn,
        }
    }

    pub fn die(&self) -> Option<&PadDie> {
        if let Self::Die(die) = self { Some(die) } else { None }
    }
}

fn has_no_activities(state: &State) -> bool {
    state.setup.has(Mechanic::Activities)
        && !state.has_arrived()
        && state.characters().all(|(_, traveller)| traveller.activities.is_empty())
}

#[derive(Clone, Debug, PartialEq)]
pub struct PadDie {
    pub key: Key,
    pub dice: Dice,
    pub title: String,
    /// Which number to enter.
    pub how: &'static str,
    pub shown: Option<u16>,
    rerolls: u16,
}

impl PadDie {
    pub(crate) fn of(setup: &Setup, die: &Die) -> Self {
        let &Die { key, dice, rerolls, .. } = die;
        let how = match dice.keep() {
            Keep::Highest => "tap the highest",
            Keep::Lowest => "tap the lowest",
            Keep::All if dice.count() > 1 => "tap their sum",
            Keep::All if key.purpose == Purpose::LostHeading => "1 is north, then clockwise",
            Keep::All => "tap what it shows",
        };
        let title = Narrator::new(setup).die_title(key, die.attempt.as_ref());
        Self { key, dice, title, how, shown: die.roll.as_ref().map(|roll| roll.shown), rerolls }
    }

    /// The entry for a physical die.
    pub fn typed(&self, shown: u16) -> Entry {
        Entry::Answer(self.key, Answer::Typed(self.dice, shown))
    }

    /// The entry that has the app roll it, or roll it again.
    pub fn rolled_by_app(&self) -> Entry {
        match self.shown {
            None => Entry::Roll(vec![self.key]),
            Some(_) => Entry::Answer(self.key, Answer::Reroll(self.rerolls.saturating_add(1))),
        }
    }
}
