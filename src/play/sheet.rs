//! Today as the table sees it: the rules run on the dawn state and the taps so far, up to the first open question.
//!
//! A sheet is worked out afresh after every tap. That is why dice can come in any order, and why one that is put
//! right corrects all that followed from it.

use std::sync::Arc;

use super::answers::{Answers, Passing, Unrolled};
use super::at_table::AtTable;
use super::consult;
use crate::dice::{Dice, Seed};
use crate::journey::{
    Addend, Agenda, Attempt, Choice, Fact, Halt, Journey, Key, Moment, Orders, Outcome, Overrule, Progress, Reason,
    Roll, State, Stay, Stretch, Tap, Total,
};
use crate::rules::encounters::Brief;
use crate::rules::{self, News, Part, Scene, Today};
use crate::units::Seconds;
use crate::world::gm_tables::GmTables;
use crate::world::{RegionId, Weather};

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// How things stand now: every edit, and the facts that have been told.
    pub state: State,
    /// What dawn's checks start from.
    pub morning: State,
    pub now: Now,
    /// What activities are checked against today.
    pub scene: Option<Scene>,
    pub orders: Arc<Orders>,
    pub sections: Vec<Section>,
    /// What has been [told](Self::told), and at dusk the night as it would go.
    pub facts: Vec<Fact>,
    /// The part of the day that each fact belongs to.
    pub(super) parts: Vec<Part>,
    told: usize,
    /// The halts that were passed without the table's word.
    pub(super) passed: Vec<Halt>,
    /// The choices that the GM has made, as against those left at their defaults.
    pub choices: Vec<(Key, Choice)>,
    pub news: News,
    pub ahead: Ahead,
    /// The rules got to the end of the night.
    pub is_complete: bool,
    pub table_rolls: u16,
}

/// How far the day has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub moment: Moment,
    /// None while it waits for a die, and once it is over.
    pub halt: Option<Halt>,
    /// Since setting out.
    pub time: Seconds,
    /// The travel that the day still has room for.
    pub time_left: Seconds,
    /// No player has rolled, and the party has not set out. Now is then this morning.
    pub is_dawn: bool,
}

/// A guess at the rest of the day, for the GM alone: every halt is passed, and every missing die is a fair one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ahead {
    pub facts: Vec<Fact>,
    /// Of the whole day.
    pub news: News,
    /// The day comes to an encounter, and the built-in situations have not been installed.
    pub lacks_situations: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub part: Part,
    pub items: Vec<Item>,
    /// The GM's tables as they were then.
    pub tables: Arc<GmTables>,
    /// Only for an encounter.
    pub brief: Option<Box<Brief>>,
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
    /// What its player adds, if it is a roll that they can give a total for.
    pub adds: Option<Addend>,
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
    pub fn called(&self) -> Option<Total> {
        self.roll.as_ref()?.called
    }

    /// What the dice showed, unless a total was given for them.
    pub fn shown(&self) -> Option<u16> {
        self.roll.as_ref().filter(|roll| roll.called.is_none()).map(|roll| roll.shown)
    }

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
    /// The day as far as the table has played it.
    pub fn so_far(dawn: &State, taps: &[Tap], seed: Seed) -> Self {
        Self::work_out(dawn, Answers::entered(taps, seed, dawn.progress.day))
    }

    /// The whole day, with the app rolling whatever is missing and going on at every halt.
    pub fn finished(dawn: &State, taps: &[Tap], seed: Seed) -> Self {
        Self::work_out(dawn, Answers::entered(taps, seed, dawn.progress.day).rolling(Passing::All))
    }

    /// The halts that a day comes to before its first missing die, and that the table has not yet gone on from.
    pub(crate) fn halts_to_come(dawn: &State, taps: &[Tap], seed: Seed) -> Vec<Halt> {
        Self::work_out(dawn, Answers { passing: Passing::All, ..Answers::entered(taps, seed, dawn.progress.day) })
            .passed
    }

    /// A journey's today so far, with no guess at the rest.
    pub(super) fn told_of(journey: &Journey) -> Self {
        Self::play(&journey.dawn().progress, journey.agenda(), Answers::of_today(journey))
    }

    pub(super) fn of_today(journey: &Journey) -> Self {
        let sheet = Self::told_of(journey);
        let guess = Answers { unrolled: Unrolled::IsGuessed, passing: Passing::All, ..Answers::of_today(journey) };
        let whole = (!sheet.is_complete).then(|| Self::play(&journey.dawn().progress, journey.agenda(), guess));
        let whole = whole.as_ref().unwrap_or(&sheet);
        let (facts, lacks_situations) = (whole.facts[whole.told..].to_vec(), !whole.is_complete);
        Self { ahead: Ahead { facts, news: whole.news, lacks_situations }, ..sheet }
    }

    /// A journey's today, with the app rolling whatever is missing.
    pub(super) fn played_on(journey: &Journey, passing: Passing) -> Self {
        Self::play(&journey.dawn().progress, journey.agenda(), Answers::of_today(journey).rolling(passing))
    }

    pub(super) fn work_out(dawn: &State, answers: Answers) -> Self {
        Self::play(&dawn.progress, &Agenda::new(dawn, answers.taps), answers)
    }

    fn play(dawn: &Progress, agenda: &Agenda, answers: Answers) -> Self {
        let (mut table, mut progress) = (AtTable::new(answers), dawn.clone());
        let mut today = Today::following(agenda.stages(), &mut progress, &mut table);
        today.begin(Part::Weather);
        let is_complete = rules::play_day(&mut today).is_ok();
        let (news, moment, time, time_left) = (today.news, today.moment, today.clock.now(), today.time_left);
        drop(today);

        let is_dawn = table.is_dawn();
        let AtTable { mut sections, facts, parts, morning, scene, halt, untold_from, passed, .. } = table;
        sections.retain(|section| !section.items.is_empty());
        let (told, latest) = (untold_from.unwrap_or(facts.len()), agenda.latest());
        let state = State { setup: (*latest.setup).clone(), progress: dawn.clone() }.with(&facts[..told]);
        let moment = if halt == Some(Reason::Dusk.into()) { Moment::Evening } else { moment };
        Self {
            morning: morning.unwrap_or_else(|| state.clone()),
            state,
            now: Now { moment, halt, time, time_left, is_dawn },
            scene,
            orders: latest.orders.clone(),
            sections,
            facts,
            parts,
            told,
            passed,
            choices: answers.choices(),
            news,
            ahead: Ahead::default(),
            is_complete,
            table_rolls: agenda.table_rolls(),
        }
    }

    /// What has happened so far. Everything for the players, and every "where are we", comes from these alone.
    pub fn told(&self) -> &[Fact] {
        &self.facts[..self.told]
    }

    /// Those of the [told](Self::told) facts that belong to one part of the day.
    pub fn told_in(&self, part: Part) -> impl Iterator<Item = &Fact> {
        self.told().iter().zip(&self.parts).filter(move |(_, its)| **its == part).map(|(fact, _)| fact)
    }

    pub fn day(&self) -> u32 {
        self.state.progress.day
    }

    /// Why the day stands still, unless it waits for a die.
    pub fn halted_for(&self) -> Option<Reason> {
        Some(self.now.halt?.reason)
    }

    /// The encounter that the day has halted for, or that is waiting for its dice.
    pub fn encounter_at_hand(&self) -> Option<&Section> {
        let is_waiting = |section: &&Section| section.brief.is_some() && section.dice().any(Die::is_missing);
        match self.halted_for() {
            Some(reason) => self.section(Part::Encounter(reason.encounter()?)),
            None => self.sections.iter().find(is_waiting),
        }
    }

    /// Whether the day has halted for an encounter that has not been played yet.
    pub fn awaits_a_response(&self) -> bool {
        matches!(self.halted_for(), Some(Reason::Encounter(_)))
    }

    pub fn brief(&self) -> Option<&Brief> {
        self.encounter_at_hand()?.brief.as_deref()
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

    pub fn stretches(&self) -> impl Iterator<Item = &Stretch> {
        self.told().iter().filter_map(Fact::stretch)
    }

    /// Today's weather, and the region that the day began in.
    pub fn weather(&self) -> (Weather, RegionId) {
        let State { setup, progress } = &self.morning;
        let rolled = progress.weather.filter(|_| !self.is_indoors());
        rolled.unwrap_or((Weather::Clear, setup.ground_at(progress.position).region))
    }

    /// Whether the day is spent where there is no weather.
    pub fn is_indoors(&self) -> bool {
        self.orders.stay.is_some_and(Stay::is_indoors)
    }

    /// Asks the rules about this morning.
    pub fn consult_the_morning<T>(&self, question: impl FnOnce(&Today) -> T) -> T {
        let orders = Orders { has_stopped: false, ..(*self.orders).clone() };
        consult(&self.state.setup, &self.morning.progress, &orders, question)
    }

    /// Asks the rules about now.
    pub fn consult<T>(&self, question: impl FnOnce(&Today) -> T) -> T {
        consult(&self.state.setup, &self.state.progress, &self.orders, question)
    }
}
