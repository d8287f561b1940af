//! Who brought in and who spent the party's supplies, and each character's coin. None of it is secret.

use super::volumes::Volumes;
use crate::fault::Result;
use crate::id::Id;
use crate::journey::{Cause, Change, Fact, Feature, Journey, Setup, Stat, State, Stats, Tap, TravellerId};
use crate::play::Game;
use crate::words::{Narrator, Rows, amount, capitalised, with_header};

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
    volumes: Volumes,
    /// The latest first.
    postings: Vec<Posting>,
}

impl Ledger {
    /// Today, as far as it has got. The days before it are [read on](Self::read_on) to.
    pub fn new(game: &Game) -> Self {
        let (journey, today) = (game.journey(), game.sheet());
        let (start, setup) = (journey.start().progress.stats.clone(), today.state.setup.clone());
        let mut ledger = Self { start, setup, volumes: Volumes::of(journey), postings: Vec::new() };
        ledger.postings = ledger.postings_of(journey.dawn(), journey.today(), today.told());
        ledger.postings.reverse();
        ledger
    }

    /// Every day.
    pub fn of(game: &Game) -> Result<Self> {
        let mut ledger = Self::new(game);
        ledger.read_on(game.journey(), usize::MAX).map(|()| ledger)
    }

    /// Goes further back, and unpacks at most one volume for each of the `steps`.
    pub fn read_on(&mut self, journey: &Journey, mut steps: usize) -> Result {
        while steps > 0 && !self.is_complete() {
            let (mut volumes, mut earlier) = (self.volumes.clone(), Vec::new());
            volumes.step(journey, &mut |dawn, day| earlier.extend(self.postings_of(dawn, &day.taps, &day.facts)))?;
            self.postings.extend(earlier.into_iter().rev());
            (self.volumes, steps) = (volumes, steps - 1);
        }
        Ok(())
    }

    /// Until it is, the totals leave out the earliest days.
    pub fn is_complete(&self) -> bool {
        self.volumes.are_all_read()
    }

    fn postings_of(&self, dawn: &State, taps: &[Tap], facts: &[Fact]) -> Vec<Posting> {
        let setup = dawn.clone().edited(taps).setup;
        let (columns, mut postings) = (self.columns(), Vec::new());
        for fact in facts {
            let Fact::Changed(change) = *fact else { continue };
            if columns.contains(&change.tally.stat) {
                let who = change.tally.who.or(change.credit.map(|credit| credit.who));
                let reason = match change.credit.and_then(|credit| credit.activity) {
                    Some(activity) => Narrator::new(&setup).activity(activity).into(),
                    None if change.why == Cause::Gm => "Adjustment".into(),
                    None => capitalised(change.why.name()),
                };
                postings.push(Posting { day: dawn.progress.day, who, change, reason });
            }
        }
        postings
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
        let wanted = self.postings.iter().filter(|posting| who.is_none() || posting.who == who);
        with_header(&["Day", "Who", "For", "Change", "Balance"], wanted.take(most).map(row))
    }
}
