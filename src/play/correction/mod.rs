//! Correcting the past: going back to a dawn, changing one thing, and running each day's taps again.

mod kept;
mod routes;

use super::jobs::with_reassignments;
use super::{Answers, Die, Sheet};
use crate::dice::Seed;
use crate::fault::{Checked, Fault, require};
use crate::journey::*;
use crate::rules::revision::REVISION;

/// One change to a day that has ended, and the dice that the GM has since supplied for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    pub day: u32,
    /// It is entered after that day's own taps, so it has the last word.
    pub entry: Entry,
    /// Answers for the dice that are newly needed, each with its day.
    pub dice: Vec<(u32, Entry)>,
    /// The app is to roll whatever else is newly needed.
    pub app_rolls: bool,
}

impl Correction {
    pub fn new(day: u32, entry: impl Into<Entry>) -> Self {
        Self { day, entry: entry.into(), dice: Vec::new(), app_rolls: false }
    }
}

/// What a correction would come to. Making one changes nothing.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The days from the corrected one on, as they were played. The last is today, which has only taps.
    pub before: Vec<Day>,
    /// The same days as they would be, without today.
    pub after: Vec<Day>,
    /// The players' dice that nobody has ever rolled, each with its day. The app's rolls stand in for them here.
    pub needed: Vec<(u32, Die)>,
    /// Today's dawn, with today's edits and kept stories.
    pub is: State,
    pub would_be: State,
    amendment: Amendment,
    journey: Journey,
}

/// A past day with all of its questions, which facts alone do not hold.
#[derive(Clone, Debug)]
pub struct PastDay {
    /// The day with every correction made, even those whose story was kept.
    pub sheet: Sheet,
    /// What the corrections entered.
    pub corrected: Vec<Entry>,
}

impl PastDay {
    pub fn new(journey: &Journey, number: u32) -> Checked<Self> {
        let (day, dawn) = (journey.history().day(number)?, journey.dawn_of(number)?);
        let since = journey.history().latest((journey.day_number() - number - 1) as usize)?;
        let mut taps = day.taps.clone();
        for amendment in kept::of_day(number, since.iter().map(|day| &day.taps[..]).chain([journey.today()])) {
            taps.push(last_word(&amendment, &dawn, &taps)?);
            taps.extend(amendment.dice_of(number));
        }
        dawn.clone().checked_edits(&taps)?;
        let of_this_day = kept::amendments(&taps).filter(|amendment| amendment.day == number);
        Ok(Self {
            corrected: of_this_day.map(|amendment| amendment.entry.clone()).collect(),
            sheet: Sheet::work_out(&dawn, answers(&day, &taps, journey.seed())),
        })
    }
}

/// The tap that makes a correction after a day's own `taps`. A corrected job takes its dice with it, as in play.
fn last_word(amendment: &Amendment, dawn: &State, taps: &[Tap]) -> Checked<Tap> {
    Ok(with_reassignments(&dawn.clone().checked_edits(taps)?.setup, taps, amendment.tap()))
}

fn answers<'a>(day: &'a Day, taps: &'a [Tap], seed: Seed) -> Answers<'a> {
    Answers { taps, seed, day: day.number, roll_the_rest: true, first_played: &day.facts }
}

impl Replay {
    pub fn new(played: &Journey, correction: &Correction) -> Checked<Self> {
        let mut journey = played.clone();
        let before = journey.rewind_to(correction.day)?;
        let amendment =
            Amendment { day: correction.day, entry: correction.entry.clone(), dice: correction.dice.clone() };
        let mut amendments = kept::of_day(correction.day, before[1..].iter().map(|day| &day.taps[..]));
        amendments.push(amendment.clone());
        let (mut after, mut needed) = (Vec::new(), Vec::new());
        let mut old_dawn = (**journey.dawn()).clone();
        for day in &before {
            let misfit = |fault: Fault| {
                Fault::new(format!("day {} cannot be played again with this correction: {}", day.number, fault.cause))
            };
            let is_set_aside = |tap: &Tap| {
                day.number > correction.day && kept::amendment_in(tap).is_some_and(|kept| kept.day == correction.day)
            };
            let mut taps = routes::carried_over(&day.taps, &old_dawn, journey.dawn(), is_set_aside).map_err(misfit)?;
            for amendment in &amendments {
                if day.number == correction.day {
                    taps.push(last_word(amendment, journey.dawn(), &taps).map_err(misfit)?);
                } else if day.number == correction.day + 1 {
                    as_it_stood(&amendment.entry, &old_dawn.setup).into_iter().for_each(|tap| taps.insert(0, tap));
                }
                taps.extend(amendment.dice_of(day.number));
            }

            journey.set_today(taps.clone()).map_err(misfit)?;
            if day.number == played.day_number() {
                break;
            }
            let answers = answers(day, &taps, journey.seed());
            let sheet = Sheet::work_out(journey.dawn(), answers);
            let on_record = Answers { roll_the_rest: correction.app_rolls, ..answers };
            let is_new = |die: &&Die| die.roll.is_some() && on_record.roll(die.key, die.dice).is_none();
            needed.extend(sheet.dice().filter(is_new).map(|die| (day.number, die.clone())));

            let again = Day { revision: Some(REVISION), taps, facts: sheet.facts, ..*day };
            journey.close(again.clone()).map_err(misfit)?;
            after.push(again);
            old_dawn = old_dawn.checked_after(day)?;
        }
        let (is, would_be) = (kept::amended_dawn(played), kept::amended_dawn(&journey));
        Ok(Self { before, after, needed, is, would_be, amendment, journey })
    }

    /// The journey as it would be, holding on to the days that it replaces.
    pub(super) fn into_journey(mut self) -> Checked<Journey> {
        require(self.needed.is_empty(), "", "this replay needs dice that have not been rolled")?;
        self.journey.supersede(&self.before)?;
        Ok(self.journey)
    }

    /// Every tally that would be different at today's dawn.
    pub fn changed_tallies(&self) -> Vec<Tally> {
        let (is, would_be) = (&self.is.progress.stats, &self.would_be.progress.stats);
        let held = is.iter().chain(would_be.iter().filter(|(tally, _)| !is.is(*tally)));
        held.map(|(tally, _)| tally).filter(|tally| is.get(*tally) != would_be.get(*tally)).collect()
    }

    /// What brings today's dawn to where the replay would have. `morning` is how things stand now.
    pub(super) fn adjustments(&self, morning: &Progress) -> Tap {
        let (is, would_be) = (&self.is.progress, &self.would_be.progress);
        let adjust = |tally| Act::Amend { tally, by: would_be.stats.get(tally) - is.stats.get(tally) };
        let mut tap: Tap =
            self.changed_tallies().into_iter().map(|tally| Entry::Act(When::Dawn, adjust(tally))).collect();

        let route = &self.would_be.setup.route;
        let is_same_route = *route == self.is.setup.route;
        if is_same_route && is.position.astray == [0, 0] && would_be.position.astray == [0, 0] {
            let further = route.distance_to_go(is.position) - route.distance_to_go(would_be.position);
            tap.extend((further != 0).then_some(Entry::Act(When::Dawn, Act::Move(further))));
        } else if !is_same_route || is.position != would_be.position {
            // A move ends on today's route, so it cannot reach a party that has strayed or gone another way.
            tap.push(Edit::Route(route.clone(), Some(would_be.position)).into());
        }
        let undeserved =
            morning.lasting.iter().filter(|held| is.lasting.contains(held) && !would_be.lasting.contains(held));
        tap.extend(undeserved.map(|lasting| Edit::Remove(lasting.clone()).into()));
        tap.push(Entry::Amended(Box::new(self.amendment.clone())));
        tap
    }
}

/// A pace or a job carries over from day to day. Correcting one day's must leave the next day's as it was.
fn as_it_stood(corrected: &Entry, next_dawn: &Setup) -> Option<Tap> {
    let edit = match corrected {
        Entry::Edit(Edit::Pace(_)) => Edit::Pace(next_dawn.pace),
        Entry::Edit(Edit::Tasks(who, _)) => Edit::Tasks(*who, next_dawn.party.get(who.index())?.tasks.clone()),
        _ => return None,
    };
    Some(vec![edit.into()])
}
