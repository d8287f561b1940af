//! Random Adventuring plans, and what a GM might enter on the way.

use proptest::collection::vec;
use proptest::prelude::{Strategy, prop_oneof};
use proptest::sample::select;

use super::common_entries;
use crate::support::{
    ADA, Act, AdventuringPurpose, Answer, Complication, Entry, Heading, Id, KM, Kind, Order, Pause, Ruleset, Value,
    adventuring_plan, json,
};

pub fn entries() -> impl Strategy<Value = Entry> {
    let act = prop_oneof![
        proptest::option::of(select(Complication::ALL)).prop_map(Act::Complicate),
        select(Ruleset::Adventuring.profile().skills).prop_map(|skill| Act::CallCheck { who: ADA, skill, dc: 15 }),
        (-40..40_i64).prop_map(|km| Act::Move(km * KM)),
    ];
    prop_oneof![
        3 => common_entries(Ruleset::Adventuring),
        2 => select(Pause::ALL).prop_map(|pause| Order::Skip(pause, true).into()),
        2 => act.prop_map(Entry::Act),
        1 => (0..600_u16).prop_map(|minutes| Order::StopAfter(Some(minutes)).into()),
        1 => (0..600).prop_map(|minutes| Entry::Answer(AdventuringPurpose::Delay.into(), Answer::Number(minutes))),
    ]
}

pub fn plans() -> impl Strategy<Value = Value> {
    let size = || select(&Ruleset::Adventuring.profile().sizes[..5]);
    let features = proptest::sample::subsequence((Ruleset::Adventuring.profile().features)(Kind::Character), 0..3);
    let character = (size(), -2..12, features).prop_map(|(size, bonus, features)| {
        json!({"size": size, "bonuses": {"navigation": bonus, "survival": bonus}, "features": features, "load_lb": 150})
    });
    let carrier = (select(&Kind::ALL[1..]), size(), 2..15, 100..900).prop_map(|(kind, size, speed, capacity)| {
        json!({"name": "Carrier", "kind": kind, "size": size, "km_per_hour": speed, "capacity_lb": capacity})
    });
    let region = proptest::sample::subsequence(Ruleset::Adventuring.profile().weathers[1..].to_vec(), 0..6)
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
