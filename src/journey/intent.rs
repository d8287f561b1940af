//! What the party means to do with its day: where to go, and whether to stay put.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Course, TravellerId};
use crate::id::{ids, is_default};
use crate::units::{Distance, GOLD, SILVER};
use crate::world::Skill;
use crate::world::map::{Direction, Hex, PlaceId};

/// The rules carry it out from wherever the party is by then, so it still makes sense after a correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Intent {
    /// Takes a course over the map. A party that is not yet on the map is put at its start.
    Follow(Course),
    /// Gives up any destination, and goes to the next hex.
    Step(Direction),
    /// Goes to this hex first, and from there to its next stop.
    TurnAside(Hex),
    /// Puts the party in a hex, with no destination.
    Place(Hex),
    /// Turns for home, or for the destination again.
    Turn { homeward: bool },
    /// Moves the party along its route, taking no time.
    Move(Distance),
    /// Searches the party's hex. Without a searcher and a skill, the best placed does it.
    Search(Option<(TravellerId, Skill)>),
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
