//! The answerer at the table. It answers from the GM's taps, and writes down every question and fact.

use super::answers::{Answers, Unrolled};
use super::{Die, Item, Section};
use crate::dice::Dice;
use crate::journey::{
    Addend, Attempt, Choice, Fact, Halt, Handling, Key, Overrule, Progress, Reason, Roll, Setup, State,
};
use crate::rules::encounters::Brief;
use crate::rules::{Answerer, Part, Scene, Step, Thrown, Waiting};

/// A guessed die shows this many tenths of the way up its range, which passes most checks and is no critical.
const FAIR_ROLL: u16 = 7;

pub(super) struct AtTable<'a> {
    answers: Answers<'a>,
    pub sections: Vec<Section>,
    current: usize,
    announced: Option<Attempt>,
    pub morning: Option<State>,
    pub scene: Option<Scene>,
    pub facts: Vec<Fact>,
    pub parts: Vec<Part>,
    /// The first halt that is open.
    pub halt: Option<Halt>,
    pub passed: Vec<Halt>,
    /// The facts from here on lie ahead.
    pub untold_from: Option<usize>,
    has_begun: bool,
}

impl<'a> AtTable<'a> {
    pub fn new(answers: Answers<'a>) -> Self {
        Self {
            answers,
            sections: Vec::new(),
            current: 0,
            announced: None,
            morning: None,
            scene: None,
            facts: Vec::new(),
            parts: Vec::new(),
            halt: None,
            passed: Vec::new(),
            untold_from: None,
            has_begun: false,
        }
    }

    pub fn is_dawn(&self) -> bool {
        !self.has_begun
    }

    fn items(&mut self) -> &mut Vec<Item> {
        &mut self.sections[self.current].items
    }

    fn keep(&mut self, fact: Fact) {
        self.facts.push(fact);
        self.parts.push(self.sections[self.current].part);
    }

    fn begin_to_guess(&mut self) {
        self.untold_from.get_or_insert(self.facts.len());
    }

    /// A player's die says that the day has got as far as that die. One that the GM called for could come at any time.
    fn note_a_players_die(&mut self) {
        if matches!(self.sections[self.current].part, Part::Act(_)) {
            return;
        }
        self.has_begun = true;
        if self.halt.take().is_some() {
            self.untold_from = None;
        }
    }

    fn throw(&mut self, key: Key, dice: Dice, adds: Option<Addend>) -> Step<Thrown> {
        let mut roll = self.answers.roll(key, dice, adds);
        let (overrule, rerolls) = (self.overrule(key).unwrap_or_default(), self.answers.rerolls(key));
        if key.purpose.is_players_die() && (roll.is_some() || overrule.grade.is_some()) {
            self.note_a_players_die();
        } else if roll.is_none() && self.answers.unrolled == Unrolled::IsGuessed {
            self.begin_to_guess();
            let (least, most) = dice.range().into_inner();
            let shown = least + ((u32::from(most - least) * u32::from(FAIR_ROLL) + 5) / 10) as u16;
            roll = Some(Roll::new(key, dice, shown));
        }
        let die = Die {
            key,
            dice,
            adds,
            attempt: self.announced.take(),
            roll: roll.clone(),
            outcome: None,
            overrule,
            rerolls,
        };
        self.items().push(Item::Die(Box::new(die)));
        let roll = roll.ok_or(Waiting)?;
        let thrown = Thrown::from(&roll);
        self.keep(Fact::Rolled(roll));
        Ok(thrown)
    }
}

impl Answerer for AtTable<'_> {
    fn roll(&mut self, key: Key, dice: Dice) -> Step<u16> {
        Ok(self.throw(key, dice, None)?.shown)
    }

    fn roll_adding(&mut self, key: Key, dice: Dice, adds: Addend) -> Step<Thrown> {
        self.throw(key, dice, Some(adds))
    }

    fn halt(&mut self, halt: Halt) -> Step {
        let is_dawn = halt.reason == Reason::Dawn;
        let is_behind = (is_dawn && self.has_begun) || self.answers.went_on_at(halt);
        if !is_behind {
            if !self.answers.passes(halt) {
                self.halt.get_or_insert(halt);
                // At dusk the night is played ahead, so that the GM can make its choices before it is told.
                return if halt.reason == Reason::Dusk {
                    self.begin_to_guess();
                    Ok(())
                } else {
                    Err(Waiting)
                };
            }
            self.passed.push(halt);
            if self.answers.unrolled == Unrolled::IsGuessed {
                self.begin_to_guess();
            }
        }
        self.has_begun |= is_dawn;
        Ok(())
    }

    fn foresee(&self, day: u32, key: Key, dice: Dice) -> u16 {
        let todays = (day == self.answers.day).then(|| self.answers.roll(key, dice, None)).flatten();
        todays.map_or_else(|| key.seed(self.answers.seed, day, 0).roll(dice), |roll| roll.shown)
    }

    fn choose(&mut self, key: Key, options: &'static [Choice], default: Choice) -> Choice {
        let chosen = self.answers.choice(key, options).unwrap_or(default);
        let (items, item) = (self.items(), Item::Choice { key, options, chosen });
        // A question that is asked again keeps its place.
        match items.iter().position(|asked| matches!(asked, Item::Choice { key: same, .. } if *same == key)) {
            Some(place) => items[place] = item,
            None => items.push(item),
        }
        chosen
    }

    fn number(&mut self, key: Key, default: i32) -> i32 {
        let value = self.answers.number(key).unwrap_or(default);
        self.items().push(Item::Number { key, value });
        value
    }

    fn handling(&self, key: Key) -> Handling {
        self.answers.handling(key)
    }

    fn brief(&mut self, brief: Brief) {
        self.sections[self.current].brief = Some(Box::new(brief));
    }

    fn text(&mut self, key: Key, default: &str) -> String {
        let text = self.answers.text(key).filter(|text| !text.is_empty()).unwrap_or_else(|| default.into());
        self.items().push(Item::Text { key, text: text.clone() });
        text
    }

    fn overrule(&self, key: Key) -> Option<Overrule> {
        self.answers.overrule(key)
    }

    fn keeps_facts(&self) -> bool {
        true
    }

    fn begin(&mut self, part: Part, setup: &Setup) {
        self.current = self.sections.iter().position(|section| section.part == part).unwrap_or_else(|| {
            self.sections.push(Section { part, items: Vec::new(), tables: setup.tables.clone(), brief: None });
            self.sections.len() - 1
        });
        self.sections[self.current].tables = setup.tables.clone();
    }

    fn set_out(&mut self, setup: &Setup, morning: &Progress, scene: Option<Scene>) {
        (self.morning, self.scene) = (Some(State { setup: setup.clone(), progress: morning.clone() }), scene);
    }

    fn announce(&mut self, attempt: &Attempt) {
        self.announced = Some(attempt.clone());
    }

    fn record(&mut self, fact: Fact) {
        match (&fact, self.items().last_mut()) {
            (Fact::Checked(outcome), Some(Item::Die(die))) => die.outcome = Some((**outcome).clone()),
            (Fact::Told(..), _) => {}
            _ if fact.is_bookkeeping() => {}
            _ => self.items().push(Item::Fact(fact.clone())),
        }
        self.keep(fact);
    }
}
