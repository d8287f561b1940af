//! Somewhere with a name: a town, a dungeon, a standing stone.

use std::borrow::Cow;
use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::Hex;
use crate::checksum::checksum;
use crate::fault::{Result, valid_name, valid_text};
use crate::id::{Id, ids, is_default};

ids! {
    PlaceKind "kind of place" {
        Settlement: "Settlement" | "Town" | "Village" | "City", Stronghold: "Stronghold" | "Castle" | "Fort",
        Temple: "Temple" | "Shrine", Dungeon: "Dungeon", Cave: "Cave", Ruin: "Ruin", Lair: "Lair", Landmark: "Landmark",
    }
}

/// What a settlement with no name may be called.
const SETTLEMENTS: [&str; 3] = ["Town", "Village", "City"];

impl PlaceKind {
    fn as_a_name(self) -> String {
        format!("A {}", self.id())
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

/// A text's length in bytes and its CRC-32, by which to know it again without keeping a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Fingerprint(u32, u32);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(text.len() as u32, checksum(text.as_bytes()))
    }

    /// Where its text stands within a longer one.
    pub fn find_in(self, text: &str) -> Option<Range<usize>> {
        let mut stretches = (0..=text.len().checked_sub(self.0 as usize)?).map(|start| start..start + self.0 as usize);
        stretches.find(|stretch| text.get(stretch.clone()).is_some_and(|part| Self::of(part) == self))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub hex: Hex,
    /// Tells it from the other places in its hex.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: u16,
    /// The players read this, once they know of it.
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
    /// The name that a hex key gave it, or else the first words of its entry. For the GM alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keyed_as: Option<String>,
    /// The notes that the key gave it. A later import replaces those, and keeps any others.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keyed_notes: Option<Fingerprint>,
}

impl Place {
    pub fn id(&self) -> PlaceId {
        PlaceId(self.hex, self.number)
    }

    pub fn kind(&self) -> PlaceKind {
        self.kind.unwrap_or(if self.haven { PlaceKind::Settlement } else { PlaceKind::Landmark })
    }

    /// Whether it came from a hex key, and the players call it only by its kind.
    pub fn is_unnamed(&self) -> bool {
        self.keyed_as.is_some() && (SETTLEMENTS.contains(&self.name.as_str()) || self.name == self.kind().as_a_name())
    }

    /// Has the players call it by its kind: "A cave", or "Town" for a settlement whose entry opens with that word.
    pub(crate) fn leave_unnamed(&mut self) {
        let opening = self.keyed_as.iter().find_map(|words| words.split([',', ';', ':']).next()).unwrap_or_default();
        let size = SETTLEMENTS.into_iter().find(|size| size.eq_ignore_ascii_case(opening.trim()));
        let size = size.filter(|_| self.kind() == PlaceKind::Settlement);
        self.name = size.map_or_else(|| self.kind().as_a_name(), String::from);
    }

    /// Never for the players: a place with no name goes by the first words of its notes.
    pub fn gms_name(&self) -> &str {
        self.keyed_as.as_ref().filter(|_| self.is_unnamed()).unwrap_or(&self.name)
    }

    /// Whether the GM's name for it is only how its notes begin, as against a title on a line of its own.
    pub fn goes_by_its_first_sentence(&self) -> bool {
        let name = self.gms_name();
        let runs_on = |rest: &str| rest.starts_with('.') || (rest.is_empty() && name.contains(' '));
        self.is_unnamed() && (name.ends_with('…') || self.notes.trim_start().strip_prefix(name).is_some_and(runs_on))
    }

    /// The players' name for it, within a sentence: "Oxby", or "a town".
    pub fn name_in_a_sentence(&self) -> Cow<'_, str> {
        if self.is_unnamed() {
            format!("a {}", self.name.trim_start_matches("A ").to_ascii_lowercase()).into()
        } else {
            self.name.as_str().into()
        }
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
        let was_unnamed = self.is_unnamed();
        if self.kind.replace(kind).is_none() && kind == PlaceKind::Settlement {
            (self.haven, self.secret) = (true, false);
        }
        if was_unnamed {
            self.leave_unnamed();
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
