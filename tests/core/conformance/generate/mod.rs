//! Random journeys. A rule set joins the suite with a file here, of its plans and its entries.

mod adventuring;
mod five_a;
mod five_e;

use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use rutter::world::gm_tables::GmTableId;

use super::scenario::Scenario;
use crate::support::{ADA, Act, Edit, Entry, Id, Order, Ruleset, Stat, Value, When, json};

pub fn journeys(ruleset: Ruleset) -> BoxedStrategy<Scenario> {
    match ruleset {
        Ruleset::FiveA => scenario(five_a::plans(), five_a::entries()).boxed(),
        Ruleset::Adventuring => scenario(adventuring::plans(), adventuring::entries()).boxed(),
        Ruleset::FiveE => scenario(five_e::plans(), five_e::entries()).boxed(),
    }
}

fn scenario(
    plans: impl Strategy<Value = Value>,
    entries: impl Strategy<Value = Entry>,
) -> impl Strategy<Value = Scenario> {
    let plans = (plans, any::<[bool; 2]>(), 1..=21_u8).prop_map(with_tables_and_watches);
    let plans = (plans, any::<bool>()).prop_map(with_calendar);
    (plans, any::<u64>(), vec(vec(entries, 0..3), 1..5)).prop_map(|(plan, seed, days)| Scenario { plan, seed, days })
}

/// Between them the tables have counts, kinds, a row of nothing, a gap, a circle and a call to no table.
fn with_tables_and_watches((mut plan, [in_use, watches], night_from): (Value, [bool; 2], u8)) -> Value {
    let uses = |uses: Value| if in_use { uses } else { json!([]) };
    plan["tables"] = json!([
        {"name": "Road", "dice": "2d4", "uses": uses(json!([{"region": "Home", "when": "day"}])), "rows": [
            {"from": 2, "to": 3, "text": "Nothing"},
            {"from": 4, "text": "1d4+1 pedlars", "kind": "social"},
            {"from": 5, "to": 7, "text": "[[Wilds]] and [[Lost]]"},
        ]},
        {"name": "Wilds", "dice": "d4", "uses": uses(json!([{"region": "Home", "when": "night"}, {"region": "Next"}])), "rows": [
            {"from": 1, "to": 2, "text": "2d4 wolves", "kind": "combat"},
            {"from": 3, "to": 4, "text": "[[Road]]"},
        ]},
    ]);
    plan["watch_order"] = json!(watches.then_some([["Ada"]]));
    plan["regions"][0]["night_encounter_from"] = json!(night_from);
    plan
}

/// Winter comes on the third day.
fn with_calendar((mut plan, has_one): (Value, bool)) -> Value {
    if has_one {
        let date = |day: u8| json!({"year": 812, "month": 11, "day": day});
        (plan["calendar"], plan["date"], plan["season"]) = (json!("plain"), date(29), Value::Null);
        plan["reminders"] = json!([{"date": date(30), "text": "Market day"}]);
    }
    plan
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
        (1..=2_u32).prop_map(|table| Order::RollTable(GmTableId(table)).into()),
        vec(vec(Just(ADA), 0..2), 0..4).prop_map(|order| Edit::WatchOrder(order).into()),
        (0..300_u16).prop_map(|minutes| Order::LoseTime { minutes, note: String::new() }.into()),
        (select(When::ALL), select(ruleset.profile().stores), -9..9_i64).prop_map(adjust),
    ]
}
