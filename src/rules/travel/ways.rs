//! Ways round the sea and impassable hexes, for a party that must find one for itself.

use pathfinding::directed::astar::astar;

use crate::journey::Setup;
use crate::rules::Rulebook;
use crate::world::map::{Hex, Point, crossings};

/// Whether this party can go into a hex. Beyond the map's edge, every hex is blank.
pub fn is_open(setup: &Setup, hex: Hex) -> bool {
    let cell = setup.map.as_ref().map(|map| map.hexes.get(hex)).unwrap_or_default();
    cell.region().is_some() && !Rulebook::of(setup).bars(cell)
}

/// Whether a straight line keeps to open hexes, once it has left its first.
pub(super) fn is_clear(setup: &Setup, from: Point, to: Point) -> bool {
    // A line along an edge must have open ground on both sides, since rounding could leave a party on either.
    const MARGIN: f64 = 1e-4;
    let start = Hex::at(from);
    [-MARGIN, MARGIN].into_iter().all(|shift| {
        let shifted = |[x, y]: Point| [x, y + shift];
        crossings(shifted(from), shifted(to)).all(|(hex, _)| hex == start || is_open(setup, hex))
    })
}

/// The shortest run of open hexes, with both ends. Of two as short, it takes the one with the better going.
pub(super) fn shortest(setup: &Setup, from: Hex, to: Hex) -> Option<Vec<Hex>> {
    const STEP: u32 = 100;
    let cost = |hex: Hex| {
        let ground = setup.ground_in(hex).unwrap_or_default();
        STEP + u32::from(!ground.road) + 2 * u32::from(ground.difficult)
    };
    let onward =
        |hex: &Hex| hex.neighbours().into_iter().filter(|next| is_open(setup, *next)).map(|next| (next, cost(next)));
    astar(&from, onward, |hex| STEP * hex.steps_to(to), |hex| *hex == to).map(|(way, _)| way)
}
