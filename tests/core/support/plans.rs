//! Plans in which only what a test names is in play.

use serde_json::{Value, json};

use super::Trip;

const TRAVELLERS: [&str; 8] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const REGIONS: [&str; 4] = ["Home", "Next", "Far", "Last"];

/// A 5A journey: Ada alone and idle, at a slow pace on an endless road through tier 2 grassland.
/// The weather is clear, there are no encounters, and there is 50 Supply.
pub fn five_a(changes: Value) -> Trip {
    Trip::open(&five_a_plan(changes).to_string())
}

pub fn five_a_plan(changes: Value) -> Value {
    let usual = json!({
        "ruleset": "5a", "weather": "clear", "pace": "slow", "supply": 50, "options": {"encounters": "none"},
        "region": {"type": "rolling-grasslands", "tier": 2},
        "leg": {"miles": 1000, "road": true},
    });
    plan(usual, changes)
}

/// An Adventuring journey: Ada alone and not foraging, at a moderate pace on an endless leg to the north.
/// The weather is clear, there are no complications, and there are 50 lb of food and 50 gallons of water.
pub fn adventuring(changes: Value) -> Trip {
    Trip::open(&adventuring_plan(changes).to_string())
}

pub fn adventuring_plan(changes: Value) -> Value {
    let usual = json!({
        "ruleset": "adventuring", "weather": "clear", "food_lb": 50, "water_gal": 50, "options": {"encounters": "none"},
        "everyone": {"forage": false},
        "leg": {"km": 1000},
    });
    plan(usual, changes)
}

/// A 5E journey: Ada alone and idle, at a normal pace on an endless road through grassland.
/// The weather is clear, there are no encounters, and there are 50 lb of food and 50 gallons of water.
pub fn five_e(changes: Value) -> Trip {
    Trip::open(&five_e_plan(changes).to_string())
}

pub fn five_e_plan(changes: Value) -> Value {
    let usual = json!({
        "ruleset": "5e", "weather": "clear", "food_lb": 50, "water_gal": 50, "options": {"encounters": "none"},
        "region": {"type": "grassland"},
        "leg": {"miles": 1000, "road": true},
    });
    plan(usual, changes)
}

/// Merges `changes` into a rule set's `usual` plan, where `null` removes a key, and writes out the shorthand:
///
/// - `everyone`, `region` and `leg` hold defaults for each traveller, region and leg, and `ada` the first traveller's.
/// - Travellers are called Ada, Bo, Cy, Di and so on, and regions Home, Next, Far and Last.
/// - The nth leg runs through the nth region unless it names another. Each region has a leg unless there is a `route`.
pub fn plan(usual: Value, changes: Value) -> Value {
    let mut plan = merged(usual, &changes);
    let [everyone, ada, region, leg, party, regions, route] =
        ["everyone", "ada", "region", "leg", "party", "regions", "route"]
            .map(|key| plan.as_object_mut().unwrap().remove(key).unwrap_or(json!({})));
    let fill = |given: &Value, fewest: usize, usual: &Value, key: &str, names: &[&str]| -> Value {
        let items = given.as_array().cloned().unwrap_or(vec![json!({}); fewest]);
        let named = |(index, item)| merged(merged(json!({key: names[index % names.len()]}), usual), item);
        items.iter().enumerate().map(named).collect()
    };
    plan["party"] = fill(&party, 1, &everyone, "name", &TRAVELLERS);
    if let Some(first) = plan["party"].get_mut(0) {
        *first = merged(first.take(), &ada);
    }
    plan["regions"] = fill(&regions, 1, &region, "name", &REGIONS);
    plan["route"] = fill(&route, regions.as_array().map_or(1, Vec::len), &leg, "region", &REGIONS);
    plan
}

fn merged(mut base: Value, changes: &Value) -> Value {
    let (Some(old), Some(new)) = (base.as_object_mut(), changes.as_object()) else { return changes.clone() };
    for (key, value) in new {
        let before = old.remove(key).unwrap_or_default();
        if !value.is_null() {
            old.insert(key.clone(), merged(before, value));
        }
    }
    base
}
