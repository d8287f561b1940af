//! Random journeys. A rule set joins the suite with a file here, of its plans and its entries.

mod adventuring;
mod five_a;

use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::select;

use super::scenario::Scenario;
use crate::support::{Act, Edit, Entry, Id, Order, Ruleset, Stat, Value, When};

pub fn journeys(ruleset: Ruleset) -> BoxedStrategy<Scenario> {
    match ruleset {
        Ruleset::FiveA => scenario(five_a::plans(), five_a::entries()).boxed(),
        Ruleset::Adventuring => scenario(adventuring::plans(), adventuring::entries()).boxed(),
    }
}

fn scenario(
    plans: impl Strategy<Value = Value>,
    entries: impl Strategy<Value = Entry>,
) -> impl Strategy<Value = Scenario> {
    (plans, any::<u64>(), vec(vec(entries, 0..3), 1..5)).prop_map(|(plan, seed, days)| Scenario { plan, seed, days })
}

/// Entries that mean the same under any rule set.
fn common_entries(ruleset: Ruleset) -> impl Strategy<Value = Entry> {
    let adjust = |(when, stat, by): (When, Stat, i64)| {
        Entry::Act(when, Act::Adjust { tally: stat.into(), by, note: String::new() })
    };
    prop_oneof![
        select(ruleset.profile().paces).prop_map(|pace| Edit::Pace(pace).into()),
        any::<bool>().prop_map(|homeward| Edit::Homeward(homeward).into()),
        Just(Order::Rest(true).into()),
        (0..300_u16).prop_map(|minutes| Order::LoseTime { minutes, note: String::new() }.into()),
        (select(When::ALL), select(ruleset.profile().stores), -9..9_i64).prop_map(adjust),
    ]
}
