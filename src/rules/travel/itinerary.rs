//! The day's march: the party travels on, and takes up each of the GM's intents when its time comes.

use smallvec::SmallVec;

use super::{reroute, sight};
use crate::journey::{Event, Fact, Intent, Key, Purpose, Timing, TravellerId};
use crate::rules::{Part, Step, Today};
use crate::units::{MINUTE, Seconds};
use crate::world::Skill;

/// How far the day's march has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hours {
    pub gone: Seconds,
    pub left: Seconds,
    /// It is held up by a die.
    pub is_waiting: bool,
}

/// A rule set's side of a march.
pub trait Marcher {
    /// The time since setting out.
    fn now(&self) -> Seconds;

    fn time_left(&self, today: &Today) -> Seconds;

    /// Goes on for at most `longest`. Each call uses up time, distance or a roll, so a march always ends.
    fn advance(&mut self, today: &mut Today, longest: Seconds) -> Step;

    /// Rolls the check to search a hex, and says whether it passed.
    fn search(&mut self, today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool>;

    /// Spends time without moving.
    fn pause(&mut self, seconds: Seconds);
}

/// The intents that are not yet taken up, each with its number.
struct Itinerary<'a>(SmallVec<[(u16, Timing, &'a Intent); 4]>);

impl<'a> Itinerary<'a> {
    /// What is left once dawn's intents are taken up. A search takes time, so it waits for the march.
    fn after_dawn(today: &Today<'a>, mut take_up: impl FnMut(&'a Intent)) -> Self {
        let mut pending = SmallVec::new();
        for (nth, (timing, intent)) in (0..u16::MAX).zip(&today.orders.intents) {
            match (timing, intent) {
                (Timing::Dawn, Intent::Search(_)) => pending.push((nth, Timing::At(0), intent)),
                (Timing::Dawn, _) => {
                    pending.retain(|_| !intent.steers());
                    take_up(intent);
                }
                _ => pending.push((nth, *timing, intent)),
            }
        }
        Self(pending)
    }

    fn next_time(&self) -> Option<Seconds> {
        self.0.iter().filter_map(|(_, timing, _)| if let Timing::At(time) = timing { Some(*time) } else { None }).min()
    }

    /// The first intent whose time has come, or else the next if the party `is_idle`.
    fn take(&mut self, now: Seconds, is_idle: bool) -> Option<(u16, &'a Intent)> {
        let due = self.0.iter().position(|(_, timing, _)| matches!(timing, Timing::At(time) if *time <= now));
        let index = due.or((is_idle && !self.0.is_empty()).then_some(0))?;
        let (nth, _, intent) = self.0.remove(index);
        if intent.steers() {
            self.0.drain(..index);
        }
        Some((nth, intent))
    }
}

/// Looks about at dawn, and takes up the intents that hold from then.
pub fn set_out(today: &mut Today) {
    today.begin(Part::Travel);
    let mut at_dawn = Vec::new();
    Itinerary::after_dawn(today, |intent| {
        // A party that is put elsewhere never stood where it was put before.
        at_dawn.retain(|earlier| matches!(earlier, &&Intent::Pace(_)) || !matches!(intent, Intent::Place(_)));
        at_dawn.push(intent);
    });
    let starts_elsewhere = today.progress().day == 1 && at_dawn.iter().any(|intent| matches!(intent, Intent::Place(_)));
    if !starts_elsewhere {
        sight::look_around(today);
    }
    at_dawn.into_iter().for_each(|intent| change_course(today, intent));
}

pub fn march(today: &mut Today, marcher: &mut impl Marcher) -> Step {
    let marched = follow_itinerary(today, marcher);
    today.hours = Hours { gone: marcher.now(), left: marcher.time_left(today).max(0), is_waiting: marched.is_err() };
    marched?;
    if today.is_resting() && today.orders.stay.is_none() {
        today.happened(Event::Rested);
    } else if today.is_at_the_shore() {
        today.happened(Event::StoppedAtShore);
    }
    Ok(())
}

fn follow_itinerary(today: &mut Today, marcher: &mut impl Marcher) -> Step {
    let mut itinerary = Itinerary::after_dawn(today, |_| ());
    loop {
        let (now, left) = (marcher.now(), marcher.time_left(today));
        let is_idle = left < MINUTE || today.ahead().is_none();
        match itinerary.take(now, is_idle) {
            Some((nth, Intent::Search(searcher))) => search(today, marcher, Purpose::Search.nth(nth), *searcher)?,
            Some((_, intent)) => change_course(today, intent),
            None if is_idle => return Ok(()),
            None => {
                marcher.advance(today, itinerary.next_time().map_or(left, |time| left.min(time - now)))?;
                if today.has_arrived() {
                    sight::arrive(today, marcher.now());
                }
            }
        }
    }
}

fn change_course(today: &mut Today, intent: &Intent) {
    match *intent {
        Intent::Follow(ref course) => reroute::follow(today, course),
        Intent::Step(direction) => reroute::step(today, direction),
        Intent::Place(hex) => reroute::place(today, hex),
        Intent::Turn { homeward } => reroute::turn(today, homeward),
        Intent::Move(distance) => reroute::shift(today, distance),
        Intent::Pace(pace) => today.record(Fact::Paced(pace)),
        Intent::Search(_) => {}
    }
}

/// A search that the day has too few hours for runs on into the evening.
fn search(today: &mut Today, marcher: &mut impl Marcher, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step {
    let Some(hex) = today.hex() else { return Ok(()) };
    let seconds = today.setup.options.search_time();
    today.record(Fact::Searched { hex, seconds });
    let passed = marcher.search(today, key, searcher)?;
    marcher.pause(seconds.min(marcher.time_left(today)).max(0));
    let places: Vec<_> = today.places_here().filter(|_| passed).map(|place| place.id()).collect();
    if places.into_iter().filter(|place| sight::discover(today, *place)).count() == 0 {
        today.happened(Event::FoundNothing);
    }
    Ok(())
}

/// Who might search, and with which skill: whoever is named, or else any character with any skill that serves.
pub fn searchers(today: &Today, named: Option<(TravellerId, Skill)>) -> Vec<(TravellerId, Skill)> {
    let skills = today.setup.profile().search_skills;
    let all = today.characters().into_iter().flat_map(|(who, _)| skills.iter().map(move |skill| (who, *skill)));
    let all: Vec<_> = all.collect();
    named.filter(|named| all.contains(named)).map_or(all, |named| vec![named])
}
