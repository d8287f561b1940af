//! How the rules ask for what they cannot know.

use crate::dice::Dice;
use crate::journey::{
    Addend, Attempt, Choice, Fact, Halt, Handling, Key, Overrule, Progress, Roll, Setup, TravellerId,
};
use crate::rules::Scene;
use crate::rules::encounters::Brief;

/// A step stopped for a die that nobody has rolled yet, or at a halt. It runs again when the answer comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting;

pub type Step<T = ()> = Result<T, Waiting>;

#[derive(Clone, Copy, Debug)]
pub struct Thrown {
    pub shown: u16,
    /// The player's own sum, if they gave one. The dice then count only as a natural 1 or 20.
    pub total: Option<i16>,
}

impl From<&Roll> for Thrown {
    fn from(roll: &Roll) -> Self {
        Self { shown: roll.shown, total: roll.called.map(|called| called.total) }
    }
}

/// A part of the day. The play screen groups dice, choices and results by these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Weather,
    /// The nth of the GM's acts.
    Act(u16),
    Encounter(u16),
    /// A traveller's first or second activity.
    Activity(TravellerId, u8),
    Travel,
    Chase,
    Camp,
    /// The nth roll that the GM made by hand on a table.
    Table(u16),
}

/// Whoever answers the rules' questions: the people at the table, or a generator and a policy.
///
/// Only a die or a halt can keep the day waiting. Every other question has a default, and the defaults are
/// the policy of automatic play.
pub trait Answerer {
    /// The kept die, or the sum.
    fn roll(&mut self, key: Key, dice: Dice) -> Step<u16>;

    /// The same for dice that a player adds something to, and so may give a total for.
    fn roll_adding(&mut self, key: Key, dice: Dice, _adds: Addend) -> Step<Thrown> {
        Ok(Thrown { shown: self.roll(key, dice)?, total: None })
    }

    /// What one of the GM's dice will show, later today or on a later day.
    fn foresee(&self, day: u32, key: Key, dice: Dice) -> u16;

    fn halt(&mut self, _halt: Halt) -> Step {
        Ok(())
    }

    fn choose(&mut self, _key: Key, _options: &'static [Choice], default: Choice) -> Choice {
        default
    }

    fn number(&mut self, _key: Key, default: i32) -> i32 {
        default
    }

    fn text(&mut self, _key: Key, default: &str) -> String {
        default.into()
    }

    fn handling(&self, _key: Key) -> Handling {
        Handling::default()
    }

    fn overrule(&self, _key: Key) -> Option<Overrule> {
        None
    }

    /// Whether anybody is keeping the facts. If not, the rules do not build them.
    fn keeps_facts(&self) -> bool {
        false
    }

    /// Says that what follows belongs to `part`.
    fn begin(&mut self, _part: Part, _setup: &Setup) {}

    /// Says that dawn is over, and how things stand as the party sets to work.
    fn set_out(&mut self, _setup: &Setup, _morning: &Progress, _scene: Option<Scene>) {}

    /// Says what the next die is being rolled for.
    fn announce(&mut self, _attempt: &Attempt) {}

    /// Gives what it takes to run the encounter that was just recorded.
    fn brief(&mut self, _brief: Brief) {}

    fn record(&mut self, _fact: Fact) {}
}
