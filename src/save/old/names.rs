//! Up to format 2, a place that a hex key left unnamed took its name from its notes, for the players to read.
//!
//! This describes how those releases made such a name. It is frozen, and follows no later importer.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer};

use crate::journey::Journey;
use crate::play::Sheet;
use crate::players::PlayersView;
use crate::world::map::{Map, Place, PlaceId, PlaceKind};

/// Has the players call each such place by its kind, unless they have found it. The GM still sees the old name.
pub(super) fn withdraw_borrowed_names(journey: &mut Journey) {
    // The earliest copy of a place has its notes as the key gave them.
    let mut borrowed = BTreeMap::new();
    journey.clone().change_every_place(&mut |place| {
        if has_its_keys_name(place) {
            borrowed.entry(identity(place)).or_insert_with(|| is_named_from_its_notes(place));
        }
    });
    borrowed.retain(|_, is_borrowed| *is_borrowed);
    if borrowed.is_empty() {
        return;
    }
    let found = found(journey);
    journey.change_every_place(&mut |place| {
        if has_its_keys_name(place) && borrowed.contains_key(&identity(place)) && !found.contains(&identity(place)) {
            place.leave_unnamed();
        }
    });
}

/// Reads the map of a draft, which a tab may have held through the update. The party has found nothing on it.
pub fn drafted_map<'de, D: Deserializer<'de>>(input: D) -> Result<Map, D::Error> {
    let mut map = Map::deserialize(input)?;
    let borrowed = map.places.iter_mut().filter(|place| has_its_keys_name(place) && is_named_from_its_notes(place));
    borrowed.for_each(Place::leave_unnamed);
    Ok(map)
}

/// Ids are used again, by a map that replaces another.
fn identity(place: &Place) -> (PlaceId, String) {
    (place.id(), place.name.clone())
}

/// Only later imports note what the key's notes were.
fn has_its_keys_name(place: &Place) -> bool {
    place.keyed_notes.is_none() && place.keyed_as.as_ref() == Some(&place.name)
}

/// The name was the notes' opening capitals, or their first sentence, or for a long one "A place in 01.02".
fn is_named_from_its_notes(Place { name, notes, haven, kind, .. }: &Place) -> bool {
    // Notes made a haven only by opening with "Town" or the like. Any other had its name from a column.
    let opens_as_a_settlement = name.split([',', ';', ':']).next().and_then(|word| word.parse().ok());
    if *haven && kind.is_none() && opens_as_a_settlement != Some(PlaceKind::Settlement) {
        return false;
    }
    let is_a_first_sentence =
        |line: &str| line.split('.').next().is_some_and(|sentence| sentence.replace(['[', ']'], "").trim() == name);
    let is_in_capitals = !name.contains(char::is_lowercase) && notes.starts_with(name);
    (is_in_capitals && !introduces_a_settlement(&notes[name.len()..]))
        || notes.lines().any(is_a_first_sentence)
        || name.starts_with("A place in ")
}

/// Capitals were a true name before words such as ", a village of 80".
fn introduces_a_settlement(after: &str) -> bool {
    const SIZES: [&str; 6] = ["city", "town", "village", "hamlet", "thorp", "settlement"];
    let clause = after.strip_prefix(',').and_then(|rest| rest.split([',', '.', '\n']).next());
    let clause = clause.unwrap_or_default().to_lowercase();
    let mut words = clause.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    matches!(words.next(), Some("a" | "an")) && words.take(2).any(|word| SIZES.contains(&word))
}

/// The places that the players know of, and have been shown.
fn found(journey: &Journey) -> BTreeSet<(PlaceId, String)> {
    let sheet = Sheet::so_far(journey.dawn(), journey.today(), journey.seed());
    let shown = PlayersView::of(&sheet).map.into_iter().flat_map(|map| map.landmarks);
    let shown: BTreeSet<_> = shown.map(|landmark| landmark.name).collect();
    let places = sheet.state.setup.map.iter().flat_map(|map| &map.places);
    places.filter(|place| shown.contains(&place.name) && sheet.state.knows(place)).map(identity).collect()
}
