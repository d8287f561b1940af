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
const LIKENESSES: [fn(&Place, &Place) -> bool; 3] = [
    |old, new| old.keyed_as.as_ref().unwrap_or(&old.name).eq_ignore_ascii_case(&new.name),
    |old, new| !old.notes.is_empty() && old.notes == new.notes,
    |old, _| old.keyed_as.is_some(),
];

impl Update {
    pub fn of(map: &Map, file: &Map) -> Self {
        let mut update = Self::default();
        let mut hexes = BTreeMap::<Hex, (Vec<&Place>, Vec<&Place>)>::new();
        for place in &map.places {
            hexes.entry(place.hex).or_default().0.push(place);
        }
        for place in &file.places {
            match Hex::numbered(place.hex.numbers(file.origin), map.origin) {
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

    /// A name that the GM has given lasts until the file's own name changes.
    fn refresh(&mut self, old: &Place, entry: &Place) {
        let is_renamed = old.keyed_as.is_some() && old.keyed_as != entry.keyed_as;
        let name = if is_renamed { &entry.name } else { &old.name };
        let notes = if entry.notes.is_empty() { &old.notes } else { &entry.notes };
        let place = Place { name: name.clone(), notes: notes.clone(), keyed_as: entry.keyed_as.clone(), ..old.clone() };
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
            "On this map: {added} to add, {changed} to update and {unchanged} unchanged. An update replaces a place's \
             GM notes. Discoveries, terrain and other places stay as they are."
        );
        if let Some(first) = self.off_the_map.first() {
            let hexes = self.off_the_map.len();
            summary += &format!(" Hexes that this map lacks are left out: {hexes}, beginning with {first}.");
        }
        summary
    }
}
