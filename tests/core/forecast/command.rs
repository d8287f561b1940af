//! `rutter forecast`.

use super::*;
use crate::cli::{file, printed, rutter};

fn figures(name: &str, contents: impl ToString, days: &str, seed: &str) -> Value {
    let arguments = ["forecast", &file(name, contents), "--days", days, "--trials", "20", "--seed", seed];
    serde_json::from_str(&printed(&arguments)).unwrap()
}

/// The two characters eat on the first two nights, and the mule on the first only.
#[test]
fn it_prints_a_5a_forecast() {
    let plan = five_a_plan(json!({"supply": 5, "party": [{}, {}, {"kind": "animal"}], "leg": {"miles": 40}}));
    let expected = json!({
        "trials": 20, "arrived": 1.0, "went_hungry": 1.0, "caught": 0.0,
        "days": {"mean": 3.0, "p10": 3, "p50": 3, "p90": 3}, "progress": 40.0, "supply": 0.0, "fatigue": 1.0,
    });
    assert_eq!(figures("forecast-5a.json", plan, "30", "1"), expected);
}

#[test]
fn it_prints_an_adventuring_forecast_in_which_nobody_arrives() {
    let mut plan = wanderer("moderate", 500);
    plan["party"][0] = json!({"name": "Ada", "size": "small", "bonuses": {"navigation": 20}, "forage": false});
    let expected = json!({
        "trials": 20, "arrived": 0.0, "went_hungry": 0.0, "caught": 0.0,
        "days": {"mean": null, "p10": null, "p50": null, "p90": null},
        "progress": 180.0, "food_lb": 47.75, "water_gal": 47.75,
    });
    assert_eq!(figures("forecast-adventuring.json", plan, "3", "1"), expected);
}

#[test]
fn it_goes_on_from_a_saved_journey() {
    let mut trip = pathfinder(json!({}), 1000);
    trip.roll(ADA, SUCCESS).camp().roll(ADA, CRITICAL);
    let found = figures("forecast-saved.json", rutter::save::export(trip.game.journey()).unwrap(), "1", "1");
    assert_eq!((&found["progress"], &found["supply"]), (&json!(24.0), &json!(48.0)));
}

#[test]
fn it_depends_on_the_seed() {
    let [first, again, other] =
        ["a1", "a1", "b2"].map(|seed| figures("forecast-seed.json", Ruleset::FiveA.profile().sample, "30", seed));
    assert!(first == again && first != other);
}

#[test]
fn it_refuses_bad_input() {
    let bad = file("forecast-bad.json", five_a_plan(json!({"region": {"tier": 9}})));
    let (code, out, message) = rutter(&["forecast", &bad]);
    assert!(code == 1 && out.is_empty() && message.contains("regions[0].tier"), "{message}");
    let (code, _, message) = rutter(&["forecast", &bad, "--trials", "0"]);
    assert!(code == 2 && message.contains("--trials"), "{message}");
}
