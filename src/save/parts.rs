//! A save's parts: records that never change, each named by what it holds, so that the same text is stored once.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::library::{Store, StoreError, head_key};
use crate::fault::{Fault, Result, require};
use crate::journey::{PIECE_SIZES, Packed, Piece};
use crate::json;

const DAMAGED: &str = "a part of this save is damaged";

/// Names a part by its checksum and its unpacked size.
///
/// The record is one piece in base64, or else a JSON list of the names of the value's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct PartName(u32, usize);

impl PartName {
    fn of<T>(packed: &Packed<T>) -> Self {
        Self(packed.checksum(), packed.size())
    }

    fn of_piece(piece: &Piece) -> Self {
        Self(piece.checksum, piece.size)
    }

    pub fn size(self) -> usize {
        self.1
    }

    pub fn key(self, id: &str) -> String {
        format!("{}.{:x}-{:x}", head_key(id), self.0, self.1)
    }

    fn record(self, store: &dyn Store, id: &str) -> Result<String> {
        store.get(&self.key(id)).ok_or(Fault::new("a part of this save is missing"))
    }

    fn pieces(self, store: &dyn Store, id: &str) -> Result<Vec<Piece>> {
        let record = self.record(store, id)?;
        if !record.starts_with('[') {
            return Ok(vec![Piece::from_text(&record, self.1)]);
        }
        let names: Vec<Self> = json::read(&record).map_err(|_| Fault::new(DAMAGED))?;
        require(names.len() <= self.1 / PIECE_SIZES[0] as usize + 1, "", DAMAGED)?;
        names.into_iter().map(|name| Ok(Piece::from_text(&name.record(store, id)?, name.1))).collect()
    }

    pub fn load<T>(self, store: &dyn Store, id: &str) -> Result<Packed<T>> {
        let packed = Packed::from_pieces(self.pieces(store, id)?.into());
        require(Self::of(&packed) == self, "", DAMAGED).map(|()| packed)
    }

    pub fn read<T: DeserializeOwned>(self, store: &dyn Store, id: &str) -> Option<T> {
        self.load(store, id).and_then(|packed| packed.unpack()).ok()
    }
}

/// Loads parts, and notes every record that they lie in.
pub(super) struct PartReader<'a> {
    pub store: &'a dyn Store,
    pub id: &'a str,
    pub found: BTreeSet<PartName>,
}

impl PartReader<'_> {
    pub fn load<T>(&mut self, name: PartName) -> Result<Packed<T>> {
        let packed = name.load(self.store, self.id)?;
        self.found.extend(packed.pieces().iter().map(PartName::of_piece).chain([name]));
        Ok(packed)
    }

    pub fn load_all<T>(&mut self, names: &[PartName]) -> Result<Vec<Packed<T>>> {
        names.iter().map(|name| self.load(*name)).collect()
    }
}

/// Writes the parts that the store does not have yet.
pub(super) struct PartWriter<'a> {
    pub store: &'a mut dyn Store,
    pub id: &'a str,
    pub stored: &'a BTreeSet<PartName>,
    pub named: BTreeSet<PartName>,
}

impl PartWriter<'_> {
    pub fn put<T>(&mut self, packed: &Packed<T>) -> Result<PartName, StoreError> {
        self.put_pieces(PartName::of(packed), packed.pieces())
    }

    pub fn put_all<'p, T: 'p>(
        &mut self,
        values: impl IntoIterator<Item = &'p Packed<T>>,
    ) -> Result<Vec<PartName>, StoreError> {
        values.into_iter().map(|packed| self.put(packed)).collect()
    }

    pub fn put_placed<T>(&mut self, placed: &[(usize, Packed<T>)]) -> Result<Vec<(usize, PartName)>, StoreError> {
        placed.iter().map(|(place, packed)| Ok((*place, self.put(packed)?))).collect()
    }

    fn put_pieces(&mut self, whole: PartName, pieces: &[Piece]) -> Result<PartName, StoreError> {
        for piece in pieces {
            if self.is_new(PartName::of_piece(piece)) {
                self.store.set(&PartName::of_piece(piece).key(self.id), &piece.text)?;
            }
        }
        // A value of one piece has that piece's name, and so needs no list.
        if self.is_new(whole) {
            let names: Vec<_> = pieces.iter().map(PartName::of_piece).collect();
            self.store.set(&whole.key(self.id), &json::compact(&names))?;
        }
        Ok(whole)
    }

    fn is_new(&mut self, name: PartName) -> bool {
        self.named.insert(name) && !self.stored.contains(&name)
    }
}
