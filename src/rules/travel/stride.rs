//! One stretch of travel: as far as the party gets on one kind of ground, in one direction.

use super::{Site, plane, rejoin, sight, ways};
use crate::journey::{Cause, Fact, Heading, Position, Route, Setup, Stat, Stretch};
use crate::rules::Today;
use crate::units::{Distance, HOUR, Seconds, Speed, distance_in, time_to_cover};
use crate::world::RegionId;
use crate::world::map::{Hex, crossings};

/// A party stops this share of a hex short of a barrier, or past a change of ground, so that no rounding misplaces it.
const CLEARANCE: Distance = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Stride {
    from: Position,
    line: Line,
    /// How far the party's legs carry it.
    walked: Distance,
    /// How far it gets. A lost party casts about along a barrier, and gets no further.
    pub distance: Distance,
    pub seconds: Seconds,
    pub to: Position,
}

#[derive(Clone, Copy, Debug)]
enum Line {
    AlongTheRoute,
    /// Back to a route of typed legs.
    ToEndOfLeg,
    /// One unit east and north.
    Straight([f64; 2]),
}

impl Stride {
    /// The next stretch from `position`, of at most `longest`. `lost` is the true heading of a party that is.
    pub fn plan(today: &Today, position: Position, lost: Option<Heading>, speed: Speed, longest: Seconds) -> Self {
        let (setup, route) = (today.setup, today.route());
        let (from, line, to_turning) = match lost {
            Some(heading) => {
                (past_centre(route, position), Line::Straight(heading.unit_vector()), believed_step(today))
            }
            None => on_course(setup, route, position),
        };
        let rough = Some(today.stat(Stat::RoughAhead)).filter(|rough| *rough > 0);
        let same_ground = to_turning.min(rough.unwrap_or(Distance::MAX));
        // Times are whole seconds, so a stretch that is said to take `longest` may end a little beyond it.
        let reach = distance_in(longest + 1, speed).min(same_ground);
        let (walked, distance) = match (line, route.is_mapped()) {
            (Line::Straight(_), true) => {
                across_the_map(today, from, line.after(route, from, reach), reach, lost.is_some())
            }
            _ => (reach, reach),
        };
        let is_cut_short = speed > 0 && (walked < reach || walked == same_ground);
        let (seconds, walked) = match is_cut_short.then(|| time_to_cover(walked, speed)) {
            Some(seconds) if seconds <= longest => (seconds, walked),
            _ => (longest, walked.min(distance_in(longest, speed))),
        };
        let distance = distance.min(walked);
        let to = if distance == 0 && lost.is_some() { position } else { line.after(route, from, distance) };
        Self { from, line, walked, distance, seconds, to }
    }

    /// Notes where the party is as each hour begins. Any that began in a pause before this stretch find it at the start.
    fn mark_the_hours(self, today: &mut Today, began: Seconds, region: RegionId) {
        // Only a place's table needs the hex, and a forecast is the quicker without.
        let needs_hex = today.route().is_mapped() && !today.setup.tables.uses.is_empty();
        let next = today.hourly_sites.len() as Seconds * HOUR;
        for time in (next..began + self.seconds).step_by(HOUR as usize) {
            let route = today.route();
            let gone = || self.distance * (time - began).max(0) / self.seconds.max(1);
            let hex = needs_hex.then(|| route.hex_at(self.line.after(route, self.from, gone()))).flatten();
            today.hourly_sites.push(Site { region, hex });
        }
    }

    /// Records the stretch, and all that the party sees on the way. `began` is how far into the day's travel.
    pub fn take(self, today: &mut Today, began: Seconds, stretch: Stretch) {
        let (lost, believed) = (stretch.lost.is_some(), today.believed());
        let gained = today.route().distance_to_go(today.progress().position) - today.route().distance_to_go(self.to);
        self.mark_the_hours(today, began, stretch.region);
        today.record(Fact::Travelled(stretch));
        today.change(Stat::RoughAhead, -self.walked, Cause::Travel);
        today.change(Stat::Wandered, if lost { self.walked - gained } else { 0 }, Cause::Travel);
        if !today.keeps_facts() || !today.route().is_mapped() {
            return;
        }
        // An odd number of looks to a hex keeps them off its edges.
        let looks = (0..self.walked).step_by((today.route().step() / 7) as usize).chain([self.walked]);
        for walked in looks {
            let route = today.route();
            let truly = if walked == self.walked {
                self.to
            } else {
                self.line.after(route, self.from, walked.min(self.distance))
            };
            let believed = if lost {
                route.position_at(route.distance_from_start(believed) + route.onward(walked))
            } else {
                truly
            };
            sight::pass(today, truly, believed, began + self.seconds * walked / self.walked.max(1));
        }
    }
}

impl Line {
    fn after(self, route: &Route, from: Position, distance: Distance) -> Position {
        match self {
            Self::AlongTheRoute => route.advance(from, distance),
            Self::ToEndOfLeg => plane::towards_end_of_leg(route, from, distance),
            Self::Straight(way) => {
                Position { astray: plane::sum(from.astray, plane::scaled(way, distance as f64)), ..from }
            }
        }
    }
}

/// Where a party that knows its way sets out from, the line that it takes, and how far that holds.
fn on_course(setup: &Setup, route: &Route, position: Position) -> (Position, Line, Distance) {
    if position.astray == [0, 0] {
        return (position, Line::AlongTheRoute, route.left_of_leg(position));
    }
    let Some((from, truly)) = rejoin::rejoining(setup, route, position).zip(route.map_point(position)) else {
        return (position, Line::ToEndOfLeg, plane::length(plane::to_end_of_leg(route, position)));
    };
    let goal = route.path[route.hex_index(from).0];
    let end = route.offset(goal.centre(), rejoin::aim(setup, truly, goal));
    let way = plane::sum(end, from.astray.map(|part| -part));
    let length = plane::length(way).max(1);
    (from, Line::Straight(way.map(|part| part as f64 / length as f64)), length)
}

/// A party that strays from a hex's very centre has left that hex behind.
/// This is the same spot, measured from just past it.
fn past_centre(route: &Route, position: Position) -> Position {
    if position.astray != [0, 0] || !route.is_mapped() || route.hex_index(position).1 != 0 {
        return position;
    }
    let past = route.advance(position, 1);
    let astray = route.map_point(past).zip(route.map_point(position)).map(|(from, truly)| route.offset(from, truly));
    Position { astray: astray.unwrap_or_default(), ..past }
}

/// A lost party that is exploring stops where it believes that its step ends.
fn believed_step(today: &Today) -> Distance {
    if today.route().exploring { today.route().distance_to_go(today.believed()) } else { Distance::MAX }
}

/// How far a party walks in a straight line before the ground changes, and how far that gets it.
fn across_the_map(today: &Today, from: Position, to: Position, reach: Distance, is_lost: bool) -> (Distance, Distance) {
    let (setup, route) = (today.setup, today.route());
    let Some((start, end)) = route.map_point(from).zip(route.map_point(to)) else { return (reach, reach) };
    let here = Hex::at(start);
    // One that is already at sea, or off the map, may go on to anywhere that is no worse.
    let badness = |hex| (!ways::is_open(setup, hex), setup.ground_in(hex).is_none());
    let (worst, ground) = (badness(here), setup.ground_in(here));
    let clearance = route.step() / CLEARANCE;
    let mut stop = reach;
    for (hex, share) in crossings(start, end) {
        let edge = (share * reach as f64) as Distance;
        if edge > stop {
            break;
        } else if is_lost && badness(hex) > worst {
            return (stop, (edge - clearance).max(0));
        } else if setup.ground_in(hex) != ground {
            stop = stop.min(edge.max(0) + clearance);
        }
    }
    (stop, stop)
}
