//! Where a party really is, on a plane. Only square roots are used, so every platform gets the same answer.

use crate::journey::{Heading, Offset, Position, Route, Setup};
use crate::rules::Rulebook;
use crate::units::Distance;
use crate::world::map::squared_distance;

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
    match rejoining(route, position) {
        _ if position.astray == [0, 0] => route.left_of_leg(position),
        Some(rejoining) => length(rejoining.astray),
        None => length(to_waypoint(route, position)),
    }
}

/// On a map every hex of the route is a waypoint, and a party that has strayed makes for the nearest still to come.
/// This is its position, measured from there.
fn rejoining(route: &Route, position: Position) -> Option<Position> {
    let truly = route.map_point(position).filter(|_| position.astray != [0, 0])?;
    let (done, step) = (route.distance_from_start(position), route.step());
    let centres = (0..).zip(&route.path).map(|(index, hex)| (index * step, hex.centre()));
    let to_come = centres.filter(|(along, _)| if route.homeward { *along <= done } else { *along >= done });
    let (along, centre) =
        to_come.min_by(|a, b| squared_distance(a.1, truly).total_cmp(&squared_distance(b.1, truly)))?;
    Some(Position { astray: route.offset(centre, truly), ..route.position_at(along) })
}

/// How much further the destination truly is.
pub fn true_distance_to_go(route: &Route, position: Position) -> Distance {
    if let Some(rejoining) = rejoining(route, position) {
        return route.distance_to_go(rejoining) + length(rejoining.astray);
    }
    route.distance_to_go(position) - route.left_of_leg(position) + distance_to_waypoint(route, position)
}

/// Heads straight for the next waypoint.
pub fn on_course(route: &Route, position: Position, distance: Distance) -> Position {
    if position.astray == [0, 0] {
        return route.advance(position, distance);
    }
    let whole = distance_to_waypoint(route, position);
    let left = (whole - distance).max(0);
    if let Some(rejoining) = rejoining(route, position) {
        let astray = scaled(rejoining.astray.map(|part| part as f64), left as f64 / whole.max(1) as f64);
        return Position { astray, ..rejoining };
    }
    let still_to_go = scaled(to_waypoint(route, position).map(|part| part as f64), left as f64 / whole.max(1) as f64);
    // The point on the route is the one as far from the waypoint as the party is, or else the leg's start.
    let level = route.advance(position, route.left_of_leg(position) - left);
    Position {
        astray: sum(along_route(route, level, route.left_of_leg(level)), still_to_go.map(|part| -part)),
        ..level
    }
}

pub fn astray(route: &Route, position: Position, heading: Heading, distance: Distance) -> Position {
    let position = if distance > 0 { past_waypoint(route, position) } else { position };
    Position { astray: sum(position.astray, scaled(heading.unit_vector(), distance as f64)), ..position }
}

/// A party that strays from a hex's very centre has left that waypoint. This is the same spot, measured from just past it.
fn past_waypoint(route: &Route, position: Position) -> Position {
    let past = route.advance(position, 1);
    match route.map_point(past).zip(route.map_point(position)) {
        Some((from, truly)) if position.astray == [0, 0] && route.waypoint_near(position).1 == 0 => {
            Position { astray: route.offset(from, truly), ..past }
        }
        _ => position,
    }
}

/// A position as east and north of the route's start.
pub fn point(route: &Route, position: Position) -> Offset {
    if let (Some(start), Some(truly)) = (route.path.first(), route.map_point(position)) {
        return route.offset(start.centre(), truly);
    }
    let walked = (0..=position.leg).zip(&route.legs).map(|(index, leg)| {
        scaled(route.direction(index), if index == position.leg { position.along } else { leg.length } as f64)
    });
    walked.fold(position.astray, sum)
}

/// What a party off its route meets on the map.
pub enum Meets {
    /// Other ground, after this distance.
    Ground(Distance),
    /// An impassable hex or the sea, just beyond this distance.
    Barrier(Distance),
}

/// The first change of ground within `reach`, where `after` says where each distance would bring the party.
pub fn meets(setup: &Setup, reach: Distance, after: &dyn Fn(Distance) -> Position) -> Option<Meets> {
    let start = after(0);
    if !setup.route.is_mapped() || (start.astray, after(reach).astray) == ([0, 0], [0, 0]) {
        return None;
    }
    let ground = |position| (setup.ground_at(position).region, setup.ground_at(position).difficult);
    let is_barred = |position| setup.cell_at(position).is_some_and(|cell| Rulebook::of(setup).bars(cell));
    let stride = (setup.route.step() / 16).max(reach / 256);
    (0..reach).step_by(stride as usize).find_map(|before| {
        let distance = (before + stride).min(reach);
        let there = after(distance);
        let is_new_barrier = is_barred(there) && !is_barred(start);
        is_new_barrier
            .then_some(Meets::Barrier(before))
            .or((ground(there) != ground(start)).then_some(Meets::Ground(distance)))
    })
}
