//! The way that a party has truly walked, beside the route that it believes it is on.

use super::Game;
use crate::fault::Result;
use crate::journey::{Fact, Journey, Offset, Route, State};
use crate::rules::travel::plane;
use crate::world::map::Point;

/// Points are east and north of the route's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub route: Route,
    /// Each point reached lately, and whether the party was lost on the way to it.
    pub walked: Vec<(Offset, bool)>,
    pub believed: Offset,
}

/// Somewhere that the party has been, measured in a way that no later route changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    spot: Spot,
    was_lost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Spot {
    OnTheMap(Point),
    /// From the start of a route of typed legs.
    OnThePlane(Offset),
}

impl Footprint {
    fn of(state: &State, was_lost: bool) -> Self {
        let (route, position) = (&state.setup.route, state.progress.position);
        let spot =
            route.map_point(position).map_or_else(|| Spot::OnThePlane(plane::point(route, position)), Spot::OnTheMap);
        Self { spot, was_lost }
    }

    /// None if only one of the two is on the map.
    fn beside(self, route: &Route) -> Option<(Offset, bool)> {
        match (route.path.first(), self.spot) {
            (Some(start), Spot::OnTheMap(point)) => Some((route.offset(start.centre(), point), self.was_lost)),
            (None, Spot::OnThePlane(offset)) => Some((offset, self.was_lost)),
            _ => None,
        }
    }
}

/// Takes `state` through a day, and notes each point that the party reaches.
fn follow(state: &mut State, facts: &[Fact]) -> Vec<Footprint> {
    let reached = facts.iter().filter_map(|fact| {
        state.apply(fact);
        match fact {
            Fact::Travelled(stretch) => Some(Footprint::of(state, stretch.lost.is_some())),
            Fact::Moved(_) => Some(Footprint::of(state, false)),
            _ => None,
        }
    });
    reached.collect()
}

/// Where the party went in the last `count` days, each measured on the route that it had then.
pub fn footprints(journey: &Journey, count: usize) -> Result<Vec<Footprint>> {
    let days = journey.history().latest(count)?;
    let Some(first) = days.first() else { return Ok(Vec::new()) };
    let mut state = journey.dawn_of(first.number)?;
    let mut footprints = vec![Footprint::of(&state, false)];
    for day in &days {
        state = state.edited(&day.taps);
        footprints.extend(follow(&mut state, &day.facts));
    }
    Ok(footprints)
}

/// The track so far, after the `earlier` days' [`footprints`].
pub fn track(game: &Game, earlier: &[Footprint]) -> Track {
    let (sheet, mut dawn) = (game.sheet(), game.journey().state());
    let now = sheet.now();
    let route = &now.setup.route;
    let mut footprints = [earlier, &[Footprint::of(&dawn, false)]].concat();
    footprints.extend(follow(&mut dawn, if sheet.has_set_out() { &sheet.facts } else { &[] }));
    footprints.push(Footprint::of(&now, false));
    let walked = footprints.into_iter().filter_map(|footprint| footprint.beside(route)).collect();
    Track { route: route.clone(), walked, believed: plane::point(route, now.believed()) }
}

/// The hexes of a route on the map, or the corners of one of typed legs, as east and north of its start.
pub fn waypoints(route: &Route) -> impl Iterator<Item = Offset> {
    let hexes = route.path.iter().map(|hex| route.offset(route.path[0].centre(), hex.centre()));
    let corners = if route.is_mapped() { &[] } else { route.legs.corners() };
    hexes.chain(corners.iter().copied())
}
