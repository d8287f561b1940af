//! Correcting the past: going back to a dawn, changing one thing, and running each day's taps again.

mod effect;
mod kept;
mod rerun;
mod routes;

use self::rerun::Rerun;
use super::answers::Passing;
use super::reassignment::with_reassignments;
use super::{Answers, Die, Sheet};
use crate::dice::Seed;
use crate::fault::{Result, require};
use crate::journey::{Act, Amendment, Day, Edit, Entry, Journey, Progress, State, Tally, Tap};
use crate::rules::revision::REVISION;
use crate::rules::travel::true_distance_to_go;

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
    /// That dawn with the correction's own effect.
    pub would_be: State,
    /// Only if some of the days were played under other rules.
    pub other_rules: Option<OtherRules>,
    amendment: Amendment,
    journey: Journey,
}

/// What tells a correction's effect from that of the changes to the rules since its days were played.
#[derive(Clone, Debug)]
pub struct OtherRules {
    /// The days under the present rules without the correction, and the dawn that they lead to.
    pub uncorrected_days: Vec<Day>,
    pub uncorrected_dawn: State,
    /// The dawn that a replay leads to, with both the correction and the present rules.
    pub replayed_dawn: State,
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
    pub fn new(journey: &Journey, number: u32) -> Result<Self> {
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

/// The tap that makes a correction after a day's own `taps`. A corrected activity takes its dice with it, as in play.
fn last_word(amendment: &Amendment, dawn: &State, taps: &[Tap]) -> Result<Tap> {
    Ok(with_reassignments(&dawn.clone().checked_edits(taps)?.setup, taps, amendment.tap()))
}

fn answers<'a>(day: &'a Day, taps: &'a [Tap], seed: Seed) -> Answers<'a> {
    Answers { first_played: &day.facts, ..Answers::entered(taps, seed, day.number).rolling(Passing::All) }
}

impl Replay {
    pub fn new(played: &Journey, correction: &Correction) -> Result<Self> {
        let Rerun { before, after, needed, journey } = Rerun::with(played, correction)?;
        let (is, replayed_dawn) = (kept::amended_dawn(played), kept::amended_dawn(&journey));
        let (would_be, other_rules) = if before[..after.len()].iter().all(|day| day.revision == Some(REVISION)) {
            (replayed_dawn, None)
        } else {
            let uncorrected = Rerun::without(played, correction)?;
            let uncorrected_dawn = kept::amended_dawn(&uncorrected.journey);
            let would_be = effect::added_to(&is, &uncorrected_dawn, &replayed_dawn);
            (would_be, Some(OtherRules { uncorrected_days: uncorrected.after, uncorrected_dawn, replayed_dawn }))
        };
        Ok(Self { before, after, needed, is, would_be, other_rules, amendment: correction.amendment(), journey })
    }

    /// The journey as it would be, holding on to the days that it replaces.
    pub(super) fn into_journey(mut self) -> Result<Journey> {
        require(self.needed.is_empty(), "", "this replay needs dice that have not been rolled")?;
        self.journey.supersede(&self.before)?;
        Ok(self.journey)
    }

    /// Every tally that is different in `other` than at today's dawn.
    pub fn tallies_changed_in(&self, other: &State) -> Vec<Tally> {
        let (is, other) = (&self.is.progress.stats, &other.progress.stats);
        let held = is.iter().chain(other.iter().filter(|(tally, _)| !is.is(*tally)));
        held.map(|(tally, _)| tally).filter(|tally| is.get(*tally) != other.get(*tally)).collect()
    }

    /// What gives today's dawn the correction's effect. `morning` is how things stand now.
    pub(super) fn adjustments(&self, morning: &Progress) -> Tap {
        let (is, would_be) = (&self.is.progress, &self.would_be.progress);
        let adjust = |tally| Act::Amend { tally, by: would_be.stats.get(tally) - is.stats.get(tally) };
        let changed = self.tallies_changed_in(&self.would_be);
        let mut tap: Tap = changed.into_iter().map(|tally| adjust(tally).into()).collect();

        let further = true_distance_to_go(&self.is.setup, is) - true_distance_to_go(&self.would_be.setup, would_be);
        if effect::is_on_its_route(is) && effect::is_on_its_route(would_be) && effect::has_the_same_route(is, would_be)
        {
            tap.extend((further != 0).then_some(Act::Move(further).into()));
        } else if is.whereabouts() != would_be.whereabouts() {
            // A move ends on today's route, so it cannot reach a party that has strayed or gone another way.
            tap.push(Edit::Whereabouts(Box::new(would_be.whereabouts())).into());
        }
        let undeserved =
            morning.lasting.iter().filter(|held| is.lasting.contains(held) && !would_be.lasting.contains(held));
        tap.extend(undeserved.map(|lasting| Edit::Remove(lasting.clone()).into()));
        tap.push(Entry::Amended(Box::new(self.amendment.clone())));
        tap
    }
}
