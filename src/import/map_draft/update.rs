//! Laying a file's places over a map that is already in play.

use std::collections::{BTreeMap, BTreeSet};

use crate::journey::{Edit, MapEdit, Tap};
use crate::words::count;
use crate::world::map::{Hex, Map, Place};

/// A place that is already there keeps its id, so what the party has discovered stays discovered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Update {
    pub added: Vec<Place>,
    pub changed: Vec<Place>,
    pub unchanged: usize,
    /// The numbers of the hexes that the map lacks.
    pub off_the_map: BTreeSet<String>,
}

/// Ways to tell that an old place and a file's entry in its hex are one, the surest first.
/// Sharing a hex is not enough: an entry that is like no place there is a new one.
const LIKENESSES: [fn(&Place, &Place) -> bool; 4] = [
    |old, new| has_its_name(old, new) && has_its_notes(old, new),
    has_its_name,
    |old, new| old.haven == new.haven && has_its_notes(old, new),
    |old, new| old.haven == new.haven && old.keyed_as.is_some() && new.is_unnamed() && is_reworded(old, new),
];

/// In letters. Shorter words are in every entry.
const SHORTEST_TELLING_WORD: usize = 4;

fn has_its_name(old: &Place, new: &Place) -> bool {
    let mut names = old.keyed_as.as_deref().into_iter().chain([old.gms_name()]);
    names.any(|name| name.to_lowercase() == new.gms_name().to_lowercase())
}

fn has_its_notes(old: &Place, new: &Place) -> bool {
    let is_as_keyed = old.keyed_notes.is_some() && old.keyed_notes == new.keyed_notes;
    let is_added_to = old.notes.strip_prefix(&new.notes).is_some_and(|added| added.starts_with('\n'));
    !new.notes.is_empty() && (is_as_keyed || is_added_to || old.notes == new.notes)
}

/// Whether more than two thirds of the entry's words are in the place's notes already.
fn is_reworded(old: &Place, new: &Place) -> bool {
    let [old, new] = [old, new].map(|place| {
        let words = place.notes.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| word.chars().count() >= SHORTEST_TELLING_WORD).collect::<BTreeSet<_>>()
    });
    3 * new.intersection(&old).count() > 2 * new.len()
}

/// The entry's notes in place of those that the key last gave. Whatever else the GM has written stays.
fn merged_notes(old: &Place, entry: &Place) -> String {
    let last_keyed = old.keyed_notes.filter(|_| entry.keyed_notes.is_some());
    if entry.notes.is_empty() || last_keyed.is_some_and(|notes| Some(notes) == entry.keyed_notes) {
        return old.notes.clone();
    }
    match last_keyed.and_then(|notes| notes.find_in(&old.notes)).filter(|keyed| !keyed.is_empty()) {
        Some(keyed) => [&old.notes[..keyed.start], &entry.notes, &old.notes[keyed.end..]].concat(),
        None if old.notes.contains(&entry.notes) => old.notes.clone(),
        None => {
            let own = old.notes.lines().filter(|line| line.is_empty() || !entry.notes.contains(line));
            entry.notes.lines().chain(own).collect::<Vec<_>>().join("\n").trim_end().into()
        }
    }
}

impl Update {
    pub fn of(map: &Map, file: &Map) -> Self {
        let mut update = Self::default();
        let mut hexes = BTreeMap::<Hex, (Vec<&Place>, Vec<&Place>)>::new();
        for place in &map.places {
            hexes.entry(place.hex).or_default().0.push(place);
        }
        for place in &file.places {
            match map.numbers().hex(file.numbers().of(place.hex)) {
                hex if map.hexes.contains(hex) => hexes.entry(hex).or_default().1.push(place),
                _ => _ = update.off_the_map.insert(file.name_of(place.hex)),
            }
        }
        for (hex, (old, new)) in hexes {
            update.merge(hex, old, new);
        }
        update
    }

    fn merge(&mut self, hex: Hex, mut old: Vec<&Place>, mut new: Vec<&Place>) {
        let taken: BTreeSet<_> = old.iter().map(|place| place.number).collect();
        for is_like in LIKENESSES {
            new.retain(|entry| {
                let found = old.iter().position(|place| is_like(place, entry));
                found.inspect(|index| self.refresh(old.remove(*index), entry)).is_none()
            });
        }
        let free = (0..u16::MAX).filter(|number| !taken.contains(number));
        self.added.extend(new.into_iter().zip(free).map(|(entry, number)| Place { hex, number, ..entry.clone() }));
    }

    /// A name that the GM has given lasts until the key gives another.
    fn refresh(&mut self, old: &Place, entry: &Place) {
        let mut place = Place { notes: merged_notes(old, entry), ..old.clone() };
        if entry.keyed_as.is_some() {
            let is_newly_named = old.is_unnamed() && old.keyed_notes != entry.keyed_notes;
            if old.keyed_as.is_some() && !entry.is_unnamed() && (old.keyed_as != entry.keyed_as || is_newly_named) {
                place.name.clone_from(&entry.name);
            }
            place.keyed_as.clone_from(&entry.keyed_as);
            if !entry.notes.is_empty() {
                place.keyed_notes = entry.keyed_notes;
            }
        }
        if place == *old {
            self.unchanged += 1;
        } else {
            self.changed.push(place);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.changed.is_empty()
    }

    pub fn tap(self) -> Tap {
        vec![Edit::OnMap(MapEdit::Places([self.changed, self.added].concat())).into()]
    }

    pub fn summary(&self) -> String {
        let (added, changed, unchanged) = (count(self.added.len() as i64, "place"), self.changed.len(), self.unchanged);
        let mut summary = format!(
            "On this map: {added} to add, {changed} to update and {unchanged} unchanged. Notes that you \
             have typed here, discoveries, terrain and other places stay as they are."
        );
        if let Some(first) = self.off_the_map.first() {
            let hexes = self.off_the_map.len();
            summary += &format!(" Hexes that this map lacks are left out: {hexes}, beginning with {first}.");
        }
        summary
    }
}
