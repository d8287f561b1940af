//! A place on the map, for its editor.

use crate::journey::{Edit, MapEdit, Setup, Tap};
use crate::play::Sheet;
use crate::words::isolated;
use crate::world::map::{Hex, Passage, Place, PlaceId, PlaceKind, Visibility};

pub const HOW_TO_ADD: &str =
    "Tap a hex to add a place to it, or to read its notes. A new place is hidden from the players.";

/// Whether the players know of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Unknown,
    Known,
}

impl Knowledge {
    pub fn of(sheet: &Sheet, id: PlaceId) -> Self {
        match sheet.state.setup.place(id) {
            Some(place) if sheet.state.knows(place) => Self::Known,
            _ => Self::Unknown,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Unknown => "The players do not know of it.",
            Self::Known => "The players know of it.",
        }
    }
}

/// For a place that the GM and the players call by different names.
pub fn naming(place: &Place) -> Option<String> {
    let (gms, players) = (isolated(place.gms_name()), &place.name);
    (place.gms_name() != players)
        .then(|| format!("Only you see \"{gms}\". The players see \"{players}\" until you name it."))
}

/// Takes a place off the players' map, and keeps it off until it is found again.
pub fn conceal(mut place: Place) -> Tap {
    place.set_visibility(Visibility::Hidden);
    [MapEdit::Conceal(place.id()), MapEdit::Place(place)].map(|edit| Edit::OnMap(edit).into()).into()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: PlaceId,
    pub name: String,
    pub kind: PlaceKind,
    /// Only in a search: its hex, and the words that were found.
    pub detail: String,
}

impl Listed {
    pub(super) fn of(place: &Place) -> Self {
        Self { id: place.id(), name: place.gms_name().into(), kind: place.kind(), detail: String::new() }
    }
}

/// The places of one hex, or else of the whole map, by name.
pub fn listed(setup: &Setup, hex: Option<Hex>) -> Vec<Listed> {
    let all = setup.map.iter().flat_map(|map| &map.places);
    let mut places: Vec<_> = all.filter(|place| hex.is_none_or(|hex| place.hex == hex)).collect();
    places.sort_by_key(|place| (place.gms_name(), place.id()));
    places.into_iter().map(Listed::of).collect()
}

/// A note, split at its references to other hexes.
pub fn passages(setup: &Setup, note: &str) -> Vec<Passage> {
    setup.map.as_ref().map(|map| map.passages(note)).unwrap_or_default()
}

pub fn references(setup: &Setup, note: &str) -> Vec<Passage> {
    passages(setup, note).into_iter().filter(|passage| passage.hex.is_some()).collect()
}

/// A hex's title, and the name and notes of each place in it.
pub fn keyed(setup: &Setup, hex: Hex) -> (String, Vec<(String, String)>) {
    let number = setup.map.as_ref().map(|map| map.name_of(hex)).unwrap_or_default();
    let places = setup.places_in(Some(hex)).map(|place| (place.gms_name().into(), place.notes.clone()));
    (format!("Hex {number}"), places.collect())
}
