//! Roads, rivers and trodden ways, which are marks on hexes, as smooth lines.

use super::Window;
use super::drawing::{Spot, line, pen, spot};
use crate::world::map::{Grid, Hex, HexMark};

/// How far a river strays from its line, in units of the drawing.
const MEANDER: i32 = 9;

/// SVG path data that joins up the hexes which have a mark.
pub fn network(grid: &Grid, window: Window, mark: HexMark) -> String {
    let (network, mut path) = (Network { grid, mark }, String::new());
    window.hexes().filter(|hex| grid.get(*hex).has(mark)).for_each(|hex| network.draw(hex, &mut path));
    path
}

#[derive(Clone, Copy)]
struct Network<'a> {
    grid: &'a Grid,
    mark: HexMark,
}

impl Network<'_> {
    fn links(self, hex: Hex) -> Vec<Hex> {
        let around = hex.neighbours();
        let marked = around.map(|other| self.grid.get(other).has(self.mark));
        // Three marked hexes that all touch would make a triangle. Its upright side is left out.
        let closes_triangle = |side: usize| side.is_multiple_of(3) && (marked[side + 1] || marked[(side + 5) % 6]);
        (0..6).filter(|side| marked[*side] && !closes_triangle(*side)).map(|side| around[side]).collect()
    }

    /// The point in a hex that its line bends round. Drawn towards its neighbours, a zigzag of hexes runs straight.
    fn bend(self, hex: Hex) -> Spot {
        let (centre, links) = (spot(hex), self.links(hex));
        // The party's trail runs from centre to centre, and a trodden way lies under it.
        let ([before, after], false) = (&links[..], self.mark == HexMark::Known) else { return centre };
        let wander = |axis: usize| match self.mark {
            HexMark::River => ((i32::from(hex.0) * 5 + i32::from(hex.1) * 7 + axis as i32).rem_euclid(3) - 1) * MEANDER,
            _ => 0,
        };
        [0, 1].map(|axis| (2 * centre[axis] + spot(*before)[axis] + spot(*after)[axis]) / 4 + wander(axis))
    }

    /// A curve leaves a hex heading for the next one's bend, as that one's arrives, so the two join with no corner.
    fn draw(self, hex: Hex, path: &mut String) {
        let bend = self.bend(hex);
        let exit = |other: Hex| {
            let next = self.bend(other);
            [0, 1].map(|axis| bend[axis].midpoint(next[axis]))
        };
        let exits: Vec<_> = self.links(hex).into_iter().map(exit).collect();
        let apart = |a: Spot, b: Spot| (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2);
        let pairs = exits.iter().flat_map(|from| exits.iter().map(move |to| (*from, *to)));
        // At a fork the straightest way runs through, and the others sweep into it.
        let Some((from, to)) = pairs.max_by_key(|(from, to)| apart(*from, *to)) else {
            return path.push_str(&line(&[[bend[0] - 20, bend[1]], [bend[0] + 20, bend[1]]]));
        };
        if from == to {
            return path.push_str(&line(&[bend, to]));
        }
        for &start in exits.iter().filter(|exit| **exit != to) {
            let end = if apart(start, from) > apart(start, to) { from } else { to };
            [('M', start), ('Q', bend), (' ', end)].into_iter().for_each(|(command, at)| pen(path, command, at));
        }
    }
}
