//! A stretch across the map. It ends where the ground changes, and short of any hex that there is reason to halt in.
//! The next stretch then only crosses the edge.

use super::reach::Reach;
use super::sight::{self, Lookout};
use super::walker::{Walker, length};
use super::{Stride, router, town};
use crate::journey::{Heading, Leg, OnMap, Position};
use crate::rules::Today;
use crate::units::Distance;
use crate::world::map::{Hex, HexPoint, Map, Point};

/// The ground on the way to a walker's target, or just past the edge if it stands on it.
pub(super) fn ground_before(today: &Today, map: &Map, walker: &Walker, target: Hex) -> Leg {
    let (here, other) = match walker.at.hex {
        here if here == target => (here, walker.at.facing()),
        here if walker.is_on_the_edge(target) => (target, here),
        here => (here, target),
    };
    map.ground(today.setup, &today.progress().chart, here, other)
}

/// A party that knows its way follows its aim.
pub(super) fn on_course(today: &Today, map: &Map, truly: HexPoint, reach: Reach) -> Stride {
    let mut walker = Walker::new(truly, today.progress(), map.scale);
    let (mut stride, mut first_ground) = (Stride::default(), None);
    while let Some(target) = walker.target() {
        let walked = stride.walked;
        let ground = ground_before(today, map, &walker, target);
        let has_time = walked < reach.whole;
        if !has_time || *first_ground.get_or_insert(ground) != ground {
            break;
        }
        let is_the_goal = walker.is_at_its_goal(target);
        let lookout =
            |walked, is_at_centre| Lookout { truly: target, believed: target, walked, is_at_centre, is_the_goal };
        if walker.is_on_the_edge(target) {
            let halts = town::holds_an_encounter(today) || sight::would_halt(today, map, target, is_the_goal);
            if walked > 0 && (halts || today.is_shore(ground)) {
                break;
            }
            walker.cross(target);
            stride.lookouts.push(lookout(walked, false));
            if halts {
                break;
            }
        }
        let turning = walker.turning(target);
        let distance = reach.towards(walked, turning.distance);
        stride.walked += distance;
        if walker.advance(turning, distance) {
            stride.lookouts.push(lookout(stride.walked, true));
            if is_the_goal {
                break;
            }
        }
    }
    Stride { distance: stride.walked, to: walker.at.into(), aim: walker.aim(), ..stride }
}

fn on_the_map(map: &Map, heading: Heading) -> Point {
    let [east, north] = heading.unit_vector();
    map.orientation.turn([east, -north])
}

/// What a lost party has before it.
pub(super) struct Edge {
    /// The hex that its next step is in.
    pub next: Hex,
    /// How far it is to the edge of its own hex, in hexes and as a distance.
    hexes: f64,
    distance: Distance,
}

pub(super) fn edge_before(today: &Today, map: &Map, truly: HexPoint, heading: Heading) -> Edge {
    let (beyond, hexes) = truly.exit(on_the_map(map, heading));
    let distance = length(hexes, map.scale);
    let is_crossing = distance == 0 && router::can_go(today.setup, truly.hex, beyond);
    Edge { next: if is_crossing { beyond } else { truly.hex }, hexes, distance }
}

/// A lost party's true point follows its heading, and its believed point follows its aim.
/// It casts about along a barrier, and gets no further.
pub(super) fn astray(today: &Today, map: &Map, position: OnMap, heading: Heading, reach: Reach) -> Stride {
    let (way, mut truly) = (on_the_map(map, heading), position.truly);
    let mut walker = Walker::new(position.believed(), today.progress(), map.scale);
    let (mut stride, mut first_ground) = (Stride::default(), None);
    while stride.walked < reach.whole {
        let (walked, target) = (stride.walked, walker.target());
        // An explorer stops where it believes that its step ends.
        if target.is_none() && today.progress().course.is_none() {
            break;
        }
        let lookout = |truly, believed| Lookout { truly, believed, walked, is_at_centre: false, is_the_goal: false };
        let edge @ Edge { next, .. } = edge_before(today, map, truly, heading);
        let ground = *first_ground.get_or_insert_with(|| today.setup.ground_in(next));
        if next != truly.hex {
            let halts = town::holds_an_encounter(today) || sight::would_halt(today, map, next, false);
            if walked > 0 && (halts || today.setup.ground_in(next) != ground) {
                break;
            }
            truly = truly.across(next);
            // If both points are on an edge, what it sees from the next hex is drawn from the next hex too.
            target.filter(|target| walker.is_on_the_edge(*target)).into_iter().for_each(|target| walker.cross(target));
            stride.lookouts.push(lookout(next, walker.at.hex));
            if halts {
                break;
            }
            continue;
        }
        if let Some(target) = target.filter(|target| walker.is_on_the_edge(*target)) {
            walker.cross(target);
            stride.lookouts.push(lookout(truly.hex, target));
        }
        let to_edge = Some(edge.distance).filter(|to_edge| *to_edge > 0);
        let turning = target.map(|target| walker.turning(target));
        let to_turning = turning.map_or(Distance::MAX, |turning| turning.distance);
        let distance = reach.towards(walked, to_edge.unwrap_or(Distance::MAX).min(to_turning));
        turning.into_iter().for_each(|turning| _ = walker.advance(turning, distance));
        stride.walked += distance;
        if let Some(to_edge) = to_edge {
            truly = truly.moved(way, if distance == to_edge { edge.hexes } else { distance as f64 / map.scale as f64 });
            stride.distance += distance;
        }
    }
    Stride { to: Position::OnMap(OnMap { truly, believed: Some(walker.at) }), aim: walker.aim(), ..stride }
}
