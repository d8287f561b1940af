//! A roll as a player calls it out: the dice and all that the player adds, in one number.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::id::{ids, is_default};
use crate::world::Skill;

/// What a player adds to their dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Addend {
    /// Their own bonus, for a check.
    Skill(Skill),
    /// Their Wisdom modifier, for a forager's find.
    Wisdom,
}

ids! {
    Natural "natural roll" { One: "Natural 1", Twenty: "Natural 20" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Total {
    pub total: i16,
    /// It holds only for a roll that adds the same, so one for Survival never stands for Stealth.
    pub adds: Addend,
    #[serde(default, skip_serializing_if = "is_default")]
    pub natural: Option<Natural>,
}

impl Total {
    /// What stands in for the dice, which nobody has named: the natural 1 or 20, or else a face that is neither.
    pub fn face(self, dice: Dice) -> u16 {
        let (least, most) = dice.range().into_inner();
        match self.natural {
            Some(Natural::One) => least,
            Some(Natural::Twenty) => most,
            None => least.midpoint(most),
        }
    }
}
