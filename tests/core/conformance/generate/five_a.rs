//! Random 5A plans, and what a GM might enter on the way.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::select;

use super::common_entries;
use crate::support::{
    ADA, Act, ChosenActivity, Edit, EncounterSwitch, Entry, FiveAStat, Id, Kind, Order, Ruleset, Terrain, Value,
    activities_of, five_a_plan, json,
};

pub fn entries() -> impl Strategy<Value = Entry> {
    let activities = proptest::sample::subsequence(activities_of(Ruleset::FiveA), 2);
    prop_oneof![
        3 => common_entries(Ruleset::FiveA),
        1 => activities.prop_map(|activities| Edit::Activities(ADA, activities.into_iter().map(ChosenActivity::new).collect()).into()),
        1 => (0..150_u16).prop_map(|minutes| Order::PressOn(minutes).into()),
        1 => (2..4_u16).prop_map(|days| Order::Period(days).into()),
        1 => Just(Entry::Act(Act::set(FiveAStat::BoonsOwed.of(ADA), 2))),
        1 => Just(Entry::Act(Act::GrantBoon(ADA, None))),
    ]
}

pub fn plans() -> impl Strategy<Value = Value> {
    let character = (select(activities_of(Ruleset::FiveA)), 6..20, 0..5, 0..7).prop_map(|(activity, wis, fatigue, strife)| {
        json!({"activity": activity, "abilities": {"wis": wis}, "fatigue": fatigue, "strife": strife})
    });
    let carrier = (select(&Kind::ALL[1..]), 0..5).prop_map(|(kind, fatigue)| json!({"kind": kind, "fatigue": fatigue}));
    let region = (select(Terrain::NAMED_LANDS), 0..=4, any::<bool>())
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
