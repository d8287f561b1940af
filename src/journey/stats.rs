//! Every number that play changes. One shape serves facts, GM adjustments and ledgers alike.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::party::TravellerId;
use crate::id::{Id, IdSet, ids, is_default};
use crate::units::{GAP_DAY, LARGEST_AMOUNT, MILE, QUARTERS};
use crate::world::RegionId;

ids! {
    Stat "stat" {
        Supply: "Supply", Food: "Food", Water: "Water", Wards: "Wards against strife",
        Morale: "Expertise against strife", PursuerGap: "Lead on the pursuer", QuarryGap: "Gap to the quarry",
        RaisedTier: "Next encounter a tier higher", RoughAhead: "Difficult terrain ahead",
        Lost: "Lost",

        Fatigue: "Fatigue", Strife: "Strife", Coin: "Coin", Components: "Components",
        SatchelUses: "Satchel uses", Potions: "Potions", MagicItems: "Magic items", BoonsOwed: "Boons owed",
        DaysAtAltitude: "Days at altitude", EntertainedUntil: "Entertained until day",
        NextPotionDay: "Next potion from day", HealthSteps: "Quarters of Health lost", Dead: "Dead",
        Exhaustion: "Exhaustion", HeldByHunger: "Exhaustion held by hunger",
        HeldByThirst: "Exhaustion held by thirst", DaysWithoutFood: "Days without food",

        Scouted: "Scouted", Revealed: "Nature known", Sighted: "Sighted by a scout",
        GoodMap: "Good map", Rutter: "Rutter",
        RouteLost: "Known route lost", Trail: "Reusable trail", AnimalBoonTaken: "Animal's boon taken",
        GiftTaken: "Busker's gift taken", PrizeTaken: "Robber's prize taken",

        Notes: "Chronicle notes", Blessings: "Blessings", Reputation: "Known as a robber",
        AnimalFriend: "Animal friend", BoldAnimal: "Bold animal friend",
    }
}

/// Whom a stat belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Party,
    Traveller,
    Region,
    TravellerInRegion,
}

impl Scope {
    /// Whether a tally of this scope names a traveller, and whether it names a region.
    pub fn owners(self) -> (bool, bool) {
        (
            matches!(self, Self::Traveller | Self::TravellerInRegion),
            matches!(self, Self::Region | Self::TravellerInRegion),
        )
    }
}

impl Stat {
    pub fn scope(self) -> Scope {
        use Stat::*;
        match self {
            Supply | Food | Water | Wards | Morale | PursuerGap | QuarryGap | RaisedTier | RoughAhead | Lost => {
                Scope::Party
            }
            Fatigue | Strife | Coin | Components | SatchelUses | Potions | MagicItems | BoonsOwed | DaysAtAltitude
            | EntertainedUntil | NextPotionDay | HealthSteps | Dead => Scope::Traveller,
            Exhaustion | HeldByHunger | HeldByThirst | DaysWithoutFood => Scope::Traveller,
            Scouted | Revealed | Sighted | GoodMap | Rutter | RouteLost | Trail | AnimalBoonTaken | GiftTaken
            | PrizeTaken => Scope::Region,
            Notes | Blessings | Reputation | AnimalFriend | BoldAnimal => Scope::TravellerInRegion,
        }
    }

    pub fn range(self) -> RangeInclusive<i64> {
        use Stat::*;
        const PLENTY: i64 = 1_000_000_000_000;
        match self {
            Fatigue | Strife => 0..=7,
            Exhaustion | HeldByHunger | HeldByThirst => 0..=6,
            HealthSteps => 0..=4,
            // These are a journey's gains and losses, on top of what the character sheet says.
            Coin | Components | SatchelUses => -PLENTY..=PLENTY,
            PursuerGap | QuarryGap => 0..=LARGEST_AMOUNT * GAP_DAY,
            RoughAhead => 0..=LARGEST_AMOUNT * MILE,
            RaisedTier | Lost | Dead | Scouted | Revealed | Sighted | GoodMap | Rutter | RouteLost | Trail
            | AnimalBoonTaken | GiftTaken | PrizeTaken | Reputation | AnimalFriend | BoldAnimal => 0..=1,
            _ => 0..=PLENTY,
        }
    }

    /// A store is counted in this many parts to one Supply, pound or gallon.
    pub fn parts(self) -> i64 {
        if matches!(self, Self::Food | Self::Water) { QUARTERS } else { 1 }
    }

    pub fn is_a_gap(self) -> bool {
        matches!(self, Self::PursuerGap | Self::QuarryGap)
    }

    /// Whether it is a quantity that a player would note down, and not the app's own bookkeeping.
    pub fn is_worth_counting(self) -> bool {
        use Stat::*;
        matches!(
            self,
            Supply
                | Food
                | Water
                | Wards
                | PursuerGap
                | QuarryGap
                | Fatigue
                | Strife
                | Coin
                | Components
                | SatchelUses
                | Potions
                | MagicItems
                | BoonsOwed
                | HealthSteps
                | Exhaustion
                | Notes
                | Blessings
        )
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

/// The stats declared before this one get a slot in each dense row. One declared later is only slower to read.
const ROW: usize = Stat::Scouted as usize;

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
