//! Keeping what is large out of a save's head, which every tap writes. A map, a table or a long course is stored once.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::journey::Packed;
use crate::json;

/// In characters of JSON. A traveller is well under it.
const LARGEST_IN_HEAD: usize = 2_000;

/// The large items of a list, beside their packed forms, so that none is packed twice.
#[derive(Clone, Debug)]
pub(super) struct Bulky<T>(Vec<(T, Packed<T>)>);

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> Bulky<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// The small items, and the large ones with their places in the list.
    pub fn split(&mut self, items: &[T]) -> (Vec<T>, Vec<(usize, Packed<T>)>) {
        let (mut known, mut small, mut large) = (std::mem::take(&mut self.0), Vec::new(), Vec::new());
        for (place, item) in items.iter().enumerate() {
            let kept = match known.iter().position(|(other, _)| other == item) {
                Some(index) => known.remove(index),
                None if json::compact(item).len() > LARGEST_IN_HEAD => (item.clone(), Packed::new(item)),
                None => {
                    small.push(item.clone());
                    continue;
                }
            };
            large.push((place, kept.1.clone()));
            self.0.push(kept);
        }
        (small, large)
    }
}

/// The list that was split, with None for a large item that could not be read.
pub(super) fn rejoin<T>(small: Vec<T>, large: impl Iterator<Item = (usize, Option<T>)>) -> Vec<Option<T>> {
    let mut items: Vec<_> = small.into_iter().map(Some).collect();
    large.for_each(|(place, item)| items.insert(place.min(items.len()), item));
    items
}
