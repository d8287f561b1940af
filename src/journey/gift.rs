//! A gift: a spell, feature or item that a character uses every day.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TravellerId;
use super::profile::Profile;
use crate::check::Shift;
use crate::id::{Id, ids, is_default};
use crate::world::content::{ActivityId, RegionTypeId};

pub const MOST_GIFTS: usize = 30;
const USUAL_CREATURES: u16 = 10;

ids! {
    GiftKind "gift" {
        Feeds: "Feeds", Waters: "Waters", Shelters: "Shelters", NeverLost: "Never lost",
        DoubleForage: "Double forage", SureFooted: "Sure-footed", Advantage: "Advantage",
    }
}

impl GiftKind {
    pub fn is_for_the_meal(self) -> bool {
        matches!(self, Self::Feeds | Self::Waters)
    }

    /// What it does to a check that it bears on.
    pub fn shift(self) -> Shift {
        if self == Self::NeverLost { Shift::Assured } else { Shift::Advantage }
    }
}

/// One effect. A spell or feature with several is several gifts of one name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    #[serde(rename = "gift")]
    pub kind: GiftKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// How many it feeds or waters, where that is not 10.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creatures: Option<u16>,
    /// What it gives advantage on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub activity: Option<ActivityId>,
    /// The region types that it is limited to. With none, it works everywhere.
    #[serde(rename = "in", default, skip_serializing_if = "is_default")]
    pub lands: Vec<RegionTypeId>,
}

impl Gift {
    pub fn of(kind: GiftKind) -> Self {
        Self { kind, name: String::new(), creatures: None, activity: None, lands: Vec::new() }
    }

    /// Its name, or with none that of its kind.
    pub fn title(&self) -> &str {
        if self.name.trim().is_empty() { self.kind.name() } else { &self.name }
    }

    pub fn creatures(&self) -> u16 {
        self.creatures.unwrap_or(USUAL_CREATURES)
    }

    /// Another rule set's region type stands for the one that is most like it.
    pub fn works_in(&self, profile: &Profile, land: RegionTypeId) -> bool {
        self.lands.is_empty() || self.lands.iter().any(|own| profile.nearest_type(*own) == profile.nearest_type(land))
    }
}

/// Somebody's gift at work, by the name that it had then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GiftUse {
    pub who: TravellerId,
    #[serde(rename = "gift")]
    pub kind: GiftKind,
    pub name: String,
}

impl GiftUse {
    pub fn of((who, gift): (TravellerId, &Gift)) -> Self {
        Self { who, kind: gift.kind, name: gift.title().into() }
    }
}
