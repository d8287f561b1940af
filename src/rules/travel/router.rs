//! The one router: ways across the map, round the sea and impassable hexes.

use std::cmp::Reverse;
use std::iter::successors;

use pathfinding::directed::astar::astar;
use smallvec::SmallVec;

use crate::journey::{Aim, Course, Setup};
use crate::rules::Rulebook;
use crate::world::map::Hex;

/// A party that is already on ground that bars it leaves as soon as it can.
const BARRED_GROUND_COSTS: u64 = 10;

/// Whether this party can go into a hex. Beyond the map's edge, every hex is blank.
pub fn is_open(setup: &Setup, hex: Hex) -> bool {
    hostility(setup, hex) == Hostility::Open
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hostility {
    Open,
    Barred,
    Blank,
    OffTheMap,
}

fn hostility(setup: &Setup, hex: Hex) -> Hostility {
    let Some(map) = setup.map.as_ref().filter(|map| map.hexes.contains(hex)) else { return Hostility::OffTheMap };
    match map.hexes.get(hex) {
        cell if cell.region().is_none() => Hostility::Blank,
        cell if Rulebook::of(setup).bars(cell) => Hostility::Barred,
        _ => Hostility::Open,
    }
}

/// One that is already at sea, or off the map, may go on to anywhere that is no worse.
pub(super) fn can_go(setup: &Setup, from: Hex, to: Hex) -> bool {
    match hostility(setup, to) {
        Hostility::Open => true,
        worse => worse <= hostility(setup, from) && to.is_in_range(),
    }
}

/// The cheapest run of hexes, with both ends. No step may cost less than `least`.
pub fn cheapest(
    setup: &Setup,
    from: Hex,
    to: Hex,
    least: u64,
    mut cost: impl FnMut(Hex, Hex) -> u64,
) -> Option<Vec<Hex>> {
    if from != to && !is_open(setup, to) {
        return None;
    }
    let onward = |&here: &Hex| {
        let step = |next: Hex| match hostility(setup, next) {
            Hostility::Open => Some((next, cost(here, next))),
            // The land beyond the edge has no end, so a search there only ever closes in.
            Hostility::OffTheMap if next.steps_to(to) >= here.steps_to(to) => None,
            _ => can_go(setup, here, next).then(|| (next, BARRED_GROUND_COSTS * cost(here, next))),
        };
        here.neighbours().into_iter().filter_map(step).collect::<SmallVec<[_; 6]>>()
    };
    astar(&from, onward, |hex| least * u64::from(hex.steps_to(to)), |hex| *hex == to).map(|(way, _)| way)
}

/// The way that a party finds for itself: the shortest, and of two as short the one with less difficult ground.
pub(super) fn shortest(setup: &Setup, from: Hex, to: Hex) -> Option<Vec<Hex>> {
    const STEP: u64 = 1_000;
    let cost = |_, hex: Hex| STEP + u64::from(setup.ground_in(hex).is_some_and(|ground| ground.difficult));
    let is_plain = |hex: &Hex| *hex == from || (is_open(setup, *hex) && cost(from, *hex) == STEP);
    // No way is shorter or easier than a straight one over plain ground.
    let straight: Vec<_> = from.line_to(to).collect();
    if straight.iter().all(is_plain) { Some(straight) } else { cheapest(setup, from, to, STEP, cost) }
}

/// What a party in the hex `from` must do to reach its next stop. None if there is no way.
pub(crate) fn way_on(setup: &Setup, course: Option<&Course>, aim: &Aim, from: Hex) -> Option<Aim> {
    let mut way = shortest(setup, from, aim.aside.unwrap_or(from))?;
    let mut next = 0;
    if let Some(course) = course {
        let start = way[way.len() - 1];
        let link = |joint: usize| Some((joint, shortest(setup, start, course.hexes[joint])?));
        let (joint, link) = joints(setup, course, aim, start)?.into_iter().find_map(link)?;
        way.extend(&link[1..]);
        next = joint + 1;
    }
    let is_bound_here =
        aim.aside == Some(from) || (way.len() == 1 && course.is_some_and(|course| next > course.last()));
    Some(Aim { detour: way[usize::from(!is_bound_here)..].into(), next, is_cut_off: false, ..*aim })
}

/// Where to join a course again, short of the next stop: the best place, and then the nearest.
///
/// The best is the first that loses nothing against making straight for the stop. It lies before the course's next
/// bend, because the GM chose that for a reason.
fn joints(setup: &Setup, course: &Course, aim: &Aim, from: Hex) -> Option<[usize; 2]> {
    let stop = course.stop_after(aim.reached);
    let first = aim.reached.min(stop);
    let steps = |index: &usize| from.steps_to(course.hexes[*index]) as usize;
    let can_join = |index: &usize| steps(index) == 0 || is_open(setup, course.hexes[*index]);
    let nearness = |index: &usize| (steps(index), Reverse(*index));

    // Each hex of a course touches the last, so the hexes after a far one are far too, and can be skipped.
    let near = steps(&aim.next.clamp(first, stop));
    let skip = |index: &usize| Some(index + steps(index).saturating_sub(near).max(1)).filter(|next| *next <= stop);
    let nearest = successors(Some(first), skip).min_by_key(nearness).filter(can_join);
    let nearest = nearest.or_else(|| (first..=stop).filter(can_join).min_by_key(nearness))?;

    // A later joint never makes the whole way longer, so the last before the bend is as short as any.
    let is_straight = |index: &usize| course.hexes[nearest].steps_to(course.hexes[*index]) as usize == index - nearest;
    let whole_way = |index: &usize| steps(index) + stop - index;
    let onward = Vec::from_iter(nearest..=stop);
    let straight = &onward[..onward.partition_point(is_straight)];
    let least = whole_way(straight.last()?);
    let best = straight[straight.partition_point(|index| whole_way(index) > least)];
    Some([if can_join(&best) { best } else { nearest }, nearest])
}
