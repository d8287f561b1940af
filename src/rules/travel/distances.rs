//! How far the party has come and has to go, and by which way.

use super::walker::length;
use super::{plane, router};
use crate::journey::{Aim, Course, Edit, Leg, OnLegs, Position, Progress, Route, Setup, State};
use crate::units::Distance;
use crate::world::map::{Hex, HexPoint};

fn scale(setup: &Setup) -> Distance {
    setup.map.as_ref().map_or(0, |map| map.scale)
}

/// The aim that the party has, or would have if it found the way now.
fn true_aim(setup: &Setup, progress: &Progress, truly: HexPoint) -> Option<Aim> {
    let is_sound = progress.position == truly.into() && !progress.aim.is_cut_off;
    if is_sound {
        Some(progress.aim.clone())
    } else {
        router::way_on(setup, progress.course.as_deref(), &progress.aim, truly.hex)
    }
}

/// From a point through the centres of the first so many hexes of an aim.
fn along(setup: &Setup, progress: &Progress, from: HexPoint, aim: &Aim, count: usize) -> Distance {
    let first = aim.hexes(progress.course.as_deref()).next().filter(|_| count > 0);
    first.map_or(0, |first| length(from.distance_to(first), scale(setup)) + (count as Distance - 1) * scale(setup))
}

/// How far the party truly is from the place `index` of its course, by the way that it would take.
fn distance_to(setup: &Setup, progress: &Progress, truly: HexPoint, course: &Course, index: usize) -> Distance {
    match true_aim(setup, progress, truly) {
        Some(aim) => along(setup, progress, truly, &aim, aim.detour.len() + (index + 1).saturating_sub(aim.next)),
        None => {
            let stop = course.stop_after(progress.aim.reached).min(index);
            length(truly.distance_to(course.hexes[stop]), scale(setup)) + (index - stop) as Distance * scale(setup)
        }
    }
}

/// How much further the destination truly is. For an explorer, it is what is left of its step.
pub fn true_distance_to_go(setup: &Setup, progress: &Progress) -> Distance {
    match (progress.position, &progress.course) {
        (Position::OnLegs(position), _) => {
            let (route, homeward) = (&setup.route, progress.homeward);
            let beyond = route.distance_to_go(position, homeward) - route.left_of_leg(position, homeward);
            beyond + distance_to_next_stop(setup, progress)
        }
        (Position::OnMap(position), Some(course)) => {
            distance_to(setup, progress, position.truly, course, course.last())
        }
        (Position::OnMap(position), None) => {
            along(setup, progress, position.believed(), &progress.aim, progress.aim.detour.len())
        }
    }
}

/// How far the party truly is from its next stop, or from the end of its leg.
pub fn distance_to_next_stop(setup: &Setup, progress: &Progress) -> Distance {
    match (progress.position, &progress.course) {
        (Position::OnLegs(position), _) if position.astray == [0, 0] => {
            setup.route.left_of_leg(position, progress.homeward)
        }
        (Position::OnLegs(position), _) => {
            plane::length(plane::to_end_of_leg(&setup.route, position, progress.homeward))
        }
        (Position::OnMap(position), Some(course)) => {
            distance_to(setup, progress, position.truly, course, course.stop_after(progress.aim.reached))
        }
        (Position::OnMap(_), None) => true_distance_to_go(setup, progress),
    }
}

/// From the trip's start to its destination. An explorer has none.
pub fn trip_length(setup: &Setup, progress: &Progress) -> Distance {
    match &progress.course {
        _ if !progress.is_on_the_map() => setup.route.length(),
        Some(course) => course.last() as Distance * scale(setup),
        None => 0,
    }
}

/// How far along its trip the party is, from the start.
pub fn distance_done(setup: &Setup, progress: &Progress) -> Distance {
    let whole = trip_length(setup, progress);
    match progress.position {
        Position::OnLegs(position) => setup.route.distance_from_start(position),
        Position::OnMap(_) if progress.homeward => true_distance_to_go(setup, progress).min(whole),
        Position::OnMap(_) => (whole - true_distance_to_go(setup, progress)).max(0),
    }
}

/// What is left of the party's course, from the hex where it believes it is, with each stop that it has not truly reached.
pub fn course_ahead(state: &State) -> Option<Course> {
    way_ahead(&state.setup, &state.progress)
}

pub(super) fn way_ahead(setup: &Setup, progress: &Progress) -> Option<Course> {
    let (here, course) = (progress.believed_hex()?, progress.course.as_deref()?);
    let stop = course.stop_after(progress.aim.reached);
    let has_skipped_a_stop = stop < course.last() && stop + 1 < progress.aim.next;
    let again = || router::way_on(setup, Some(course), &progress.aim, here);
    let aim = if has_skipped_a_stop || progress.aim.is_cut_off { again()? } else { progress.aim.clone() };
    let mut hexes: Vec<Hex> = [here].into_iter().chain(aim.hexes(Some(course))).collect();
    hexes.dedup();
    let to_come = course.waypoints.iter().filter(|stop| **stop > aim.reached);
    let to_come = to_come.filter_map(|stop| (hexes.len() - 1).checked_sub(course.last() - stop));
    let aside = hexes.iter().position(|hex| Some(*hex) == aim.aside);
    let mut waypoints: Vec<_> = aside.into_iter().chain(to_come).filter(|stop| *stop > 0).collect();
    waypoints.sort_unstable();
    Some(Course { hexes, waypoints })
}

/// The edit that makes typed legs of the party's course, and puts it as far along them. None if it is not on a map.
pub fn off_the_map(State { setup, progress }: &State) -> Option<Edit> {
    let (map, here) = (setup.map.as_ref()?, progress.hex()?);
    let mut hexes = progress.course.as_ref().map(|course| course.hexes.clone()).unwrap_or_default();
    if progress.homeward {
        hexes.reverse();
    }
    let (legs, done) = match hexes.len() {
        0 | 1 => (vec![Leg { length: map.scale, ..map.ground(setup, &progress.chart, here, here) }], map.scale),
        _ => (map.legs(setup, &progress.chart, &hexes), distance_done(setup, progress)),
    };
    let route = Route::of_legs(setup.route.unit, legs);
    let position: OnLegs = route.position_at(done);
    Some(Edit::Route(route, Some(position)))
}
