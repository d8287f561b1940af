//! Random 5E plans, and what a GM might enter on the way.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::{select, subsequence};

use super::common_entries;
use crate::support::*;

pub fn entries() -> impl Strategy<Value = Entry> {
    let profile = Ruleset::FiveE.profile();
    let act = prop_oneof![
        Just(Act::Complicate(None)),
        select(profile.skills).prop_map(|skill| Act::CallCheck { who: ADA, skill, dc: 15 }),
        (-40..40_i64).prop_map(|miles| Act::Move(miles * MILE)),
        (0..=6_i64).prop_map(|to| Act::set(FiveEStat::Exhaustion.of(ADA), to)),
    ];
    prop_oneof![
        4 => common_entries(Ruleset::FiveE),
        2 => act.prop_map(Entry::Act),
        1 => select(activities_of(Ruleset::FiveE)).prop_map(|job| Edit::Activities(ADA, vec![ChosenActivity::new(job)]).into()),
        1 => (0..240_u16).prop_map(|minutes| Order::PressOn(minutes).into()),
        1 => (0..480_u16).prop_map(|minutes| Order::StopAfter(Some(minutes)).into()),
        1 => Just(Order::Ration(true).into()),
        1 => Just(Entry::Answer(Purpose::Meal.of(ADA), Answer::Choice(Choice::Scraps))),
        1 => Just(Entry::Answer(FiveEPurpose::Drink.of(ADA), Answer::Choice(Choice::HalfRation))),
    ]
}

pub fn plans() -> impl Strategy<Value = Value> {
    let profile = Ruleset::FiveE.profile();
    let features = subsequence((profile.features)(Kind::Character), 0..3);
    let character = (select(activities_of(Ruleset::FiveE)), 6..20, 0..4, features, select(&[15, 30, 30][..]));
    let character = character.prop_map(|(activity, wis, exhaustion, features, speed)| {
        json!({
            "activity": activity, "abilities": {"wis": wis, "con": 18}, "exhaustion": exhaustion, "features": features,
            "speed": speed,
        })
    });
    let carrier = (select(&Kind::ALL[1..]), select(&profile.sizes[..4]))
        .prop_map(|(kind, size)| json!({"name": "Carrier", "kind": kind, "size": size}));
    let region = (select(profile.terrains), select(Altitude::ALL))
        .prop_map(|(terrain, altitude)| json!({"type": terrain, "altitude": altitude}));
    let leg = (1..60, select(Heading::ALL), any::<bool>(), proptest::bool::weighted(0.2)).prop_map(
        |(miles, heading, road, difficult)| json!({"miles": miles, "heading": heading, "road": road, "difficult": difficult}),
    );
    let means = (any::<[bool; 3]>(), select(Current::ALL)).prop_map(|([hurry, headwind, gear], current)| {
        json!({"mounts_hurry": hurry, "headwind": headwind, "snow_gear": gear, "current": current})
    });
    let temperature = prop_oneof![2 => Just(Temperature::Bearable), 1 => select(Temperature::ALL)];
    let setting = (select(profile.paces), 0..25, 0..12, temperature, means, proptest::option::of(1..4));
    (vec(character, 1..4), proptest::option::of(carrier), vec(region, 3), vec(leg, 3), setting).prop_map(
        |(mut party, carrier, regions, route, (pace, food, water, temperature, means, lead))| {
            party.iter_mut().for_each(|rider| rider["rides"] = json!(carrier.as_ref().map(|carrier| &carrier["name"])));
            party.extend(carrier);
            five_e_plan(json!({
                "party": party, "regions": regions, "route": route, "weather": null, "options": null, "pace": pace,
                "food_lb": food, "water_gal": water, "temperature": temperature, "means": means,
                "pursuer": lead.map(|days| json!({"name": "Riders", "days": days})),
            }))
        },
    )
}
