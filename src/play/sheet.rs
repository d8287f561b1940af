//! Today as the table sees it: the rules run on the dawn state and the taps so far.
//!
//! A sheet is worked out afresh after every tap. That is why dice can come in any order, and why a bonus
//! filled in at noon corrects the morning's check.

use super::answers::Answers;
use super::consult;
use crate::dice::{Dice, Seed};
use crate::journey::{
    Attempt, Choice, Fact, Journey, Key, Outcome, Overrule, Progress, Roll, Setup, State, Stay, Stretch, Tap,
};
use crate::rules::travel::Hours;
use crate::rules::{self, Answerer, News, Orders, Part, Scene, Step, Today, Waiting};
use crate::world::{RegionId, Weather};

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The setup with today's edits, and the progress that today has made so far, short of camp.
    pub state: State,
    /// The progress that the day's checks start from. Its position is on the morning's route.
    pub morning: Progress,
    morning_setup: Setup,
    pub hours: Hours,
    /// What activities are checked against today.
    pub scene: Option<Scene>,
    pub orders: Orders,
    pub sections: Vec<Section>,
    pub facts: Vec<Fact>,
    /// The choices that the GM has made, as against those left at their defaults.
    pub choices: Vec<(Key, Choice)>,
    pub news: News,
    /// No die is missing.
    pub is_complete: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub part: Part,
    pub items: Vec<Item>,
}

/// A question that the rules asked, or a result that they gave.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Die(Box<Die>),
    Choice { key: Key, options: &'static [Choice], chosen: Choice },
    Number { key: Key, value: i32 },
    Text { key: Key, text: String },
    Fact(Fact),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Die {
    pub key: Key,
    pub dice: Dice,
    /// The check that it is for, if any.
    pub attempt: Option<Attempt>,
    pub roll: Option<Roll>,
    pub outcome: Option<Outcome>,
    pub overrule: Overrule,
    pub rerolls: u16,
}

impl Item {
    pub fn fact(&self) -> Option<&Fact> {
        if let Self::Fact(fact) = self { Some(fact) } else { None }
    }
}

impl Die {
    pub fn is_missing(&self) -> bool {
        self.roll.is_none() && self.outcome.is_none()
    }
}

impl Section {
    pub fn dice(&self) -> impl Iterator<Item = &Die> {
        self.items.iter().filter_map(|item| if let Item::Die(die) = item { Some(&**die) } else { None })
    }

    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.items.iter().filter_map(Item::fact)
    }
}

impl Sheet {
    /// The day with the dice that have been entered.
    pub fn so_far(dawn: &State, taps: &[Tap], seed: Seed) -> Self {
        Self::work_out(dawn, Answers { taps, seed, day: dawn.progress.day, roll_the_rest: false, first_played: &[] })
    }

    /// The whole day, with the app rolling whatever is missing.
    pub fn finished(dawn: &State, taps: &[Tap], seed: Seed) -> Self {
        Self::work_out(dawn, Answers { taps, seed, day: dawn.progress.day, roll_the_rest: true, first_played: &[] })
    }

    /// A journey's today, [so far](Self::so_far) or else [finished](Self::finished).
    pub(super) fn of_today(journey: &Journey, roll_the_rest: bool) -> Self {
        let (taps, seed, day) = (journey.today(), journey.seed(), journey.day_number());
        Self::after_edits(journey.state(), Answers { taps, seed, day, roll_the_rest, first_played: &[] })
    }

    pub(super) fn work_out(dawn: &State, answers: Answers) -> Self {
        Self::after_edits(dawn.clone().edited(answers.taps), answers)
    }

    fn after_edits(mut state: State, answers: Answers) -> Self {
        let orders = Orders::within(state.progress.period.as_ref(), answers.taps);
        let mut answerer =
            AtTable { answers, sections: Vec::new(), current: 0, announced: None, morning: None, facts: Vec::new() };
        answerer.begin(Part::Weather);
        let mut evening = state.progress.clone();
        let mut today = Today::new(&state.setup, &mut evening, &orders, &mut answerer);
        let is_complete = rules::play_day(&mut today).is_ok();
        let (news, hours) = (today.news, today.hours);
        drop(today);

        let AtTable { mut sections, facts, morning, .. } = answerer;
        sections.retain(|section| !section.items.is_empty());
        let Morning { progress: morning, scene, facts_so_far } =
            morning.unwrap_or_else(|| Morning { progress: state.progress.clone(), scene: None, facts_so_far: 0 });
        let mut morning_setup = state.setup.clone();
        facts[..facts_so_far].iter().for_each(|(_, fact)| morning_setup.apply(fact));
        facts.iter().filter(|(part, _)| *part != Part::Camp).for_each(|(_, fact)| state.apply(fact));
        let facts = facts.into_iter().map(|(_, fact)| fact).collect();
        let choices = answers.choices();
        Self { state, morning, morning_setup, hours, scene, orders, sections, facts, choices, news, is_complete }
    }

    pub fn section(&self, part: Part) -> Option<&Section> {
        self.sections.iter().find(|section| section.part == part)
    }

    pub fn dice(&self) -> impl Iterator<Item = &Die> {
        self.sections.iter().flat_map(Section::dice)
    }

    pub fn die(&self, key: Key) -> Option<&Die> {
        self.dice().find(|die| die.key == key)
    }

    pub fn missing_dice(&self) -> impl Iterator<Item = &Die> {
        self.dice().filter(|die| die.is_missing())
    }

    /// Whether a part of the day is held up by a die of its own.
    pub fn is_waiting_in(&self, part: Part) -> bool {
        self.section(part).is_some_and(|section| section.dice().any(Die::is_missing))
    }

    pub fn stretches(&self) -> impl Iterator<Item = &Stretch> {
        self.facts.iter().filter_map(Fact::stretch)
    }

    /// Today's weather, and the region that the day began in.
    pub fn weather(&self) -> (Weather, RegionId) {
        let rolled = self.morning.weather.filter(|_| !self.is_indoors());
        rolled.unwrap_or((Weather::Clear, self.morning_setup.ground_at(self.morning.position).region))
    }

    /// Whether the day is spent where there is no weather.
    pub fn is_indoors(&self) -> bool {
        self.orders.stay.is_some_and(Stay::is_indoors)
    }

    /// The setup that the day's checks start from, before any later change of route, pace or company.
    pub fn morning_setup(&self) -> &Setup {
        &self.morning_setup
    }

    /// Asks the rules about this morning.
    pub fn consult<T>(&self, question: impl FnOnce(&Today) -> T) -> T {
        consult(&self.morning_setup, &self.morning, &self.orders, question)
    }
}

/// Answers from the GM's taps, and writes down every question and fact.
struct AtTable<'a> {
    answers: Answers<'a>,
    sections: Vec<Section>,
    current: usize,
    announced: Option<Attempt>,
    morning: Option<Morning>,
    facts: Vec<(Part, Fact)>,
}

struct Morning {
    progress: Progress,
    scene: Option<Scene>,
    facts_so_far: usize,
}

impl AtTable<'_> {
    fn items(&mut self) -> &mut Vec<Item> {
        &mut self.sections[self.current].items
    }

    fn keep(&mut self, fact: Fact) {
        self.facts.push((self.sections[self.current].part, fact));
    }
}

impl Answerer for AtTable<'_> {
    fn roll(&mut self, key: Key, dice: Dice) -> Step<u16> {
        let roll = self.answers.roll(key, dice);
        let (overrule, rerolls) = (self.overrule(key).unwrap_or_default(), self.answers.rerolls(key));
        let die =
            Die { key, dice, attempt: self.announced.take(), roll: roll.clone(), outcome: None, overrule, rerolls };
        self.items().push(Item::Die(Box::new(die)));
        let roll = roll.ok_or(Waiting)?;
        let shown = roll.shown;
        self.keep(Fact::Rolled(roll));
        Ok(shown)
    }

    fn foresee(&self, day: u32, key: Key, dice: Dice) -> u16 {
        let todays = (day == self.answers.day).then(|| self.answers.roll(key, dice)).flatten();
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

    fn text(&mut self, key: Key) -> String {
        let text = self.answers.text(key).unwrap_or_default();
        self.items().push(Item::Text { key, text: text.clone() });
        text
    }

    fn overrule(&self, key: Key) -> Option<Overrule> {
        self.answers.overrule(key)
    }

    fn keeps_facts(&self) -> bool {
        true
    }

    fn begin(&mut self, part: Part) {
        self.current = self.sections.iter().position(|section| section.part == part).unwrap_or_else(|| {
            self.sections.push(Section { part, items: Vec::new() });
            self.sections.len() - 1
        });
    }

    fn set_out(&mut self, morning: &Progress, scene: Option<Scene>) {
        self.morning = Some(Morning { progress: morning.clone(), scene, facts_so_far: self.facts.len() });
    }

    fn announce(&mut self, attempt: &Attempt) {
        self.announced = Some(attempt.clone());
    }

    fn record(&mut self, fact: Fact) {
        match (&fact, self.items().last_mut()) {
            (Fact::Checked(outcome), Some(Item::Die(die))) => die.outcome = Some((**outcome).clone()),
            (Fact::Told(..) | Fact::Saw(_) | Fact::ChartPutRight, _) => {}
            _ => self.items().push(Item::Fact(fact.clone())),
        }
        self.keep(fact);
    }
}
