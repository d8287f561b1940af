use rutter::check::Grade;
use rutter::json;
use rutter::world::situations::{Outcome, Situation};
use serde_json::{Value, json};

use super::*;

fn own_challenge() -> Value {
    let way =
        |skill| json!({"text": "Try", "skills": [skill], "success": {"text": "Over"}, "failure": {"text": "Wet"}});
    json!({"id": "moat", "name": "The moat", "kind": "constructed-terrain", "text": "It is wide.", "parts": {"challenge": {
        "ways": [way("athletics"), way("stealth")],
        "way_round": {"text": "Walk", "hours": 2},
        "critical_failure": {"text": "Pike", "damage": "1d6"},
    }}})
}

fn checked(situation: &Value) -> Result<Situation, String> {
    let read = json::read::<Situation>(&situation.to_string());
    read.and_then(|situation| situation.validate().map(|()| situation)).map_err(|fault| fault.to_string())
}

#[test]
fn a_gms_own_challenge_is_refused_with_the_place_and_the_cause() {
    let changes = [
        ("/parts/challenge/ways/1/skills", json!(["athletics"]), "ways: a challenge needs two ways through"),
        ("/parts/challenge/ways", json!([]), "ways: a challenge needs two ways through"),
        ("/parts/challenge/ways/1/skills", json!([]), "parts.challenge.ways[1].skills: a way needs a skill"),
        ("/parts/challenge/ways/1/skills", json!(["stelth"]), "did you mean \"stealth\"?"),
        (
            "/parts/challenge/ways/0/failure",
            json!({"text": "Ow", "fatigue": 9}),
            "ways[0].failure.fatigue: 9 is outside",
        ),
        ("/parts/challenge/ways/0/failure", json!({"text": "Ow", "boon": "pony"}), "unknown boon"),
        ("/parts/challenge/way_round/hours", json!(0), "way_round.hours: 0 is outside 1 to 24"),
        ("/parts/challenge/critical_failure/damage", json!("lots"), "is not dice"),
        ("/text", json!(" "), "text: some words are needed"),
        ("/kind", json!("combat"), "kind: a fight is combat"),
    ];
    for (pointer, value, expected) in changes {
        let mut situation = own_challenge();
        *situation.pointer_mut(pointer).unwrap() = value;
        let fault = checked(&situation).unwrap_err();
        assert!(fault.contains(expected), "{fault}");
    }
}

#[test]
fn a_library_with_an_unknown_creature_or_band_is_refused() {
    let mut broken = library().clone();
    broken.bands[0].creatures[0] = "Snark".into();
    assert_eq!(broken.validate().unwrap_err().to_string(), "bands[0].creatures[0]: there is no creature \"Snark\"");
    broken.bands.remove(0);
    assert_eq!(broken.validate().unwrap_err().cause, "there is no band \"outlaws\"");
}

#[test]
fn only_a_critical_that_was_written_adds_an_outcome() {
    let situation = checked(&own_challenge()).unwrap();
    let challenge = situation.challenge().unwrap();
    let told: Vec<_> =
        Grade::ALL.iter().map(|grade| challenge.critical(*grade).map(|outcome| &*outcome.text)).collect();
    assert_eq!(told, [Some("Pike"), None, None, None]);
}

#[test]
fn food_and_water_together_make_one_supply() {
    let supply = |(food, water)| Outcome { food, water, ..Outcome::default() }.supply();
    assert_eq!([(4, 0), (4, 6), (-3, -2), (4, -5)].map(supply), [4, 6, -3, -1]);
}
