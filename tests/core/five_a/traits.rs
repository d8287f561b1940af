//! Region traits.

use crate::support::Activity::*;
use crate::support::*;

fn within(terrain: &str, mut plan: Value) -> Trip {
    plan["region"]["type"] = json!(terrain);
    five_a(plan)
}

#[test]
fn each_trait_belongs_to_its_regions() {
    let traits = |kind: &RegionType| kind.traits.iter().map(Id::id).collect::<Vec<_>>().join(" ");
    let expected = [
        "poisoned-waters",
        "lodgings local-religion",
        "fey-promises",
        "hot-days unquenchable-thirst",
        "vehicles",
        "chilly",
        "bleak-light night-terrors suspicious-minds",
        "high-altitude mountsbane",
        "fast-travel inns local-religion",
        "hot unquenchable-thirst",
        "vehicles passengers",
        "",
        "",
        "breakable-surroundings",
        "unstable",
        "hard-to-hoof",
        "",
    ];
    let own = Terrain::NAMED_LANDS.iter().map(|id| Ruleset::FiveA.built_in().region_type(*id));
    assert_eq!(own.map(traits).collect::<Vec<_>>(), expected);
}

#[test]
fn poisoned_waters_and_thirst_double_the_supply() {
    for terrain in ["blasted-badlands", "fiery-hellscape", "parched-sands"] {
        let mut trip = within(terrain, json!({"party": [{}, {"kind": "animal", "size": "large"}]}));
        assert_eq!(trip.camp().stat(Stat::Supply), 50 - 6, "{terrain}");
    }
}

#[test]
fn lodgings_and_inns_are_havens_priced_per_character() {
    for (terrain, dice, copper) in [("country-shire", "1d20", 30), ("open-roads", "1d3", 300)] {
        let mut trip = within(terrain, json!({"party": [{"fatigue": 2}, {}, {"kind": "animal"}]}));
        assert_eq!(trip.choose(Purpose::Shelter, Choice::Lodging).dice(FiveAPurpose::LodgingPrice), dice);
        trip.type_in(FiveAPurpose::LodgingPrice, 3).camp();
        assert_eq!(trip.changes(), format!("Ada fatigue -1, Ada coin -{copper}, Bo coin -{copper}"));
    }
    assert_eq!(five_a(json!({"ada": {"fatigue": 2}})).choose(Purpose::Shelter, Choice::Lodging).camp().changes(), "");
}

#[test]
fn prayers_advantage_needs_the_local_religion() {
    let edge = |terrain| within(terrain, json!({"region": {"local_religion": false}})).odds(Pray).edge;
    assert_eq!(
        ["country-shire", "open-roads", "parched-sands"].map(edge),
        [Edge::Normal, Edge::Normal, Edge::Advantage]
    );
}

#[test]
fn a_broken_promise_brings_strife() {
    let mut trip = within("feywood", json!({"party": [{}, {}]}));
    assert_eq!(trip.act(Act::Trigger(BO, Trigger::BrokenPromise)).camp().changes(), "Bo strife +1");
}

#[test]
fn heat_tires_those_who_hurry_without_camels_and_light_packs() {
    let cases = [
        ("slow", false, false, 0),
        ("normal", false, false, 1),
        ("normal", true, false, 1),
        ("normal", false, true, 1),
        ("normal", true, true, 0),
        ("fast", true, true, 1),
    ];
    for (pace, camel, light_packs, fatigue) in cases {
        let mount =
            json!({"kind": "animal", "speed": 50, "features": if camel { vec!["hot-climate"] } else { vec![] }});
        let mut trip = within(
            "parched-sands",
            json!({"pace": pace, "light_packs": light_packs, "party": [{"rides": "Bo"}, mount]}),
        );
        assert_eq!(trip.camp().stat(FiveAStat::Fatigue.of(ADA)), fatigue, "{pace}, camel {camel}, light {light_packs}");
    }
}

#[test]
fn a_hellscape_is_hot_on_hot_days_only() {
    let day = |weather| within("fiery-hellscape", json!({"pace": "normal", "weather": weather})).camp().changes();
    assert_eq!(["hot", "clear"].map(day), ["Ada fatigue +1", ""]);
}

#[test]
fn night_travel_escapes_only_the_deserts_heat_and_needs_darkvision() {
    let night =
        |terrain| within(terrain, json!({"pace": "normal", "weather": "hot", "night_travel": true})).camp().changes();
    assert_eq!(["parched-sands", "fiery-hellscape"].map(night), ["", "Ada fatigue +1"]);

    for (features, edge) in [(json!([]), Edge::Disadvantage), (json!(["darkvision"]), Edge::Normal)] {
        let ada = json!({"features": features, "bonuses": {"perception": 10}});
        assert_eq!(within("parched-sands", json!({"night_travel": true, "ada": ada})).odds(Scout).edge, edge);
    }
}

#[test]
fn cold_tires_characters_without_the_gear() {
    let mut trip = within("frozen-wastes", json!({"party": [{}, {"cold_gear": true}, {"kind": "animal"}]}));
    assert_eq!(trip.clone().camp().changes(), "Ada fatigue +1");
    assert_eq!(trip.choose(Purpose::Shelter, Choice::Haven).camp().changes(), "Ada fatigue +1");
}

#[test]
fn night_terrors_call_for_a_wisdom_save() {
    let mut trip = within("haunted-lands", json!({"party": [{"abilities": {"wis": 14}}, {}, {"kind": "animal"}]}));
    trip.type_in(FiveAPurpose::NightTerrors.of(ADA), 12).type_in(FiveAPurpose::NightTerrors.of(BO), 13).camp();
    assert_eq!(trip.changes(), "Bo strife +1");
}

#[test]
fn suspicious_minds_hinder_charisma_among_strangers() {
    let suspected = |activity, skill: &str| {
        let attempt = within("haunted-lands", json!({"ada": {"bonuses": {skill: 15}}})).prospect(activity).unwrap();
        attempt.check.modifiers.iter().any(|modifier| modifier.0 == Source::SuspiciousMinds)
    };
    assert!(suspected(Busk, "performance") && suspected(Gossip, "persuasion"));
    assert!(suspected(Peddle, "deception") && suspected(Rob, "intimidation"));
    assert!(!suspected(Rob, "sleight-of-hand") && !suspected(Entertain, "performance"));
}

#[test]
fn thin_air_doubles_the_clock_but_not_the_distance() {
    let mut trip = within("lofty-mountains", json!({"party": [{}, {"features": ["highlander"]}]}));
    assert_eq!(trip.clone().camp().distance(), 8.0);
    trip.enter(Order::PressOn(60));
    for half_hour in [1, 2] {
        trip.type_in(Purpose::ForcedMarch.of(ADA).nth(half_hour), 10 + half_hour);
    }
    assert_eq!((trip.camp().distance(), trip.stat(FiveAStat::Fatigue.of(ADA))), (10.0, 0));
}

#[test]
fn thirty_days_acclimate_but_only_natives_go_higher() {
    let mut trip = within("lofty-mountains", json!({}));
    assert_eq!(trip.camp_for(30).distance(), 30.0 * 8.0);
    assert_eq!(trip.camp().distance(), 31.0 * 8.0 + 8.0);

    let on_the_peaks = |features: Value| {
        let mut trip =
            within("lofty-mountains", json!({"region": {"altitude": "extreme"}, "ada": {"features": features}}));
        trip.set(Stat::DaysAtAltitude.of(ADA), 30).camp().distance()
    };
    assert_eq!([json!([]), json!(["highlander"])].map(on_the_peaks), [8.0, 16.0]);
}

#[test]
fn mountsbane_halves_a_party_with_animals() {
    let miles = |kind| {
        within("lofty-mountains", json!({"region": {"altitude": "low"}, "party": [{}, {"kind": kind}]}))
            .camp()
            .distance()
    };
    assert_eq!(["character", "animal"].map(miles), [16.0, 8.0]);
}

#[test]
fn open_roads_add_a_mile_an_hour_before_any_slowdown() {
    assert_eq!(within("open-roads", json!({"pace": "normal"})).camp().distance(), 32.0);
    assert_eq!(within("open-roads", json!({"pace": "normal", "leg": {"difficult": true}})).camp().distance(), 16.0);
}

#[test]
fn trade_at_sea_needs_passengers() {
    for activity in [Busk, Gossip, Peddle, Rob] {
        let edge = |passengers| {
            within("restless-sea", json!({"passengers": passengers}))
                .prospect(activity)
                .map(|attempt| attempt.check.edge())
        };
        let expected = [Err(Hindrance::FewPassengers), Ok(Edge::Normal), Ok(Edge::Normal), Ok(Edge::Advantage)];
        assert_eq!([11, 12, 47, 48].map(edge), expected);
    }
}

#[test]
fn a_physical_fumble_in_town_breaks_something() {
    let breaks = |terrain, skill: &str, natural| {
        let mut trip = within(terrain, json!({"ada": {"activity": "busk", "bonuses": {skill: 2}}}));
        trip.roll(ADA, natural).camp_with_app_dice().prompts() == [FiveAPurpose::Damage]
    };
    assert!(breaks("urban-township", "athletics", FUMBLE) && breaks("urban-township", "acrobatics", FUMBLE));
    assert!(!breaks("urban-township", "performance", FUMBLE) && !breaks("urban-township", "athletics", FAILURE));
    assert!(!breaks("country-shire", "athletics", FUMBLE));
    let mut trip = within("urban-township", json!({}));
    assert_eq!(trip.act(Act::Trigger(ADA, Trigger::Breakage)).camp().prompts(), [FiveAPurpose::Damage]);
}

#[test]
fn a_disturbed_cave_falls_on_a_twenty() {
    let falls = |face| {
        let mut trip = within("underland-realm", json!({}));
        trip.act(Act::Trigger(ADA, Trigger::Disturbance))
            .type_in(FiveAPurpose::Rockfall, face)
            .camp()
            .happened(Event::Rockfall)
    };
    assert_eq!([19, 20].map(falls), [false, true]);
}

#[test]
fn a_marsh_holds_back_hooves_and_wheels() {
    let miles = |kind| {
        let plan = json!({"pace": "gallop", "party": [{}, {"kind": kind}], "everyone": {"speed": 80}});
        within("unrelenting-marsh", plan).camp().distance()
    };
    assert_eq!(["character", "animal", "cart", "wagon"].map(miles), [64.0, 24.0, 4.0, 4.0]);
}
