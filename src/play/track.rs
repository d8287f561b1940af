//! The way that a party has truly walked, beside the route that it believes it is on.

use super::Game;
use crate::fault::Result;
use crate::journey::{Day, Fact, Offset, Position, Route, State};
use crate::rules::travel::plane;

/// Points are east and north of the route's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub waypoints: Vec<Offset>,
    /// Each point reached lately, and whether the party was lost on the way to it.
    pub walked: Vec<(Offset, bool)>,
    pub believed: Offset,
}

/// `earlier` is the days before today that are worth drawing. Each is measured on the route that it had then.
pub fn track(game: &Game, earlier: &[Day]) -> Result<Track> {
    let (journey, sheet) = (game.journey(), game.sheet());
    let now = sheet.now();
    let route = &now.setup.route;
    let ends = (0..).zip(route.legs.iter()).map(|(leg, ground)| Position { leg, along: ground.length, astray: [0, 0] });
    let waypoints = match route.path.first() {
        Some(start) => route.path.iter().map(|hex| route.offset(start.centre(), hex.centre())).collect(),
        None => [Position::default()].into_iter().chain(ends).map(|end| plane::point(route, end)).collect(),
    };

    let mut then = journey.dawn_of(earlier.first().map_or(journey.day_number(), |day| day.number))?;
    let mut walked = Vec::from_iter(point(route, &then).map(|point| (point, false)));
    let today = (journey.today(), if sheet.has_set_out() { &sheet.facts[..] } else { &[] });
    for (taps, facts) in earlier.iter().map(|day| (&day.taps[..], &day.facts[..])).chain([today]) {
        then = then.edited(taps);
        for fact in facts {
            then.apply(fact);
            match fact {
                Fact::Travelled(stretch) => {
                    walked.extend(point(route, &then).map(|point| (point, stretch.lost.is_some())))
                }
                Fact::Moved(_) => walked.extend(point(route, &then).map(|point| (point, false))),
                _ => {}
            }
        }
    }
    walked.push((plane::point(route, now.progress.position), false));
    Ok(Track { waypoints, walked, believed: plane::point(route, now.believed()) })
}

/// Where the party was `then`, from the start of the `present` route. None if only one of the two is on the map.
fn point(present: &Route, then: &State) -> Option<Offset> {
    let (route, position) = (&then.setup.route, then.progress.position);
    match (present.path.first(), route.map_point(position)) {
        (Some(start), Some(truly)) => Some(present.offset(start.centre(), truly)),
        (None, None) => Some(plane::point(route, position)),
        _ => None,
    }
}
