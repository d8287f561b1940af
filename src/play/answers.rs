//! Finding the answer to a question among a day's taps. The latest one counts.

use super::reassignment::Earlier;
use crate::dice::{Dice, Seed};
use crate::id::Id;
use crate::journey::{Addend, Answer, Choice, Entry, Fact, Halt, Handling, Journey, Key, Overrule, Roll, Tap};

/// What becomes of a player's die that nobody has rolled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unrolled {
    Waits,
    IsRolled,
    /// It shows a fair result. The app's own roll would give the real future away.
    IsGuessed,
}

/// The halts that the day goes on through, besides those at which the table has said so.
#[derive(Clone, Copy)]
pub enum Passing {
    None,
    This(Halt),
    /// Those at which nothing has happened, and this one.
    Seen(Option<Halt>),
    All,
}

#[derive(Clone, Copy)]
pub struct Answers<'a> {
    pub taps: &'a [Tap],
    pub seed: Seed,
    pub day: u32,
    pub unrolled: Unrolled,
    pub passing: Passing,
    /// In a replay, the facts of this day as it was first played. The app's dice among them stand.
    pub first_played: &'a [Fact],
}

impl<'a> Answers<'a> {
    /// What the table has entered, and nothing more.
    pub fn entered(taps: &'a [Tap], seed: Seed, day: u32) -> Self {
        Self { taps, seed, day, unrolled: Unrolled::Waits, passing: Passing::None, first_played: &[] }
    }

    pub fn of_today(journey: &'a Journey) -> Self {
        Self::entered(journey.today(), journey.seed(), journey.day_number())
    }

    /// The same, with the app rolling whatever is missing.
    pub fn rolling(self, passing: Passing) -> Self {
        Self { unrolled: Unrolled::IsRolled, passing, ..self }
    }

    pub fn went_on_at(&self, halt: Halt) -> bool {
        self.taps.iter().flatten().any(|entry| matches!(entry, Entry::GoOn(other) if *other == halt))
    }

    pub fn passes(&self, halt: Halt) -> bool {
        match self.passing {
            Passing::None => false,
            Passing::This(this) => halt == this,
            Passing::Seen(seen) => !halt.reason.is_an_event() || seen == Some(halt),
            Passing::All => true,
        }
    }

    /// The entries that bear on a question, each with the key that the question had then.
    fn latest_first(&self, key: Key) -> impl Iterator<Item = (Key, &Entry)> {
        let mut earlier = Some(Earlier::Same(key));
        let entries = self.taps.iter().flatten().rev().map_while(move |entry| {
            earlier = earlier?.before(entry);
            earlier.map(|earlier| (earlier, entry))
        });
        entries.filter(|(earlier, entry)| earlier.admits(entry)).map(|(earlier, entry)| (earlier.key(), entry))
    }

    fn find<T>(&self, key: Key, pick: impl Fn(&Answer) -> Option<T>) -> Option<T> {
        self.latest_first(key).find_map(|(key, entry)| match entry {
            Entry::Answer(answered, answer) if *answered == key => pick(answer),
            _ => None,
        })
    }

    /// A choice that is no longer on offer counts as none.
    pub fn choice(&self, key: Key, options: &[Choice]) -> Option<Choice> {
        self.find(key, |answer| if let Answer::Choice(choice) = answer { Some(*choice) } else { None })
            .filter(|choice| options.contains(choice))
    }

    /// The latest answer to each question that has had a choice made.
    pub fn choices(&self) -> Vec<(Key, Choice)> {
        let answered = self.taps.iter().flatten().filter_map(|entry| match entry {
            Entry::Answer(key, Answer::Choice(_)) => Some([key.in_slot(0), key.in_slot(1), *key]),
            _ => None,
        });
        let keys: std::collections::BTreeSet<_> = answered.flatten().collect();
        keys.into_iter().filter_map(|key| Some((key, self.choice(key, Choice::ALL)?))).collect()
    }

    pub fn number(&self, key: Key) -> Option<i32> {
        self.find(key, |answer| match answer {
            Answer::Number(number) => Some(number * key.purpose.parts()),
            Answer::Gap(parts) if key.purpose.parts() > 1 => Some(*parts),
            _ => None,
        })
    }

    pub fn text(&self, key: Key) -> Option<String> {
        self.find(key, |answer| if let Answer::Text(text) = answer { Some(text.clone()) } else { None })
    }

    pub fn handling(&self, key: Key) -> Handling {
        let given =
            self.find(key, |answer| if let Answer::Handling(it) = answer { Some((**it).clone()) } else { None });
        given.unwrap_or_default()
    }

    pub fn overrule(&self, key: Key) -> Option<Overrule> {
        self.find(key, |answer| if let Answer::Overrule(overrule) = answer { Some(*overrule) } else { None })
    }

    pub fn rerolls(&self, key: Key) -> u16 {
        self.find(key, |answer| if let Answer::Reroll(count) = answer { Some(*count) } else { None }).unwrap_or(0)
    }

    /// Like a typed die, one that the app rolled holds for any dice with the same range.
    fn standing_roll(&self, key: Key, dice: Dice) -> Option<Roll> {
        self.first_played.iter().find_map(|fact| match fact {
            Fact::Rolled(roll) if roll.key == key && !roll.typed && roll.dice.range() == dice.range() => {
                Some(Roll { dice, faces: if roll.dice == dice { roll.faces.clone() } else { Vec::new() }, ..*roll })
            }
            _ => None,
        })
    }

    /// `adds` is what the player adds to these dice, if anything.
    pub fn roll(&self, key: Key, dice: Dice, adds: Option<Addend>) -> Option<Roll> {
        let by_app = |rolled_as: Key| {
            if let Some(roll) = self.standing_roll(key, dice) {
                return roll;
            }
            let faces: Vec<_> = rolled_as.seed(self.seed, self.day, self.rerolls(key)).faces(dice).collect();
            let shown = dice.result_of(faces.iter().copied());
            Roll { faces: if faces.len() > 1 { faces } else { Vec::new() }, ..Roll::new(key, dice, shown) }
        };
        let entered = self.latest_first(key).find_map(|(then, entry)| match entry {
            Entry::Answer(answered, Answer::Typed(typed, shown))
                if *answered == then && typed.range() == dice.range() =>
            {
                Some(Roll { typed: true, ..Roll::new(key, dice, *shown) })
            }
            Entry::Answer(answered, Answer::Total(called)) if *answered == then && Some(called.adds) == adds => {
                Some(Roll { typed: true, called: Some(*called), ..Roll::new(key, dice, called.face(dice)) })
            }
            Entry::Answer(answered, Answer::Reroll(_)) if *answered == then => Some(by_app(then)),
            Entry::Roll(keys) if keys.contains(&then) => Some(by_app(then)),
            _ => None,
        });
        let is_graded = || self.overrule(key).is_some_and(|overrule| overrule.grade.is_some());
        let app_rolls = || !key.purpose.is_players_die() || (self.unrolled == Unrolled::IsRolled && !is_graded());
        entered.or_else(|| self.standing_roll(key, dice)).or_else(|| app_rolls().then(|| by_app(key)))
    }
}
