//! What a job is worth, and who should take which.

use rutter::forecast::advice::{Adviser, Aim};

use super::*;

/// Enough Supply that food has no say in the advice.
const AMPLE: i64 = 5_000;

fn jobs(trip: &Trip, aim: Aim) -> Vec<String> {
    let suggestions = Adviser::new(now(trip)).suggest(aim);
    suggestions.iter().map(|each| each.activity.map_or("none".into(), |activity| activity.to_string())).collect()
}

/// A guide, a lesser woodsman, and somebody who knows magic.
fn party(mut changes: Value) -> Trip {
    changes["party"] = json!([
        {"bonuses": {"survival": 8}}, {"bonuses": {"survival": 5}}, {"bonuses": {"arcana": 8}}, {"kind": "animal"},
    ]);
    five_a(changes)
}

#[test]
fn a_jobs_worth_is_exact() {
    let ada = json!({"abilities": {"wis": 16}, "proficient": ["survival"]});
    let mut trip = five_a(json!({"ada": ada, "supply": 0, "pace": "normal", "leg": {"road": false}}));
    // Neither empty packs nor the GM's count of them hides a find.
    trip.at_dusk(Act::set(Stat::Supply.into(), 0));
    let adviser = Adviser::new(now(&trip));
    let worth = |activity: Activity| adviser.worth(ADA, activity.into());
    assert!((worth(Activity::HuntAndGather).supply - 169.0 / 40.0).abs() < 1e-6);
    // With no pathfinder the party still makes a quarter of its 24 miles.
    assert_close(worth(Activity::Pathfinding).distance, 24.0 * (33.0 / 80.0 - 0.25));
    let (_, in_words) = &adviser.yields(ADA)[Activity::Pathfinding.index()];
    assert_eq!(in_words, "+3.9 mi, 5% for a boon");
}

#[test]
fn every_aim_covers_the_jobs_that_must_be_done() {
    let trip = party(json!({"leg": {"road": false, "difficult": true}}));
    for aim in Aim::ALL {
        let suggestions = Adviser::new(now(&trip)).suggest(*aim);
        assert_eq!(suggestions.len(), 3, "an animal takes no job");
        for needed in [Activity::Pathfinding, Activity::Trailblaze] {
            let takers: Vec<_> = suggestions.iter().filter(|each| each.activity == Some(needed.into())).collect();
            assert!(takers.len() == 1 && takers[0].why.starts_with("Somebody must"), "{aim}: {suggestions:?}");
        }
    }
}

#[test]
fn to_arrive_soon_the_best_guide_leads() {
    assert_eq!(jobs(&party(json!({"supply": AMPLE, "leg": {"road": false}})), Aim::Arrive)[0], "pathfinding");
    assert!(!jobs(&party(json!({})), Aim::Arrive).contains(&"pathfinding".into()), "a road needs no guide");
}

#[test]
fn the_aim_comes_before_a_good_days_hunting() {
    let pair = json!([{"abilities": {"wis": 16}, "proficient": ["survival"]}, {}]);
    assert_eq!(
        jobs(&five_a(json!({"party": pair, "supply": AMPLE, "leg": {"road": false}})), Aim::Arrive)[0],
        "pathfinding"
    );
    let pursued = five_a(json!({"party": pair, "supply": AMPLE, "pursuer": {"name": "Riders", "days": 3}}));
    assert_eq!(jobs(&pursued, Aim::Escape)[0], "cover-tracks");
}

/// At +0 a hunter finds little, and each critical failure tires the whole party for the rest of a long road.
#[test]
fn to_stay_fed_those_who_can_hunt_do() {
    let jobs = jobs(&party(json!({})), Aim::Feed);
    assert_eq!(jobs.iter().map(|job| job == "hunt-and-gather").collect::<Vec<_>>(), [true, true, false]);
}

/// At tier 2, components are worth 1d4 + 2d8 gold, which no other job matches.
#[test]
fn to_earn_the_mage_gathers_components() {
    assert_eq!(jobs(&party(json!({"supply": AMPLE})), Aim::Earn)[2], "gather-components");
}

#[test]
fn to_shake_pursuit_the_best_placed_covers_the_tracks() {
    let jobs = jobs(&party(json!({"supply": AMPLE, "pursuer": {"name": "Riders", "days": 3}})), Aim::Escape);
    assert_eq!(jobs.iter().map(|job| job == "cover-tracks").collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn a_tracker_takes_the_pathfinders_place() {
    let jobs = jobs(
        &party(json!({"supply": AMPLE, "quarry": {"name": "Thief", "days": 0.5}, "leg": {"road": false}})),
        Aim::Arrive,
    );
    assert!(jobs[0] == "track" && !jobs.contains(&"pathfinding".into()), "{jobs:?}");
}

#[test]
fn a_party_with_no_characters_left_gets_no_advice() {
    let mut trip = five_a(json!({}));
    trip.set(Stat::Dead.of(ADA), 1).camp();
    assert_eq!(jobs(&trip, Aim::Arrive), [""; 0]);
}

/// 50 Supply feeds four for 12 nights, and 20 miles take 5 days at the very worst.
#[test]
fn with_ample_stores_the_best_guide_leads_and_a_poor_hunter_does_not_hunt() {
    let jobs = jobs(&party(json!({"leg": {"road": false, "miles": 20}})), Aim::Feed);
    assert!(jobs[0] == "pathfinding" && jobs[2] != "hunt-and-gather", "{jobs:?}");
}

/// The sample's party and jobs, on 300 miles of road.
fn sample_with(supply: i64) -> Trip {
    let mut plan: Value = serde_json::from_str(Ruleset::FiveA.profile().sample).unwrap();
    plan.as_object_mut().unwrap().retain(|key, _| !["map", "course"].contains(&key.as_str()));
    (plan["supply"], plan["route"]) =
        (json!(supply), json!([{"region": "The Tithe Road", "miles": 300, "road": true}]));
    Trip::open(&plan.to_string())
}

#[test]
fn no_aim_leaves_a_party_that_is_short_of_food_worse_off() {
    for supply in [0, 30] {
        let before = run(&forecast(&sample_with(supply), 90), 500);
        for aim in Aim::ALL {
            let mut trip = sample_with(supply);
            let suggestions = Adviser::new(now(&trip)).suggest(*aim);
            for each in &suggestions {
                trip.enter(Edit::Activities(each.who, each.activity.map(ChosenActivity::new).into_iter().collect()));
            }
            let after = run(&forecast(&trip, 90), 500);
            let (risks, old) = ([after.deaths, after.went_short], [before.deaths, before.went_short]);
            assert!(risks[0] <= old[0] && risks[1] <= old[1], "{aim}, Supply {supply}: {risks:?} against {old:?}");
        }
    }
}

#[test]
fn food_comes_first_only_while_it_is_short() {
    let reasons = |supply| Adviser::new(now(&sample_with(supply))).suggest(Aim::Earn).into_iter().map(|each| each.why);
    assert!(reasons(0).any(|why| why.starts_with("Food comes first")));
    assert!(reasons(AMPLE).all(|why| why.contains("gp")));
}

#[test]
fn an_explorer_is_given_a_pathfinder_before_any_step_is_chosen() {
    let ada = json!({"abilities": {"wis": 16}, "proficient": ["survival"]});
    let plan = five_a_plan(json!({"ada": ada, "supply": AMPLE, "pace": "normal"}));
    let trip = exploring(plan, 6 * MILE, &["0*3"; 3], rutter::world::map::Hex(1, 1));
    // As on any day off the road.
    assert_close(
        Adviser::new(now(&trip)).worth(ADA, Activity::Pathfinding.into()).distance,
        24.0 * (33.0 / 80.0 - 0.25),
    );
    assert_eq!(jobs(&trip, Aim::Earn), ["pathfinding"]);
}

#[test]
fn an_explorer_with_food_for_over_a_week_is_not_sent_hunting() {
    let trip = exploring(five_a_plan(json!({"supply": 10})), 6 * MILE, &["0*3"; 3], rutter::world::map::Hex(1, 1));
    let suggestions = Adviser::new(now(&trip)).suggest(Aim::Arrive);
    assert!(!suggestions[0].why.starts_with("Food comes first"), "{suggestions:?}");
}
