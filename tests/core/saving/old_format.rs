//! Formats 1 and 2 as plain JSON, read and written here with none of the gate's code.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use rutter::save::Records;
use rutter::world::map::{Hex, Point, between};

use super::*;

pub fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// localStorage's keys and values.
pub fn storage(file: &str) -> Records {
    serde_json::from_str::<BTreeMap<_, _>>(file).unwrap().into_iter().collect()
}

pub fn part_key(id: &str, name: &Value) -> String {
    format!("{}.{:x}-{:x}", save::head_key(id), name[0].as_u64().unwrap(), name[1].as_u64().unwrap())
}

/// Today's dawn, as the old release worked it out.
pub fn stored_dawn(store: &Records, id: &str) -> Value {
    let head = parsed(&Store::get(store, &save::head_key(id)).unwrap());
    let deflated = STANDARD_NO_PAD.decode(Store::get(store, &part_key(id, &head["dawn"])).unwrap()).unwrap();
    serde_json::from_slice(&miniz_oxide::inflate::decompress_to_vec(&deflated).unwrap()).unwrap()
}

/// Stores a part, and returns its name.
pub fn put_part(store: &mut Records, id: &str, value: &Value) -> Value {
    let json = value.to_string();
    let text = STANDARD_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 6));
    let name = json!([rutter::checksum::checksum(text.as_bytes()), json.len()]);
    store.set(&part_key(id, &name), &text).unwrap();
    name
}

/// The point on the map of a position along a route, in hexes. None if the route is of typed legs.
pub fn point_on(route: &Value, position: &Value) -> Option<Point> {
    let path: Vec<Hex> = serde_json::from_value(route.get("path")?.clone()).unwrap();
    let number = |value: &Value| value.as_f64().unwrap_or(0.0);
    let length = |legs: &[Value]| legs.iter().map(|leg| number(&leg["length"])).sum::<f64>();
    let legs = items(&route["legs"]);
    let step = length(legs) / (path.len() - 1) as f64;
    let steps = (length(&legs[..number(&position["leg"]) as usize]) + number(&position["along"])) / step;
    let from = (steps as usize).min(path.len() - 2);
    let [x, y] = between(path[from].centre(), path[from + 1].centre(), steps - from as f64);
    let [east, north] = [0, 1].map(|axis| number(&position["astray"][axis]) / step);
    Some([x + east, y - north])
}

/// A file's numbers for the party, but for the one that was a lost party's belief.
pub fn stats_of(progress: &Value) -> BTreeSet<String> {
    items(&progress["stats"]).iter().filter(|stat| stat[0]["stat"] != "wandered").map(Value::to_string).collect()
}

/// A fact or an entry without what format 3 writes otherwise. None if all of it is written otherwise.
fn lasting_part(old: &Value) -> Option<Value> {
    const REWRITTEN: [&str; 12] = [
        "/rerouted",
        "/moved",
        "/paced",
        "/attended",
        "/saw",
        "/act/1/attend",
        "/act/1/buy_supply",
        "/order/intend/1/pace",
        "/edit/route",
        "/edit/homeward",
        "/edit/on_map/course",
        "/amended/entry/act",
    ];
    if REWRITTEN.iter().any(|place| old.pointer(place).is_some()) || old["changed"]["tally"]["stat"] == "wandered" {
        return None;
    }
    let moved = [("/act/1", "act"), ("/order/intend/1", "intend"), ("/order/roll_table", "roll_table")];
    let moved = moved.iter().find_map(|(place, key)| Some(json!({*key: old.pointer(place)?})));
    let mut kept = moved.unwrap_or(old.clone());
    kept.get_mut("travelled").and_then(|stretch| stretch.as_object_mut()?.remove("to"));
    Some(kept)
}

/// Whether `new` has all that `old` has. It may have more keys.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[track_caller]
fn assert_in_order(new: &Value, old: &Value) {
    let mut rest = items(new).iter();
    for kept in items(old).iter().filter_map(lasting_part) {
        assert!(rest.any(|new| holds(new, &kept)), "{kept} is not in {new}");
    }
}

#[track_caller]
fn assert_same_taps(new: &Value, old: &Value) {
    assert!(items(new).len() >= items(old).len(), "{new} lacks a tap of {old}");
    items(new).iter().zip(items(old)).for_each(|(new, old)| assert_in_order(new, old));
}

#[track_caller]
fn assert_same_days(new: &Value, old: &Value) {
    assert_eq!(items(new).len(), items(old).len());
    for (new, old) in items(new).iter().zip(items(old)) {
        assert_eq!((&new["number"], &new["joined"]), (&old["number"], &old["joined"]));
        assert_same_taps(&new["taps"], &old["taps"]);
        assert_in_order(&new["facts"], &old["facts"]);
    }
}

/// The journey has the file's seed and set-up, and each of its entries and facts, in order and on its own day.
#[track_caller]
pub fn assert_whole(journey: &Journey, file: &str) {
    let (new, old) = (parsed(&export(journey)), parsed(file));
    assert_eq!(new["seed"], old["seed"]);
    let is_mapped = old["start"]["setup"]["route"].get("path").is_some();
    for (key, was) in old["start"]["setup"].as_object().unwrap().iter().filter(|(key, _)| *key != "route" || !is_mapped)
    {
        assert_eq!(new["start"]["setup"][key], *was, "{key}");
    }
    assert_eq!(stats_of(&new["start"]["progress"]), stats_of(&old["start"]["progress"]));
    assert_same_days(&new["days"], &old["days"]);
    assert_eq!(items(&new["today"]).len(), items(&old["today"]).len());
    assert_same_taps(&new["today"], &old["today"]);
    assert_eq!(items(&new["superseded"]).len(), items(&old["superseded"]).len());
    for (new, old) in items(&new["superseded"]).iter().zip(items(&old["superseded"])) {
        assert_same_days(new, old);
    }
}
