//! Gifts: each of the seven under each rule set, when they work, and where they come from.

mod bringing;
mod camp;
mod road;
mod seeing_ahead;

use rutter::words::Narrator;

use crate::support::*;

/// A traveller with one gift, called Knack unless it has another name.
fn with(mut gift: Value) -> Value {
    gift["name"] = gift.get("name").cloned().unwrap_or(json!("Knack"));
    json!({"gifts": [gift]})
}

fn gifted(kind: &str) -> Value {
    with(json!({"gift": kind}))
}

/// What the day that has just ended says of gifts.
fn told(trip: &Trip) -> Vec<String> {
    let (setup, uses) = (trip.state().setup, trip.facts.iter().filter(|fact| matches!(fact, Fact::Gifted(..))));
    uses.map(|fact| Narrator::new(&setup).fact(fact)).collect()
}

/// In Supply, pounds or gallons.
fn eaten(trip: &Trip, store: Stat) -> f64 {
    -trip.change(store, Cause::Meal) as f64 / store.parts() as f64
}

#[test]
fn a_gift_works_only_in_its_region_types_by_any_rule_sets_name_for_them() {
    for land in ["forest", "tangled-forest"] {
        let ada = with(json!({"gift": "feeds", "in": ["desert", land]}));
        let (regions, leg) = (json!([{"type": "grassland"}, {"type": "forest"}]), json!({"miles": 30}));
        for rule_set in [five_a, five_e] {
            let mut trip = rule_set(json!({"ada": ada, "regions": regions, "leg": leg, "pace": "normal"}));
            let store = trip.state().setup.profile().stores[0];
            // 24 miles a day, so the second camp is in the forest.
            assert_eq!([eaten(trip.camp(), store), eaten(trip.camp(), store)], [1.0, 0.0]);
        }
    }
}

#[test]
fn a_gift_lapses_while_its_owner_is_away_or_dead() {
    let mut trip = five_a(json!({"party": [{}, gifted("feeds")]}));
    assert_eq!(eaten(trip.camp(), Stat::Supply), 0.0);
    assert_eq!(eaten(trip.clone().set(Stat::Dead.of(BO), 1).camp(), Stat::Supply), 1.0);
    let mut bo = trip.state().setup.traveller(BO).clone();
    for (is_away, supply) in [(true, 1.0), (false, 0.0)] {
        bo.features.set(Feature::Away, is_away);
        assert_eq!(eaten(trip.enter(Edit::Traveller(BO, bo.clone().into())).camp(), Stat::Supply), supply);
    }
}

#[test]
fn a_gift_can_be_switched_off_for_one_day_with_all_of_its_effects() {
    let gifts = json!([{"gift": "feeds", "name": "Feast"}, {"gift": "waters", "name": "Feast"}]);
    let mut trip = five_e(json!({"ada": {"gifts": gifts}}));
    let meal = |trip: &Trip| [Stat::Food, Stat::Water].map(|store| eaten(trip, store));
    let switch = |is_off| Order::GiftOff(ADA, "Feast".into(), is_off);
    assert_eq!(meal(trip.run_on().enter_now(switch(true)).camp()), [1.0, 1.0]);
    assert_eq!(meal(trip.camp()), [0.0, 0.0]);
    assert_eq!(meal(trip.enter(switch(true)).enter(switch(false)).camp()), [0.0, 0.0]);
}

#[test]
fn a_faulty_gift_is_refused_by_its_place() {
    for (gift, complaint) in [
        (json!({"gift": "feed"}), "did you mean \"feeds\""),
        (json!({"gift": "advantage"}), "gifts[0].activity"),
        (json!({"gift": "advantage", "activity": "custom-4"}), "the house rules have no custom-4"),
        (json!({"gift": "feeds", "creatures": 0}), "gifts[0].creatures"),
        (json!({"gift": "feeds", "in": ["custom-4"]}), "gifts[0].in[0]"),
        (json!({"gift": "feeds", "in": ["forrest"]}), "did you mean \"forest\""),
    ] {
        let plan = five_a_plan(json!({"ada": with(gift)})).to_string();
        let fault = rutter::save::read_one(&plan, SEED).unwrap_err().to_string();
        assert!(fault.contains(complaint), "{fault}");
    }
}
