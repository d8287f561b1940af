//! Exact figures at +5, by enumerating the dice through the engine.

use crate::support::*;

/// Gossip has advantage in a shire, and disadvantage in the Feywood.
#[test]
fn the_grades_come_as_often_as_they_should() {
    for (terrain, tier, in_400) in GRADES_IN_400 {
        let trip = five_a(json!({
            "ada": {"activity": "gossip", "bonuses": {"persuasion": 5}}, "region": {"type": terrain, "tier": tier},
        }));
        assert_eq!(trip.job(ADA).odds(), in_400, "{terrain}, tier {tier}");
        for (grade, expected) in Grade::ALL.iter().zip(in_400) {
            let has_grade = |fact: &Fact| matches!(fact, Fact::Checked(outcome) if outcome.grade == *grade);
            let chance = each_day(&trip, &[], |_, facts| facts.iter().any(has_grade).into());
            assert_close(chance, f64::from(expected) / 400.0);
        }
    }
}

#[test]
fn pathfinding_makes_its_share_of_progress() {
    let cases = [("rolling-grasslands", 33.0 / 80.0), ("country-shire", 813.0 / 1600.0), ("feywood", 507.0 / 1600.0)];
    for (terrain, share) in cases {
        let trip = five_a(json!({
            "ada": {"activity": "pathfinding", "bonuses": {"survival": 5}},
            "pace": "normal", "region": {"type": terrain}, "leg": {"road": false},
        }));
        assert_close(
            each_day(&trip, &[], |state, _| {
                state.progress.position.on_legs().unwrap().along as f64 / (24 * MILE) as f64
            }),
            share,
        );
    }
}

#[test]
fn a_hunter_finds_169_fortieths_of_a_supply() {
    let trip = five_a(json!({
        "ada": {"activity": "hunt-and-gather", "abilities": {"wis": 16}, "proficient": ["survival"]},
    }));
    assert_close(each_day(&trip, &[], |state, _| (state.stat(Stat::Supply) - 49) as f64), 169.0 / 40.0);
}

#[test]
fn hidden_agendas_grow_with_the_tier() {
    let social = [
        (Purpose::Encounter, 20),
        (Purpose::EncounterKind, 5),
        (Purpose::EncounterHour, 1),
        (Purpose::EncounterPrompt, 1),
        (FiveAPurpose::Involvement, 1),
    ];
    let hides = |fact: &Fact| match fact {
        Fact::Encounter(met) => met.subtext.unwrap() != content::Subtext::AsItAppears,
        _ => false,
    };
    for (tier, chance) in [0.0, 1.0 / 4.0, 7.0 / 16.0, 37.0 / 64.0, 175.0 / 256.0].into_iter().enumerate() {
        let trip = five_a(json!({"options": null, "region": {"tier": tier}}));
        assert_close(each_day(&trip, &social, |_, facts| facts.iter().any(hides).into()), chance);
    }
}
