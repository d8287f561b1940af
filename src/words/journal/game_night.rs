//! Game nights: the stretches of play between the GM's marks. One can begin or end at any hour of a day.

use crate::fault::Result;
use crate::journey::{Cause, DAYS_PER_VOLUME, Day, Entry, Fact, Tap};
use crate::play::{Game, Sheet};

/// A night holds no more days than this, so that opening a long journey unpacks little of it.
const MOST_DAYS: u32 = 60;

/// A point in the story: a day, and how many of its facts had been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mark {
    day: u32,
    told: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameNight {
    from: Mark,
    to: Mark,
    /// The table stopped part of the way through its last day.
    pub(super) ends_midday: bool,
    /// The GM marked its start or its end.
    pub(super) is_marked: bool,
    has_ended: bool,
}

/// The tap that marks the end of a game night.
pub fn end_of_game_night(sheet: &Sheet) -> Tap {
    vec![Entry::GameNightEnded, Entry::ToldBy(settled(sheet) as u32)]
}

/// How many of today's facts will keep their places as the day goes on.
fn settled(sheet: &Sheet) -> usize {
    let is_settled = |fact: &Fact| match fact {
        // The dice that are still out will come ahead of all but what the GM has done.
        Fact::Changed(change) if sheet.now.is_dawn => change.why.is_the_gms() || change.why == Cause::Purchase,
        _ if sheet.now.is_dawn => false,
        // How an encounter went belongs to the night that plays it.
        Fact::Told(_, text) => !text.is_empty(),
        _ => !matches!(fact, Fact::Halted(_)),
    };
    sheet.told().iter().rposition(is_settled).map_or(0, |last| last + 1)
}

fn marks_in(taps: &[Tap]) -> impl Iterator<Item = usize> {
    let told_by = |entry: &Entry| if let Entry::ToldBy(told) = entry { Some(*told as usize) } else { None };
    let marks = taps.iter().filter(|tap| tap.contains(&Entry::GameNightEnded));
    marks.map(move |tap| tap.iter().find_map(told_by).unwrap_or(0))
}

/// Whether the players did anything, as against the GM keeping the books.
fn has_play(facts: &[Fact]) -> bool {
    facts.iter().any(|fact| matches!(fact, Fact::Checked(_) | Fact::Travelled(_) | Fact::Paused(..) | Fact::Beat(_)))
}

/// Whether the GM has marked the end of one, and nothing has been played since.
pub fn game_night_has_ended(game: &Game) -> bool {
    let told = &game.sheet().told()[..settled(game.sheet())];
    marks_in(game.journey().today()).last().is_some_and(|mark| !has_play(&told[mark.min(told.len())..]))
}

/// Calls `visit` with each day from `first` on, and last with as much of today as has been told.
pub(super) fn each_day_from(game: &Game, first: u32, visit: &mut dyn FnMut(Day)) -> Result {
    let (journey, sheet) = (game.journey(), game.sheet());
    for volume in (first as usize - 1) / DAYS_PER_VOLUME..=journey.history().len() / DAYS_PER_VOLUME {
        journey.history().volume(volume)?.into_iter().filter(|day| day.number >= first).for_each(&mut *visit);
    }
    let facts = sheet.told()[..settled(sheet)].to_vec();
    visit(Day { facts, ..Day::unplayed(journey.day_number(), journey.today().to_vec()) });
    Ok(())
}

impl GameNight {
    /// Every night on which something was played, the earliest first.
    pub fn all(game: &Game) -> Result<Vec<Self>> {
        Self::since(game, 1)
    }

    /// The one that has just ended, or else the one that is going on.
    pub fn latest(game: &Game) -> Result<Option<Self>> {
        Ok(Self::since(game, earliest_for(game.journey().day_number()))?.pop())
    }

    fn since(game: &Game, first: u32) -> Result<Vec<Self>> {
        let (mut nights, mut from, mut is_marked) = (Vec::<Self>::new(), Mark { day: first, told: 0 }, false);
        each_day_from(game, first, &mut |day| {
            let now = (day.number == game.journey().day_number()).then_some((day.facts.len(), false));
            for (told, has_ended) in marks_in(&day.taps).map(|told| (told, true)).chain(now) {
                let start = if from.day == day.number { from.told } else { 0 };
                let to = Mark { day: day.number, told: told.clamp(start, day.facts.len()) };
                let ends_midday = has_play(&day.facts[start..to.told]);
                is_marked |= has_ended;
                if ends_midday || from.day < to.day {
                    let earliest = Mark { day: earliest_for(to.day), told: 0 };
                    let from = if from.day < earliest.day { earliest } else { from };
                    nights.push(Self { from, to, ends_midday, is_marked, has_ended });
                } else if let Some(last) = nights.last_mut() {
                    last.to = to;
                }
                from = to;
            }
        })?;
        Ok(nights)
    }

    pub fn first_day(self) -> u32 {
        self.from.day
    }

    pub fn last_day(self) -> u32 {
        self.to.day - u32::from(!self.ends_midday)
    }

    /// The day that was open when it ended.
    pub(super) fn closing_day(self) -> u32 {
        self.to.day
    }

    /// "days 3 to 7".
    pub(super) fn span(self) -> String {
        let (first, last) = (self.first_day(), self.last_day());
        if first == last { format!("day {first}") } else { format!("days {first} to {last}") }
    }

    /// "Night 2: days 3 to 7", for the second of [`Self::all`].
    pub fn name(self, number: usize) -> String {
        format!("Night {number}: {}{}", self.span(), if self.has_ended { "" } else { ", so far" })
    }

    /// Those of a day's facts that had been told by the end of this night.
    pub(super) fn told_by_its_end(self, day: &Day) -> &[Fact] {
        match day.number.cmp(&self.to.day) {
            std::cmp::Ordering::Less => &day.facts,
            std::cmp::Ordering::Equal => &day.facts[..self.to.told.min(day.facts.len())],
            std::cmp::Ordering::Greater => &[],
        }
    }

    /// Those that were told on this night.
    pub(super) fn share_of(self, day: &Day) -> &[Fact] {
        let earlier = if day.number == self.from.day { self.from.told } else { 0 };
        self.told_by_its_end(day).get(earlier..).unwrap_or_default()
    }
}

fn earliest_for(last: u32) -> u32 {
    last.saturating_sub(MOST_DAYS).max(1)
}
