//! What a kind of ground is like to cross, to live off and to search.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::fault::{Result, in_range, require};
use crate::id::ids;

ids! {
    /// The fastest pace that the ground allows.
    TopPace "maximum pace" { Slow: "Slow", Normal: "Normal", FastWithGear: "Fast, with skis or the like", Fast: "Fast" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Going {
    pub top_pace: TopPace,
    /// In tens of feet.
    pub encounter_distance: Dice,
    pub foraging_dc: u8,
    pub navigation_dc: u8,
    pub search_dc: u8,
}

impl Going {
    pub(super) fn validate(&self) -> Result {
        let is_modest = self.encounter_distance.is_plain() && *self.encounter_distance.range().end() <= 100;
        require(is_modest, "encounter_distance", "use dice of one size that total at most 100, such as 6d6")?;
        let dcs =
            [("foraging_dc", self.foraging_dc), ("navigation_dc", self.navigation_dc), ("search_dc", self.search_dc)];
        dcs.into_iter().try_for_each(|(key, dc)| in_range(key, dc, 1..=100))
    }
}
