//! Somewhere with a name: a town, a dungeon, a standing stone.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::Hex;
use crate::fault::{Result, valid_name, valid_text};
use crate::id::{ids, is_default};

ids! {
    PlaceKind "kind of place" {
        Settlement: "Settlement" | "Town" | "Village" | "City", Stronghold: "Stronghold" | "Castle" | "Fort",
        Temple: "Temple" | "Shrine", Dungeon: "Dungeon", Cave: "Cave", Ruin: "Ruin", Lair: "Lair", Landmark: "Landmark",
    }
}

ids! {
    /// How the players come to know of a place.
    Visibility "visibility" {
        Known: "Known: on their map already", Visible: "Visible: found on coming into sight",
        Hidden: "Hidden: found by a search",
    }
}

/// A hex, and which of its places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct PlaceId(pub Hex, pub u16);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub hex: Hex,
    /// Tells it from the other places in its hex.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: u16,
    pub name: String,
    /// Without one, a haven is a settlement and anything else is a landmark.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<PlaceKind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub haven: bool,
    /// Left off the players' map even where they have been, until it is found.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// On the players' map before they have been near it, unless it is secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: bool,
    /// For the players, once they know of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// For the GM alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
    /// The name that a hex key gave it, by which a later import finds it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keyed_as: Option<String>,
}

impl Place {
    pub fn id(&self) -> PlaceId {
        PlaceId(self.hex, self.number)
    }

    pub fn kind(&self) -> PlaceKind {
        self.kind.unwrap_or(if self.haven { PlaceKind::Settlement } else { PlaceKind::Landmark })
    }

    /// Whether meals and beds can be had there.
    pub fn has_lodgings(&self) -> bool {
        self.haven || self.kind() == PlaceKind::Settlement
    }

    pub fn visibility(&self) -> Visibility {
        match (self.secret, self.known) {
            (true, _) => Visibility::Hidden,
            (false, true) => Visibility::Known,
            (false, false) => Visibility::Visible,
        }
    }

    /// A place that is first called a settlement becomes a haven that is found on sight, as one in a hex key is.
    pub fn set_kind(&mut self, kind: PlaceKind) {
        if self.kind.replace(kind).is_none() && kind == PlaceKind::Settlement {
            (self.haven, self.secret) = (true, false);
        }
    }

    /// It stays the kind of place that it was.
    pub fn set_haven(&mut self, haven: bool) {
        (self.kind, self.haven) = (Some(self.kind()), haven);
    }

    pub fn set_visibility(&mut self, visibility: Visibility) {
        (self.secret, self.known) = (visibility == Visibility::Hidden, visibility == Visibility::Known);
    }

    pub(super) fn validate(&self) -> Result {
        self.keyed_as.iter().try_for_each(|name| valid_name("keyed_as", name))?;
        valid_name("name", &self.name).and(valid_text("text", &self.text)).and(valid_text("notes", &self.notes))
    }
}

/// Reads a list of places. One that would share another's id takes the next free number, so a plan need give none.
pub(super) fn numbered<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Place>, D::Error> {
    let mut places = Vec::<Place>::deserialize(input)?;
    let mut taken = std::collections::BTreeSet::new();
    for place in places.iter_mut().take(super::MOST_PLACES) {
        while !taken.insert(place.id()) {
            place.number = place.number.wrapping_add(1);
        }
    }
    Ok(places)
}
