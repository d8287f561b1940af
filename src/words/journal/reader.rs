//! Reading the journal from today backwards, a volume at a time and only as far as is asked.

use std::sync::Arc;

use super::volumes::Volumes;
use super::{Account, Line, Topic, account, players_page};
use crate::fault::Result;
use crate::id::ids;
use crate::journey::{Entry, Fact, Feature, History, Journey, State, Tap, TravellerId};
use crate::play::{Game, Sheet};
use crate::words::{Narrator, Rows, dice_table};

ids! {
    Edition "edition" { Gm: "GM's edition", Players: "Players' edition" }
}

/// Looking through this many pages costs about as much as unpacking a volume.
const PAGES_PER_STEP: usize = 256;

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

    /// These, followed by some from earlier days.
    pub fn and_then(&self, earlier: &Self) -> Self {
        Self {
            notes: [&self.notes[..], &earlier.notes].concat(),
            corrections: [&self.corrections[..], &earlier.corrections].concat(),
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
    fn apply(&self, mut page: Account) -> Option<Account> {
        if self.words.trim().is_empty() && self.topic.is_none() && self.who.is_none() {
            return Some(page);
        }
        let (heading, words) = (folded(&page.heading()), folded(&self.words));
        // "day 12" means that day, and not every line with a 12 in it.
        let wanted_day = words.trim().strip_prefix("day ").and_then(|number| number.parse::<u32>().ok());
        let has_words = |line: &Line| {
            let text = folded(&line.text);
            words.split_whitespace().all(|word| text.contains(word) || heading.contains(word))
        };
        let number = page.number;
        let passes = |line: &Line| {
            self.topic.is_none_or(|topic| line.topic == topic)
                && self.who.is_none_or(|who| line.who.contains(&who))
                && wanted_day.map_or_else(|| has_words(line), |day| day == number)
        };
        page.lines.retain(passes);
        (!page.lines.is_empty()).then_some(page)
    }
}

/// A tablet's keyboard types curly apostrophes.
fn folded(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

/// What a search has come to so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Today's first.
    pub pages: Vec<Account>,
    /// It ran out of steps, and the same search will go on from there.
    pub is_unfinished: bool,
}

/// How far the latest search has got.
#[derive(Debug, Default)]
struct Search {
    filter: Filter,
    pages_tried: usize,
    found: Vec<Account>,
}

/// The pages read so far. After a change to the game, it must [catch up](Self::catch_up).
#[derive(Debug)]
pub struct Reader {
    edition: Edition,
    today: Arc<Sheet>,
    history: History,
    volumes: Volumes,
    /// The latest first, without what is in their margins.
    pages: Vec<Account>,
    /// What the days that have ended put there, and that with today's.
    past_margins: Margins,
    margins: Margins,
    /// Whom the pages before today's name.
    named: Vec<TravellerId>,
    search: Search,
}

impl Reader {
    pub fn new(game: &Game, edition: Edition) -> Self {
        let mut reader = Self {
            edition,
            today: game.sheet().clone(),
            history: game.journey().history().clone(),
            volumes: Volumes::of(game.journey()),
            pages: vec![Account::default()],
            past_margins: Margins::default(),
            margins: Margins::default(),
            named: Vec::new(),
            search: Search::default(),
        };
        reader.read_today(game);
        reader
    }

    /// Keeps the past days' pages if only today has changed, as it does with a note.
    pub fn catch_up(&mut self, game: &Game, edition: Edition) {
        let has_same_dates = self.today.state.setup.almanac == game.sheet().state.setup.almanac;
        if edition != self.edition || !has_same_dates || !self.history.is_copy_of(game.journey().history()) {
            *self = Self::new(game, edition);
        } else if !Arc::ptr_eq(&self.today, game.sheet()) {
            self.read_today(game);
        }
    }

    fn read_today(&mut self, game: &Game) {
        let (journey, mut margins) = (game.journey(), Margins::default());
        margins.gather(journey.day_number(), journey.today());
        self.today = game.sheet().clone();
        self.pages[0] = self.tell(journey.dawn(), journey.today(), self.today.told());
        self.margins = margins.and_then(&self.past_margins);
        self.search = Search::default();
    }

    fn tell(&self, dawn: &State, taps: &[Tap], facts: &[Fact]) -> Account {
        let page = match self.edition {
            Edition::Gm => account(dawn, taps, facts),
            Edition::Players => players_page(dawn, taps, facts),
        };
        // A calendar that is added or put right dates the earlier days too.
        let date = self.today.state.setup.almanac.as_ref().map(|almanac| almanac.in_words(page.number));
        Account { date: date.unwrap_or_default(), ..page }
    }

    fn read_on(&mut self, journey: &Journey) -> Result {
        let (mut volumes, mut told) = (self.volumes.clone(), Vec::new());
        volumes.step(journey, &mut |dawn, day| told.push((self.tell(dawn, &day.taps, &day.facts), day.taps)))?;
        self.volumes = volumes;
        for (page, taps) in told.into_iter().rev() {
            self.past_margins.gather(page.number, &taps);
            self.margins.gather(page.number, &taps);
            for who in page.lines.iter().flat_map(|line| &line.who) {
                self.named.extend((!self.named.contains(who)).then_some(*who));
            }
            self.pages.push(page);
        }
        Ok(())
    }

    /// Up to `most` pages that have something to show, today's first.
    pub fn find(&mut self, journey: &Journey, filter: &Filter, most: usize) -> Result<Vec<Account>> {
        Ok(self.search(journey, filter, most, usize::MAX)?.pages)
    }

    /// As much of [`Self::find`] as some `steps` allow. Each unpacks one volume, or does as much work.
    pub fn search(&mut self, journey: &Journey, filter: &Filter, most: usize, mut steps: usize) -> Result<Findings> {
        if self.search.filter != *filter {
            self.search = Search { filter: filter.clone(), ..Search::default() };
        }
        let is_unfinished = loop {
            match self.pages.get(self.search.pages_tried) {
                _ if self.search.found.len() >= most => break false,
                None if self.volumes.are_all_read() => break false,
                _ if steps == 0 => break true,
                None => {
                    self.read_on(journey)?;
                    steps -= 1;
                }
                Some(page) => {
                    let mut page = page.clone();
                    self.margins.annotate(&mut page, self.edition);
                    self.search.found.extend(filter.apply(page));
                    self.search.pages_tried += 1;
                    steps -= usize::from(self.search.pages_tried.is_multiple_of(PAGES_PER_STEP));
                }
            }
        };
        Ok(Findings { pages: self.search.found.iter().take(most).cloned().collect(), is_unfinished })
    }

    /// Whom to offer a filter for: the party, and anyone deleted from it whom a page read so far names.
    pub fn travellers(&self) -> Vec<(TravellerId, String)> {
        let is_named = |who| self.named.contains(&who) || self.search.filter.who == Some(who);
        let all = self.today.state.setup.travellers_on_record();
        let offered = all.filter(|(who, traveller)| !traveller.has(Feature::Deleted) || is_named(*who));
        offered.map(|(who, traveller)| (who, traveller.name.clone())).collect()
    }

    /// The public and then the secret note on a day, for the GM to edit.
    pub fn notes(&mut self, journey: &Journey, day: u32) -> Result<[String; 2]> {
        while self.pages.last().is_some_and(|earliest| earliest.number > day) && !self.volumes.are_all_read() {
            self.read_on(journey)?;
        }
        Ok([false, true].map(|secret| self.margins.note(day, secret).into()))
    }
}
