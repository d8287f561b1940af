//! The way that a party has truly walked, beside the route that it believes it is on.

use super::Game;
use crate::journey::{Day, Fact, Offset, Position, Stat, State};
use crate::rules::course;

/// Points are east and north of the route's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub waypoints: Vec<Offset>,
    /// Each point reached lately, and whether the party was lost on the way to it.
    pub walked: Vec<(Offset, bool)>,
    pub believed: Offset,
}

/// Where the party thinks that it is: as far on along its route as it has walked since it last knew.
pub fn believed_position(state: &State) -> Position {
    let (route, position) = (&state.setup.route, state.progress.position);
    let wandered = state.stat(Stat::Wandered) * if route.homeward { -1 } else { 1 };
    if wandered == 0 {
        Position { astray: [0, 0], ..position }
    } else {
        route.position_at(route.distance_from_start(position) + wandered)
    }
}

/// `earlier` is the days before today that are worth drawing.
pub fn track(game: &Game, earlier: &[Day]) -> Track {
    let state = &game.sheet().state;
    let route = &state.setup.route;
    let ends = (0..).zip(&route.legs).map(|(leg, ground)| Position { leg, along: ground.length, astray: [0, 0] });
    let waypoints = match route.path.first() {
        Some(start) => route.path.iter().map(|hex| route.offset(start.centre(), hex.centre())).collect(),
        None => [Position::default()].into_iter().chain(ends).map(|end| course::point(route, end)).collect(),
    };

    let facts = earlier.iter().flat_map(|day| &day.facts).chain(&game.sheet().facts);
    let reached = facts.filter_map(|fact| match fact {
        Fact::Travelled(stretch) => Some((stretch.to, stretch.lost.is_some())),
        Fact::Moved(to) => Some((*to, false)),
        _ => None,
    });
    let from_the_start = earlier.first().map_or(state.progress.day, |day| day.number) == 1;
    let start = from_the_start.then_some((game.journey().start().progress.position, false));
    let ever = start.into_iter().chain(reached).chain([(state.progress.position, false)]);
    let walked = ever.map(|(position, lost)| (course::point(route, route.clamp(position)), lost)).collect();
    Track { waypoints, walked, believed: course::point(route, believed_position(state)) }
}
