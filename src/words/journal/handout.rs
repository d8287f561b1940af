//! A game night in a few lines of plain text, for the players. Every fact in it has passed their allow-list.

use std::ops::RangeInclusive;

use super::Edition;
use super::account::sentence;
use super::clause::{Clause, stock};
use super::game_night::{GameNight, each_day_from};
use super::players::is_public;
use super::reader::Margins;
use crate::fault::Result;
use crate::id::Id;
use crate::journey::{Beat, Cause, Change, Day, Event, Fact, Nearness, Purpose, Setup, Stat, State, TravellerId};
use crate::play::Game;
use crate::words::{Narrator, count, distance, duration, foes_counted, isolated, list, midsentence};

const MOST_WORDS: usize = 200;
/// Four parts can be this long, which leaves room for the stores and for some of the GM's own words.
const MOST_WORDS_IN_A_PART: usize = 36;
/// Cut shorter than this, a record would say nothing.
const FEWEST_WORDS_IN_A_RECORD: usize = 12;
const LEFT_OUT: &str = "(The journal has more.)";

/// What the days came to, by the names that things had on each.
#[derive(Default)]
struct Gist {
    covered: i64,
    days_on_the_move: u32,
    regions: Vec<String>,
    reached: Vec<String>,
    found: Vec<String>,
    has_arrived: bool,
    /// Where the party stayed, once for each whole day.
    stays: Vec<String>,
    records: Vec<Record>,
    /// The GM's words on how an encounter went. Their fact comes ahead of the encounter's beats.
    verdict: String,
    /// The place of that encounter's record, once the party has seen it.
    encounter: Option<usize>,
    ills: Vec<(TravellerId, Vec<String>)>,
    fates: Vec<Clause>,
}

/// A line for something that happened. It is in two parts so that, cut short, it still says how the thing went.
struct Record {
    what: String,
    how_it_went: String,
}

pub fn players_recap_of(game: &Game, night: GameNight) -> Result<String> {
    let (days, margins) = read(game, night.first_day()..=night.closing_day())?;
    tell(game, night, &days, &margins)
}

/// Every night's recap and every rumour that the party has heard, the earliest first.
pub struct Story {
    /// Each night's name, and the paragraphs that follow its recap's title.
    pub nights: Vec<(String, Vec<String>)>,
    /// Each with its day. Nothing tells a false one from a true.
    pub rumours: Vec<(u32, String)>,
}

pub fn players_story(game: &Game) -> Result<Story> {
    let (days, margins) = read(game, 1..=game.journey().day_number())?;
    let told = |(number, night): (usize, GameNight)| {
        let recap = tell(game, night, &days[night.first_day() as usize - 1..night.closing_day() as usize], &margins)?;
        Ok((night.name(number), recap.lines().skip(1).filter(|line| !line.is_empty()).map(String::from).collect()))
    };
    let mut rumours = Vec::new();
    for day in &days {
        for fact in day.facts.iter().filter(|fact| is_public(game.journey().setup(), fact)) {
            if let Fact::Told(key, text) = fact
                && [Purpose::Rumour, Purpose::FalseRumour].contains(&key.purpose)
                && !text.trim().is_empty()
            {
                rumours.push((day.number, text.trim().into()));
            }
        }
    }
    Ok(Story { nights: (1..).zip(GameNight::all(game)?).map(told).collect::<Result<_>>()?, rumours })
}

/// A note can be written, or taken back, on any later day, so the margins come from all of those.
fn read(game: &Game, wanted: RangeInclusive<u32>) -> Result<(Vec<Day>, Margins)> {
    let (mut days, mut margins) = (Vec::new(), Margins::default());
    each_day_from(game, *wanted.start(), &mut |day| {
        let mut written = Margins::default();
        written.gather(day.number, &day.taps);
        margins = written.and_then(&margins);
        days.extend(wanted.contains(&day.number).then_some(day));
    })?;
    Ok((days, margins))
}

fn tell(game: &Game, night: GameNight, days: &[Day], margins: &Margins) -> Result<String> {
    let (mut state, mut gist, mut time) = (game.journey().dawn_of(night.first_day())?, Gist::default(), 0);
    for day in days {
        let (told, share) = (night.told_by_its_end(day), night.share_of(day));
        state.progress.day = day.number;
        state = state.checked_edits(&day.taps)?;
        told.iter().try_for_each(|fact| state.setup.valid_fact(fact).map(|()| state.apply(fact)))?;
        let narrator = Narrator::new(&state.setup);
        share.iter().filter(|fact| is_public(&state.setup, fact)).for_each(|it| gist.take_in(narrator, day.number, it));
        gist.give_the_verdict(day.number);
        if day.number <= night.last_day() || day.number == game.journey().day_number() {
            gist.record(day.number, margins.note(day.number, false));
        }
        gist.days_on_the_move += u32::from(share.iter().any(|fact| matches!(fact, Fact::Travelled(_))));
        time = told.iter().map(Fact::seconds).sum();
    }
    let left_off = match time {
        _ if !night.ends_midday => String::new(),
        0 => format!("We left off during day {}. ", night.last_day()),
        time => format!("We left off {} into day {}. ", duration(time), night.last_day()),
    };

    let narrator = Narrator::new(&state.setup);
    gist.found.retain(|place| !gist.reached.contains(place));
    let found = if gist.found.is_empty() { String::new() } else { format!("We found {}.", list(&gist.found)) };
    let title = title(game.journey().setup(), night);
    let [title, way, found, hardship] =
        [title, gist.way(narrator), found, gist.hardship(narrator)].map(|part| clipped(&part, MOST_WORDS_IN_A_PART));
    let stores = left_off + &stores(&state);
    let room =
        MOST_WORDS.saturating_sub([&title, &way, &found, &hardship, &stores].map(|part| length(part)).iter().sum());
    let parts = [title, format!("{way} {found}"), fitted(&gist.records, room), hardship, stores];
    Ok(parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n"))
}

fn title(setup: &Setup, night: GameNight) -> String {
    let dates = match (setup.date_in_words(night.first_day()), setup.date_in_words(night.last_day())) {
        (Some(from), Some(to)) if from != to => format!(" ({from} to {to})"),
        (Some(date), _) => format!(" ({date})"),
        _ => String::new(),
    };
    format!("{}, {}{dates}", isolated(&setup.name), night.span())
}

fn stores(state: &State) -> String {
    let held = |store: &Stat| stock(Narrator::new(&state.setup), *store, state.stat(*store));
    format!("We have {} left.", list(&state.setup.profile().stores.iter().map(held).collect::<Vec<_>>()))
}

fn add_once(names: &mut Vec<String>, name: &str) {
    let name = midsentence(name);
    if !names.contains(&name) {
        names.push(name);
    }
}

impl Gist {
    fn take_in(&mut self, narrator: Narrator, day: u32, fact: &Fact) {
        let clause = || Clause::of(narrator, fact, Edition::Players, false);
        match fact {
            Fact::Travelled(stretch) if stretch.distance > 0 => {
                self.covered = self.covered.saturating_add(stretch.distance);
                add_once(&mut self.regions, &narrator.region(stretch.region));
            }
            Fact::Visited(visit) if visit.nearness > Nearness::Beside => {
                add_once(&mut self.reached, &narrator.place(visit.place));
            }
            Fact::Found(place) => add_once(&mut self.found, &narrator.place(*place)),
            Fact::Happened(Event::Arrived, _) => self.has_arrived = true,
            Fact::Stayed(stay) if !stay.night_only => self.stays.push(narrator.quarters(*stay)),
            &Fact::Happened(Event::WentHungry | Event::AteScraps, Some(who)) => self.note_ills(who, &["hunger"]),
            &Fact::Happened(Event::WentThirsty, Some(who)) => self.note_ills(who, &["thirst"]),
            Fact::Happened(Event::Died | Event::Doomed, _) => {
                clause().into_iter().for_each(|it| it.join(&mut self.fates))
            }
            Fact::Beat(beat) => self.follow(narrator, day, beat),
            Fact::Told(key, text) if key.purpose == Purpose::Outcome => {
                self.give_the_verdict(day);
                self.verdict = text.trim().into();
            }
            Fact::Told(_, text) if !text.trim().is_empty() => {
                clause().into_iter().for_each(|told| self.record(day, &told.alone(narrator)));
            }
            Fact::Changed(change) => self.suffer(change),
            _ => {}
        }
    }

    fn record(&mut self, day: u32, text: &str) {
        if !text.is_empty() {
            self.records.push(Record { what: format!("Day {day}: {}", sentence(text)), how_it_went: String::new() });
        }
    }

    /// What the party saw opens a record, and the beats after it say how that went.
    fn follow(&mut self, narrator: Narrator, day: u32, beat: &Beat) {
        let went = match beat {
            Beat::Saw(foes, words) => {
                let seen = if foes.is_empty() { words.clone() } else { format!("We met {}", foes_counted(foes)) };
                self.record(day, &seen);
                self.encounter = self.records.len().checked_sub(1);
                return;
            }
            Beat::Chose(_) | Beat::Came(_) | Beat::Took(_) | Beat::Hurt(..) => narrator.beat(beat),
        };
        self.tell_how_it_went(day, &went);
    }

    fn tell_how_it_went(&mut self, day: u32, text: &str) {
        match self.encounter.and_then(|place| self.records.get_mut(place)) {
            Some(record) if !text.is_empty() => record.how_it_went += &format!(" {}", sentence(text)),
            _ => self.record(day, text),
        }
    }

    /// Closes the latest encounter.
    fn give_the_verdict(&mut self, day: u32) {
        let verdict = std::mem::take(&mut self.verdict);
        self.tell_how_it_went(day, &verdict);
        self.encounter = None;
    }

    fn suffer(&mut self, &Change { tally, by, why, .. }: &Change) {
        let (Some(who), Some(ill), 1..) = (tally.who, tally.stat.rules().harm, by) else { return };
        let ills: &[_] = match why {
            Cause::HungerAndThirst => &["hunger", "thirst"],
            Cause::Cooking => &["bad cooking"],
            Cause::ForcedMarch => &["a forced march"],
            Cause::NoSleep => &["lack of sleep"],
            Cause::Hunger | Cause::Thirst | Cause::Heat | Cause::Cold | Cause::NightTerrors => &[why.name()],
            _ => &[ill],
        };
        self.note_ills(who, ills);
    }

    fn note_ills(&mut self, who: TravellerId, ills: &[&str]) {
        if self.ills.iter().all(|(other, _)| *other != who) {
            self.ills.push((who, Vec::new()));
        }
        for (_, known) in self.ills.iter_mut().filter(|(other, _)| *other == who) {
            ills.iter().for_each(|ill| add_once(known, ill));
        }
    }

    /// Where a party can be lost, no distance or region is public, so there are only the days.
    fn way(&self, narrator: Narrator) -> String {
        let stay = |days: &[String]| format!("{} {}", count(days.len() as u32, "day"), days[0]);
        let stays: Vec<_> = self.stays.chunk_by(PartialEq::eq).map(stay).collect();
        let stayed = if stays.is_empty() { String::new() } else { format!("We stayed {}.", list(&stays)) };
        let travel = match self.days_on_the_move {
            0 if !stays.is_empty() => return stayed,
            0 => "We stayed where we were.".into(),
            days if self.regions.is_empty() => format!("We travelled for {}.", count(days, "day")),
            _ => format!("We travelled {} through {}.", distance(narrator.setup, self.covered), list(&self.regions)),
        };
        let reached = match (list(&self.reached), self.has_arrived) {
            (places, _) if !places.is_empty() => format!("We came to {places}."),
            (_, true) => "We reached the end of the road.".into(),
            _ => String::new(),
        };
        format!("{travel} {reached} {stayed}")
    }

    /// The dead come first, since a long part is cut short.
    fn hardship(&self, narrator: Narrator) -> String {
        let mut clauses = self.fates.clone();
        for (who, ills) in &self.ills {
            let mut ills = ills.clone();
            ills.sort();
            Clause::new(Some(*who), format!("suffered from {}", list(&ills))).join(&mut clauses);
        }
        clauses.iter().map(|clause| sentence(&clause.alone(narrator))).collect::<Vec<_>>().join(" ")
    }
}

fn length(text: &str) -> usize {
    text.split_whitespace().count()
}

/// On one line.
fn clipped(text: &str, most: usize) -> String {
    let kept: Vec<_> = text.split_whitespace().take(most).collect();
    format!("{}{}", kept.join(" "), if length(text) > most { "…" } else { "" })
}

impl Record {
    fn length(&self) -> usize {
        length(&self.what) + length(&self.how_it_went)
    }

    /// Each part has half of the words, and any that the other leaves.
    fn clipped(&self, most: usize) -> String {
        let what = clipped(&self.what, most.saturating_sub(length(&self.how_it_went)).max(most / 2));
        let how_it_went = clipped(&self.how_it_went, most - length(&what));
        format!("{what} {how_it_went}").trim_end().into()
    }
}

/// The records within `room` words. The longest are cut short first, and then the earliest are left out.
fn fitted(records: &[Record], room: usize) -> String {
    let size = |records: &[Record], most: usize| records.iter().map(|record| record.length().min(most)).sum::<usize>();
    if size(records, usize::MAX) <= room {
        return records.iter().map(|record| record.clipped(room)).collect::<Vec<_>>().join("\n");
    }
    let room = room.saturating_sub(length(LEFT_OUT));
    let first = (0..records.len()).find(|first| size(&records[*first..], FEWEST_WORDS_IN_A_RECORD) <= room);
    let kept = &records[first.unwrap_or(records.len())..];
    let most = (FEWEST_WORDS_IN_A_RECORD..=room).rfind(|most| size(kept, *most) <= room).unwrap_or(room);
    kept.iter().map(|record| record.clipped(most)).chain([LEFT_OUT.into()]).collect::<Vec<_>>().join("\n")
}
