//! A journey in play: every tap that the GM can make, and taking them back.

use std::sync::Arc;

use super::answers::Passing;
use super::{Answers, Correction, Die, Replay, Sheet};
use crate::fault::{Result, require};
use crate::journey::{Day, Edit, Entry, Journey, Key, MOST_DAYS, MapEdit, Reason, Tap};
use crate::rules::News;
use crate::rules::revision::REVISION;

#[derive(Clone, Debug)]
pub struct Game {
    journey: Journey,
    sheet: Arc<Sheet>,
}

impl Game {
    pub fn new(journey: Journey) -> Self {
        Self { sheet: Arc::new(Sheet::of_today(&journey)), journey }
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    pub fn sheet(&self) -> &Arc<Sheet> {
        &self.sheet
    }

    pub(super) fn refresh(&mut self) {
        self.sheet = Arc::new(Sheet::of_today(&self.journey));
        self.accept_results();
    }

    /// Works today out again, now that the built-in situations have been installed.
    pub fn take_in_situations(&mut self) {
        self.sheet = Arc::new(Sheet::of_today(&self.journey));
    }

    /// Notes today's results as the ones that the GM has seen. Every change does so, and opening a journey does not.
    pub fn accept_results(&mut self) {
        self.journey.note_results(REVISION, self.sheet.told());
    }

    pub(super) fn finished_sheet(&self) -> Sheet {
        Sheet::played_on(&self.journey, Passing::All)
    }

    /// Makes a change to a copy, so that a refusal part-way leaves the game as it was.
    pub(super) fn attempt<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut game = self.clone();
        game.journey.undone.clear();
        let result = change(&mut game)?;
        *self = game;
        self.refresh();
        Ok(result)
    }

    pub(super) fn with_its_reassignments(&self, tap: Tap) -> Tap {
        super::reassignment::with_reassignments(self.journey.setup(), self.journey.today(), tap)
    }

    /// A map must not shrink from under the party, or from under the way that it has still to go.
    fn keeps_its_ground(&self, entry: &Entry) -> Result {
        let (&Entry::Edit(Edit::OnMap(MapEdit::Resize(columns, rows))), Some(map)) = (entry, &self.journey.setup().map)
        else {
            return Ok(());
        };
        let progress = &self.sheet.state.progress;
        map.would_keep(&map.blank_grid([columns, rows])?, progress.hex().into_iter().chain(progress.hexes_ahead()))
    }

    /// Enters a tap at its own moment, which is this morning unless it says otherwise.
    pub fn enter(&mut self, tap: Tap) -> Result {
        tap.iter().try_for_each(|entry| self.keeps_its_ground(entry))?;
        let tap = self.with_its_reassignments(tap);
        // The library renames a journey without showing its day, so the results that were last seen must stay.
        let only_renames = matches!(tap[..], [Entry::Edit(Edit::Name(_))]) && !self.journey.today().is_empty();
        let last_seen = only_renames.then(|| self.journey.provisional().cloned());
        self.journey.enter(tap)?;
        self.journey.undone.clear();
        self.refresh();
        if let Some(last_seen) = last_seen {
            self.journey.recall(last_seen);
        }
        Ok(())
    }

    /// Has the app roll every missing die that `wanted` picks, and those that they lead to before the next halt.
    /// At dawn the party then sets out, even if there was nothing to roll.
    pub fn roll_missing(&mut self, wanted: impl Fn(Key) -> bool) -> Result {
        let keys: Vec<_> = self.missing_keys().into_iter().filter(|key| wanted(*key)).collect();
        let sets_out = self.sheet.now.halt.filter(|halt| halt.reason == Reason::Dawn).map(Entry::GoOn);
        let tap: Tap = (!keys.is_empty()).then_some(Entry::Roll(keys)).into_iter().chain(sets_out).collect();
        if tap.is_empty() { Ok(()) } else { self.enter(tap) }
    }

    /// The players' dice that the day needs before its next halt.
    pub(super) fn missing_keys(&self) -> Vec<Key> {
        self.keys_missing_for(&Sheet::played_on(&self.journey, Passing::This(Reason::Dawn.into())))
    }

    /// The players' dice that the app rolled to play on. One that was entered beyond an open halt is not missing.
    pub(super) fn keys_missing_for(&self, played_on: &Sheet) -> Vec<Key> {
        let entered = Answers::of_today(&self.journey);
        let is_missing = |die: &&Die| die.roll.is_some() && entered.roll(die.key, die.dice, die.adds).is_none();
        played_on.dice().filter(is_missing).map(|die| die.key).collect()
    }

    pub(super) fn close_day(&mut self, sheet: Sheet, joined: bool) -> Result<News> {
        let number = self.journey.day_number();
        require(
            number <= MOST_DAYS,
            "",
            format_args!("a journey can run for {MOST_DAYS} days; carry the party over to a new one"),
        )?;
        require(sheet.is_complete, "", "the encounters have not been fetched yet; check the connection and try again")?;
        let taps = self.journey.today().to_vec();
        self.journey.close(Day { number, joined, revision: Some(REVISION), taps, facts: sheet.facts })?;
        Ok(sheet.news)
    }

    /// Plays up to `days` whole days with nobody at the table, or until the party arrives.
    pub fn play_automatically(&mut self, days: u32) -> Result {
        self.attempt(|game| {
            for _ in 0..days {
                let sheet = game.finished_sheet();
                if sheet.morning.has_arrived() && sheet.state.has_arrived() {
                    break;
                }
                game.close_day(sheet, false)?;
            }
            Ok(())
        })
    }

    /// Makes a correction by playing every day since again. `summary` is for the journal.
    pub fn replay(&mut self, correction: &Correction, summary: String) -> Result {
        self.attempt(|game| {
            game.journey = Replay::new(&game.journey, correction)?.into_journey()?;
            game.journey.enter(vec![Entry::Corrected { day: correction.day, summary, replayed: true }])
        })
    }

    /// Makes a correction by leaving the past as it was told, and making up the difference at today's dawn.
    pub fn keep_the_story(&mut self, correction: &Correction, summary: String) -> Result {
        let mut tap = Replay::new(&self.journey, correction)?.adjustments(&self.sheet.morning.progress);
        tap.push(Entry::Corrected { day: correction.day, summary, replayed: false });
        self.enter(tap)
    }

    pub fn can_undo(&self) -> bool {
        !self.journey.today().is_empty() || !self.journey.history().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.journey.undone.is_empty()
    }

    pub fn undo(&mut self) -> Result {
        self.retrace(Journey::undo)
    }

    pub fn redo(&mut self) -> Result {
        self.retrace(Journey::redo)
    }

    fn retrace(&mut self, step: fn(&mut Journey) -> Result) -> Result {
        let mut journey = self.journey.clone();
        step(&mut journey)?;
        self.journey = journey;
        self.refresh();
        Ok(())
    }
}
