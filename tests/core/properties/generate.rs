//! Random journeys. A rule set joins in by adding its plans and entries to [`journeys`].

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

#[derive(Clone, Debug)]
pub struct Scenario {
    pub plan: Value,
    pub seed: u64,
    /// What the GM enters on each day, besides dice.
    pub days: Vec<Vec<Entry>>,
}

pub fn journeys() -> impl Strategy<Value = Scenario> {
    prop_oneof![scenario(five_a_plans(), five_a_entries())]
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
        select(ruleset.paces()).prop_map(|pace| Edit::Pace(pace).into()),
        any::<bool>().prop_map(|homeward| Edit::Homeward(homeward).into()),
        Just(Order::Rest(true).into()),
        (0..300_u16).prop_map(|minutes| Order::LoseTime { minutes, note: String::new() }.into()),
        (select(When::ALL), select(ruleset.stores()), -9..9_i64).prop_map(adjust),
    ]
}

fn five_a_entries() -> impl Strategy<Value = Entry> {
    let tasks = proptest::sample::subsequence(Activity::ALL, 2);
    prop_oneof![
        3 => common_entries(Ruleset::FiveA),
        1 => tasks.prop_map(|jobs| Edit::Tasks(ADA, jobs.into_iter().map(Task::new).collect()).into()),
        1 => (0..150_u16).prop_map(|minutes| Order::PressOn(minutes).into()),
        1 => (2..4_u16).prop_map(|days| Order::Period(days).into()),
        1 => select(When::ALL).prop_map(|when| Entry::Act(when, Act::GrantBoon(ADA, None))),
    ]
}

fn five_a_plans() -> impl Strategy<Value = Value> {
    let character = (select(Activity::ALL), 6..20, 0..5, 0..7).prop_map(|(activity, wis, fatigue, strife)| {
        json!({"activity": activity, "abilities": {"wis": wis}, "fatigue": fatigue, "strife": strife})
    });
    let carrier = (select(&Kind::ALL[1..]), 0..5).prop_map(|(kind, fatigue)| json!({"kind": kind, "fatigue": fatigue}));
    let region = (select(Terrain::ALL), 0..=4, any::<bool>())
        .prop_map(|(terrain, tier, hostile)| json!({"type": terrain, "tier": tier, "hostile": hostile}));
    let leg = (1..30, any::<[bool; 2]>())
        .prop_map(|(miles, [road, difficult])| json!({"miles": miles, "road": road, "difficult": difficult}));
    let rival = || proptest::option::of((1..4).prop_map(|days| json!({"name": "Rival", "days": days})));
    let setting = (select(Ruleset::FiveA.paces()), select(EncounterSwitch::ALL), 0..25, rival(), rival());
    (vec(character, 1..5), vec(carrier, 0..2), vec(region, 3), vec(leg, 3), setting).prop_map(
        |(characters, carriers, regions, route, (pace, encounters, supply, pursuer, quarry))| {
            five_a_plan(json!({
                "party": ([characters, carriers].concat()), "regions": regions, "route": route, "weather": null,
                "pace": pace, "options": {"encounters": encounters}, "supply": supply, "pursuer": pursuer, "quarry": quarry,
            }))
        },
    )
}
