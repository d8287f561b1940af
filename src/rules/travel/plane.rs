//! Where a party really is beside a route of typed legs. Only square roots are used, so every platform agrees.

use crate::journey::{Offset, Position, Route};
use crate::units::Distance;

pub(super) fn scaled(vector: [f64; 2], by: f64) -> Offset {
    vector.map(|part| (part * by).round() as Distance)
}

pub(super) fn sum(a: Offset, b: Offset) -> Offset {
    [a[0] + b[0], a[1] + b[1]]
}

pub(super) fn length(offset: Offset) -> Distance {
    let [east, north] = offset.map(|part| part as f64);
    (east * east + north * north).sqrt().round() as Distance
}

/// From the point on the route to the end of its leg.
fn rest_of_leg(route: &Route, position: Position) -> Offset {
    scaled(route.direction(position.leg), route.onward(route.left_of_leg(position)) as f64)
}

/// From where the party truly is to the end of its leg.
pub(super) fn to_end_of_leg(route: &Route, position: Position) -> Offset {
    sum(rest_of_leg(route, position), position.astray.map(|part| -part))
}

/// Heads straight for the end of the leg.
pub(super) fn towards_end_of_leg(route: &Route, position: Position, distance: Distance) -> Position {
    let way = to_end_of_leg(route, position);
    let left = (length(way) - distance).max(0);
    let still_to_go = scaled(way.map(|part| part as f64), left as f64 / length(way).max(1) as f64);
    // The point on the route is the one as far from the end as the party is, or else the leg's start.
    let level = route.advance(position, route.left_of_leg(position) - left);
    Position { astray: sum(rest_of_leg(route, level), still_to_go.map(|part| -part)), ..level }
}

/// A position as east and north of the route's start.
pub fn point(route: &Route, position: Position) -> Offset {
    if let (Some(start), Some(truly)) = (route.path.first(), route.map_point(position)) {
        return route.offset(start.centre(), truly);
    }
    let index = usize::from(position.leg).min(route.legs.len());
    let along = route.legs.get(index).map_or([0, 0], |leg| leg.heading.offset(position.along));
    sum(sum(route.legs.corners()[index], along), position.astray)
}
