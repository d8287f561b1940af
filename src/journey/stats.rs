//! Every number that play changes. One shape serves facts, GM adjustments and ledgers alike.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Ruleset;
use super::party::TravellerId;
use super::stat_rules::StatTag::*;
use super::stat_rules::{ANY_COUNT, GAINS_AND_LOSSES, OnSheet, Scope, StatRules, StatTag, YES_OR_NO};
use crate::id::{Id, IdSet, declare, gather, is_default};
use crate::units::{GAP_DAY, LARGEST_AMOUNT, MILE, QUARTERS};
use crate::world::RegionId;
use crate::world::situations::Outcome;

/// A kind of number. Those below are shared, and each rule set declares the rest in its own `stats.rs`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stat(u8);

gather!(Stat "stat" with StatRules, Ruleset::OWN_STATS);

const STORE: StatRules = StatRules::of(Scope::Party, ANY_COUNT, &[Counted, Public, InHand]);
const GAP: StatRules = StatRules::of(Scope::Party, 0..=LARGEST_AMOUNT * GAP_DAY, &[Counted]).on_sheet(OnSheet::Level);

declare! {
    Stat: Stat with StatRules {
        Supply: "Supply" => STORE,
        Food: "Food" => STORE,
        Water: "Water" => STORE,
        PursuerGap: "Lead on the pursuer" => GAP,
        QuarryGap: "Gap to the quarry" => GAP,
        RoughAhead: "Difficult terrain ahead" =>
            StatRules::of(Scope::Party, 0..=LARGEST_AMOUNT * MILE, &[Passing]).unsaid(),
        Lost: "Lost" => StatRules::of(Scope::Party, YES_OR_NO, &[Passing]).unsaid(),

        Coin: "Coin" => StatRules::of(Scope::Traveller, GAINS_AND_LOSSES, &[Counted, Public, InHand, Money]),
        DaysAtAltitude: "Days at altitude" => StatRules::of(Scope::Traveller, ANY_COUNT, &[]).unsaid(),
        Dead: "Dead" => StatRules::of(Scope::Traveller, YES_OR_NO, &[]).unsaid(),

        Revealed: "Nature known" => StatRules::of(Scope::Region, YES_OR_NO, &[PublicFromActivity, InHand]).unsaid(),
        Sighted: "Sighted by a scout" => StatRules::of(Scope::Region, YES_OR_NO, &[]).unsaid(),
        Trail: "Reusable trail" => StatRules::of(Scope::Region, YES_OR_NO, &[Holding]),
    }
}

impl Stat {
    pub fn scope(self) -> Scope {
        self.rules().scope
    }

    #[inline]
    pub fn range(self) -> RangeInclusive<i64> {
        self.rules().least..=self.rules().most
    }

    pub fn is(self, tag: StatTag) -> bool {
        self.rules().tags.contains(&tag)
    }

    pub fn is_harm(self) -> bool {
        self.rules().harm.is_some()
    }

    /// A store is counted in this many parts to one Supply, pound or gallon.
    pub fn parts(self) -> i64 {
        if matches!(self, Self::Food | Self::Water) { QUARTERS } else { 1 }
    }

    /// The days for one character that an outcome adds to this store.
    pub fn share_of(self, outcome: &Outcome) -> i8 {
        match self {
            Self::Food => outcome.food,
            Self::Water => outcome.water,
            _ => outcome.supply(),
        }
    }

    pub fn is_a_gap(self) -> bool {
        matches!(self, Self::PursuerGap | Self::QuarryGap)
    }

    pub fn of(self, who: TravellerId) -> Tally {
        Tally { who: Some(who), ..self.into() }
    }

    pub fn at(self, region: RegionId) -> Tally {
        Tally::from(self).at(region)
    }
}

/// One number: a stat, and whose it is. A party's stat converts to one by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub stat: Stat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Option<TravellerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub region: Option<RegionId>,
}

impl Tally {
    pub fn at(self, region: RegionId) -> Self {
        Self { region: Some(region), ..self }
    }

    /// A number that sorts as tallies do, and is quicker to compare.
    #[inline]
    fn rank(self) -> u64 {
        let who = self.who.map_or(0, |who| u64::from(who.0) + 1);
        let region = self.region.map_or(0, |region| u64::from(region.0) + 1);
        (self.stat.index() as u64) << 48 | who << 24 | region
    }
}

impl From<Stat> for Tally {
    fn from(stat: Stat) -> Self {
        Self { stat, who: None, region: None }
    }
}

/// The stats that belong to no region come first, and get a slot in each dense row.
const ROW: usize = {
    let mut count = 0;
    while !Stat::ALL[count].rules().scope.owners().1 {
        count += 1;
    }
    count
};

/// The value of every tally. All start at 0, and only the others are saved.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<(Tally, i64)>", into = "Vec<(Tally, i64)>")]
pub struct Stats {
    /// A row for the party, then one for each traveller: the rules read these constantly.
    dense: Vec<i64>,
    /// The other tallies, each after its rank and in that order.
    sparse: Vec<(u64, Tally, i64)>,
    /// The stats that `sparse` has a tally of. Most are never set, and need no search.
    in_sparse: IdSet<Stat>,
}

impl Stats {
    #[inline]
    fn dense_slot(tally: Tally) -> Option<usize> {
        let row = tally.who.map_or(0, |who| who.index() + 1);
        (tally.stat.index() < ROW && tally.region.is_none()).then(|| row * ROW + tally.stat.index())
    }

    fn sparse_slot(&self, rank: u64) -> Result<usize, usize> {
        self.sparse.binary_search_by_key(&rank, |(rank, ..)| *rank)
    }

    #[inline]
    pub fn get(&self, tally: impl Into<Tally>) -> i64 {
        let tally = tally.into();
        match Self::dense_slot(tally) {
            Some(slot) => self.dense.get(slot).copied().unwrap_or(0),
            None if !self.in_sparse.has(tally.stat) => 0,
            None => self.sparse_slot(tally.rank()).map_or(0, |slot| self.sparse[slot].2),
        }
    }

    #[inline]
    pub fn is(&self, tally: impl Into<Tally>) -> bool {
        self.get(tally) != 0
    }

    #[inline]
    pub fn set(&mut self, tally: Tally, value: i64) {
        match Self::dense_slot(tally) {
            Some(slot) => {
                if slot >= self.dense.len() {
                    self.dense.resize((slot / ROW + 1) * ROW, 0);
                }
                self.dense[slot] = value;
            }
            None => self.set_sparse(tally, value),
        }
    }

    fn set_sparse(&mut self, tally: Tally, value: i64) {
        self.in_sparse.insert(tally.stat);
        match self.sparse_slot(tally.rank()) {
            Ok(slot) => self.sparse[slot].2 = value,
            Err(slot) => self.sparse.insert(slot, (tally.rank(), tally, value)),
        }
    }

    /// Every tally that is not 0.
    pub fn iter(&self) -> impl Iterator<Item = (Tally, i64)> {
        let dense = self.dense.iter().enumerate().map(|(slot, value)| {
            let who = (slot / ROW).checked_sub(1).map(|index| TravellerId(index as u8));
            (Tally { stat: Stat::ALL[slot % ROW], who, region: None }, *value)
        });
        dense.chain(self.sparse.iter().map(|(_, tally, value)| (*tally, *value))).filter(|(_, value)| *value != 0)
    }
}

impl PartialEq for Stats {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl From<Vec<(Tally, i64)>> for Stats {
    fn from(values: Vec<(Tally, i64)>) -> Self {
        let mut stats = Self::default();
        values.into_iter().for_each(|(tally, value)| stats.set(tally, value));
        stats
    }
}

impl From<Stats> for Vec<(Tally, i64)> {
    fn from(stats: Stats) -> Self {
        stats.iter().collect()
    }
}
