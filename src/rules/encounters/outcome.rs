//! What an outcome or a boon does to the journey.

use super::at_hand::{ground_of, used_on};
use super::{AtHand, Referee, choose, situations};
use crate::dice::D100;
use crate::journey::{Beat, Cause, Event, Fact, Key, MOST_TIME_OWED, Purpose, Stat, TravellerId, Used};
use crate::rules::travel::Site;
use crate::rules::{Step, Today};
use crate::units::{GOLD, HOUR, Seconds};
use crate::world::content::Boon;
use crate::world::situations::{Mark, NamedBoon, Outcome, Wear};

/// One encounter has keys for this many outcomes: a way's and a critical's, and a boon from each.
const KEYS_PER_ENCOUNTER: u16 = 4;

pub struct Payout<'a> {
    referee: &'a dyn Referee,
    site: Site,
    why: Cause,
    /// The next outcome's questions are this one, with purposes of their own.
    key: Key,
    /// Those who take its harm. With nobody named, that is every character.
    exposed: Vec<TravellerId>,
}

impl<'a> Payout<'a> {
    pub(super) fn of(at_hand: &AtHand, referee: &'a dyn Referee) -> Self {
        let key = Purpose::Harm.nth(at_hand.nth * KEYS_PER_ENCOUNTER);
        Self { referee, site: at_hand.site, why: Cause::Encounter, key, exposed: Vec::new() }
    }

    /// For a boon that the GM grants to the owner of `key`.
    pub fn of_a_boon(today: &Today, referee: &'a dyn Referee, key: Key) -> Self {
        Self { referee, site: today.site(true), why: Cause::Boon, key, exposed: Vec::from_iter(key.who) }
    }

    pub(super) fn falls_on(&mut self, exposed: Vec<TravellerId>) {
        self.exposed = exposed;
    }

    pub(super) fn apply(&mut self, today: &mut Today, outcome: &Outcome) -> Step {
        today.note(|| Fact::Beat(Beat::Came(outcome.text.clone())));
        self.pay(today, outcome)
    }

    /// All that an outcome does, without its words.
    pub fn pay(&mut self, today: &mut Today, outcome: &Outcome) -> Step {
        let key = self.key;
        self.key.nth += 1;
        take_time(today, outcome.hours);
        for &store in today.setup.profile().stores {
            today.change(store, i64::from(store.share_of(outcome)) * store.parts(), self.why);
        }
        self.touch_the_characters(today, outcome, key)?;
        if outcome.haven {
            today.happened(Event::FoundShelter);
        }
        if outcome.rumour {
            situations()?.tell_a_rumour(today, Key { purpose: Purpose::Rumour, ..key }, true)?;
        }
        let Some(boon) = outcome.boon.map(|kind| self.find_boon(today, key, kind)).transpose()?.flatten() else {
            return Ok(());
        };
        today.note(|| Fact::Beat(Beat::Came(boon.in_words())));
        self.pay(today, &boon.effect)
    }

    fn touch_the_characters(&self, today: &mut Today, outcome: &Outcome, key: Key) -> Step {
        let everyone: Vec<_> = today.characters().iter().map(|(who, _)| *who).collect();
        let exposed = if self.exposed.is_empty() { &everyone } else { &self.exposed };
        let Some(&purse) = exposed.first() else { return Ok(()) };
        today.change(Stat::Coin.of(purse), i64::from(outcome.gold) * GOLD, self.why);
        if let Some(dice) = outcome.damage {
            let damage = today.roll(Key { purpose: Purpose::Harm, ..key }, dice)?;
            today.note(|| Fact::Beat(Beat::Hurt(exposed.clone(), damage)));
        }
        let shares = [(exposed, outcome.wear().gained()), (&everyone, outcome.wear().lost())];
        for (characters, wear) in shares.into_iter().filter(|(_, wear)| *wear != Wear::default()) {
            today.for_each(characters, |today, who| self.referee.wear(today, *who, wear))?;
        }
        Ok(())
    }

    /// The boon of its kind that the party has had least lately.
    pub fn find_boon(&self, today: &mut Today, key: Key, kind: Boon) -> Step<Option<&'static NamedBoon>> {
        let d100 = today.roll(Key { purpose: Purpose::WhichBoon, ..key }, D100)?;
        let boon =
            choose::boon(situations()?.library(), kind, ground_of(today, self.site), &used_on(today, None), d100);
        boon.into_iter().for_each(|boon| today.record(Fact::Used(Used(None, Mark::of(&boon.name)))));
        Ok(boon)
    }
}

/// The march takes the time up, today as far as there is room and then tomorrow.
fn take_time(today: &mut Today, hours: i8) {
    if hours != 0 {
        today.news.hours_taken += i16::from(hours);
        today.note(|| Fact::Beat(Beat::Took(hours)));
        let owed = today.progress().time_owed + Seconds::from(hours) * HOUR;
        today.record(Fact::Owed(owed.clamp(-MOST_TIME_OWED, MOST_TIME_OWED)));
    }
}
