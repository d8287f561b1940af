//! Following the party through what has been told, by geometry and not by its own chart.

use std::collections::VecDeque;

use proptest::prop_assert;
use proptest::test_runner::TestCaseResult;
use rutter::rules::travel::plane;
use rutter::world::map::{Hex, HexPoint, Point, squared_distance};

use crate::support::*;

/// Positions round to the unit of length, which is under 2 mm.
pub const ROUNDING: f64 = 10.0;
/// As a margin in hexes, it counts a hex that a line only grazes. Its negative leaves such a hex out.
pub const GRAZING: f64 = 1e-5;

/// Shows each fact that has been told, with the state before and after it.
pub fn replay(trip: &Trip, mut look: impl FnMut(&State, &Fact, &State) -> TestCaseResult) -> TestCaseResult {
    let (journey, days) = (trip.game.journey(), trip.days());
    let mut state = (**journey.start()).clone();
    let past = days.iter().map(|day| (&day.taps[..], &day.facts[..]));
    for (taps, facts) in past.chain([(journey.today(), trip.game.sheet().told())]) {
        state = state.edited(taps);
        for fact in facts {
            let before = state.clone();
            state.apply(fact);
            look(&before, fact, &state)?;
        }
    }
    prop_assert!(state.progress.position == trip.now().progress.position, "the party moved with no fact");
    Ok(())
}

fn on_the_map(state: &State, point: HexPoint) -> Point {
    point.point().map(|hexes| hexes * state.setup.map.as_ref().unwrap().scale as f64)
}

pub fn truly(state: &State) -> Point {
    match state.progress.position {
        Position::OnLegs(position) => plane::point(&state.setup.route, position).map(|part| part as f64),
        Position::OnMap(position) => on_the_map(state, position.truly),
    }
}

pub fn believed(state: &State) -> Point {
    truly(&state.as_believed())
}

pub fn apart(one: Point, other: Point) -> f64 {
    squared_distance(one, other).sqrt()
}

/// The hexes that a fact takes the party through, in turn: along its way, or in a straight line if it is lost.
pub fn passed(before: &State, fact: &Fact, after: &State, margin: f64) -> Vec<Hex> {
    let ends = [before, after].map(|state| state.progress.position.on_map().map(|position| position.truly));
    let ([Some(from), Some(to)], Some(map)) = (ends, &after.setup.map) else { return Vec::new() };
    let mut hexes = match fact {
        Fact::Travelled(Stretch { lost: Some(_), .. }) => crossed(from, to, margin),
        Fact::Travelled(stretch) => {
            let first = before.progress.hexes_ahead().next().map_or(0.0, |hex| from.distance_to(hex));
            let centres = ((stretch.distance as f64 + ROUNDING) / map.scale as f64 - first + 1.0).floor();
            before.progress.hexes_ahead().take(centres as usize).collect()
        }
        _ => Vec::new(),
    };
    hexes.push(to.hex);
    hexes.dedup();
    hexes
}

/// Clips a line against the six sides of each hex that is near it.
fn crossed(from: HexPoint, to: HexPoint, margin: f64) -> Vec<Hex> {
    let entered_at = |hex: Hex| {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for outward in hex.neighbours().map(|next| HexPoint::from(hex).way_to(next)) {
            let beyond =
                |end: HexPoint| -end.way_to(hex)[0] * outward[0] - end.way_to(hex)[1] * outward[1] - 0.5 - margin;
            match (beyond(from), beyond(to)) {
                (start, end) if start > 0.0 && end > 0.0 => return None,
                (start, end) if start > 0.0 => enters = enters.max(start / (start - end)),
                (start, end) if end > 0.0 => leaves = leaves.min(start / (start - end)),
                _ => {}
            }
        }
        (enters <= leaves).then_some((enters, hex))
    };
    let mut hexes: Vec<_> = from.hex.within(from.hex.steps_to(to.hex) as u8 + 1).filter_map(entered_at).collect();
    hexes.sort_by(|one, other| one.0.total_cmp(&other.0));
    hexes.into_iter().map(|(_, hex)| hex).collect()
}

/// The party comes to each stop of its course in turn before it arrives, unless the GM turns or moves it.
pub fn skips_no_stop(trip: &Trip) -> TestCaseResult {
    let (mut owed, mut has_just_turned) = (VecDeque::new(), false);
    replay(trip, |before, fact, after| {
        match fact {
            Fact::Rerouted(Some(course)) if !has_just_turned => {
                owed = course.waypoints.iter().map(|index| course.hexes[*index]).collect();
            }
            Fact::Turned { .. } | Fact::Moved(_) | Fact::Rerouted(_) => owed.clear(),
            Fact::Happened(Event::Arrived, _) => {
                prop_assert!(owed.is_empty(), "it skipped {owed:?} of {:?}", after.progress.course);
                prop_assert!(after.hex() == after.progress.destination(), "it arrived in {:?}", after.hex());
            }
            _ => {}
        }
        has_just_turned = matches!(fact, Fact::Turned { .. });
        for hex in passed(before, fact, after, GRAZING) {
            while owed.front() == Some(&hex) {
                owed.pop_front();
            }
        }
        Ok(())
    })
}
