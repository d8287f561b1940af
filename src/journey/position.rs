//! Where the party is: along its typed legs, or at a point on the map.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Aim, Course, Leg, Offset, Progress, Setup, Stat, State};
use crate::id::is_default;
use crate::units::Distance;
use crate::world::map::{Hex, HexPoint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a position: a \"leg\" and a distance \"along\" it, or the point where it \"truly\" is")]
pub enum Position {
    OnLegs(OnLegs),
    OnMap(OnMap),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OnLegs {
    pub leg: u16,
    /// From the leg's start. A party that stops on a border is still at the end of the leg it walked.
    pub along: Distance,
    /// How far a party that has been lost stands from that point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub astray: Offset,
    /// How much further from the start than that point a lost party believes it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub supposed: Distance,
}

/// Neither point depends on a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OnMap {
    pub truly: HexPoint,
    /// Only while the party is lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub believed: Option<HexPoint>,
}

impl OnMap {
    pub fn believed(self) -> HexPoint {
        self.believed.unwrap_or(self.truly)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::OnLegs(OnLegs::default())
    }
}

impl From<OnLegs> for Position {
    fn from(on_legs: OnLegs) -> Self {
        Self::OnLegs(on_legs)
    }
}

impl From<HexPoint> for Position {
    fn from(truly: HexPoint) -> Self {
        Self::OnMap(OnMap { truly, believed: None })
    }
}

impl Position {
    pub fn on_legs(self) -> Option<OnLegs> {
        if let Self::OnLegs(on_legs) = self { Some(on_legs) } else { None }
    }

    pub fn on_map(self) -> Option<OnMap> {
        if let Self::OnMap(on_map) = self { Some(on_map) } else { None }
    }

    /// The same spot, for a party that knows it.
    pub fn known(self) -> Self {
        match self {
            Self::OnLegs(on_legs) => OnLegs { supposed: 0, ..on_legs }.into(),
            Self::OnMap(on_map) => on_map.truly.into(),
        }
    }
}

/// All that says where the party is and where it is going.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Whereabouts {
    pub position: Position,
    #[serde(default, skip_serializing_if = "is_default")]
    pub homeward: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub course: Option<Course>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aim: Aim,
}

impl Progress {
    pub fn whereabouts(&self) -> Whereabouts {
        let Self { position, homeward, course, aim, .. } = self;
        Whereabouts { position: *position, homeward: *homeward, course: course.as_deref().cloned(), aim: aim.clone() }
    }

    pub fn is_on_the_map(&self) -> bool {
        self.position.on_map().is_some()
    }

    /// Whether the party is on the map, with no destination.
    pub fn is_exploring(&self) -> bool {
        self.is_on_the_map() && self.course.is_none()
    }

    pub fn is_lost(&self) -> bool {
        self.stats.is(Stat::Lost)
    }

    /// The hex that the party is truly in.
    pub fn hex(&self) -> Option<Hex> {
        Some(self.position.on_map()?.truly.hex)
    }

    pub fn believed_hex(&self) -> Option<Hex> {
        Some(self.position.on_map()?.believed().hex)
    }

    /// The hex that the party's course ends in.
    pub fn destination(&self) -> Option<Hex> {
        self.course.as_ref()?.hexes.last().copied()
    }

    /// The hexes whose centres the party means to walk through, in turn.
    pub fn hexes_ahead(&self) -> impl Iterator<Item = Hex> + Clone {
        self.aim.hexes(self.course.as_deref())
    }
}

impl Setup {
    /// The ground that a party truly stands on.
    #[inline]
    pub fn ground_at(&self, position: Position) -> Leg {
        match position {
            Position::OnLegs(on_legs) => *self.route.leg(on_legs),
            Position::OnMap(OnMap { truly, .. }) => {
                self.ground_in(truly.hex).or_else(|| self.ground_in(truly.facing())).unwrap_or_default()
            }
        }
    }

    /// An explorer has never arrived, and nor has a party that only believes so.
    #[inline]
    pub fn has_arrived(&self, progress: &Progress) -> bool {
        match progress.position {
            Position::OnLegs(on_legs) => self.route.ahead(on_legs, progress.homeward).is_none(),
            Position::OnMap(OnMap { believed, .. }) => {
                believed.is_none() && progress.course.is_some() && progress.hexes_ahead().next().is_none()
            }
        }
    }
}

impl State {
    pub fn has_arrived(&self) -> bool {
        self.setup.has_arrived(&self.progress)
    }

    /// Whether the party is on its way somewhere, as against exploring or having arrived.
    pub fn has_a_destination(&self) -> bool {
        !self.progress.is_exploring() && !self.has_arrived()
    }

    /// The state as it would be if the party were where it believes that it is.
    pub fn as_believed(&self) -> Self {
        let position = match self.progress.position {
            Position::OnLegs(on_legs) => self.setup.route.believed(on_legs, self.progress.is_lost()).into(),
            Position::OnMap(on_map) => on_map.believed().into(),
        };
        Self { setup: self.setup.clone(), progress: Progress { position, ..self.progress.clone() } }
    }
}
