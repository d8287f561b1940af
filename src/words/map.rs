//! A map in words.

use super::isolated;
use crate::id::Id;
use crate::journey::{Setup, State};
use crate::rules::Rulebook;
use crate::world::map::{Hex, HexMark};

/// A hex in a line of text.
pub fn hex(setup: &Setup, hex: Hex) -> String {
    let Some(map) = &setup.map else { return String::new() };
    let cell = map.hexes.get(hex);
    let region = cell.region().map_or("blank", |region| &setup.region(region).name);
    let marks = HexMark::ALL.iter().filter(|mark| cell.has(**mark)).map(|mark| mark.name());
    let places = map.places_in(hex).map(|place| place.gms_name());
    format!(
        "Hex {}: {}",
        map.name_of(hex),
        places.chain([region]).chain(marks).map(isolated).collect::<Vec<_>>().join(" · ")
    )
}

/// A warning, if the map has been repainted under the route so that it could not be chosen now.
pub fn barred_route(State { setup, progress }: &State) -> Option<String> {
    // A lost party is not on its route, and finds its own way once it knows where it is.
    let map = setup.map.as_ref().filter(|_| !progress.is_lost())?;
    let mut ahead = progress.hexes_ahead().filter(|hex| Some(*hex) != progress.hex());
    let hex = ahead.find(|hex| Rulebook::of(setup).bars(map.hexes.get(*hex)))?;
    let result =
        if map.hexes.get(hex).has(HexMark::Impassable) { "cross it all the same" } else { "stop at the shore" };
    let hex = map.name_of(hex);
    Some(format!("Hex {hex} bars the route ahead. The party will {result}, unless you choose a new way on the map."))
}
