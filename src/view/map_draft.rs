//! The preview of a map that the GM has brought.

use crate::id::Id;
use crate::import::map_draft::Draft;
use crate::journey::{Intent, Tap};
use crate::play::Sheet;
use crate::rules::travel;
use crate::units::Distance;
use crate::words::count;
use crate::world::map::{Hex, Place};

pub const REPLACING: &str = "Or use it in place of this map, whose places and discoveries then go.";

const PLACES_SHOWN: usize = 20;
const MOST_STARTS: usize = 200;

pub fn size(draft: &Draft) -> String {
    let hexes = draft.map.hexes.iter().filter(|(_, cell)| cell.region().is_some()).count();
    let places = count(draft.map.places.len() as i64, "place");
    format!("{hexes} hexes and {places}.")
}

pub fn found(draft: &Draft) -> String {
    format!("{} Each kind of terrain in the file becomes a region, of the type proposed below.", size(draft))
}

pub fn first_places(draft: &Draft) -> Vec<String> {
    let line = |place: &Place| {
        let kind =
            if place.is_unnamed() { format!("to the players, \"{}\"", place.name) } else { place.kind().id().into() };
        format!("{} {} ({kind}): {}", draft.map.name_of(place.hex), place.gms_name(), place.notes)
    };
    draft.map.places.iter().take(PLACES_SHOWN).map(line).collect()
}

/// The settlements, and the proposed hex if it has none.
pub fn starts(draft: &Draft) -> Vec<(Option<Hex>, String)> {
    let settlements = draft.map.places.iter().filter(|place| place.haven).take(MOST_STARTS);
    let mut starts = vec![(None, "A hex that I will tap".to_owned())];
    starts.extend(settlements.map(|place| (Some(place.hex), place.gms_name().into())));
    let unlisted = draft.start.filter(|hex| starts.iter().all(|(start, _)| *start != Some(*hex)));
    starts.extend(unlisted.map(|hex| (Some(hex), format!("Hex {}", draft.map.name_of(hex)))));
    starts
}

/// One tap that gives the journey this map, and puts the party on it.
pub fn adopt(draft: &Draft, sheet: &Sheet, scale: Distance) -> Tap {
    let mut tap: Tap = travel::off_the_map(&sheet.state).into_iter().map(Into::into).collect();
    tap.extend(draft.tap(&sheet.state.setup, scale));
    tap.extend(draft.start.map(|hex| Intent::Place(hex).into()));
    tap
}
