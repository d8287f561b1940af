//! Who brought in and who spent the party's supplies, and each character's coin. None of it is secret.

use super::account::{moves_supply, supply_effects};
use super::reader::{for_each_day, volume_count};
use crate::fault::Result;
use crate::id::Id;
use crate::journey::{
    Act, Cause, Change, Entry, Fact, Feature, Outcome, Progress, Setup, Stat, State, Stats, Tap, TravellerId, When,
};
use crate::play::Game;
use crate::words::{Narrator, Rows, amount, capitalised, with_header};
use crate::world::Ability;
use crate::world::content::{Activity, ActivityId};

#[derive(Clone, Debug)]
struct Posting {
    day: u32,
    /// None for what the whole party ate, found or lost.
    who: Option<TravellerId>,
    change: Change,
    reason: String,
}

#[derive(Clone, Debug)]
pub struct Ledger {
    start: Stats,
    setup: Setup,
    postings: Vec<Posting>,
}

impl Ledger {
    /// Every day, with today as far as it has got.
    pub fn of(game: &Game) -> Result<Self> {
        let (journey, today) = (game.journey(), game.sheet());
        let (start, setup) = (journey.start().progress.stats.clone(), today.state.setup.clone());
        let mut ledger = Self { start, setup, postings: Vec::new() };
        for volume in 0..volume_count(journey) {
            for_each_day(journey, volume, &mut |dawn, day| ledger.post(dawn, &day.taps, &day.facts))?;
        }
        ledger.post(journey.dawn(), journey.today(), &today.facts);
        Ok(ledger)
    }

    fn post(&mut self, dawn: &State, taps: &[Tap], facts: &[Fact]) {
        let State { setup, progress } = dawn.clone().edited(taps);
        let narrator = Narrator::new(&setup);
        let mut buyers = Vec::new();
        for time in [When::Dawn, When::Dusk] {
            buyers.extend(taps.iter().flatten().filter_map(|entry| match entry {
                Entry::Act(when, Act::BuySupply { who, .. }) if *when == time => Some(*who),
                _ => None,
            }));
        }
        let mut buyers = buyers.into_iter();
        let mut standing = standing_suppliers(&setup, &progress).into_iter();

        let (mut check, mut favoured): (Option<&Outcome>, _) = (None, None);
        for fact in facts {
            let change = match fact {
                Fact::Checked(outcome) => {
                    check = Some(outcome);
                    continue;
                }
                Fact::Boon(who, _) => {
                    favoured = Some(*who);
                    continue;
                }
                Fact::Changed(change) if self.columns().contains(&change.tally.stat) => *change,
                _ => continue,
            };
            let roller = check.and_then(|check| check.attempt.key.who);
            let work = check.and_then(|check| Some((roller?, check.attempt.activity?, check.grade)));
            let (who, activity) = match (change.tally.who, change.why) {
                (Some(owner), Cause::Activity) => (Some(owner), work.filter(|work| work.0 == owner).map(|work| work.1)),
                (Some(owner), _) => (Some(owner), None),
                (None, Cause::Activity) => {
                    let work = work.filter(|work| moves_supply(&setup, work.1, work.2));
                    work.map(|work| (work.0, work.1)).or_else(|| standing.next()).unzip()
                }
                (None, Cause::Foraging) => (roller, None),
                (None, Cause::Purchase) => (buyers.next(), None),
                (None, Cause::Boon) => (favoured, None),
                (None, _) => (None, None),
            };
            let cause = if change.why == Cause::Gm { "adjustment" } else { change.why.name() };
            let reason = activity.map_or_else(|| capitalised(cause), |activity| narrator.activity(activity).into());
            self.postings.push(Posting { day: progress.day, who, change, reason });
        }
    }

    fn columns(&self) -> Vec<Stat> {
        [self.setup.profile().stores, &[Stat::Coin]].concat()
    }

    fn signed(&self, stat: Stat, by: i64) -> String {
        format!("{}{}", ["−", "", "+"][(by.signum() + 1) as usize], amount(&self.setup, stat, by.saturating_abs()))
    }

    /// What each character has added to each store and taken from it, and their coin. The columns add up.
    pub fn totals(&self) -> Rows {
        let columns = self.columns();
        let row = |name: &str, cell: &dyn Fn(Stat) -> String| -> Vec<String> {
            [name.into()].into_iter().chain(columns.iter().map(|stat| cell(*stat))).collect()
        };
        let sum = |stat: Stat, counts: &dyn Fn(&Posting) -> bool| {
            let counted = self.postings.iter().filter(|posting| posting.change.tally.stat == stat && counts(posting));
            counted.fold(0_i64, |sum, posting| sum.saturating_add(posting.change.by))
        };
        let at_first = |stat| self.start.iter().filter(|(tally, _)| tally.stat == stat).map(|(_, held)| held).sum();
        let share = |name, who| row(name, &|stat| self.signed(stat, sum(stat, &|posting| posting.who == who)));

        let mut rows = vec![row("Who", &|stat| stat.name().into())];
        rows.push(row("At the start", &|stat| amount(&self.setup, stat, at_first(stat))));
        for (who, traveller) in self.setup.travellers_on_record() {
            let is_listed = traveller.is_character() && !traveller.has(Feature::Deleted);
            if is_listed || self.postings.iter().any(|posting| posting.who == Some(who)) {
                rows.push(share(&traveller.name, Some(who)));
            }
        }
        rows.push(share("Meals and shared", None));
        rows.push(row("In all", &|stat| {
            amount(&self.setup, stat, sum(stat, &|_| true).saturating_add(at_first(stat)))
        }));
        rows
    }

    /// The latest `most` postings, of one traveller or of everyone.
    pub fn postings(&self, who: Option<TravellerId>, most: usize) -> Rows {
        let row = |posting: &Posting| {
            let Change { tally, by, to, .. } = posting.change;
            vec![
                posting.day.to_string(),
                Narrator::new(&self.setup).name_or_party(posting.who).into(),
                posting.reason.clone(),
                format!("{} {}", tally.stat.name(), self.signed(tally.stat, by)),
                amount(&self.setup, tally.stat, to),
            ]
        };
        let wanted = self.postings.iter().rev().filter(|posting| who.is_none() || posting.who == who);
        with_header(&["Day", "Who", "For", "Change", "Balance"], wanted.take(most).map(row))
    }
}

/// A long period pays its standing results with no check to say whose they are. This is the order that it pays in.
fn standing_suppliers(setup: &Setup, dawn: &Progress) -> Vec<(TravellerId, ActivityId)> {
    let mut suppliers = Vec::new();
    for (who, traveller) in setup.travellers().filter(|(who, traveller)| dawn.is_present(*who, traveller)) {
        for chosen in &traveller.activities {
            let mut results = dawn.period.iter().flat_map(|period| &period.results);
            if let Some(result) = results.find(|result| (result.who, result.activity) == (who, chosen.activity)) {
                // A poor forager's find can come to nothing, and then no fact tells of it.
                let finds_nothing = chosen.activity == Activity::HuntAndGather
                    && i64::from(result.amounts[0]) + i64::from(traveller.modifier(Ability::Wis)) <= 0;
                let payments = if finds_nothing { 0 } else { supply_effects(setup, chosen.activity, result.grade) };
                suppliers.extend(std::iter::repeat_n((who, chosen.activity), payments));
            }
        }
    }
    suppliers
}
