//! Random journeys. A rule set joins the suite with a file here, of its plans and its entries.

mod adventuring;
mod five_a;
mod five_e;

use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::{select, subsequence};
use rutter::world::gm_tables::GmTableId;

use super::scenario::Scenario;
use crate::support::{
    ADA, Act, Activity, Edit, Entry, GiftKind, Id, Intent, Moment, Order, Ruleset, Stat, Tap, Value, json,
};

const GIFT_NAMES: &[&str] = &["Charm", "Trick"];

pub fn journeys(ruleset: Ruleset) -> impl Strategy<Value = Scenario> {
    let plans = match ruleset {
        Ruleset::FiveA => five_a::plans().boxed(),
        Ruleset::Adventuring => adventuring::plans().boxed(),
        Ruleset::FiveE => five_e::plans().boxed(),
    };
    let plans = (plans, gifts(ruleset)).prop_map(with_gifts);
    let plans = (plans, any::<[bool; 2]>(), 1..=21_u8).prop_map(with_tables_and_watches);
    let plans = (plans, any::<bool>()).prop_map(with_calendar);
    let taps = (entries(ruleset), select(&[Moment::Morning, Moment::SETTING_OUT, Moment::Evening][..])).prop_map(tap);
    (plans, any::<u64>(), vec(vec(taps, 0..3), 1..5)).prop_map(|(plan, seed, days)| Scenario { plan, seed, days })
}

pub fn entries(ruleset: Ruleset) -> BoxedStrategy<Entry> {
    match ruleset {
        Ruleset::FiveA => five_a::entries().boxed(),
        Ruleset::Adventuring => adventuring::entries().boxed(),
        Ruleset::FiveE => five_e::entries().boxed(),
    }
}

/// An act comes at its moment. Anything else holds from the morning.
fn tap((entry, moment): (Entry, Moment)) -> Tap {
    let is_later = matches!(entry, Entry::Act(_)) && moment != Moment::Morning;
    [entry].into_iter().chain(is_later.then_some(Entry::At(moment))).collect()
}

/// Between them the tables have counts, kinds, a row of nothing, a gap, a circle and a call to no table.
pub fn with_tables_and_watches((mut plan, [in_use, watches], night_from): (Value, [bool; 2], u8)) -> Value {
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

/// Some gifts, each with its owner's place in the party. Half are limited to some region types.
fn gifts(ruleset: Ruleset) -> impl Strategy<Value = Vec<(usize, Value)>> {
    let terrains = ruleset.profile().terrains;
    let lands = prop_oneof![Just(Vec::new()), subsequence(terrains, terrains.len() / 2)];
    let jobs = prop_oneof![select(Activity::ALL), select(&[Activity::Forage, Activity::Navigate][..])];
    let gift = (select(GiftKind::ALL), select(GIFT_NAMES), 1..4, jobs, lands).prop_map(|(gift, name, creatures, job, lands)| {
        json!({"gift": gift, "name": name, "creatures": creatures, "activity": job, "in": lands})
    });
    vec((0..3_usize, gift), 0..4)
}

fn with_gifts((mut plan, gifts): (Value, Vec<(usize, Value)>)) -> Value {
    let party = plan["party"].as_array_mut().unwrap();
    let size = party.len();
    for (place, traveller) in party.iter_mut().enumerate() {
        traveller["gifts"] =
            gifts.iter().filter(|(owner, _)| owner % size == place).map(|(_, it)| it.clone()).collect();
    }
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
    let adjust = |(stat, by): (Stat, i64)| Entry::Act(Act::Adjust { tally: stat.into(), by, note: String::new() });
    prop_oneof![
        select(ruleset.profile().paces).prop_map(|pace| Edit::Pace(pace).into()),
        any::<bool>().prop_map(|homeward| Intent::Turn { homeward }.into()),
        Just(Order::Rest(true).into()),
        select(GIFT_NAMES).prop_map(|name| Order::GiftOff(ADA, name.into(), true).into()),
        (1..=2_u32).prop_map(|table| Entry::RollTable(GmTableId(table))),
        vec(vec(Just(ADA), 0..2), 0..4).prop_map(|order| Edit::WatchOrder(order).into()),
        (0..300_u16).prop_map(|minutes| Order::LoseTime { minutes, note: String::new() }.into()),
        (select(ruleset.profile().stores), -9..9_i64).prop_map(adjust),
    ]
}
