//! The way over the map that the GM chose, and how far along it the party is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::fault::{Result, at_most, each, require};
use crate::id::is_default;
use crate::world::map::{Hex, Map};

/// A step makes at most two legs, should the course be taken off the map.
pub const LONGEST_COURSE: usize = super::MOST_LEGS / 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Course {
    /// Each touches the one before. The last is the destination.
    pub hexes: Vec<Hex>,
    /// The places in `hexes` that are stops, which a party that has strayed never skips.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waypoints: Vec<usize>,
}

impl From<Vec<Hex>> for Course {
    fn from(hexes: Vec<Hex>) -> Self {
        Self { hexes, waypoints: Vec::new() }
    }
}

impl Course {
    /// For a course that nobody marked: its stops are its named places, and the hexes where it doubles back.
    pub fn with_likely_stops(map: &Map, hexes: Vec<Hex>) -> Self {
        let named: std::collections::BTreeSet<_> = map.places.iter().map(|place| place.hex).collect();
        let is_a_stop =
            |index: &usize| hexes[index - 1].steps_to(hexes[index + 1]) <= 1 || named.contains(&hexes[*index]);
        Self { waypoints: (1..hexes.len().saturating_sub(1)).filter(is_a_stop).collect(), hexes }
    }

    pub fn last(&self) -> usize {
        self.hexes.len().saturating_sub(1)
    }

    /// The first stop after the place `reached`, or else the destination.
    pub fn stop_after(&self, reached: usize) -> usize {
        let later = self.waypoints.partition_point(|stop| *stop <= reached);
        self.waypoints.get(later).copied().unwrap_or(self.last())
    }

    pub fn reversed(&self) -> Self {
        Self {
            hexes: self.hexes.iter().rev().copied().collect(),
            waypoints: self.waypoints.iter().rev().map(|stop| self.last() - stop).collect(),
        }
    }

    /// Its hexes up to the place `end`, which becomes the destination.
    pub fn up_to(&self, end: usize) -> Self {
        Self {
            hexes: self.hexes.iter().take(end + 1).copied().collect(),
            waypoints: self.waypoints.iter().copied().filter(|stop| *stop < end).collect(),
        }
    }

    /// This course, and then `onward`, which begins where this ends.
    pub fn then(mut self, onward: &Self) -> Self {
        self.hexes.pop();
        self.waypoints.extend(onward.waypoints.iter().map(|stop| self.hexes.len() + stop));
        self.hexes.extend(&onward.hexes);
        self
    }

    pub(crate) fn validate(&self) -> Result {
        require(!self.hexes.is_empty(), "hexes", "a course has at least one hex")?;
        at_most("hexes", self.hexes.len(), LONGEST_COURSE)?;
        let is_unbroken = self.hexes.windows(2).all(|step| step[0].steps_to(step[1]) == 1);
        require(is_unbroken && self.hexes.iter().all(|hex| hex.is_in_range()), "hexes", "each must touch the last")?;
        let fits = self.waypoints.is_sorted() && self.waypoints.last().is_none_or(|last| *last < self.hexes.len());
        require(fits, "waypoints", "they must be places in the path, in order")
    }
}

impl Map {
    pub(crate) fn valid_course(&self, course: &Course) -> Result {
        let hexes = &course.hexes;
        require(hexes.len() > 1, "path", "a route goes through at least two hexes")?;
        let cause = format_args!("a course can pass through {LONGEST_COURSE} hexes; choose a nearer destination first");
        require(hexes.len() <= LONGEST_COURSE, "", cause)?;
        hexes.iter().try_for_each(|hex| self.holds(*hex))?;
        each("path", &hexes.windows(2).collect::<Vec<_>>(), |step| match step[0].steps_to(step[1]) {
            1 => Ok(()),
            _ => Err(self.fault(step[0], &format!("does not touch hex {}", self.name_of(step[1])))),
        })?;
        course.validate()
    }
}

/// What a party on the map is making for. A lost one only believes that it does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Aim {
    /// The hexes that come before the rest of the course: a step, the way to a place, or the way back from straying.
    #[serde(skip_serializing_if = "is_default")]
    pub detour: SmallVec<[Hex; 4]>,
    /// The place in the course that follows the detour.
    #[serde(skip_serializing_if = "is_default")]
    pub next: usize,
    /// The stops up to this place in the course are behind the party.
    #[serde(skip_serializing_if = "is_default")]
    pub reached: usize,
    /// The hex that it has turned aside for, which comes before any stop.
    #[serde(skip_serializing_if = "is_default")]
    pub aside: Option<Hex>,
    /// The course was chosen while lost, so it begins somewhere that the party has never been.
    #[serde(skip_serializing_if = "is_default")]
    pub is_from_a_guess: bool,
    /// There is no way to its next stop.
    #[serde(skip_serializing_if = "is_default")]
    pub is_cut_off: bool,
}

impl Aim {
    /// From the first hex of a course.
    pub fn setting_out() -> Self {
        Self { next: 1, ..Self::default() }
    }

    pub fn hexes<'a>(&'a self, course: Option<&'a Course>) -> impl Iterator<Item = Hex> + Clone + 'a {
        let rest = course.and_then(|course| course.hexes.get(self.next..)).unwrap_or_default();
        self.detour.iter().chain(rest).copied()
    }

    pub(crate) fn validate(&self) -> Result {
        at_most("detour", self.detour.len(), crate::world::map::MOST_HEXES)?;
        at_most("next", self.next.max(self.reached), LONGEST_COURSE)?;
        require(self.detour.iter().chain(&self.aside).all(|hex| hex.is_in_range()), "", "a hex lies beyond any map")
    }
}
