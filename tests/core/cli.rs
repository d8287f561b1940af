//! The `rutter` command.

use std::path::Path;
use std::process::Command;

use rutter::dice::Seed;
use rutter::play::Game;
use rutter::save;

use crate::support::*;

/// Writes a file, and returns its path.
pub fn file(name: &str, text: impl ToString) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text.to_string()).unwrap();
    path.display().to_string()
}

/// The exit code, standard output and standard error.
pub fn rutter(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_rutter")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
pub fn printed(arguments: &[&str]) -> String {
    let (code, out, errors) = rutter(arguments);
    assert_eq!((code, &errors[..]), (0, ""));
    out
}

#[test]
fn check_prints_a_summary() {
    let plan = five_a_plan(json!({"name": "Errand", "party": [{}, {}]}));
    // Windows editors begin a file with a byte order mark.
    let summary = printed(&["check", &file("check.json", format!("\u{feff}{plan}"))]);
    for part in ["Errand", "Ada and Bo", "Home", "Supply 50"] {
        assert!(summary.contains(part), "{summary}");
    }
}

#[test]
fn odds_lists_each_character_at_each_activity() {
    let plan = five_a_plan(json!({
        "weather": null, "options": null, "region": {"type": "country-shire"},
        "party": [{"bonuses": {"persuasion": 5}}, {"kind": "animal"}, {}],
    }));
    let odds: Vec<Value> = serde_json::from_str(&printed(&["odds", &file("odds.json", plan)])).unwrap();
    assert_eq!(odds.len(), 2 * 18);
    let gossip = json!({
        "traveller": "Ada", "activity": "gossip", "possible": true, "skill": "persuasion", "bonus": 5, "dc": 14,
        "roll": "advantage", "chances": [0.0025, 0.1575, 0.7425, 0.0975],
    });
    assert_eq!(odds[Activity::Gossip.index()], gossip);
    let track =
        json!({"traveller": "Cy", "activity": "track", "possible": false, "reason": Hindrance::NoQuarry.name()});
    assert_eq!(odds[18 + Activity::Track.index()], track);
    assert_eq!(odds[Activity::Busk.index()]["dc"], 14, "a plan has rolled no weather");
}

#[test]
fn play_prints_what_the_app_would_export() {
    let sample = file("sample.json", Ruleset::FiveA.profile().sample);
    let mut game = Game::new(save::read_one(Ruleset::FiveA.profile().sample, Seed(0xbeef)).unwrap());
    (0..3).for_each(|_| finish_day(&mut game).unwrap());
    let three_days = printed(&["play", &sample, "--days", "3", "--seed", "beef"]);
    // The table goes on from each halt with a tap of its own, so the two differ in their taps alone.
    let without_taps = |file: &str| {
        let mut file: Value = serde_json::from_str(file).unwrap();
        file["days"].as_array_mut().unwrap().iter_mut().for_each(|day| day["taps"] = Value::Null);
        file
    };
    assert_eq!(without_taps(&three_days), without_taps(&save::export(game.journey()).unwrap()));
    assert_ne!(three_days, printed(&["play", &sample, "--days", "3", "--seed", "f00d"]));

    let begun = file("begun.json", printed(&["play", &sample, "--days", "1", "--seed", "beef"]));
    assert_eq!(three_days, printed(&["play", &begun, "--days", "2"]));
}

#[test]
fn play_stops_on_arrival() {
    let plan = file("short.json", five_a_plan(json!({"leg": {"miles": 40}})));
    let trip = Trip::open(&printed(&["play", &plan, "--days", "100", "--seed", "1"]));
    assert_eq!((trip.days().len(), trip.state().has_arrived()), (3, true));
}

#[test]
fn a_fault_exits_1_with_one_message() {
    let bad = file("bad.json", five_a_plan(json!({"region": {"tier": 9}})));
    for command in ["check", "odds", "play"] {
        let message = format!("rutter: {bad}: regions[0].tier: 9 is outside 0 to 4\n");
        assert_eq!(rutter(&[command, &bad]), (1, String::new(), message));
    }
    let (code, _, message) = rutter(&["check", &format!("{bad}.missing")]);
    assert!(code == 1 && message.contains("bad.json.missing: cannot read it"), "{message}");
}

#[test]
fn a_usage_error_exits_2() {
    let cases: [(&[&str], &str); 4] = [
        (&["chek"], "check"),
        (&["check"], "FILE"),
        (&["play", "plan.json", "--days", "many"], "--days"),
        (&["play", "plan.json", "--seed", "xyz"], "hex"),
    ];
    for (arguments, hint) in cases {
        let (code, out, message) = rutter(arguments);
        assert!(code == 2 && out.is_empty() && message.contains(hint), "{arguments:?}: {message}");
    }
}

#[test]
fn import_prints_a_traveller_that_a_plan_accepts() {
    let (code, out, notes) = rutter(&["import", &file("wren.json", crate::foundry::WREN)]);
    assert!(code == 0 && notes.contains("not read: Nature: the formula"), "{notes}");
    let wren: Value = serde_json::from_str(&out).unwrap();
    let given = ["level", "speed", "size", "strife", "cold_gear", "activity"].map(|key| wren[key].clone());
    assert_eq!(given, [json!(5), json!(35), json!("small"), json!(0), json!(false), json!("none")]);
    assert_eq!(wren["bonuses"].as_object().unwrap().len(), 20 + 2 + 1, "skills, saves and her one tool");
    assert_eq!(five_a(json!({"party": [wren]})).odds(Activity::HuntAndGather).bonus, 5);
}

#[test]
fn encounters_lists_fifteen_that_can_be_run_and_none_twice() {
    for plan in [five_a_plan, five_e_plan, adventuring_plan].map(|plan| plan(json!({"party": [{}, {}, {}, {}]}))) {
        let path = file(&format!("encounters-{}.json", plan["ruleset"].as_str().unwrap()), &plan);
        let listed =
            |seed| serde_json::from_str::<Vec<Value>>(&printed(&["encounters", &path, "--seed", seed])).unwrap();
        let encounters = listed("1");
        let situations: std::collections::HashSet<_> = encounters.iter().map(|met| &met["situation"]).collect();
        assert_eq!((encounters.len(), situations.len()), (15, 15));
        assert!(encounters == listed("1") && encounters != listed("2"));
        for met in &encounters {
            let has = |value: &Value, keys: &[&str]| keys.iter().all(|key| value.get(key).is_some());
            let is_whole = match met["kind"].as_str().unwrap() {
                "combat" => has(met, &["difficulty", "feet"]) && has(&met["foes"][0], &["name", "count", "cr"]),
                "social" => has(met, &["manner", "wants", "offers"]),
                _ => [0, 1].iter().all(|way| has(&met["ways"][way], &["skills", "dc", "outcomes"])),
            };
            assert!(is_whole && met["text"].is_string(), "{met}");
        }
    }
}
