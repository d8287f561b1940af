//! Correcting a past day: how to ask what it should have been, and what would follow.

use super::play::PadTotal;
use crate::bidi::unmarked;
use crate::dice::Dice;
use crate::fault::Result;
use crate::journey::{Choice, ChosenActivity, Journey, Key, Pace, TravellerId};
use crate::play::{Correction, Item, PastDay, Replay};
use crate::rules::Rulebook;
use crate::words::journal::correction::{self, Mistake};
use crate::words::{self, Narrator, Rows};
use crate::world::content::ActivityId;

pub const DAYS_COMPARED: usize = 15;

/// What the GM is asked about a mistake, and what the answer was.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Pace { options: &'static [Pace], was: Pace },
    Activities { who: TravellerId, options: Vec<(ActivityId, String)>, was: [Option<ChosenActivity>; 2] },
    Die { key: Key, dice: Dice, prompt: String, was: Option<u16>, total: Option<PadTotal> },
    Choice { key: Key, options: &'static [Choice], was: Choice },
    Number { key: Key, was: i32 },
    Text { key: Key, was: String },
}

impl Question {
    /// None for a fact, which nobody answered.
    pub fn about(mistake: Mistake, past: &PastDay) -> Option<Self> {
        let setup = &past.sheet.state.setup;
        Some(match mistake {
            Mistake::Pace => Self::Pace { options: setup.profile().paces, was: setup.pace },
            Mistake::Activity(who) => Self::Activities {
                who,
                options: Rulebook::of(setup).activities().map(|rules| (rules.id, rules.name.clone())).collect(),
                was: [0, 1].map(|place| setup.traveller(who).activities.get(place).copied()),
            },
            Mistake::Answer(Item::Die(die)) => {
                let bonus = die
                    .attempt
                    .as_ref()
                    .map(|attempt| format!(", before its {}", words::signed(attempt.check.bonus())));
                let prompt =
                    format!("Tap what the {} really showed{}.", words::dice(die.dice), bonus.unwrap_or_default());
                Self::Die { key: die.key, dice: die.dice, prompt, was: die.shown(), total: PadTotal::of(setup, &die) }
            }
            Mistake::Answer(Item::Choice { key, options, chosen }) => Self::Choice { key, options, was: chosen },
            Mistake::Answer(Item::Number { key, value }) => Self::Number { key, was: value },
            Mistake::Answer(Item::Text { key, text }) => Self::Text { key, was: text },
            Mistake::Answer(Item::Fact(_)) => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// It is saved with the correction.
    pub summary: String,
    pub new_die: Option<NewDie>,
    /// How this morning would differ, under a header.
    pub today: Rows,
    /// What a replay would do, if the rules have changed since.
    pub with_rule_changes: Option<Rows>,
    /// The first [`DAYS_COMPARED`] days that would differ, under a header.
    pub by_day: Rows,
    pub differing_days: usize,
}

/// The first of the dice that a replay needs and nobody has ever rolled.
#[derive(Clone, Debug, PartialEq)]
pub struct NewDie {
    pub day: u32,
    pub key: Key,
    pub dice: Dice,
    pub title: String,
    pub detail: String,
    pub total: Option<PadTotal>,
    pub is_last: bool,
}

impl Preview {
    pub fn of(journey: &Journey, past: &PastDay, correction: &Correction) -> Result<Self> {
        let replay = Replay::new(journey, correction)?;
        let mut by_day = correction::differences_by_day(&replay);
        let differing_days = by_day.len() - 1;
        by_day.truncate(DAYS_COMPARED + 1);
        Ok(Self {
            summary: unmarked(&correction::summary(&past.sheet, &correction.entry)),
            new_die: NewDie::of(&replay),
            today: correction::differences_today(&replay),
            with_rule_changes: correction::with_rule_changes(&replay),
            by_day,
            differing_days,
        })
    }
}

impl NewDie {
    fn of(replay: &Replay) -> Option<Self> {
        let (day, die) = replay.needed.first()?;
        let title = Narrator::new(&replay.is.setup).die_title(die.key, die.attempt.as_ref());
        let left = words::count(replay.needed.len() as u32, "new roll");
        Some(Self {
            day: *day,
            key: die.key,
            dice: die.dice,
            title: format!("{title}, on day {day}"),
            detail: format!("{}. {left} needed; until then the app's dice stand in below.", words::dice(die.dice)),
            total: PadTotal::of(&replay.is.setup, die),
            is_last: replay.needed.len() == 1,
        })
    }
}
