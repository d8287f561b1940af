//! The GM's own tables and the night, under every rule set.

mod ground;
mod keeping;
mod rolling;
mod watches;

use rutter::words::{Card, Narrator};

use crate::support::*;

/// A table with a row for each face of its one die.
fn table(name: &str, rows: &[&str], uses: Value) -> Value {
    let row = |(face, text): (u16, &&str)| json!({"from": face, "text": text});
    let dice = format!("d{}", rows.len());
    json!({"name": name, "dice": dice, "rows": (1..).zip(rows).map(row).collect::<Vec<_>>(), "uses": uses})
}

fn at_home(when: &str) -> Value {
    json!([{"region": "Home", "when": when}])
}

/// A 5A journey with these tables, on a day when something comes.
fn meeting(tables: Value) -> Trip {
    let mut trip = five_a(json!({"options": null, "tables": tables}));
    trip.type_in(Purpose::Encounter, 20);
    trip
}

#[track_caller]
fn only_encounter(trip: &Trip) -> Encounter {
    let [met] = &trip.encounters()[..] else { panic!("not one encounter, but {:?}", trip.encounters()) };
    met.clone()
}

#[track_caller]
fn card(trip: &Trip) -> Card {
    Narrator::new(&trip.state().setup).encounter(&only_encounter(trip))
}

/// The keys of today's dice for one purpose, in order.
fn keys(trip: &Trip, purpose: Purpose) -> Vec<Key> {
    trip.sheet().dice().map(|die| die.key).filter(|key| key.purpose == purpose).collect()
}

fn met(facts: &[Fact]) -> impl Iterator<Item = &Encounter> {
    facts.iter().filter_map(|fact| if let Fact::Encounter(met) = fact { Some(&**met) } else { None })
}
