//! A correction's own effect, where the rules have changed since the days were played.
//!
//! The days are replayed `with` the correction and `without` it. Both have the new rules, so what lies between them
//! is the correction's doing, and only that is added to the dawn that the table has.

use crate::dice::Seed;
use crate::journey::{OnLegs, Orders, Position, Progress, Stat, State};
use crate::play::Automatic;
use crate::rules::Today;
use crate::rules::travel::{self, true_distance_to_go};

/// Today's dawn as it `is`, changed by as much as `with` differs from `without`.
pub fn added_to(is: &State, without: &State, with: &State) -> State {
    let mut state = is.clone();
    for (tally, _) in without.progress.stats.iter().chain(with.progress.stats.iter()) {
        state.progress.stats.set(tally, number(tally.stat, is.stat(tally), without.stat(tally), with.stat(tally)));
    }

    let (had, has, lasting) = (&without.progress.lasting, &with.progress.lasting, &mut state.progress.lasting);
    lasting.retain(|one| has.contains(one) || !had.contains(one));
    lasting.extend(has.iter().filter(|one| !had.contains(one) && !is.progress.lasting.contains(one)).cloned());

    let further =
        true_distance_to_go(&without.setup, &without.progress) - true_distance_to_go(&with.setup, &with.progress);
    match [is, without, with].map(|state| state.progress.position.on_legs()) {
        _ if without.progress.whereabouts() == with.progress.whereabouts() => {}
        [Some(here), Some(from), Some(to)] if here != from => {
            state.progress.position = on_the_legs(is, here, from, to).into()
        }
        _ if is.progress.whereabouts() != without.progress.whereabouts() && is_on_its_route(&is.progress) => {
            let (orders, mut answerer) = (Orders::default(), Automatic { seed: Seed(0), day: is.progress.day });
            travel::shift(&mut Today::new(&is.setup, &mut state.progress, &orders, &mut answerer), further);
        }
        _ => {
            let Progress { position, homeward, course, aim, .. } = with.progress.clone();
            state.progress = Progress { position, homeward, course, aim, ..state.progress };
        }
    }
    state
}

/// Whether the party is somewhere that a move along its route could put it.
pub fn is_on_its_route(progress: &Progress) -> bool {
    match progress.position {
        Position::OnLegs(position) => position.astray == [0, 0],
        Position::OnMap(position) => {
            position.believed.is_none() && progress.course.is_some() && progress.aim.detour.is_empty()
        }
    }
}

pub fn has_the_same_route(one: &Progress, other: &Progress) -> bool {
    (&one.course, one.homeward) == (&other.course, other.homeward)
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

/// The party's place on its legs, moved by a correction that takes a party `from` one place `to` another.
fn on_the_legs(is: &State, here: OnLegs, from: OnLegs, to: OnLegs) -> OnLegs {
    let route = &is.setup.route;
    let gained = route.distance_from_start(to) - route.distance_from_start(from);
    let level = if gained == 0 { here } else { route.position_at(route.distance_from_start(here) + gained) };
    // A party that is on its route stays on it, unless it is the correction that leads it off.
    let astray = match (here.astray, from.astray, to.astray) {
        (_, from, to) if from == to => here.astray,
        (_, _, [0, 0]) => [0, 0],
        ([0, 0], from, _) if from != [0, 0] => [0, 0],
        (here, from, to) => [0, 1].map(|axis| here[axis] + to[axis] - from[axis]),
    };
    OnLegs { astray, supposed: here.supposed + to.supposed - from.supposed, ..level }
}
