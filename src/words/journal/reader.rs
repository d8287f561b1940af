//! Reading the journal from today backwards, a volume at a time and only as far as is asked.

use std::sync::Arc;

use super::{Account, Line, Topic, account, players_page};
use crate::fault::Result;
use crate::id::ids;
use crate::journey::{Almanac, DAYS_PER_VOLUME, Day, Entry, Fact, Journey, State, Tap, TravellerId};
use crate::play::Game;
use crate::save;
use crate::words::{Narrator, Rows, dice_table};

ids! {
    Edition "edition" { Gm: "GM's edition", Players: "Players' edition" }
}

/// Calls `visit` with each closed day of a volume, and the dawn that it began at.
pub(super) fn for_each_day(journey: &Journey, volume: usize, visit: &mut dyn FnMut(&State, &Day)) -> Result {
    let mut dawn = (*journey.checkpoint(volume)?).clone();
    for mut day in journey.history().volume(volume)? {
        let next = dawn.clone().checked_after(&day)?;
        save::bring_up_to_date(&mut day, &dawn);
        visit(&dawn, &day);
        dawn = next;
    }
    Ok(())
}

pub(super) fn volume_count(journey: &Journey) -> usize {
    journey.history().len() / DAYS_PER_VOLUME + 1
}

/// Every die of a day, today's too.
pub fn dice_of(game: &Game, number: u32) -> Result<Rows> {
    let (journey, today) = (game.journey(), game.sheet());
    if number == journey.day_number() {
        return Ok(dice_table(Narrator::new(&today.state.setup), &today.facts));
    }
    let day = journey.history().day(number)?;
    let setup = journey.dawn_of(number)?.checked_edits(&day.taps)?.setup;
    Ok(dice_table(Narrator::new(&setup), &day.facts))
}

/// What has been written on each day's page since. None of it is older than its day, so a reader that goes
/// backwards has it all by the time that it gets there.
#[derive(Debug, Default)]
pub(super) struct Margins {
    /// The latest first: the day, whether it is secret, and the text.
    notes: Vec<(u32, bool, String)>,
    corrections: Vec<(u32, String)>,
}

impl Margins {
    /// Takes in the taps of day `today`, which comes before all that have been gathered.
    pub fn gather(&mut self, today: u32, taps: &[Tap]) {
        for entry in taps.iter().flatten().rev() {
            match entry {
                Entry::Note { day, text, secret } => self.notes.push((*day, *secret, text.trim().into())),
                Entry::Corrected { day, summary, replayed } => {
                    let how = if *replayed { "replayed from here" } else { "left here as it was told" };
                    self.corrections.push((*day, format!("Corrected on day {today}, and {how}. {summary}")));
                }
                _ => {}
            }
        }
    }

    pub fn note(&self, day: u32, secret: bool) -> &str {
        self.notes.iter().find(|note| (note.0, note.1) == (day, secret)).map_or("", |note| &note.2)
    }

    fn annotate(&self, page: &mut Account, edition: Edition) {
        let number = page.number;
        let note = |topic, secret| Line { topic, who: Vec::new(), text: self.note(number, secret).into() };
        page.lines.push(note(Topic::Notes, false));
        if edition == Edition::Gm {
            page.lines.push(note(Topic::Secrets, true));
            let corrections = self.corrections.iter().rev().filter(|(day, _)| *day == number);
            corrections.for_each(|(_, text)| page.add(Topic::Gm, None, text));
        }
        page.lines.retain(|line| !line.text.is_empty());
    }
}

/// Which lines to show. The default shows them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each word must be in the line or in its day's heading, in any case.
    pub words: String,
    pub topic: Option<Topic>,
    pub who: Option<TravellerId>,
}

impl Filter {
    /// The page with only the lines that pass, unless none does.
    fn apply(&self, page: &Account) -> Option<Account> {
        if self.words.trim().is_empty() && self.topic.is_none() && self.who.is_none() {
            return Some(page.clone());
        }
        let (heading, words) = (folded(&page.heading()), folded(&self.words));
        // "day 12" means that day, and not every line with a 12 in it.
        let wanted_day = words.trim().strip_prefix("day ").and_then(|number| number.parse::<u32>().ok());
        let has_words = |line: &Line| {
            let text = folded(&line.text);
            words.split_whitespace().all(|word| text.contains(word) || heading.contains(word))
        };
        let passes = |line: &&Line| {
            self.topic.is_none_or(|topic| line.topic == topic)
                && self.who.is_none_or(|who| line.who.contains(&who))
                && wanted_day.map_or_else(|| has_words(line), |day| day == page.number)
        };
        let lines: Vec<_> = page.lines.iter().filter(passes).cloned().collect();
        (!lines.is_empty()).then(|| Account {
            lines,
            date: page.date.clone(),
            region: page.region.clone(),
            trip: page.trip.clone(),
            ..*page
        })
    }
}

/// A tablet's keyboard types curly apostrophes.
fn folded(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

/// The pages read so far. It serves one moment of one game: after any change, start another.
#[derive(Debug)]
pub struct Reader {
    edition: Edition,
    /// Today's, since a calendar that is added or put right dates the earlier days too.
    almanac: Option<Arc<Almanac>>,
    /// The latest first.
    pages: Vec<Account>,
    margins: Margins,
    unread_volumes: usize,
}

impl Reader {
    pub fn new(game: &Game, edition: Edition) -> Self {
        let journey = game.journey();
        let mut reader = Self {
            edition,
            almanac: game.sheet().state.setup.almanac.clone(),
            pages: Vec::new(),
            margins: Margins::default(),
            unread_volumes: volume_count(journey),
        };
        reader.add(reader.tell(journey.dawn(), journey.today(), &game.sheet().facts), journey.today());
        reader
    }

    fn tell(&self, dawn: &State, taps: &[Tap], facts: &[Fact]) -> Account {
        match self.edition {
            Edition::Gm => account(dawn, taps, facts),
            Edition::Players => players_page(dawn, taps, facts),
        }
    }

    fn add(&mut self, mut page: Account, taps: &[Tap]) {
        page.date = self.almanac.as_ref().map(|almanac| almanac.in_words(page.number)).unwrap_or_default();
        self.margins.gather(page.number, taps);
        self.margins.annotate(&mut page, self.edition);
        self.pages.push(page);
    }

    fn read_another_volume(&mut self, journey: &Journey) -> Result {
        let mut told = Vec::new();
        for_each_day(journey, self.unread_volumes - 1, &mut |dawn, day| {
            told.push((self.tell(dawn, &day.taps, &day.facts), day.taps.clone()));
        })?;
        told.into_iter().rev().for_each(|(page, taps)| self.add(page, &taps));
        self.unread_volumes -= 1;
        Ok(())
    }

    /// Up to `most` pages that have something to show, today's first.
    pub fn find(&mut self, journey: &Journey, filter: &Filter, most: usize) -> Result<Vec<Account>> {
        let (mut found, mut next) = (Vec::new(), 0);
        while found.len() < most {
            match self.pages.get(next) {
                Some(page) => {
                    found.extend(filter.apply(page));
                    next += 1;
                }
                None if self.unread_volumes == 0 => break,
                None => self.read_another_volume(journey)?,
            }
        }
        Ok(found)
    }

    /// The public and then the secret note on a day, for the GM to edit.
    pub fn notes(game: &Game, day: u32) -> Result<[String; 2]> {
        let journey = game.journey();
        let mut margins = Margins::default();
        margins.gather(journey.day_number(), journey.today());
        let since = journey.history().latest(journey.day_number().saturating_sub(day) as usize)?;
        since.iter().rev().for_each(|day| margins.gather(day.number, &day.taps));
        Ok([false, true].map(|secret| margins.note(day, secret).into()))
    }
}
