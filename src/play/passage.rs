//! Days that play by themselves: Make camp with dice missing, a long period, and fast-forward.
//!
//! They keep the GM's choices, leave a day open when it holds a decision, and say why they stopped.

use super::answers::Passing;
use super::{Game, Sheet, consult};
use crate::fault::{Result, require};
use crate::id::ids;
use crate::journey::{
    Answer, Cause, Choice, Encounter, Entry, Event, Fact, Key, MOST_DAYS, Order, Orders, Purpose, PurposeTag, Reason,
    Tap,
};
use crate::rules::{self, News};

/// Fast-forward stops when the stores will last no more nights than this.
const LOW_STORES: i64 = 1;

ids! {
    /// Why the app stopped playing by itself.
    Stop "reason to stop" {
        Arrived: "The party has arrived",
        Meeting: "The two sides of a chase have met",
        ChaseOver: "A chase has ended",
        ShortRations: "There is too little for everyone tonight, so choose who eats",
        Hunger: "Somebody went without",
        Peril: "Somebody has died or is doomed",
        Shore: "The party is at the shore, and has no vessel",
        Halted: "Somebody cannot walk, and has nothing to ride",
        Border: "The party has reached a border",
        LowStores: "Supplies are low",
        Encounter: "Something is coming today",
        Met: "The party has met something",
        Incident: "There is trouble on the way today",
        Night: "Something comes in the night",
        Place: "The party has come to a place, or in sight of one",
        Secret: "The party passes a hidden place today",
        Called: "It is the hour at which you called a halt",
        Reminder: "A reminder falls today",
        StoresOut: "The packs would not feed everyone for another day",
        StayOver: "The stay is over",
        PeriodOver: "The long period is over",
        PeriodBroken: "An encounter has ended the long period",
        Enough: "Nothing has needed the GM so far",
    }
}

/// What the GM is told after the app has played by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    /// The days from this one until yesterday are the ones to sum up. There are none if it is today.
    pub first_day: u32,
    pub stop: Stop,
}

/// What became of a day that the app tried to finish.
pub(super) enum Played {
    Closed(News),
    Halted(Stop),
    /// For a decision that is no halt.
    HeldOpen(Stop),
}

impl Game {
    /// Goes on as far as the next halt that the GM has not seen, or else ends the day, rolling any dice that are
    /// missing. A long period plays on until something needs the GM. There is no passage if Play shows all there is.
    pub fn make_camp(&mut self) -> Result<Option<Passage>> {
        let seen = self.sheet().clone();
        let has_physical_dice = self
            .journey()
            .today()
            .iter()
            .flatten()
            .any(|entry| matches!(entry, Entry::Answer(_, answer) if answer.is_a_physical_roll()));
        let today = seen.day();
        let period = seen.state.progress.period.as_ref();
        self.attempt(|game| {
            let mut news = match game.play_out(Some(&seen))? {
                Played::Closed(news) => news,
                Played::Halted(_) => return Ok(None),
                Played::HeldOpen(stop) => return Ok(Some(Passage { first_day: today, stop })),
            };
            let Some(period) = period else {
                let surprise = harm(news).filter(|_| !seen.is_complete);
                return Ok(surprise.map(|stop| Passage { first_day: today, stop }));
            };
            let stop = loop {
                if game.journey().dawn().progress.period.is_none() || game.journey().day_number() > MOST_DAYS {
                    let is_over = game.journey().day_number() > period.last_day;
                    let early = if news.encounter || news.by_night > 0 { Stop::PeriodBroken } else { Stop::Border };
                    let usual = if is_over { Stop::PeriodOver } else { early };
                    break game.reason_to_stop(news).unwrap_or(usual);
                }
                game.carry_on(standing_choices(&seen, true))?;
                if game.sheet().ahead.news.encounter {
                    break Stop::Encounter;
                }
                if let Some(stop) = game.reminder() {
                    break stop;
                }
                if has_physical_dice && !game.missing_keys().is_empty() {
                    return Ok(None);
                }
                match game.play_out(None)? {
                    Played::Closed(latest) => news = latest,
                    Played::Halted(stop) | Played::HeldOpen(stop) => break stop,
                }
            };
            Ok(Some(Passage { first_day: period.first_day.unwrap_or(today), stop }))
        })
    }

    /// Plays today and the days after it, as one tap, until something needs the GM.
    pub fn fast_forward(&mut self, most_days: u32) -> Result<Passage> {
        let now = &self.sheet().state;
        require(
            !now.progress.is_exploring(),
            "",
            "the party has no destination; choose one on the map, or Stay to pass days here",
        )?;
        let is_over = self.sheet().morning.has_arrived() && now.has_arrived();
        require(!is_over, "", "the party has arrived, so there is nothing to fast-forward")?;
        let seen = self.sheet().clone();
        let first_day = seen.day();
        let last_day = first_day.saturating_add(most_days.saturating_sub(1)).min(MOST_DAYS);
        let stop = self.attempt(|game| {
            loop {
                let region = game.sheet().weather().1;
                let went_elsewhere = game.finished_sheet().stretches().any(|stretch| stretch.region != region);
                let news = match game.play_out((game.journey().day_number() == first_day).then_some(&seen))? {
                    Played::Closed(news) => news,
                    Played::Halted(stop) | Played::HeldOpen(stop) => return Ok(stop),
                };
                let at_border = went_elsewhere || game.sheet().weather().1 != region;
                let stop = match game.reason_to_stop(news) {
                    None | Some(Stop::LowStores) if game.sheet().ahead.news.encounter => Some(Stop::Encounter),
                    None | Some(Stop::LowStores) if passes_a_secret(&game.finished_sheet()) => Some(Stop::Secret),
                    None | Some(Stop::LowStores) if at_border => Some(Stop::Border),
                    None if game.journey().day_number() > last_day => Some(Stop::Enough),
                    stop => stop,
                };
                match stop {
                    Some(stop) => return Ok(stop),
                    None => game.carry_on(standing_choices(&seen, game.journey().dawn().progress.period.is_some()))?,
                }
            }
        })?;
        Ok(Passage { first_day, stop })
    }

    /// Enters the GM's standing choices on a day that they have not touched.
    pub(super) fn carry_on(&mut self, choices: Tap) -> Result {
        if choices.is_empty() { Ok(()) } else { self.enter([vec![Entry::PlayedOn], choices].concat()) }
    }

    /// Rolls the rest of today and makes camp, unless that turns up a halt or a decision which the GM has not `seen`.
    /// A day that the GM has not seen at all is undone with the one before it.
    pub(super) fn play_out(&mut self, seen: Option<&Sheet>) -> Result<Played> {
        let played = Sheet::played_on(self.journey(), Passing::Seen(seen.and_then(|seen| seen.now.halt)));
        let known = seen.map(decisions).unwrap_or_default();
        let decision = decisions(&played).into_iter().find(|decision| !known.contains(decision));
        let result = match (played.halted_for(), decision) {
            (_, Some(stop)) => Played::HeldOpen(stop),
            (Some(reason), None) => Played::Halted(stop_for(reason)),
            (None, None) => {
                let news = self.close_day(played, seen.is_none())?;
                self.refresh();
                return Ok(Played::Closed(news));
            }
        };
        // The meal stays untold while there is a decision to make.
        let passed = played.passed.iter().filter(|halt| decision.is_none() || halt.reason != Reason::Dusk);
        let mut tap: Tap = passed.copied().map(Entry::GoOn).collect();
        tap.extend(Some(self.keys_missing_for(&played)).filter(|keys| !keys.is_empty()).map(Entry::Roll));
        if seen.is_some() && !tap.is_empty() {
            self.enter(tap)?
        } else {
            self.carry_on(tap)?
        }
        Ok(result)
    }

    pub(super) fn reminder(&self) -> Option<Stop> {
        let dawn = self.journey().dawn();
        dawn.setup.reminders_on(dawn.progress.day).next().map(|_| Stop::Reminder)
    }

    fn reason_to_stop(&self, yesterday: News) -> Option<Stop> {
        let any = |events: &[Event]| events.iter().any(|event| yesterday.events.has(*event));
        let dawn = self.journey().dawn();
        let nights = consult(&dawn.setup, &dawn.progress, &Orders::default(), rules::nights_of_stores);
        let reasons = [
            dawn.has_arrived().then_some(Stop::Arrived),
            any(&[Event::Caught, Event::CaughtUp, Event::Escaped, Event::TrailLost]).then_some(Stop::ChaseOver),
            harm(yesterday),
            any(&[Event::StoppedAtShore]).then_some(Stop::Shore),
            any(&[Event::CouldNotWalk]).then_some(Stop::Halted),
            self.reminder(),
            nights.is_some_and(|nights| nights <= LOW_STORES).then_some(Stop::LowStores),
        ];
        reasons.into_iter().flatten().next()
    }
}

pub(super) fn harm(news: News) -> Option<Stop> {
    if news.events.has(Event::Died) || news.events.has(Event::Doomed) {
        Some(Stop::Peril)
    } else {
        news.has_want().then_some(Stop::Hunger)
    }
}

/// A hidden place halts nothing, so a GM who skipped its day would never see its card.
fn passes_a_secret(day: &Sheet) -> bool {
    day.facts.iter().any(|fact| matches!(fact, Fact::Visited(visit) if !visit.known))
}

fn stop_for(reason: Reason) -> Stop {
    match reason {
        Reason::Encounter(Encounter::BY_NIGHT) => Stop::Night,
        Reason::Encounter(_) | Reason::Outcome(_) => Stop::Met,
        Reason::Meeting(_) => Stop::Meeting,
        Reason::Find(_) | Reason::Place(_) => Stop::Place,
        Reason::Arrival => Stop::Arrived,
        Reason::Called(_) => Stop::Called,
        Reason::Dawn | Reason::Standstill | Reason::Dusk => Stop::Enough,
    }
}

/// What a day leaves for the GM to decide or to run, besides its halts.
fn decisions(sheet: &Sheet) -> Vec<Stop> {
    let somebody_ate =
        sheet.facts.iter().any(|fact| matches!(fact, Fact::Changed(change) if change.why == Cause::Meal));
    let has_a_fight =
        sheet.facts.iter().any(|fact| matches!(fact, Fact::Told(key, _) if key.purpose == Purpose::Fight));
    let short = (sheet.news.has_want() && somebody_ate).then_some(Stop::ShortRations);
    short.into_iter().chain(has_a_fight.then_some(Stop::Incident)).collect()
}

/// The choices of the day that the GM saw, as entries for the days that follow from it.
pub(super) fn standing_choices(seen: &Sheet, in_period: bool) -> Tap {
    let is_resting = in_period && seen.consult(|today| today.is_resting());
    let stands = |key: Key, choice: Choice| match (key.purpose, choice) {
        // A haven is one place, and the party leaves it behind.
        (Purpose::Shelter, Choice::Haven) => is_resting,
        (purpose, _) => purpose.is(PurposeTag::Standing),
    };
    let choices = seen.choices.iter().filter(|(key, choice)| stands(*key, *choice));
    let mut tap: Tap = choices.map(|&(key, choice)| Entry::Answer(key, Answer::Choice(choice))).collect();
    if in_period {
        tap.extend(seen.orders.allowed.iter().map(|who| Order::Allow(*who, true).into()));
        tap.extend(seen.orders.hold_pace.then(|| Order::HoldPace(true).into()));
    }
    tap
}
