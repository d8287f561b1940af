//! The warning that a party is set to starve, and its cure.

use rutter::forecast::cure::warning;
use rutter::words;

use super::*;

fn risk(trip: &Trip) -> f64 {
    let totals = run(&forecast(trip, 200), 300);
    totals.share(totals.went_short)
}

/// Takes the cure, checks it on other dice, and returns its label.
fn cured(mut trip: Trip) -> String {
    assert!(risk(&trip) > 0.5);
    let (label, tap) = warning(now(&trip)).unwrap().cure.unwrap();
    trip.game.enter_from_now(tap).unwrap();
    assert!(risk(&trip) < 0.15, "{label} leaves {}", risk(&trip));
    assert_eq!((warning(now(&trip)), words::warnings(trip.game.sheet())), (None, vec![]));
    label
}

#[test]
fn a_party_that_has_its_jobs_is_told_how_much_more_to_pack() {
    // 80 miles of road are 5 days at 16 a day, and Ada eats 1 Supply each night.
    let trip = five_a(json!({"supply": 1, "leg": {"miles": 80}, "ada": {"activity": "chronicle"}}));
    let words = warning(now(&trip)).unwrap().words;
    assert_eq!(words, "The party is bound to go hungry before it arrives (100%). Add 4 Supply, and that falls to 0%.");
    assert_eq!(cured(trip), "Add 4 Supply");
}

#[test]
fn an_idle_party_is_offered_jobs_before_stores() {
    // With no pathfinder, 48 miles are 12 days at a quarter of 16.
    let trip = five_a(json!({
        "supply": 18, "party": [{}, {}], "everyone": {"bonuses": {"survival": 9}}, "leg": {"miles": 48, "road": false},
    }));
    assert_eq!(cured(trip), "Use the suggested jobs");
}

#[test]
fn food_and_water_are_each_made_up() {
    let label = cured(adventuring(
        json!({"food_lb": 0, "water_gal": 0, "leg": {"km": 200}, "ada": {"bonuses": {"navigation": 30}}}),
    ));
    assert!(label.starts_with("Add ") && label.contains(" of food and ") && label.ends_with(" of water"), "{label}");
}

#[test]
fn what_cannot_be_carried_goes_on_a_mule() {
    // Ada carries 2 Supply and needs 5, and she is no forager.
    let weak = json!({"abilities": {"str": 2}, "bonuses": {"survival": -20}, "activity": "chronicle"});
    let label = cured(five_a(json!({"supply": 0, "leg": {"miles": 80}, "ada": weak})));
    assert!(label.contains("dd 1 mule and "), "{label}");
}

#[test]
fn a_journey_that_nothing_can_stock_says_so_and_one_that_is_stocked_says_nothing() {
    let hopeless = five_a(json!({"supply": 5, "ada": {"bonuses": {"survival": -20}}}));
    let given = warning(now(&hopeless)).unwrap();
    assert!(given.cure.is_none() && given.words.ends_with("plan to restock along it."), "{given:?}");
    assert_eq!(warning(now(&five_a(json!({"leg": {"miles": 80}})))), None);
}
