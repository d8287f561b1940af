//! Running each day's taps again, from the corrected day to today.

use super::{Correction, answers, kept, last_word, routes};
use crate::fault::{Fault, Result};
use crate::journey::{Amendment, Day, Edit, Entry, Fact, Journey, Setup, Tap};
use crate::play::answers::Unrolled;
use crate::play::{Answers, Die, Sheet};
use crate::rules::revision::REVISION;

pub struct Rerun {
    /// The days as they were played. The last is today, which has only taps.
    pub before: Vec<Day>,
    /// The same days played again, without today.
    pub after: Vec<Day>,
    pub needed: Vec<(u32, Die)>,
    pub journey: Journey,
}

impl Rerun {
    pub fn with(played: &Journey, correction: &Correction) -> Result<Self> {
        Self::new(played, correction, true)
    }

    /// The same days under the present rules, with the mistake left in.
    pub fn without(played: &Journey, correction: &Correction) -> Result<Self> {
        Self::new(played, correction, false)
    }

    fn new(played: &Journey, correction: &Correction, is_made: bool) -> Result<Self> {
        let mut journey = played.clone();
        let before = journey.rewind_to(correction.day)?;
        let mut amendments = kept::of_day(correction.day, before[1..].iter().map(|day| &day.taps[..]));
        amendments.extend(is_made.then(|| correction.amendment()));
        let how = if is_made { "with this correction" } else { "under the present rules" };
        let (mut after, mut needed) = (Vec::new(), Vec::new());
        let mut old_dawn = (**journey.dawn()).clone();
        for day in &before {
            let misfit =
                |fault: Fault| Fault::new(format!("day {} cannot be played again {how}: {}", day.number, fault.cause));
            let is_set_aside = |tap: &Tap| {
                day.number > correction.day && kept::amendment_in(tap).is_some_and(|kept| kept.day == correction.day)
            };
            let mut taps = routes::carried_over(&day.taps, &old_dawn, journey.dawn(), is_set_aside);
            if !is_made {
                taps.extend(never_rolled(correction, day));
            }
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
            let on_record = Answers {
                unrolled: if correction.app_rolls { Unrolled::IsRolled } else { Unrolled::Waits },
                ..answers
            };
            let is_new = |die: &&Die| die.roll.is_some() && on_record.roll(die.key, die.dice, die.adds).is_none();
            needed.extend(sheet.dice().filter(is_new).map(|die| (day.number, die.clone())));

            let again = Day { revision: Some(REVISION), taps, facts: sheet.facts, ..*day };
            journey.close(again.clone()).map_err(misfit)?;
            after.push(again);
            old_dawn = old_dawn.checked_after(day)?;
        }
        Ok(Self { before, after, needed, journey })
    }
}

impl Correction {
    pub(super) fn amendment(&self) -> Amendment {
        Amendment { day: self.day, entry: self.entry.clone(), dice: self.dice.clone() }
    }
}

/// The dice typed for a correction that `day` never had. It may be a new rule that asks for one, and then the die
/// must show the same with the correction and without it.
fn never_rolled(correction: &Correction, day: &Day) -> Vec<Tap> {
    let was_rolled = |key| day.facts.iter().any(|fact| matches!(fact, Fact::Rolled(roll) if roll.key == key));
    let is_new = |entry: &Entry| matches!(entry, Entry::Answer(key, _) if !was_rolled(*key));
    let dice = correction.dice.iter().filter(|(number, entry)| *number == day.number && is_new(entry));
    dice.map(|(_, entry)| vec![entry.clone()]).collect()
}

/// A pace or an activity carries over from day to day. Correcting one day's must leave the next day's as it was.
fn as_it_stood(corrected: &Entry, next_dawn: &Setup) -> Option<Tap> {
    let edit = match corrected {
        Entry::Edit(Edit::Pace(_)) => Edit::Pace(next_dawn.pace),
        Entry::Edit(Edit::Activities(who, _)) => {
            Edit::Activities(*who, next_dawn.party.get(who.index())?.activities.clone())
        }
        _ => return None,
    };
    Some(vec![edit.into()])
}
