//! The way that a party has truly walked, beside the route that it believes it is on.

use std::sync::Arc;

use super::Game;
use crate::fault::Result;
use crate::journey::{Course, Fact, Journey, Offset, Position, Route, Setup, State};
use crate::rules::travel::plane;
use crate::world::map::{Orientation, Point};

/// On the map, points are measured in this many parts to a hex.
const PARTS_OF_A_HEX: f64 = 1e6;

/// Points are east and north of the typed legs' start, or of the map's first hex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub planned: Planned,
    /// Each point reached lately, and whether the party was lost on the way to it.
    pub walked: Vec<(Offset, bool)>,
    pub believed: Offset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Planned {
    Legs(Route),
    Course(Option<Arc<Course>>, Orientation),
}

impl Planned {
    /// The corners of the legs, or the hexes of the course.
    pub fn points(&self) -> impl Iterator<Item = Offset> {
        let (corners, hexes, orientation) = match self {
            Self::Legs(route) => (route.legs.corners(), &[][..], Orientation::Flat),
            Self::Course(course, orientation) => {
                (&[][..], course.as_ref().map_or(&[][..], |course| &course.hexes), *orientation)
            }
        };
        corners.iter().copied().chain(hexes.iter().map(move |hex| from_the_map(orientation, hex.centre())))
    }
}

/// Somewhere that the party has been, measured in a way that no later route changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    point: Offset,
    is_on_the_map: bool,
    was_lost: bool,
}

fn from_the_map(orientation: Orientation, point: Point) -> Offset {
    let [east, south] = orientation.turn(point);
    [east, -south].map(|hexes| (hexes * PARTS_OF_A_HEX).round() as i64)
}

impl Footprint {
    fn of(setup: &Setup, position: Position, was_lost: bool) -> Self {
        let point = match position {
            Position::OnLegs(position) => plane::point(&setup.route, position),
            Position::OnMap(position) => from_the_map(setup.orientation(), position.truly.point()),
        };
        Self { point, is_on_the_map: position.on_map().is_some(), was_lost }
    }

    fn all_among<'f>(setup: &'f Setup, facts: &'f [Fact]) -> impl Iterator<Item = Self> + 'f {
        facts.iter().filter_map(|fact| match fact {
            Fact::Travelled(stretch) => Some(Self::of(setup, stretch.to, stretch.lost.is_some())),
            Fact::Moved(to) | Fact::Placed(to) => Some(Self::of(setup, *to, false)),
            _ => None,
        })
    }
}

/// Where the party went in the last `count` days, each measured on the legs that it had then.
pub fn footprints(journey: &Journey, count: usize) -> Result<Vec<Footprint>> {
    let days = journey.history().latest(count)?;
    let Some(first) = days.first() else { return Ok(Vec::new()) };
    let mut state = journey.dawn_of(first.number)?;
    let mut footprints = vec![Footprint::of(&state.setup, state.progress.position, false)];
    for day in &days {
        state = state.edited(&day.taps);
        footprints.extend(Footprint::all_among(&state.setup, &day.facts));
    }
    Ok(footprints)
}

/// The track so far, after the `earlier` days' [`footprints`].
pub fn track(game: &Game, earlier: &[Footprint]) -> Track {
    let (sheet, setup) = (game.sheet(), &game.sheet().state.setup);
    let at = |state: &State| Footprint::of(setup, state.progress.position, false);
    let today =
        [at(&sheet.morning)].into_iter().chain(Footprint::all_among(setup, sheet.told())).chain([at(&sheet.state)]);
    let is_on_the_map = sheet.state.progress.is_on_the_map();
    let walked = earlier.iter().copied().chain(today).filter(|footprint| footprint.is_on_the_map == is_on_the_map);
    Track {
        planned: if is_on_the_map {
            Planned::Course(sheet.state.progress.course.clone(), setup.orientation())
        } else {
            Planned::Legs(setup.route.clone())
        },
        walked: walked.map(|footprint| (footprint.point, footprint.was_lost)).collect(),
        believed: at(&sheet.state.as_believed()).point,
    }
}
