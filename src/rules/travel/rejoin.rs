//! How a party that has strayed gets back to its route.

use super::{plane, ways};
use crate::journey::{Position, Route, Setup};
use crate::units::Distance;
use crate::world::map::{Hex, Point, squared_distance};

/// The search for the nearest hex gives up where the route has led this many hexes further off again.
const WIDEST_BEND: f64 = 2.0;

/// Where a course has none marked, each named place on it and each hex where it doubles back is a waypoint.
pub(super) fn is_waypoint(setup: &Setup, route: &Route, index: usize) -> bool {
    if !route.waypoints.is_empty() {
        return route.waypoints.contains(&index);
    }
    let around = index.checked_sub(1).map(|before| route.path[before]).zip(route.path.get(index + 1));
    around.is_some_and(|(before, after)| before.steps_to(*after) <= 1)
        || setup.places_in(Some(route.path[index])).next().is_some()
}

/// The party's position, measured from the hex that it makes for: the nearest still to come, up to the next waypoint.
/// None unless it has strayed from a route on the map.
pub(super) fn rejoining(setup: &Setup, route: &Route, position: Position) -> Option<Position> {
    let truly = route.map_point(position).filter(|_| position.astray != [0, 0])?;
    let (done, step) = (route.distance_from_start(position), route.step());
    let first = if route.homeward { done / step } else { (done + step - 1) / step };
    let to_come = (0..).map_while(|nth| usize::try_from(first + route.onward(nth)).ok());
    let mut nearest = (first as usize, f64::INFINITY);
    for index in to_come.take_while(|index| *index < route.path.len()) {
        let away = squared_distance(route.path[index].centre(), truly).sqrt();
        if away < nearest.1 {
            nearest = (index, away);
        }
        if away > nearest.1 + WIDEST_BEND || is_waypoint(setup, route, index) {
            break;
        }
    }
    Some(Position { astray: route.offset(route.path[nearest.0].centre(), truly), ..route.centre(nearest.0) })
}

/// The next point to walk straight to, on the way from `truly` to `goal`'s centre.
pub(super) fn aim(setup: &Setup, truly: Point, goal: Hex) -> Point {
    if ways::is_clear(setup, truly, goal.centre()) {
        return goal.centre();
    }
    // With no way round, as when a wall has been painted about it, the party finds one over.
    let Some(way) = ways::shortest(setup, Hex::at(truly), goal) else { return goal.centre() };
    let in_view = way.iter().skip(1).take_while(|hex| ways::is_clear(setup, truly, hex.centre())).last();
    in_view.unwrap_or(&way[0]).centre()
}

/// How far the party is from where it will rejoin its route, or else from the end of its leg.
pub fn distance_to_waypoint(setup: &Setup, position: Position) -> Distance {
    match rejoining(setup, &setup.route, position) {
        _ if position.astray == [0, 0] => setup.route.left_of_leg(position),
        Some(rejoining) => plane::length(rejoining.astray),
        None => plane::length(plane::to_end_of_leg(&setup.route, position)),
    }
}

/// How much further the destination truly is.
pub fn true_distance_to_go(setup: &Setup, position: Position) -> Distance {
    let route = &setup.route;
    match rejoining(setup, route, position) {
        Some(rejoining) => route.distance_to_go(rejoining) + plane::length(rejoining.astray),
        None => route.distance_to_go(position) - route.left_of_leg(position) + distance_to_waypoint(setup, position),
    }
}
