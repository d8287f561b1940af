//! A map in words.

use super::isolated;
use crate::id::Id;
use crate::journey::{Position, Setup};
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
pub fn barred_route(setup: &Setup, from: Position) -> Option<String> {
    let map = setup.map.as_ref().filter(|_| !setup.route.provisional)?;
    let hex =
        setup.route.path_ahead(from).into_iter().skip(1).find(|hex| Rulebook::of(setup).bars(map.hexes.get(*hex)))?;
    let hex = map.name_of(hex);
    Some(format!(
        "Hex {hex} bars the route ahead. The party will cross it all the same, unless you choose a new way on the map."
    ))
}
