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
    prop_oneof![scenario(five_a_plans(), five_a_entries()), adventuring_journeys()]
}

pub fn adventuring_journeys() -> impl Strategy<Value = Scenario> {
    scenario(adventuring_plans(), adventuring_entries())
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

fn five_a_entries() -> impl Strategy<Value = Entry> {
    let tasks = proptest::sample::subsequence(Activity::ALL, 2);
    prop_oneof![
        3 => common_entries(Ruleset::FiveA),
        1 => tasks.prop_map(|jobs| Edit::Tasks(ADA, jobs.into_iter().map(Task::new).collect()).into()),
        1 => (0..150_u16).prop_map(|minutes| Order::PressOn(minutes).into()),
        1 => (2..4_u16).prop_map(|days| Order::Period(days).into()),
        1 => Just(Entry::Act(When::Dawn, Act::Set { tally: Stat::BoonsOwed.of(ADA), to: 2 })),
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
    let setting = (select(Ruleset::FiveA.profile().paces), select(EncounterSwitch::ALL), 0..25, rival(), rival());
    (vec(character, 1..5), vec(carrier, 0..2), vec(region, 3), vec(leg, 3), setting).prop_map(
        |(characters, carriers, regions, route, (pace, encounters, supply, pursuer, quarry))| {
            five_a_plan(json!({
                "party": ([characters, carriers].concat()), "regions": regions, "route": route, "weather": null,
                "pace": pace, "options": {"encounters": encounters}, "supply": supply, "pursuer": pursuer, "quarry": quarry,
            }))
        },
    )
}

fn adventuring_entries() -> impl Strategy<Value = Entry> {
    let act = prop_oneof![
        proptest::option::of(select(Complication::ALL)).prop_map(Act::Complicate),
        select(Ruleset::Adventuring.profile().skills).prop_map(|skill| Act::CallCheck { who: ADA, skill, dc: 15 }),
        (-40..40_i64).prop_map(|km| Act::Move(km * KM)),
    ];
    prop_oneof![
        3 => common_entries(Ruleset::Adventuring),
        2 => select(Pause::ALL).prop_map(|pause| Order::Skip(pause, true).into()),
        2 => (select(When::ALL), act).prop_map(|(when, act)| Entry::Act(when, act)),
        1 => (0..600_u16).prop_map(|minutes| Order::StopAfter(Some(minutes)).into()),
        1 => (0..600).prop_map(|minutes| Entry::Answer(Purpose::Delay.into(), Answer::Number(minutes))),
    ]
}

fn adventuring_plans() -> impl Strategy<Value = Value> {
    let size = || select(&Ruleset::Adventuring.profile().sizes[..5]);
    let features = proptest::sample::subsequence((Ruleset::Adventuring.profile().features)(Kind::Character), 0..3);
    let character = (size(), -2..12, features).prop_map(|(size, bonus, features)| {
        json!({"size": size, "bonuses": {"navigation": bonus, "survival": bonus}, "features": features, "load_lb": 150})
    });
    let carrier = (select(&Kind::ALL[1..]), size(), 2..15, 100..900).prop_map(|(kind, size, speed, capacity)| {
        json!({"name": "Carrier", "kind": kind, "size": size, "km_per_hour": speed, "capacity_lb": capacity})
    });
    let region = proptest::sample::subsequence(Ruleset::Adventuring.profile().weathers.split_off(1), 0..6)
        .prop_map(|banned| json!({"banned_weather": banned}));
    let leg = (1..90, select(Heading::ALL), proptest::bool::weighted(0.2))
        .prop_map(|(km, heading, difficult)| json!({"km": km, "heading": heading, "difficult": difficult}));
    let setting = (select(Ruleset::Adventuring.profile().paces), 0..25, 0..25);
    (vec(character, 1..4), proptest::option::of(carrier), vec(region, 3), vec(leg, 3), setting).prop_map(
        |(mut party, carrier, regions, route, (pace, food, water))| {
            party.iter_mut().for_each(|rider| rider["rides"] = json!(carrier.as_ref().map(|carrier| &carrier["name"])));
            party.extend(carrier);
            adventuring_plan(json!({
                "party": party, "regions": regions, "route": route, "weather": null, "options": null, "everyone": null,
                "pace": pace, "food_lb": food, "water_gal": water,
            }))
        },
    )
}
