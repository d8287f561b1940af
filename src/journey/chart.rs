//! What the party has seen of the map. The players' map is drawn from this, and from nothing that it has not.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::id::is_default;
use crate::world::map::{Hex, HexMark, Map, Place, PlaceId, PlaceKind, Visibility};

/// A trail remembers this many hexes.
const LONGEST_TRAIL: usize = 1_000;

/// It is hashed because every stretch of travel asks whether its ground is known.
pub type Trodden = FxHashSet<Hex>;

fn in_order<S: Serializer>(trodden: &Trodden, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(BTreeSet::from_iter(trodden.iter().copied()))
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Chart {
    /// The hexes that the party has been to the middle of, and known it.
    #[serde(serialize_with = "in_order")]
    pub trodden: Trodden,
    pub seen: BTreeSet<Hex>,
    /// Seen while lost. They count as seen once the way is found.
    #[serde(skip_serializing_if = "is_default")]
    pub glimpsed: BTreeSet<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub sketch: Vec<Sketched>,
    /// The hexes that the party has come through, in order, up to where it last knew its way.
    #[serde(skip_serializing_if = "is_default")]
    pub trail: Vec<Hex>,
    /// How a lost party believes that its trail goes on, and how it truly does.
    #[serde(skip_serializing_if = "is_default")]
    pub supposed: Vec<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub strayed: Vec<Hex>,
    /// The places that it has found while lost, each with the hex that it has drawn it in.
    #[serde(skip_serializing_if = "is_default")]
    pub misplaced: Vec<(PlaceId, Hex)>,
    /// The places that were found by a search, revealed by the GM, or seen while lost.
    #[serde(skip_serializing_if = "is_default")]
    pub found: BTreeSet<PlaceId>,
    /// Where rumours have put places. Nothing tells a true one from a false.
    #[serde(skip_serializing_if = "is_default")]
    pub rumoured: BTreeSet<(Hex, PlaceKind)>,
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
    pub trail: Vec<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub supposed: Vec<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub strayed: Vec<Hex>,
    #[serde(skip_serializing_if = "is_default")]
    pub misplaced: Vec<(PlaceId, Hex)>,
}

impl Sighting {
    pub(super) fn hexes(&self) -> impl Iterator<Item = Hex> {
        let sketched = self.sketch.iter().flat_map(|hex| [hex.drawn, hex.truly]);
        let lists = [&self.trodden, &self.seen, &self.glimpsed, &self.trail, &self.supposed, &self.strayed];
        lists.into_iter().flatten().copied().chain(sketched).chain(self.misplaced.iter().map(|(_, drawn)| *drawn))
    }
}

fn lengthen(trail: &mut Vec<Hex>, hexes: &[Hex]) {
    trail.extend(hexes);
    trail.dedup();
    trail.drain(..trail.len().saturating_sub(LONGEST_TRAIL));
}

impl Chart {
    pub(super) fn add(&mut self, sighting: &Sighting) {
        self.trodden.extend(&sighting.trodden);
        self.seen.extend(&sighting.seen);
        self.glimpsed.extend(&sighting.glimpsed);
        self.sketch.extend(&sighting.sketch);
        self.misplaced.extend(&sighting.misplaced);
        lengthen(&mut self.trail, &sighting.trail);
        lengthen(&mut self.supposed, &sighting.supposed);
        lengthen(&mut self.strayed, &sighting.strayed);
    }

    /// What this chart has that `other` has not. Their trails part after so many hexes, and end alike.
    pub(crate) fn beyond(&self, other: &Self, parting: usize) -> Sighting {
        fn more<T: Copy + PartialEq>(mine: &[T], theirs: &[T]) -> Vec<T> {
            mine.iter().filter(|one| !theirs.contains(one)).copied().collect()
        }
        let gap = self.trail.len().saturating_sub(other.trail.len());
        Sighting {
            trodden: Vec::from_iter(BTreeSet::from_iter(self.trodden.difference(&other.trodden).copied())),
            seen: self.seen.difference(&other.seen).copied().collect(),
            glimpsed: self.glimpsed.difference(&other.glimpsed).copied().collect(),
            sketch: more(&self.sketch, &other.sketch),
            trail: self.trail.iter().skip(parting).take(gap).copied().collect(),
            supposed: more(&self.supposed, &other.supposed),
            strayed: more(&self.strayed, &other.strayed),
            misplaced: more(&self.misplaced, &other.misplaced),
        }
    }

    /// Whether it has anything that was drawn while lost.
    pub fn needs_putting_right(&self) -> bool {
        !(self.glimpsed.is_empty() && self.supposed.is_empty() && self.strayed.is_empty() && self.misplaced.is_empty())
    }

    /// Moves what was seen while lost to where it truly is.
    pub(super) fn put_right(&mut self) {
        self.seen.append(&mut self.glimpsed);
        lengthen(&mut self.trail, &std::mem::take(&mut self.strayed));
        (self.sketch, self.supposed, self.misplaced) = Default::default();
    }

    pub(super) fn forget(&mut self, place: PlaceId) {
        self.found.remove(&place);
        self.misplaced.retain(|(other, _)| *other != place);
    }

    /// The hex that the party has a place in.
    pub fn drawn_hex(&self, place: PlaceId) -> Hex {
        self.misplaced.iter().find(|(other, _)| *other == place).map_or(place.0, |(_, drawn)| *drawn)
    }

    pub fn is_misplaced(&self, place: PlaceId) -> bool {
        self.misplaced.iter().any(|(other, _)| *other == place)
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
