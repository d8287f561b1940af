//! What the party means to do with its day: where to go, when to change course, and whether to stay put.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Pace, TravellerId};
use crate::id::{ids, is_default};
use crate::units::{Distance, GOLD, SILVER, Seconds};
use crate::world::Skill;
use crate::world::map::{Direction, Hex, PlaceId};

/// When an [`Intent`] takes hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Timing {
    /// Before the day's checks.
    Dawn,
    /// This many seconds into the day's travel.
    At(Seconds),
    /// When all that was entered before it is done, or the day's hours are.
    Next,
}

/// The rules carry it out from wherever the party is by then, so it still makes sense after a correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Intent {
    /// Takes a course over the map. A party that is not yet on the map is put at its start.
    Follow(Course),
    /// Gives up any destination, and goes to the next hex.
    Step(Direction),
    /// Puts the party in a hex, with no destination.
    Place(Hex),
    /// Turns for home, or for the destination again.
    Turn {
        homeward: bool,
    },
    /// Moves the party along its route, taking no time.
    Move(Distance),
    Pace(Pace),
    /// Searches the party's hex. Without a searcher and a skill, the best placed does it.
    Search(Option<(TravellerId, Skill)>),
}

impl Intent {
    /// Whether it says where to go, and so takes the place of what was still to be done.
    pub fn steers(&self) -> bool {
        matches!(self, Self::Follow(_) | Self::Step(_) | Self::Place(_) | Self::Turn { .. })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub hexes: Vec<Hex>,
    /// The places in `hexes` that must not be skipped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waypoints: Vec<usize>,
}

impl From<Vec<Hex>> for Course {
    fn from(hexes: Vec<Hex>) -> Self {
        Self { hexes, waypoints: Vec::new() }
    }
}

ids! {
    Quarters "kind of stay" { Settlement: "In a settlement", Site: "At a site", Camp: "In camp" }
}

/// One day of a stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stay {
    pub quarters: Quarters,
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Option<PlaceId>,
    /// The day itself was spent in other ways.
    #[serde(default, skip_serializing_if = "is_default")]
    pub night_only: bool,
    /// What a settlement charges a character and an animal for a day's meals and a bed, in copper.
    pub board: [u32; 2],
}

impl Stay {
    pub const USUAL_BOARD: [u32; 2] = [GOLD as u32, 5 * SILVER as u32];

    /// Whether the whole day is spent in a settlement or at a site.
    pub fn is_indoors(self) -> bool {
        !self.night_only && self.quarters != Quarters::Camp
    }

    pub fn new(quarters: Quarters, place: Option<PlaceId>) -> Self {
        Self { quarters, place, night_only: false, board: Self::USUAL_BOARD }
    }
}
