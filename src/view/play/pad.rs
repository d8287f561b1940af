//! The pad: which die it is for, and what it asks.

use crate::dice::{Dice, Keep};
use crate::journey::{Addend, Answer, Entry, Key, Natural, Purpose, Setup, Total};
use crate::play::{Die, Sheet};
use crate::rules::Rulebook;
use crate::words::{self, Narrator};
use crate::world::content::KEYS_PER_ACTIVITY;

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
            // The GM's dice lie out of the players' order, so they say nothing of whose turn it is.
            Self::After(key) if !key.purpose.is_players_die() => None,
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
            Some(die) => {
                let pad = PadDie::of(&sheet.state.setup, die);
                Self::Die(PadDie { title: amount_title(sheet, die.key).unwrap_or(pad.title), ..pad })
            }
            None if sheet.state.awaits_its_jobs() => Self::NoActivities,
            None => Self::AllIn,
        }
    }

    pub fn die(&self) -> Option<&PadDie> {
        if let Self::Die(die) = self { Some(die) } else { None }
    }
}

/// "Ada: Water found", for a die that says how much an activity brings.
fn amount_title(sheet: &Sheet, key: Key) -> Option<String> {
    if key.purpose != Purpose::Yield {
        return None;
    }
    let setup = &sheet.state.setup;
    let outcome = sheet.dice().take_while(|die| die.key != key).filter_map(|die| die.outcome.as_ref()).last();
    let outcome = outcome.filter(|outcome| outcome.attempt.key.who == key.who)?;
    let mut effects = Rulebook::of(setup).activity(outcome.attempt.activity?).numbered_effects(outcome.grade);
    let (_, effect) = effects.find(|(number, _)| u16::from(*number) == key.nth % KEYS_PER_ACTIVITY)?;
    Some(Narrator::new(setup).whose(key.who) + words::amount_rolled_for(effect.does))
}

#[derive(Clone, Debug, PartialEq)]
pub struct PadDie {
    pub key: Key,
    pub dice: Dice,
    pub title: String,
    /// What to roll, and which number to enter.
    pub how: String,
    pub shown: Option<u16>,
    /// None for a roll that nobody adds anything to.
    pub total: Option<PadTotal>,
    rerolls: u16,
}

/// The same roll, asked for as the player's total.
#[derive(Clone, Debug, PartialEq)]
pub struct PadTotal {
    pub key: Key,
    pub adds: Addend,
    /// What the player is to roll, and what they are to leave to Rutter.
    pub how: String,
    /// A natural 1 or 20 would matter.
    pub has_naturals: bool,
    pub called: Option<Total>,
    /// It was entered as a total, or else the table gives totals.
    pub is_usual: bool,
}

impl PadTotal {
    /// How many totals are on offer at a time.
    pub const PAGE: i16 = 24;

    pub(crate) fn of(setup: &Setup, die: &Die) -> Option<Self> {
        let typed = die.roll.as_ref().filter(|roll| roll.typed);
        Some(Self {
            key: die.key,
            adds: die.adds?,
            how: words::how_to_total(die.dice, die.attempt.as_ref()),
            has_naturals: die.attempt.as_ref().is_some_and(|attempt| setup.terms(&attempt.check).criticals.is_some()),
            called: die.called(),
            is_usual: typed.map_or(setup.options.totals, |roll| roll.called.is_some()),
        })
    }

    /// The lowest total on offer at first. It is the same for every check, so that each number keeps its place.
    pub fn lowest(&self) -> i16 {
        let usual = if self.adds == Addend::Wisdom { 0 } else { 2 };
        usual + self.called.map_or(0, |called| (called.total - usual).div_euclid(Self::PAGE) * Self::PAGE)
    }

    pub fn entry(&self, total: i16, natural: Option<Natural>) -> Entry {
        let natural = natural.filter(|_| self.has_naturals);
        Entry::Answer(self.key, Answer::Total(Total { total, adds: self.adds, natural }))
    }
}

impl PadDie {
    pub(crate) fn of(setup: &Setup, die: &Die) -> Self {
        let &Die { key, dice, rerolls, .. } = die;
        let roll = words::dice(dice);
        let how = match (dice.keep(), die.attempt.is_some()) {
            (Keep::Highest, true) => "Advantage: tap the higher of two d20s".into(),
            (Keep::Lowest, true) => "Disadvantage: tap the lower of two d20s".into(),
            (Keep::All, _) if dice.count() > 1 => format!("Roll {roll}, and tap the total"),
            _ if key.purpose == Purpose::LostHeading => format!("Roll a {roll}: 1 is north, then clockwise"),
            (Keep::All, _) => format!("Roll a {roll}, and tap what it shows"),
            _ => words::capitalised(&roll),
        };
        let title = Narrator::new(setup).die_title(key, die.attempt.as_ref());
        Self { key, dice, title, how, shown: die.shown(), total: PadTotal::of(setup, die), rerolls }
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
