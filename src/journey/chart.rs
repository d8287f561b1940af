//! What the party has seen of the map. The players' map is drawn from this, and from nothing that it has not.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::is_default;
use crate::world::map::{Hex, HexMark, Map, Place, PlaceId, Visibility};

/// It is blank until the rules first look around, which they never did in format 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Chart {
    /// The hexes that the party has been in, and known it.
    pub trodden: BTreeSet<Hex>,
    pub seen: BTreeSet<Hex>,
    /// Seen while lost. They count as seen once the way is found.
    #[serde(skip_serializing_if = "is_default")]
    pub glimpsed: BTreeSet<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub sketch: Vec<Sketched>,
    /// The hexes that a lost party believes it has been in.
    #[serde(skip_serializing_if = "is_default")]
    pub supposed: BTreeSet<Hex>,
    /// The places that were found by a search, revealed by the GM, or seen while lost.
    #[serde(skip_serializing_if = "is_default")]
    pub found: BTreeSet<PlaceId>,
}

/// A hex that a lost party has drawn in the wrong place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sketched {
    pub drawn: Hex,
    pub truly: Hex,
}

/// What one look around adds to a [`Chart`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sighting {
    #[serde(skip_serializing_if = "is_default")]
    pub trodden: Vec<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub seen: Vec<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub glimpsed: Vec<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub sketch: Vec<Sketched>,
    #[serde(skip_serializing_if = "is_default")]
    pub supposed: Vec<Hex>,
}

impl Sighting {
    pub(super) fn hexes(&self) -> impl Iterator<Item = Hex> {
        let sketched = self.sketch.iter().flat_map(|hex| [hex.drawn, hex.truly]);
        self.trodden.iter().chain(&self.seen).chain(&self.glimpsed).chain(&self.supposed).copied().chain(sketched)
    }
}

impl Chart {
    pub fn is_blank(&self) -> bool {
        self.trodden.is_empty() && self.glimpsed.is_empty()
    }

    pub(super) fn hexes(&self) -> impl Iterator<Item = Hex> {
        let sketched = self.sketch.iter().flat_map(|hex| [hex.drawn, hex.truly]);
        self.trodden.iter().chain(&self.seen).chain(&self.glimpsed).chain(&self.supposed).copied().chain(sketched)
    }

    pub(super) fn add(&mut self, sighting: &Sighting) {
        self.trodden.extend(&sighting.trodden);
        self.seen.extend(&sighting.seen);
        self.glimpsed.extend(&sighting.glimpsed);
        self.sketch.extend(&sighting.sketch);
        self.supposed.extend(&sighting.supposed);
    }

    /// What this chart has that `other` has not.
    pub(crate) fn beyond(&self, other: &Self) -> Sighting {
        Sighting {
            trodden: self.trodden.difference(&other.trodden).copied().collect(),
            seen: self.seen.difference(&other.seen).copied().collect(),
            glimpsed: self.glimpsed.difference(&other.glimpsed).copied().collect(),
            sketch: self.sketch.iter().filter(|hex| !other.sketch.contains(hex)).copied().collect(),
            supposed: self.supposed.difference(&other.supposed).copied().collect(),
        }
    }

    /// Moves what was seen while lost to where it truly is.
    pub(super) fn put_right(&mut self) {
        self.seen.append(&mut self.glimpsed);
        self.sketch.clear();
        self.supposed.clear();
    }

    /// Whether the party has come this way, in this journey or, by the GM's word, before it.
    pub fn has_trodden(&self, map: &Map, hex: Hex) -> bool {
        map.hexes.get(hex).has(HexMark::Known) || self.trodden.contains(&hex)
    }

    /// Whether a hex is on the players' map, in its right place. `sight` is how many hexes off the party can see.
    pub fn shows(&self, map: &Map, sight: u8, hex: Hex) -> bool {
        self.seen.contains(&hex)
            || map.hexes.get(hex).has(HexMark::Explored)
            || hex.within(sight).any(|near| map.hexes.get(near).has(HexMark::Known))
    }

    /// Whether the players know of a place.
    pub fn knows(&self, map: &Map, sight: u8, place: &Place) -> bool {
        self.found.contains(&place.id())
            || match place.visibility() {
                Visibility::Known => true,
                Visibility::Visible => self.shows(map, sight, place.hex),
                Visibility::Hidden => false,
            }
    }
}
