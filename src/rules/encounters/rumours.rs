//! Rumours. On a map one tells of a place by its kind, direction and rough distance, which is all that it reads of it.

use super::at_hand::used_on;
use super::choose;
use crate::dice::D100;
use crate::id::Id;
use crate::journey::{Fact, Heading, Key, Purpose, Used};
use crate::rules::{Step, Today};
use crate::units::Unit;
use crate::world::map::{Hex, Map, Place, PlaceKind};
use crate::world::situations::{Library, Mark};

pub(super) fn tell(today: &mut Today, key: Key, is_true: bool) -> Step {
    if !today.keeps_facts() {
        return Ok(());
    }
    let d100 = today.roll(Key { purpose: if is_true { Purpose::Hearsay } else { Purpose::Falsehood }, ..key }, D100)?;
    let (words, facts) = match on_the_map(today, is_true, d100) {
        Some(Pointer { hex, kind, words, truth }) => (words, [Fact::Rumoured(hex, kind), Fact::BehindIt(truth)]),
        None => {
            let Some(rumour) = choose::rumour(Library::built_in(), is_true, &used_on(today, None), d100) else {
                return Ok(());
            };
            let used = Fact::Used(Used(None, Mark::of(&rumour.text)));
            (rumour.text.clone(), [used, Fact::BehindIt(rumour.behind_it.clone())])
        }
    };
    if today.suggest(key, &words) {
        facts.into_iter().for_each(|fact| today.record(fact));
    }
    Ok(())
}

struct Pointer {
    hex: Hex,
    kind: PlaceKind,
    words: String,
    truth: String,
}

/// None if there is no map, or nothing is left on it to find.
fn on_the_map(today: &Today, is_true: bool, d100: u16) -> Option<Pointer> {
    let (map, here, chart) = (today.map()?, today.hex()?, &today.progress().chart);
    let is_news = |place: &&Place| {
        !chart.knows(map, today.setup.options.sight(), place) && !chart.rumoured.contains(&(place.hex, place.kind()))
    };
    let place = nearer_the_likelier(map.places.iter().filter(is_news), here, d100)?;
    let hex = if is_true { place.hex } else { empty_hex(today, map, here, here.steps_to(place.hex), d100)? };
    let truth = match is_true {
        true => format!("It is true: {}, in hex {}.", place.gms_name(), map.name_of(hex)),
        false => format!("There is nothing in hex {}.", map.name_of(hex)),
    };
    // A lost party takes its bearings from where it believes that it is.
    let bearing = bearing(today, map, today.progress().believed_hex()?, hex);
    Some(Pointer {
        hex,
        kind: place.kind(),
        words: format!("There is said to be a {} {bearing}.", place.kind()),
        truth,
    })
}

/// A place twice as far off is a quarter as likely.
fn nearer_the_likelier<'a>(places: impl Iterator<Item = &'a Place>, here: Hex, d100: u16) -> Option<&'a Place> {
    let mut places: Vec<_> = places.collect();
    places.sort_by_key(|place| (here.steps_to(place.hex), place.id()));
    let weight = |place: &Place| 1.0 / f64::from(here.steps_to(place.hex).max(1)).powi(2);
    let mut left = places.iter().map(|place| weight(place)).sum::<f64>() * (f64::from(d100) - 0.5) / 100.0;
    places.into_iter().find(|place| {
        left -= weight(place);
        left <= 0.0
    })
}

/// Dry land with no place, as nearly `steps` away as can be, so that a false rumour sounds like a true one.
fn empty_hex(today: &Today, map: &Map, here: Hex, steps: u32, d100: u16) -> Option<Hex> {
    let taken: std::collections::BTreeSet<_> = map.places.iter().map(|place| place.hex).collect();
    let land = map.hexes.iter().filter(|(_, cell)| cell.region().is_some_and(|region| !today.rulebook.is_sea(region)));
    let empty = land.map(|(hex, _)| hex).filter(|hex| !taken.contains(hex));
    choose::pick_among_the_first(empty.map(|hex| (here.steps_to(hex).abs_diff(steps), hex)), d100)
}

/// "about 20 miles to the northeast".
fn bearing(today: &Today, map: &Map, from: Hex, to: Hex) -> String {
    if from == to {
        return "hereabouts".into();
    }
    let [[from_x, from_y], [to_x, to_y]] = [from, to].map(|hex| map.orientation.turn(hex.centre()));
    let (east, south) = (to_x - from_x, to_y - from_y);
    let eighths = (east.atan2(-south) / std::f64::consts::FRAC_PI_4).round().rem_euclid(8.0);
    let length = east.hypot(south) * map.scale as f64 / today.setup.unit_length() as f64;
    let rough = if length < 10.0 { length.round().max(1.0) } else { (length / 5.0).round() * 5.0 } as i64;
    let unit = match (today.setup.route.unit, rough) {
        (Unit::Km, _) => "km",
        (Unit::Miles, 1) => "mile",
        (Unit::Miles, _) => "miles",
    };
    format!("about {rough} {unit} to the {}", Heading::ALL[eighths as usize])
}
