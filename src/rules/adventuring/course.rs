//! Where a party really is, on a plane. Only square roots are used, so every platform gets the same answer.

use crate::journey::{Heading, Offset, Position, Route};
use crate::units::Distance;

fn scaled(vector: [f64; 2], by: f64) -> Offset {
    vector.map(|part| (part * by).round() as Distance)
}

fn sum(a: Offset, b: Offset) -> Offset {
    [a[0] + b[0], a[1] + b[1]]
}

fn length(offset: Offset) -> Distance {
    let [east, north] = offset.map(|part| part as f64);
    (east * east + north * north).sqrt().round() as Distance
}

/// From the point on the route to the next waypoint, for a party with `left` of its leg to go.
fn along_route(route: &Route, position: Position, left: Distance) -> Offset {
    scaled(route.direction(position.leg), if route.homeward { -left } else { left } as f64)
}

/// From where the party truly is to its next waypoint.
fn to_waypoint(route: &Route, position: Position) -> Offset {
    sum(along_route(route, position, route.left_of_leg(position)), position.astray.map(|part| -part))
}

pub fn distance_to_waypoint(route: &Route, position: Position) -> Distance {
    if position.astray == [0, 0] { route.left_of_leg(position) } else { length(to_waypoint(route, position)) }
}

/// How much further the destination truly is.
pub fn true_distance_to_go(route: &Route, position: Position) -> Distance {
    route.distance_to_go(position) - route.left_of_leg(position) + distance_to_waypoint(route, position)
}

/// Heads straight for the next waypoint.
pub fn on_course(route: &Route, position: Position, distance: Distance) -> Position {
    if position.astray == [0, 0] {
        return route.advance(position, distance);
    }
    let whole = distance_to_waypoint(route, position);
    let left = (whole - distance).max(0);
    let still_to_go = scaled(to_waypoint(route, position).map(|part| part as f64), left as f64 / whole.max(1) as f64);
    // The point on the route is the one as far from the waypoint as the party is, or else the leg's start.
    let level = route.advance(position, route.left_of_leg(position) - left);
    Position {
        astray: sum(along_route(route, level, route.left_of_leg(level)), still_to_go.map(|part| -part)),
        ..level
    }
}

pub fn astray(position: Position, heading: Heading, distance: Distance) -> Position {
    Position { astray: sum(position.astray, scaled(heading.unit_vector(), distance as f64)), ..position }
}

/// A position as east and north of the route's start.
pub fn point(route: &Route, position: Position) -> Offset {
    let walked = (0..=position.leg).zip(&route.legs).map(|(index, leg)| {
        scaled(route.direction(index), if index == position.leg { position.along } else { leg.length } as f64)
    });
    walked.fold(position.astray, sum)
}
