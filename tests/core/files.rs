//! Plans and exports, good and bad.

use rutter::save;

use crate::support::*;

#[track_caller]
fn assert_refused(file: &str, place: &str, cause: &str) {
    let fault = save::read_one(file, SEED).expect_err(cause);
    assert!(fault.place == place && fault.cause.contains(cause), "expected {place}: {cause}, but found {fault}");
}

#[test]
fn a_plan_needs_only_names_and_lengths() {
    let plan = json!({
        "ruleset": "5a", "party": [{"name": "Ada"}],
        "regions": [{"name": "Wood", "type": "feywood"}, {"name": "Road", "type": "open-roads"}],
        "route": [{"region": "Wood", "miles": 3}, {"region": "Road", "km": 5}],
    });
    let state = Trip::open(&plan.to_string()).state();
    let (setup, ada) = (&state.setup, &state.setup.party[0]);
    assert_eq!((setup.pace, setup.conditions.season, setup.conditions.weather), (Pace::Normal, Season::Summer, None));
    assert_eq!((ada.kind, ada.size, ada.level, ada.speed), (Kind::Character, Size::Medium, 1, 30));
    assert_eq!(
        (ada.score(Ability::Wis), ada.activities.len(), state.stat(Stat::Supply), setup.regions[0].tier),
        (10, 0, 0, 1)
    );
    let legs: Vec<_> = setup.route.legs.iter().map(|leg| (leg.length, leg.road, leg.difficult)).collect();
    assert_eq!((setup.route.unit, &legs[..]), (Unit::Miles, &[(3 * MILE, false, false), (3 * MILE, true, false)][..]));
}

#[test]
fn ids_are_read_as_people_write_them() {
    let plan = |ruleset, activity, tool, skill, terrain| {
        five_a(
            json!({"ruleset": ruleset, "ada": {"activity": activity, "proficient": [tool, skill]}, "region": {"type": terrain}}),
        )
    };
    assert_eq!(
        plan("5A", "Hunt & Gather", "Cook’s Utensils", "Deceit", "Open Road").state(),
        plan("5a", "hunt-and-gather", "cooks-utensils", "deception", "open-roads").state(),
    );
}

#[test]
fn a_plan_is_read_as_scripts_and_chats_write_it() {
    let clean = five_a_plan(json!({"name": "The \"1.0\" road \\", "supply": 30, "leg": {"miles": 10.05}})).to_string();
    let pointed = clean.replace(":30", ":30.00");
    for file in [&pointed, &format!("```json\r\n{pointed}\r\n```\r\n"), &clean.replace(":10.05", ":1005.0e-2")] {
        let state = Trip::open(file).state();
        assert_eq!((state.setup.name.as_str(), state.stat(Stat::Supply)), ("The \"1.0\" road \\", 30));
        assert_eq!(state, Trip::open(&clean).state());
    }
    assert_refused(&clean.replace(":30", ":30.05"), "supply", "expected a whole number");
    assert_refused(&format!("// My plan\n{clean}"), "", "no comments");
}

#[test]
fn the_largest_plan_values_play() {
    let mut trip = five_a(json!({
        "supply": 100_000, "leg": {"miles": 100_000}, "party": [{"bonuses": {"survival": 50}}, {"bonuses": {"survival": -20}}],
        "everyone": {"activity": "hunt-and-gather"}, "quarry": {"name": "Hart", "days": 100_000},
    }));
    assert_eq!(trip.roll(ADA, 2).amount(ADA, 6).roll(BO, 19).camp().stat(Stat::Supply), 100_000 + 12 - 2);
}

#[test]
fn a_bad_plan_names_the_place_and_the_cause() {
    let cases = [
        (json!({"suply": 3}), "suply", "did you mean \"supply\"?"),
        (json!({"ada": {"levle": 3}}), "party[0].levle", "did you mean \"level\"?"),
        (json!({"ada": {"activity": "hunt-and-gahter"}}), "party[0].activity", "did you mean \"hunt-and-gather\"?"),
        (
            json!({"ada": {"proficient": ["stealth", "survivl"]}}),
            "party[0].proficient[1]",
            "did you mean \"survival\"?",
        ),
        (json!({"region": {"type": "tangled-forrest"}}), "regions[0].type", "did you mean \"tangled-forest\"?"),
        (json!({"leg": {"region": "Hom"}}), "route[0].region", "did you mean \"Home\"?"),
        (json!({"options": {"pathfinding": "gentel"}}), "options.pathfinding", "did you mean \"gentle\"?"),
        (json!({"weather": "rian"}), "weather", "did you mean \"rain\"?"),
        (json!({"ada": {"rides": "Adda"}}), "party[0].rides", "did you mean \"Ada\"?"),
        (json!({"ruleset": null}), "", "\"ruleset\" is missing"),
        (json!({"party": []}), "party", "at least one traveller"),
        (json!({"route": []}), "route", "at least one leg"),
        (json!({"ada": {"name": " "}}), "party[0].name", "a name is needed"),
        (json!({"pursuer": ["Hounds", 2]}), "pursuer", "expected an object"),
        (json!({"ada": {"level": "five"}}), "party[0].level", "expected a whole number"),
        (json!({"party": [{}, {"fatigue": 8}]}), "party[1].fatigue", "8 is outside 0 to 7"),
        (json!({"ada": {"bonuses": {"survival": 51}}}), "party[0].bonuses.survival", "51 is outside -20 to 50"),
        (json!({"supply": -1}), "supply", "-1 is outside 0 to 100000"),
        (json!({"pace": "moderate"}), "pace", "5A has no \"moderate\""),
        (json!({"food_lb": 3}), "food_lb", "for Adventuring or 5E plans only"),
        (json!({"region": {"tier": 5}}), "regions[0].tier", "5 is outside 0 to 4"),
        (json!({"region": {"type": null}}), "regions[0].type", "needs a type"),
        (json!({"regions": [{}, {"name": "Home"}]}), "regions[0].name", "two regions are called \"Home\""),
        (json!({"leg": {"miles": 0}}), "route[0].miles", "longer than 0"),
        (json!({"leg": {"miles": 100_001}}), "route[0].miles", "from 0 to 100,000"),
        (json!({"leg": {"km": 3}}), "route[0]", "not both"),
        (json!({"pursuer": {"name": "Hounds", "days": 0}}), "pursuer.days", "more than 0"),
    ];
    for (changes, place, cause) in cases {
        assert_refused(&five_a_plan(changes).to_string(), place, cause);
    }
}

#[test]
fn a_file_that_is_no_plan_says_so() {
    assert_refused(" \n", "", "empty");
    assert_refused("[1, 2]", "", "not a plan or a journey");
    assert_refused("{\"ruleset\": \"5a\"", "", "cut short");
    assert_refused("{\n\"ruleset\" \"5a\"}", "", "line 2");
}

#[test]
fn a_damaged_export_names_the_place_and_the_cause() {
    let mut trip = five_a(json!({"ada": {"activity": "gossip"}}));
    let export = save::export(trip.roll(ADA, FAILURE).camp().roll(ADA, FAILURE).camp().game.journey()).unwrap();
    let cases = [
        ("/format", json!(99), "format", "newer Rutter"),
        ("/seed", json!("xyz"), "seed", "is not a seed"),
        ("/start/setup/route/legs/0/region", json!(9), "start.setup.route[0].region", "there is no region 9"),
        ("/start/progress/position/leg", json!(9), "start.progress.position", "not on the route"),
        ("/days/1/number", json!(5), "days[1].number", "day 2 should come next"),
        ("/days/0/taps/0/0/answer/0/who", json!(9), "days[0].taps[0].who", "there is no traveller 9"),
        ("/days/0/facts/0", json!({"wether": 1}), "days[0].facts[0]", "did you mean \"weather\"?"),
    ];
    for (pointer, damage, place, cause) in cases {
        let mut file: Value = serde_json::from_str(&export).unwrap();
        *file.pointer_mut(pointer).expect(pointer) = damage;
        assert_refused(&file.to_string(), place, cause);
    }
}

#[test]
fn a_history_that_contradicts_itself_is_refused_at_its_place() {
    let export = save::export(five_a(json!({})).camp().camp().game.journey()).unwrap();
    let mut richer: Value = serde_json::from_str(&export).unwrap();
    richer["start"]["progress"]["stats"][0][1] = json!(400);
    let cases = [
        (richer.to_string(), "days[0].facts[", "day 1: Supply was 400, and a change of -1 cannot make it 49"),
        (
            export.replace("\"to\":48", "\"to\":90"),
            "days[1].facts[",
            "day 2: Supply was 49, and a change of -1 cannot make it 90",
        ),
    ];
    for (file, place, cause) in cases {
        let fault = save::read_one(&file, SEED).unwrap_err();
        assert!(fault.place.starts_with(place) && fault.cause.ends_with(cause), "{fault}");
    }
}

#[test]
fn every_command_refuses_bytes_that_it_cannot_read() {
    let plan = five_a_plan(json!({"name": "Caf? Road"})).to_string();
    let path = crate::cli::file("windows-1252.json", "");
    std::fs::write(&path, plan.bytes().map(|byte| if byte == b'?' { 0xe9 } else { byte }).collect::<Vec<_>>()).unwrap();
    for command in ["check", "odds", "play", "forecast", "import"] {
        let (code, out, errors) = crate::cli::rutter(&[command, &path]);
        assert!(code == 1 && out.is_empty() && errors.contains("save the file as UTF-8"), "{command}: {errors}");
    }
}

#[test]
fn a_name_that_was_garbled_before_it_was_exported_still_opens() {
    let export = save::export(five_a(json!({"name": "Caf\u{fffd} Road"})).game.journey()).unwrap();
    for mark in ["", "\u{feff}"] {
        let path = crate::cli::file("garbled.json", format!("{mark}{export}"));
        assert!(crate::cli::printed(&["check", &path]).contains("Caf\u{fffd} Road"));
    }
}

#[test]
fn a_file_name_keeps_the_marks_of_any_script() {
    let cases = [
        ("हिन्दी की बड़ी यात्रा", "हिन्दी-की-बड़ी-यात्रा"),
        ("Cafe\u{301} / ไม้: “Road”", "Cafe\u{301}-ไม้-Road"),
        ("../\u{202e}?", "journey"),
    ];
    for (name, stem) in cases {
        assert_eq!(save::file_name(&five_a(json!({"name": name})).state(), "json"), format!("{stem}-day-1.json"));
    }
}

#[test]
fn opening_a_save_runs_no_rules() {
    let export = save::export(five_a(json!({})).camp().game.journey()).unwrap();
    let other_rules = export.replace("\"by\":-1,\"to\":49", "\"by\":-7,\"to\":43");
    assert_eq!(Trip::open(&other_rules).stat(Stat::Supply), 43);
}

#[test]
fn a_long_journey_survives_export_and_undo() {
    let mut trip = five_a(json!({"supply": 100}));
    trip.game.play_automatically(DAYS_PER_VOLUME as u32 + 1).unwrap();
    let mut reopened = Trip::open(&save::export(trip.game.journey()).unwrap());
    assert_eq!((reopened.state(), reopened.days()), (trip.state(), trip.days()));
    (0..3).for_each(|_| reopened.game.undo().unwrap());
    assert_eq!(reopened.stat(Stat::Supply), 102 - DAYS_PER_VOLUME as i64);
}
