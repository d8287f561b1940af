//! The points of a day at which the table can stand, and so at which an entry can be made.
//!
//! They are named and not timed. If a die is corrected and the party reaches the tower an hour later, what was entered
//! at the tower still happens there.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Encounter, Side};
use crate::id::is_default;
use crate::world::map::PlaceId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Moment {
    /// Before anything else.
    #[default]
    Morning,
    /// Before the nth round of dice, such as a Navigation check or an hour's saves. Dawn's dice are round 0.
    BeforeDice(u16),
    AfterDice(u16),
    Halt(Halt),
    /// The march is over, unless the GM makes the day longer.
    Dusk,
    /// The evening's dice are in, and the meal is to come.
    Evening,
    /// After the meal.
    Night,
}

/// Which of two moments comes first is known only by their phases, or else by playing the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Morning,
    SettingOut,
    OnTheRoad,
    Evening,
    Night,
}

impl Moment {
    /// Dawn's dice are in.
    pub const SETTING_OUT: Self = Self::AfterDice(0);

    pub fn phase(self) -> Phase {
        match self {
            Self::Morning => Phase::Morning,
            Self::SETTING_OUT => Phase::SettingOut,
            Self::Evening | Self::Halt(Halt { reason: Reason::Meeting(_), .. }) => Phase::Evening,
            Self::Night => Phase::Night,
            Self::Halt(halt) if halt.reason.encounter() == Some(Encounter::BY_NIGHT) => Phase::Night,
            Self::BeforeDice(_) | Self::AfterDice(_) | Self::Halt(_) | Self::Dusk => Phase::OnTheRoad,
        }
    }
}

/// A question, like a die: the day waits until the table says to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Halt {
    pub reason: Reason,
    /// How often the day has already halted for the same reason.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reason {
    /// No player has rolled, so nothing says that the day has begun.
    Dawn,
    /// The day's nth encounter.
    Encounter(u16),
    /// The players have dealt with that encounter, and the GM has yet to read how it went.
    Outcome(u16),
    Meeting(Side),
    /// A place has come into sight.
    Find(PlaceId),
    /// The party has come to a place that it knows of.
    Place(PlaceId),
    Arrival,
    /// The nth halt that the GM called.
    Called(u16),
    /// The party has hours left, and nowhere that it means to go.
    Standstill,
    /// All that is left is to make camp.
    Dusk,
}

impl Reason {
    /// Which of the day's encounters it is about, if any.
    pub fn encounter(self) -> Option<u16> {
        if let Self::Encounter(nth) | Self::Outcome(nth) = self { Some(nth) } else { None }
    }

    /// Whether something has happened, as against the day only waiting for its next instruction.
    pub fn is_an_event(self) -> bool {
        !matches!(self, Self::Dawn | Self::Standstill | Self::Dusk)
    }
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self { reason, nth: 0 }
    }
}
