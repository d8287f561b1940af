//! A value kept as deflated JSON in base64: the form that fits in localStorage.

use std::marker::PhantomData;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::fault::{Fault, Result};
use crate::json;

#[derive(Debug)]
pub struct Packed<T> {
    text: Arc<str>,
    checksum: u32,
    /// The length of the JSON inside.
    size: usize,
    holds: PhantomData<fn() -> T>,
}

impl<T> Clone for Packed<T> {
    fn clone(&self) -> Self {
        Self { text: self.text.clone(), ..*self }
    }
}

impl<T> Packed<T> {
    /// Takes text as storage gave it, without looking inside.
    pub fn from_text(text: &str, size: usize) -> Self {
        Self { text: text.into(), checksum: crc32fast::hash(text.as_bytes()), size, holds: PhantomData }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    pub fn size(&self) -> usize {
        self.size
    }
}

impl<T: Serialize + DeserializeOwned> Packed<T> {
    pub fn new(value: &T) -> Self {
        let json = json::compact(value);
        let deflated = miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 6);
        Self::from_text(&STANDARD_NO_PAD.encode(deflated), json.len())
    }

    pub fn unpack(&self) -> Result<T> {
        json::read(&inflate(&self.text, self.size).ok_or(Fault::new("part of the save cannot be unpacked"))?)
    }
}

fn inflate(text: &str, size: usize) -> Option<String> {
    let deflated = STANDARD_NO_PAD.decode(text).ok()?;
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, size).ok()?).ok()
}
