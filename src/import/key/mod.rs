//! Hex keys: what a GM has written about each numbered hex, as a spreadsheet or as notes.

mod draft;
mod entry;
mod hex_cell;
mod prose;
mod sheet;
mod unheaded;

use std::collections::BTreeMap;

use serde::Serialize;

use self::entry::Entry;
use super::text::within_limit;
use crate::fault::{Result, at_most, require};
use crate::world::map::{Hex, MOST_HEXES, Numbering, Place};

const MOST_ENTRIES: usize = 2 * MOST_HEXES;
const MOST_DOUBTS_LISTED: usize = 10;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Key {
    entries: Vec<Entry>,
    numbering: Numbering,
    /// What was left out or might have been misread, in sentences.
    doubts: Vec<String>,
}

/// All that a key says of one hex.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct KeyedHex {
    pub column: i32,
    pub row: i32,
    pub name: String,
    pub notes: String,
    pub terrain: Option<String>,
    pub places: Vec<KeyedPlace>,
}

/// The place that an entry becomes.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct KeyedPlace {
    /// The GM's.
    pub name: String,
    /// What the players would read.
    pub public_name: String,
    pub secret: bool,
    pub haven: bool,
}

pub fn read(text: &str) -> Result<Key> {
    within_limit(text.len(), "a hex key")?;
    let key = match sheet::read(text)? {
        Some(key) => key,
        None => prose::read(text)?,
    };
    let advice = "no hexes were found; begin each entry with a number such as 0102, or give a sheet a Hex column";
    require(!key.entries.is_empty(), "", advice)?;
    at_most("entries", key.entries.len(), MOST_ENTRIES)?;
    Ok(key)
}

impl Key {
    /// One `A2` shows that a lettered key does not pad its rows, where an `A12` could not.
    fn add(&mut self, entry: Entry, numbering: Numbering) {
        self.entries.push(entry);
        self.numbering = self.numbering.max(numbering);
    }

    /// In the file's order.
    pub fn hexes(&self) -> Vec<KeyedHex> {
        let (mut places, mut grouped) = (BTreeMap::new(), Vec::<Vec<&Entry>>::new());
        for entry in &self.entries {
            let place = *places.entry(entry.number).or_insert(grouped.len());
            grouped.resize_with(places.len(), Vec::new);
            grouped[place].push(entry);
        }
        grouped.iter().map(|entries| KeyedHex::of(entries)).collect()
    }

    /// The first few, and how many more there are.
    pub fn doubts(&self) -> Vec<String> {
        let more = self.doubts.len().saturating_sub(MOST_DOUBTS_LISTED);
        let more = (more > 0).then(|| format!("There are {more} more like these."));
        self.doubts.iter().take(MOST_DOUBTS_LISTED).cloned().chain(more).collect()
    }
}

impl KeyedHex {
    fn of(entries: &[&Entry]) -> Self {
        let all =
            |part: fn(&Entry) -> &str| entries.iter().map(move |entry| part(entry)).filter(|text| !text.is_empty());
        let [column, row] = entries[0].number;
        let mut names: Vec<_> = all(Entry::heading).collect();
        names.dedup();
        Self {
            column,
            row,
            name: names.join("; "),
            notes: all(|entry| &entry.notes).collect::<Vec<_>>().join("\n\n"),
            terrain: all(|entry| &entry.terrain).next().map(String::from),
            places: entries.iter().filter_map(|entry| entry.place(Hex::default())).map(KeyedPlace::of).collect(),
        }
    }
}

impl KeyedPlace {
    fn of(place: Place) -> Self {
        Self { name: place.gms_name().into(), public_name: place.name, secret: place.secret, haven: place.haven }
    }
}
