//! Changing where the party means to go. None of this moves its true point, or a lost party's believed one.

use super::{lost, plane, rejoin, sight, ways};
use crate::journey::{Cause, Course, Event, Fact, LONGEST_COURSE, MOST_STEPS, Position, Rerouting, Route, Stat};
use crate::rules::Today;
use crate::units::Distance;
use crate::world::map::{Direction, Hex, Map, Point, squared_distance};

/// Takes a course. If it starts elsewhere, as it may once a die has been corrected, the party makes its way there.
pub(super) fn follow(today: &mut Today, course: &Course) {
    // The map may have been changed under it since.
    let Some(map) = today.map().filter(|map| map.valid_path(&course.hexes).is_ok()) else { return };
    let Some(here) = today.route().hex_at(today.believed()) else {
        let route = Route { waypoints: course.waypoints.clone(), ..today.lay_route(map, course.hexes.clone()) };
        return put(today, Rerouting { route, position: Position::default() });
    };
    match joined(today, here, course) {
        Some(course) if course.hexes.len() > 1 => take(today, map, course, false),
        Some(_) => {}
        None => today.happened(Event::WayBarred),
    }
}

pub(super) fn step(today: &mut Today, direction: Direction) {
    let Some((map, here)) = today.map().zip(today.route().hex_at(today.believed())) else { return };
    let next = here.neighbour(direction);
    // A lost party's step is only where it believes that it goes.
    let can_go = if today.is(Stat::Lost) { map.hexes.contains(next) } else { ways::is_open(today.setup, next) };
    if can_go && map.hexes.contains(here) {
        take(today, map, vec![here, next].into(), true);
    } else {
        today.happened(Event::WayBarred);
    }
}

pub(super) fn place(today: &mut Today, hex: Hex) {
    if let Some(map) = today.map().filter(|map| map.hexes.contains(hex)) {
        put(today, map.standing_in(today.setup, &today.progress().chart, hex));
    }
}

pub(super) fn turn(today: &mut Today, homeward: bool) {
    let route = today.route();
    if route.homeward == homeward || route.exploring {
        return;
    }
    let believed_ahead = route.distance_to_go(today.progress().position) - route.distance_to_go(today.believed());
    if let Some(rerouting) = since_last_at_the_start(today).filter(|_| homeward) {
        today.record(Fact::Rerouted(Box::new(rerouting)));
    }
    today.record(Fact::Turned { homeward });
    today.set(Stat::Wandered, -believed_ahead, Cause::Navigation);
}

/// The route without a loop that has brought the party through its start again, since the way back ends there.
fn since_last_at_the_start(today: &Today) -> Option<Rerouting> {
    let (map, old, position) = (today.map()?, today.route(), today.progress().position);
    let done = old.distance_from_start(position);
    let is_passed = |index: usize| index as Distance * old.step() < done.min(old.distance_from_start(today.believed()));
    let start = (1..old.path.len()).rfind(|index| old.path[*index] == old.path[0] && is_passed(*index))?;
    let waypoints = old.waypoints.iter().filter_map(|index| index.checked_sub(start)).collect();
    let route = Route { waypoints, provisional: old.provisional, ..today.lay_route(map, old.path[start..].to_vec()) };
    let position = Position { astray: position.astray, ..route.position_at(done - start as Distance * old.step()) };
    Some(Rerouting { route, position })
}

/// The GM moves the party along its route.
pub fn shift(today: &mut Today, distance: Distance) {
    let route = today.route();
    let to = route.position_at(route.distance_from_start(today.progress().position) + route.onward(distance));
    lost::end(today);
    today.record(Fact::Moved(to));
    sight::look_around(today);
}

/// The way has been found. An explorer's step is over, and a route chosen while lost starts from where the party is.
pub(super) fn take_bearings(today: &mut Today) {
    let (old, position) = (today.route(), today.progress().position);
    let Some((map, truly)) = today.map().zip(old.map_point(position)).filter(|_| old.provisional || old.exploring)
    else {
        return;
    };
    let here = Hex::at(truly);
    if !map.hexes.contains(here) {
        return;
    }
    let Rerouting { route, position } = match laid_again(today, map, here) {
        Some(rerouting) => rerouting,
        None => map.standing_in(today.setup, &today.progress().chart, here),
    };
    let position = measured_from(&route, position, truly);
    today.record(Fact::Rerouted(Box::new(Rerouting { route, position })));
}

/// The route from the trip's start to `here`, and on through each waypoint. None if there is nowhere to go.
fn laid_again(today: &Today, map: &Map, here: Hex) -> Option<Rerouting> {
    let old = Some(today.route()).filter(|route| !route.exploring)?;
    let mut path = ways::shortest(today.setup, old.path[0], here).unwrap_or_else(|| vec![here]);
    let (index, mut waypoints) = (path.len() - 1, Vec::new());
    let to_come = old.hex_index(today.progress().position).0 + 1..old.path.len() - 1;
    let stops = to_come.filter(|index| rejoin::is_waypoint(today.setup, old, *index)).map(|index| old.path[index]);
    for stop in stops.chain(old.path.last().copied()) {
        path.extend(&ways::shortest(today.setup, path[path.len() - 1], stop)?[1..]);
        waypoints.push(path.len() - 1);
    }
    map.valid_path(&path).ok()?;
    let route = Route { waypoints, homeward: old.homeward, ..today.lay_route(map, path) };
    Some(Rerouting { position: route.centre(index), route })
}

fn put(today: &mut Today, rerouting: Rerouting) {
    lost::end(today);
    today.record(Fact::Rerouted(Box::new(rerouting)));
    sight::look_around(today);
}

/// The course, begun from `here`.
fn joined(today: &Today, here: Hex, course: &Course) -> Option<Course> {
    let first_stop = course.waypoints.first().copied().unwrap_or(course.hexes.len() - 1);
    let (approach, skipped) = match course.hexes[..=first_stop].iter().position(|hex| *hex == here) {
        Some(reached) => (vec![here], reached),
        None => (ways::shortest(today.setup, here, course.hexes[0])?, 0),
    };
    let waypoints = course.waypoints.iter().map(|index| index - skipped + approach.len() - 1).collect();
    let hexes = [&approach, &course.hexes[skipped + 1..]].concat();
    today
        .map()?
        .hexes
        .contains(here)
        .then_some(Course { hexes, waypoints })
        .filter(|course| course.hexes.len() <= LONGEST_COURSE)
}

/// Takes a course that starts in the hex where the party believes it is.
fn take(today: &mut Today, map: &Map, course: Course, exploring: bool) {
    let (old, believed, is_lost) = (today.route(), today.believed(), today.is(Stat::Lost));
    let Some((truly, thought)) = old.map_point(today.progress().position).zip(old.map_point(believed)) else { return };
    let (here, next) = (course.hexes[0], course.hexes[1]);
    let off_centre = plane::length(old.offset(here.centre(), thought));
    // The other end of the step that the party is part-way along.
    let facing = (believed.astray == [0, 0] && off_centre > 0).then(|| {
        let (index, past_centre) = old.hex_index(believed);
        old.path[if past_centre < 0 { index - 1 } else { index + 1 }]
    });

    let mut path = if exploring { Vec::new() } else { way_here(today, here) };
    // A believed point is always on the route, so a lost party's route takes in the step that it thinks it is on.
    let comes_back = facing.filter(|facing| is_lost && *facing != next && *facing != here);
    if let Some(facing) = comes_back.filter(|facing| path.last() != Some(facing)) {
        path.extend((!path.is_empty()).then_some(here).into_iter().chain([facing]));
    }
    path.drain(..(path.len() + course.hexes.len()).saturating_sub(MOST_STEPS));
    let start = path.len();
    path.extend(&course.hexes);
    let waypoints = course.waypoints.iter().map(|index| start + index).collect();
    let route = Route { waypoints, exploring, provisional: is_lost, ..today.lay_route(map, path) };

    let past_centre = match facing {
        Some(facing) if facing == next => off_centre,
        _ if comes_back.is_some() => -off_centre,
        _ => 0,
    };
    let on_route = route.position_at(start as Distance * route.step() + past_centre);
    let position = if !is_lost && facing == Some(next) { on_route } else { measured_from(&route, on_route, truly) };
    today.set(Stat::Wandered, 0, Cause::Navigation);
    today.record(Fact::Rerouted(Box::new(Rerouting { route, position })));
}

/// The hexes from the start of this trip up to `here`, but without it, so that the party can turn back.
fn way_here(today: &Today, here: Hex) -> Vec<Hex> {
    let (route, position) = (today.route(), today.progress().position);
    if route.exploring || route.ends_at(position) {
        return Vec::new();
    }
    let behind = if route.provisional { &route.path[..1] } else { route.path_behind(position) };
    let away = |index: &usize| squared_distance(behind[*index].centre(), here.centre());
    let nearest = (0..behind.len()).rev().min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0);
    let Some(mut link) = ways::shortest(today.setup, behind[nearest], here) else { return Vec::new() };
    link.pop();
    [&behind[..nearest], &link].concat()
}

/// The position of a party at `truly`, measured from a point on a route.
fn measured_from(route: &Route, on_route: Position, truly: Point) -> Position {
    Position { astray: route.map_point(on_route).map_or([0, 0], |point| route.offset(point, truly)), ..on_route }
}
