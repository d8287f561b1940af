//! A correction's own effect, where the rules have changed since the days were played.
//!
//! The days are replayed `with` the correction and `without` it. Both have the new rules, so what lies between them
//! is the correction's doing, and only that is added to the dawn that the table has.

use crate::journey::{Position, Stat, State};

/// Today's dawn as it `is`, changed by as much as `with` differs from `without`.
pub fn added_to(is: &State, without: &State, with: &State) -> State {
    let mut state = is.clone();
    for (tally, _) in without.progress.stats.iter().chain(with.progress.stats.iter()) {
        state.progress.stats.set(tally, number(tally.stat, is.stat(tally), without.stat(tally), with.stat(tally)));
    }

    let (had, has, lasting) = (&without.progress.lasting, &with.progress.lasting, &mut state.progress.lasting);
    lasting.retain(|one| has.contains(one) || !had.contains(one));
    lasting.extend(has.iter().filter(|one| !had.contains(one) && !is.progress.lasting.contains(one)).cloned());

    if is.setup.route == without.setup.route && is.progress.position == without.progress.position {
        state.setup.route = with.setup.route.clone();
        state.progress.position = with.progress.position;
    } else {
        state.progress.position = position(is, without, with);
    }
    state
}

fn number(stat: Stat, is: i64, without: i64, with: i64) -> i64 {
    let range = stat.range();
    let moved = (is + with - without).clamp(*range.start(), *range.end());
    if !stat.is_a_gap() || with == without {
        return moved;
    }
    // A gap of 0 is no distance: it means that there is no chase.
    match (is, without, with) {
        (_, _, 0) | (0, 0, _) => with,
        (0, _, _) | (_, 0, _) => is,
        _ => moved.max(1),
    }
}

/// The party's place on the route that it has, moved by as much as the correction gains or loses.
fn position(is: &State, without: &State, with: &State) -> Position {
    let to_go = |state: &State| state.setup.route.distance_to_go(state.progress.position);
    let (route, here) = (&is.setup.route, is.progress.position);
    let gained = to_go(without) - to_go(with);
    let step = if route.homeward { -gained } else { gained };
    let level = if step == 0 { here } else { route.position_at(route.distance_from_start(here) + step) };
    let (from, to) = (without.progress.position.astray, with.progress.position.astray);
    // A party that is on its route stays on it, unless it is the correction that leads it off.
    let astray = match (here.astray, from, to) {
        _ if from == to => here.astray,
        (_, _, [0, 0]) => [0, 0],
        ([0, 0], _, _) if from != [0, 0] => [0, 0],
        _ => [0, 1].map(|axis| here.astray[axis] + to[axis] - from[axis]),
    };
    Position { astray, ..level }
}
