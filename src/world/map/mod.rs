//! A hex map, and the places on it.

mod grid;
mod hex;
mod number;
mod orientation;
mod place;
mod point;

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use grid::{Cell, Grid, HexMark, LONGEST_SIDE, MOST_HEXES};
pub use hex::{COLUMN, Hex, Point, between, squared_distance};
pub use number::{HexNumber, Numbering, Numbers, Passage, USUAL_ORIGIN, read_lettered, read_number, read_typed};
pub use orientation::{Direction, Orientation};
pub use place::{Fingerprint, Place, PlaceId, PlaceKind, Visibility};
pub use point::HexPoint;

use crate::checksum::checksum;
use crate::fault::{Fault, Result, at_most, each, in_range, require};
use crate::id::is_default;
use crate::units::{Distance, KM, MILE};

pub(crate) const MOST_PLACES: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Map {
    /// From one hex's centre to the next, in 960,000ths of a mile.
    pub scale: Distance,
    #[serde(default, skip_serializing_if = "is_default")]
    pub orientation: Orientation,
    pub hexes: Grid,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "place::numbered")]
    pub places: Vec<Place>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<Picture>,
    /// The numbers of its first column and first row. Without them, both count from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub numbering: Numbering,
    /// A hex's number gives its row before its column.
    #[serde(default, skip_serializing_if = "is_default")]
    pub row_first: bool,
}

/// How the GM's own picture lies under the grid. The picture itself is kept outside the journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Picture {
    /// The checksum of its data URL.
    pub id: u32,
    /// Its left, top, width and height, in hundredths of a hex from the first hex's centre.
    pub frame: [i32; 4],
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_exports: bool,
    /// The GM has said that nothing drawn on it is a secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub safe_for_players: bool,
    /// The id of a second picture, in the same frame, that the players see in its place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub players: Option<u32>,
    /// No hex lines or numbers are drawn over it, except for painting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hides_lines: bool,
}

impl Map {
    pub fn new(scale: Distance, hexes: Grid) -> Self {
        let (orientation, numbering) = Default::default();
        Self { scale, orientation, hexes, places: Vec::new(), picture: None, origin: None, numbering, row_first: false }
    }

    /// A map whose hexes and places were given as they are seen, in the axes that it is held in.
    pub fn turned(mut self) -> Self {
        if self.orientation == Orientation::Pointy {
            self.hexes = self.hexes.transposed();
            self.places.iter_mut().for_each(|place| place.hex = self.orientation.turn_hex(place.hex));
        }
        self
    }

    /// Its columns and rows, as they are seen.
    pub fn sides(&self) -> [u16; 2] {
        self.orientation.turn([self.hexes.columns(), self.hexes.rows()])
    }

    pub fn numbers(&self) -> Numbers {
        Numbers { origin: self.origin, style: self.numbering, orientation: self.orientation, row_first: self.row_first }
    }

    pub fn number_from(&mut self, first: HexNumber) {
        self.origin = Some(first).filter(|first| *first != USUAL_ORIGIN);
    }

    /// A hex as the GM's own map numbers it.
    pub fn name_of(&self, hex: Hex) -> String {
        self.numbers().write(hex)
    }

    pub fn place(&self, id: PlaceId) -> Option<&Place> {
        self.places.iter().find(|place| place.id() == id)
    }

    pub fn places_in(&self, hex: Hex) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(move |place| place.hex == hex)
    }

    /// The map as the rules read it: its places have no names, text or notes.
    pub(crate) fn without_words(&self) -> Self {
        let bare = |&Place { hex, number, kind, haven, secret, known, .. }: &Place| Place {
            hex,
            number,
            kind,
            haven,
            secret,
            known,
            ..Place::default()
        };
        Self { hexes: self.hexes.clone(), places: self.places.iter().map(bare).collect(), ..*self }
    }

    /// A blank place to add to a hex. It is secret until the GM says otherwise.
    pub fn new_place(&self, hex: Hex) -> Place {
        let number = (0..u16::MAX).find(|number| self.place(PlaceId(hex, *number)).is_none()).unwrap_or_default();
        Place { hex, number, secret: true, ..Place::default() }
    }

    /// Adds places, each in place of any that has its id.
    pub(crate) fn put(&mut self, places: &[Place]) {
        let ids: BTreeSet<_> = places.iter().map(Place::id).collect();
        self.places.retain(|old| !ids.contains(&old.id()));
        self.places.extend_from_slice(places);
    }

    /// Checks places that are about to be [put](Self::put).
    pub(crate) fn has_room_for(&self, places: &[Place]) -> Result {
        let ids: BTreeSet<_> = places.iter().map(Place::id).collect();
        require(ids.len() == places.len(), "places", "two have the same hex and number")?;
        let kept = self.places.iter().filter(|old| !ids.contains(&old.id())).count();
        at_most("places", kept + places.len(), MOST_PLACES)?;
        places.iter().try_for_each(|place| self.valid_place(place))
    }

    pub(crate) fn validate(&self) -> Result {
        valid_scale(self.scale)?;
        self.valid_places()?;
        self.picture.iter().try_for_each(Picture::validate)
    }

    pub(crate) fn valid_places(&self) -> Result {
        at_most("places", self.places.len(), MOST_PLACES)?;
        each("places", &self.places, |place| self.valid_place(place))
    }

    pub(crate) fn holds(&self, hex: Hex) -> Result {
        if self.hexes.contains(hex) { Ok(()) } else { Err(self.fault(hex, "is not on the map")) }
    }

    /// A fault that begins by naming a hex.
    pub(crate) fn fault(&self, hex: Hex, trouble: &str) -> Fault {
        Fault::new(format!("hex {} {trouble}", self.name_of(hex)))
    }

    pub(crate) fn valid_place(&self, place: &Place) -> Result {
        self.holds(place.hex).and(place.validate())
    }
}

pub(crate) fn valid_scale(scale: Distance) -> Result {
    require((KM / 10..=1_000 * MILE).contains(&scale), "scale", "a hex is from 0.1 km to 1,000 miles across")
}

impl Picture {
    pub fn new(id: u32, frame: [i32; 4]) -> Self {
        Self { id, frame, in_exports: true, safe_for_players: false, players: None, hides_lines: false }
    }

    /// Its own, and that of the players' picture.
    pub fn ids(self) -> impl Iterator<Item = u32> {
        [self.id].into_iter().chain(self.players)
    }

    /// Their own picture if they have one, or else the GM's if that is safe.
    pub fn for_players(self) -> Option<Self> {
        let id = self.players.or(self.safe_for_players.then_some(self.id))?;
        Some(Self { id, safe_for_players: true, players: None, ..self })
    }

    pub fn id_of(data_url: &str) -> u32 {
        checksum(data_url.as_bytes())
    }

    /// Moved by hundredths of a hex, and grown from its north-west corner by a percentage.
    pub fn nudged(self, east: i32, south: i32, growth: i32) -> Self {
        let ([left, top, width, height], grown) = (self.frame, |side: i32| (side * (100 + growth) + 50) / 100);
        Self { frame: [left + east, top + south, grown(width), grown(height)], ..self }
    }

    /// Covers a grid's width, for a picture of this many pixels.
    pub fn across(id: u32, map: &Map, [width, height]: [u32; 2]) -> Self {
        let [lines, along] = [map.hexes.columns(), map.hexes.rows()].map(f64::from);
        let [wide, _] = map.orientation.turn([(lines + 1.0 / 3.0) * COLUMN * 100.0, (along + 0.5) * 100.0]);
        let [left, top] = map.orientation.turn([-58, -50]);
        let tall = (wide * f64::from(height) / f64::from(width.max(1))).clamp(1.0, 1e6);
        Self::new(id, [left, top, wide as i32, tall as i32])
    }

    pub(crate) fn validate(&self) -> Result {
        let [left, top, width, height] = self.frame;
        let corner = [left, top].into_iter().try_for_each(|part| in_range("frame", part, -1_000_000..=1_000_000));
        corner.and([width, height].into_iter().try_for_each(|part| in_range("frame", part, 1..=1_000_000)))
    }
}
