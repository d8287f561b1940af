//! A journey in play: every tap that the GM can make, and taking them back.

use std::sync::Arc;

use super::{Correction, Replay, Sheet, consult};
use crate::fault::{Checked, Fault, require};
use crate::id::ids;
use crate::journey::*;
use crate::rules::{self, News, Orders};

/// Fast-forward stops when the stores will last no more nights than this.
const LOW_STORES: i64 = 1;

ids! {
    /// Why playing several days in a row stopped.
    Stop "reason to stop" {
        Arrived: "The party has arrived", Meeting: "A chase has ended", Hunger: "Somebody went hungry",
        Peril: "Somebody has died or is doomed", Border: "The party has reached a border",
        LowStores: "Supplies are low", Encounter: "Something is coming today", Incident: "There was trouble on the way",
        Enough: "Nothing has needed the GM so far",
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    journey: Journey,
    sheet: Arc<Sheet>,
    /// The journey before each undo. Copies share their days, so they are small.
    undone: Vec<Journey>,
}

impl Game {
    pub fn new(journey: Journey) -> Self {
        Self {
            sheet: Arc::new(Sheet::so_far(journey.dawn(), journey.today(), journey.seed())),
            journey,
            undone: Vec::new(),
        }
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    pub fn sheet(&self) -> &Arc<Sheet> {
        &self.sheet
    }

    fn refresh(&mut self) {
        self.sheet = Arc::new(Sheet::so_far(self.journey.dawn(), self.journey.today(), self.journey.seed()));
    }

    fn finished_sheet(&self) -> Sheet {
        Sheet::finished(self.journey.dawn(), self.journey.today(), self.journey.seed())
    }

    /// Makes a change to a copy, so that a refusal part-way leaves the game as it was.
    fn attempt<T>(&mut self, change: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let mut game = Self { journey: self.journey.clone(), sheet: self.sheet.clone(), undone: Vec::new() };
        let result = change(&mut game)?;
        *self = game;
        self.refresh();
        Ok(result)
    }

    pub fn enter(&mut self, tap: Tap) -> Checked {
        self.attempt(|game| game.journey.enter(tap))
    }

    /// Has the app roll every missing die that `wanted` picks, and those that they lead to.
    pub fn roll_missing(&mut self, wanted: impl Fn(Key) -> bool) -> Checked {
        let finished = self.finished_sheet();
        let is_missing =
            |key: &Key| key.purpose.is_players_die() && self.sheet.die(*key).is_none_or(|die| die.is_missing());
        let keys: Vec<_> = finished.dice().map(|die| die.key).filter(is_missing).filter(|key| wanted(*key)).collect();
        if keys.is_empty() { Ok(()) } else { self.enter(vec![Entry::Roll(keys)]) }
    }

    fn close_day(&mut self, sheet: Sheet, joined: bool) -> Checked<News> {
        let number = self.journey.day_number();
        require(
            number <= MOST_DAYS,
            "",
            format_args!("a journey can run for {MOST_DAYS} days; carry the party over to a new one"),
        )?;
        self.journey.close(Day { number, joined, taps: self.journey.today().to_vec(), facts: sheet.facts })?;
        Ok(sheet.news)
    }

    /// Ends the day, rolling any dice that are missing. A long period plays on until something needs the GM.
    pub fn make_camp(&mut self) -> Checked {
        let physical_dice = self.sheet.dice().any(|die| die.roll.as_ref().is_some_and(|roll| roll.typed));
        self.attempt(|game| {
            game.close_day(game.finished_sheet(), false)?;
            while game.journey.dawn().progress.period.is_some() && game.journey.day_number() <= MOST_DAYS {
                game.refresh();
                if game.sheet.news.encounter || (physical_dice && !game.sheet.is_complete) {
                    break;
                }
                game.close_day(game.finished_sheet(), true)?;
            }
            Ok(())
        })
    }

    /// Plays up to `days` whole days with nobody at the table, or until the party arrives.
    pub fn play_automatically(&mut self, days: u32) -> Checked {
        self.attempt(|game| {
            for _ in 0..days {
                if game.journey.state().has_arrived() {
                    break;
                }
                game.close_day(game.finished_sheet(), false)?;
            }
            Ok(())
        })
    }

    /// Plays today and the days after it, as one tap, until something needs the GM.
    pub fn fast_forward(&mut self, most_days: u32) -> Checked<Stop> {
        require(!self.journey.state().has_arrived(), "", "the party has arrived, so there is nothing to fast-forward")?;
        let days_left = (MOST_DAYS + 1).saturating_sub(self.journey.day_number()).max(1);
        self.attempt(|game| {
            for played in 0..most_days.min(days_left) {
                let sheet = game.finished_sheet();
                let region = sheet.weather().1;
                let went_elsewhere = sheet.stretches().any(|stretch| stretch.region != region);
                let is_foretold = game.sheet.news.encounter;
                let news = game.close_day(sheet, played > 0)?;
                game.refresh();
                let surprise = (news.encounter && !is_foretold).then_some(Stop::Incident);
                let at_border = went_elsewhere || game.sheet.weather().1 != region;
                if let Some(stop) = game.reason_to_stop(news, at_border).or(surprise) {
                    return Ok(stop);
                }
            }
            Ok(Stop::Enough)
        })
    }

    fn reason_to_stop(&self, yesterday: News, at_border: bool) -> Option<Stop> {
        let any = |events: &[Event]| events.iter().any(|event| yesterday.events.has(*event));
        let dawn = self.journey.dawn();
        let nights = consult(&dawn.setup, &dawn.progress, &Orders::default(), rules::nights_of_stores);
        let reasons = [
            (Stop::Arrived, dawn.has_arrived()),
            (Stop::Meeting, any(&[Event::Caught, Event::CaughtUp, Event::Escaped, Event::TrailLost])),
            (Stop::Peril, any(&[Event::Died, Event::Doomed])),
            (Stop::Hunger, any(&[Event::WentHungry])),
            (Stop::Encounter, self.sheet.news.encounter),
            (Stop::Border, at_border),
            (Stop::LowStores, nights.is_some_and(|nights| nights <= LOW_STORES)),
        ];
        reasons.into_iter().find_map(|(stop, applies)| applies.then_some(stop))
    }

    /// Makes a correction by playing every day since again. `summary` is for the journal.
    pub fn replay(&mut self, correction: &Correction, summary: String) -> Checked {
        self.attempt(|game| {
            game.journey = Replay::new(&game.journey, correction)?.into_journey()?;
            game.journey.enter(vec![Entry::Corrected { day: correction.day, summary, replayed: true }])
        })
    }

    /// Makes a correction by leaving the past as it was told, and making up the difference at today's dawn.
    pub fn keep_the_story(&mut self, correction: &Correction, summary: String) -> Checked {
        let mut tap = Replay::new(&self.journey, correction)?.adjustments(&self.sheet.morning);
        tap.push(Entry::Corrected { day: correction.day, summary, replayed: false });
        self.enter(tap)
    }

    pub fn can_undo(&self) -> bool {
        !self.journey.today().is_empty() || !self.journey.history().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) -> Checked {
        let mut journey = self.journey.clone();
        match journey.take_back_tap().as_deref() {
            Some([Entry::Corrected { replayed: true, .. }]) => {
                journey.reinstate().map_err(|fault| Fault::new(format!("the correction cannot be undone: {fault}")))?
            }
            Some(_) => {}
            None if journey.history().is_empty() => return Ok(()),
            None => journey.reopen()?,
        }
        self.undone.push(std::mem::replace(&mut self.journey, journey));
        self.refresh();
        Ok(())
    }

    pub fn redo(&mut self) -> Checked {
        if let Some(journey) = self.undone.pop() {
            self.journey = journey;
            self.refresh();
        }
        Ok(())
    }
}
