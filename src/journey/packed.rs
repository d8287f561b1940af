//! A value kept as deflated JSON in base64: the form that fits in localStorage.
//!
//! A large value is cut into pieces at places that its own text decides. Two values that hold the same long text,
//! such as a map and the day on which it was brought in, then have the same pieces, and those are stored once.

use std::marker::PhantomData;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use fastcdc::v2020::FastCDC;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::checksum::checksum;
use crate::fault::{Fault, Result};
use crate::json;

/// In bytes of JSON. A volume of ordinary days is under it, since pieces deflate less well than a whole.
const LARGEST_UNCUT: usize = 256 << 10;
/// The least, the usual and the most that a piece holds. An edit costs a piece, so they are small.
pub(crate) const PIECE_SIZES: [u32; 3] = [8 << 10, 16 << 10, 64 << 10];
/// Days are so alike that deflate's best effort makes a history a tenth smaller than its usual one does.
const LEVEL: u8 = 9;

/// A run of a value's JSON.
#[derive(Clone, Debug)]
pub struct Piece {
    pub text: Arc<str>,
    pub checksum: u32,
    /// The length of the JSON inside.
    pub size: usize,
}

impl Piece {
    /// Takes text as storage gave it, without looking inside.
    pub fn from_text(text: &str, size: usize) -> Self {
        Self { text: text.into(), checksum: checksum(text.as_bytes()), size }
    }

    fn deflate(json: &[u8]) -> Self {
        Self::from_text(&STANDARD_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(json, LEVEL)), json.len())
    }

    fn inflate(&self) -> Option<Vec<u8>> {
        let deflated = STANDARD_NO_PAD.decode(&*self.text).ok()?;
        miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, self.size).ok()
    }
}

#[derive(Debug)]
pub struct Packed<T> {
    pieces: Arc<[Piece]>,
    holds: PhantomData<fn() -> T>,
}

impl<T> Clone for Packed<T> {
    fn clone(&self) -> Self {
        Self::from_pieces(self.pieces.clone())
    }
}

impl<T> Packed<T> {
    pub fn from_pieces(pieces: Arc<[Piece]>) -> Self {
        Self { pieces, holds: PhantomData }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// For a value of one piece, it is that piece's.
    pub fn checksum(&self) -> u32 {
        self.pieces.iter().fold(0, |sum: u32, piece| sum.rotate_left(5).wrapping_add(piece.checksum))
    }

    /// The length of the JSON inside.
    pub fn size(&self) -> usize {
        self.pieces.iter().map(|piece| piece.size).fold(0, usize::saturating_add)
    }
}

impl<T: Serialize> Packed<T> {
    pub fn new(value: &T) -> Self {
        Self::from_pieces(cut(json::compact(value).as_bytes()))
    }
}

impl<T: DeserializeOwned> Packed<T> {
    pub fn unpack(&self) -> Result<T> {
        json::read(&join(&self.pieces).ok_or(Fault::new("part of the save cannot be unpacked"))?)
    }
}

fn cut(json: &[u8]) -> Arc<[Piece]> {
    if json.len() <= LARGEST_UNCUT {
        return Arc::new([Piece::deflate(json)]);
    }
    let [least, usual, most] = PIECE_SIZES;
    FastCDC::new(json, least, usual, most).map(|run| Piece::deflate(&json[run.offset..][..run.length])).collect()
}

fn join(pieces: &[Piece]) -> Option<String> {
    let runs: Vec<_> = pieces.iter().map(Piece::inflate).collect::<Option<_>>()?;
    String::from_utf8(runs.concat()).ok()
}
