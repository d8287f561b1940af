//! Numbers that the GM changes by hand, and the party's stores.

use crate::fault::Result;
use crate::id::Id;
use crate::journey::profile::Profile;
use crate::journey::{Act, Entry, Setup, Stat, StatTag, State, Tally, TravellerId};
use crate::play::Sheet;
use crate::words::{self, Measure, Narrator};
use crate::world::RegionId;

/// One number, to be stepped up or down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CounterView {
    pub name: String,
    pub amount: String,
    /// The stored parts in one step.
    pub one: i64,
}

impl CounterView {
    pub fn of(state: &State, tally: Tally) -> Self {
        Self {
            name: Narrator::new(&state.setup).tally(tally),
            amount: words::amount(&state.setup, tally.stat, state.stat(tally)),
            one: words::unit_of(&state.setup, tally.stat).0,
        }
    }
}

/// The numbers that a rule set keeps, the usual ones first.
pub fn stats(profile: &Profile) -> Vec<Stat> {
    let mut kept: Vec<_> = Stat::ALL.iter().copied().filter(|stat| profile.keeps(*stat)).collect();
    kept.sort_by_key(|stat| (!stat.is(StatTag::Counted), !profile.stores.contains(stat), !stat.is_harm()));
    kept
}

/// Those who are with the party and can be worn down.
pub fn creatures(state: &State) -> Vec<(TravellerId, String)> {
    let creatures = state.present().filter(|(_, traveller)| traveller.kind.is_creature());
    creatures.map(|(who, traveller)| (who, traveller.name.clone())).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    TakeAway,
    SetTo,
}

/// What the GM is about to adjust.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    pub stat: Stat,
    pub who: TravellerId,
    pub region: RegionId,
    pub note: String,
}

impl Adjustment {
    pub fn new(sheet: &Sheet) -> Self {
        Self {
            stat: sheet.state.setup.profile().stores[0],
            who: TravellerId(0),
            region: sheet.state.setup.ground_at(sheet.state.progress.position).region,
            note: String::new(),
        }
    }

    pub fn tally(&self) -> Tally {
        let (has_owner, has_place) = self.stat.scope().owners();
        Tally { stat: self.stat, who: has_owner.then_some(self.who), region: has_place.then_some(self.region) }
    }

    pub fn entry(self, setup: &Setup, operation: Operation, amount: i64) -> Result<Entry> {
        let tally = self.tally();
        let act = match operation {
            Operation::Add => Act::Adjust { tally, by: amount, note: self.note },
            Operation::TakeAway => Act::Adjust { tally, by: -amount, note: self.note },
            Operation::SetTo => {
                Measure::of_stat(setup, self.stat).check(self.stat.name(), amount)?;
                Act::Set { tally, to: amount, note: self.note }
            }
        };
        Ok(Entry::Act(act))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoresView {
    pub capacity: Option<String>,
    pub needs: Vec<Vec<String>>,
    pub is_rationing: bool,
}

impl StoresView {
    pub const ADVICE: &str =
        "Once the dice are in, choose who eats under Tonight. Going without costs as much as running out.";

    pub fn of(sheet: &Sheet) -> Self {
        Self { capacity: words::capacity(sheet), needs: words::needs_table(sheet), is_rationing: sheet.orders.ration }
    }
}
