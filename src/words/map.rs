//! A map in words.

use crate::id::Id;
use crate::journey::Setup;
use crate::journey::map::{Hex, HexMark};

/// A hex in a line of text.
pub fn hex(setup: &Setup, hex: Hex) -> String {
    let Some(map) = &setup.map else { return String::new() };
    let cell = map.hexes.get(hex);
    let region = cell.region().map_or("blank", |region| &setup.region(region).name);
    let marks = HexMark::ALL.iter().filter(|mark| cell.has(**mark)).map(|mark| mark.name());
    let place = map.place(hex).map(|place| place.name.as_str());
    format!("Hex {hex}: {}", place.into_iter().chain([region]).chain(marks).collect::<Vec<_>>().join(" · "))
}
