//! A map as SVG path data, a layer at a time. Only the hexes in a window are drawn, so a large map costs no more.
//!
//! Spots and paths are in the axes that the map is held in. The viewer turns a pointy-topped one whole, by [`turning`].

use std::fmt::Write;

use super::{Atlas, Window};
use crate::id::Id;
use crate::journey::Progress;
use crate::world::content::Terrain;
use crate::world::map::{COLUMN, Cell, Grid, Hex, HexMark, Orientation, Picture, Point};

/// East and south, in units that make every corner of a hex a whole number.
pub type Spot = [i32; 2];

/// From one column to the next.
pub const PITCH: i32 = 90;
pub const HEIGHT: i32 = 104;
/// From a hex's centre, clockwise from the north-west. Side n runs from corner n, and faces neighbour n.
const CORNERS: [Spot; 7] = [[-30, -52], [30, -52], [60, 0], [30, 52], [-30, 52], [-60, 0], [-30, -52]];

pub fn spot(hex: Hex) -> Spot {
    [i32::from(hex.0) * PITCH, i32::from(hex.1) * HEIGHT + i32::from(hex.is_low()) * HEIGHT / 2]
}

pub fn to_spot([x, y]: Point) -> Spot {
    [x / COLUMN * f64::from(PITCH), y * f64::from(HEIGHT)].map(|unit| unit.round() as i32)
}

pub(super) fn to_point([x, y]: [f64; 2]) -> Point {
    [x / f64::from(PITCH) * COLUMN, y / f64::from(HEIGHT)]
}

pub fn hex_at(spot: Spot) -> Hex {
    Hex::at(to_point(spot.map(f64::from)))
}

/// The SVG transform between the axes that are held and those that are seen. Within it, it sets things upright again.
pub fn turning(orientation: Orientation) -> Option<&'static str> {
    (orientation == Orientation::Pointy).then_some("matrix(0, 1, 1, 0, 0, 0)")
}

/// Left, top, width and height, as they are seen.
pub fn picture_frame(picture: Picture, orientation: Orientation) -> [i32; 4] {
    let [left, top, width, height] = picture.frame.map(|hundredths| f64::from(hundredths) / 100.0);
    let seen = |point: Point| orientation.turn(to_spot(orientation.turn(point)));
    let ([left, top], [width, height]) = (seen([left, top]), seen([width, height]));
    [left, top, width, height]
}

pub(super) fn pen(path: &mut String, command: char, [x, y]: Spot) {
    _ = write!(path, "{command}{x} {y}");
}

pub fn line(spots: &[Spot]) -> String {
    let mut path = String::new();
    spots.iter().enumerate().for_each(|(index, spot)| pen(&mut path, if index == 0 { 'M' } else { 'L' }, *spot));
    path
}

pub fn through(hexes: &[Hex]) -> String {
    line(&hexes.iter().copied().map(spot).collect::<Vec<_>>())
}

/// The way that the party believes it has come since it was last put anywhere. The last spot is where it stands.
pub fn trail(progress: &Progress) -> Vec<Spot> {
    let Some(position) = progress.position.on_map() else { return Vec::new() };
    let mut hexes = [&progress.chart.trail[..], &progress.chart.supposed].concat();
    hexes.dedup();
    let unbroken = hexes.chunk_by(|hex, next| hex.steps_to(*next) == 1).next_back().unwrap_or_default();
    let behind = unbroken.split_last().map_or(&[][..], |(_, behind)| behind);
    let here = position.believed();
    // It has passed the middle of its own hex, unless it is still on the side that it came in by.
    let middle = (!here.is_at_centre() && behind.last() != Some(&here.facing())).then_some(here.hex);
    behind.iter().copied().chain(middle).map(spot).chain([to_spot(here.point())]).collect()
}

/// The outline of `count` hexes, from `top` southwards.
fn column(path: &mut String, top: Hex, count: usize, detailed: bool) {
    let [x, y] = spot(top);
    if detailed {
        _ = write!(
            path,
            "M{} {}h60{}h-60{}z",
            x - 30,
            y - 52,
            "l30 52-30 52".repeat(count),
            "l-30-52 30-52".repeat(count)
        );
    } else {
        _ = write!(path, "M{} {}h{PITCH}v{}h-{PITCH}z", x - PITCH / 2, y - 52, count as i32 * HEIGHT);
    }
}

/// A round cap makes each a dot.
pub fn dots(spots: &[Spot]) -> String {
    spots.iter().map(|[x, y]| format!("M{x} {y}h0")).collect()
}

pub fn shapes(hexes: &[Hex]) -> String {
    let mut path = String::new();
    hexes.iter().for_each(|hex| column(&mut path, *hex, 1, true));
    path
}

/// For each of `kinds` kinds, the hexes that `kind_of` gives it.
fn areas(grid: &Grid, window: Window, kinds: usize, kind_of: &dyn Fn(Cell) -> Option<usize>) -> Vec<String> {
    let mut paths = vec![String::new(); kinds];
    let hexes: Vec<_> = window.hexes().map(|hex| (hex, kind_of(grid.get(hex)))).collect();
    for run in hexes.chunk_by(|(a, a_kind), (b, b_kind)| (a.0, a_kind) == (b.0, b_kind)) {
        if let (top, Some(kind)) = run[0] {
            column(&mut paths[kind], top, run.len(), window.detailed);
        }
    }
    paths
}

pub fn area(grid: &Grid, window: Window, wanted: &dyn Fn(Cell) -> bool) -> String {
    areas(grid, window, 1, &|cell| wanted(cell).then_some(0)).concat()
}

/// Each look that is in the window, and the hexes that have it.
pub fn terrains(atlas: &Atlas, window: Window) -> Vec<(Terrain, String)> {
    let paths = areas(&atlas.hexes, window, Terrain::ALL.len(), &|cell| atlas.look(cell).map(Id::index));
    Terrain::ALL.iter().copied().zip(paths).filter(|(_, path)| !path.is_empty()).collect()
}

/// The sides that part two hexes which differ in `kind_of`.
fn edges<K: Ord>(grid: &Grid, window: Window, kind_of: impl Fn(Cell) -> K) -> String {
    sides(grid, window, |cell, other| kind_of(cell) > kind_of(other))
}

fn sides(grid: &Grid, window: Window, is_drawn: impl Fn(Cell, Cell) -> bool) -> String {
    let mut path = String::new();
    for hex in window.hexes() {
        let corner = |index: usize| [0, 1].map(|axis| spot(hex)[axis] + CORNERS[index][axis]);
        for (side, other) in hex.neighbours().into_iter().enumerate() {
            if is_drawn(grid.get(hex), grid.get(other)) {
                pen(&mut path, 'M', corner(side));
                pen(&mut path, 'L', corner(side + 1));
            }
        }
    }
    path
}

/// The sides that part two kinds of ground, or any from blank paper.
pub fn borders(atlas: &Atlas, window: Window) -> String {
    edges(&atlas.hexes, window, |cell| atlas.look(cell).map(Id::index))
}

/// The sides that part two regions, even of one kind.
pub fn region_borders(grid: &Grid, window: Window) -> String {
    edges(grid, window, Cell::region)
}

/// The sides that part the sea from land.
pub fn shore(atlas: &Atlas, window: Window) -> String {
    let is_sea = |cell| atlas.look(cell).map(|look| look == Terrain::RestlessSea);
    sides(&atlas.hexes, window, |cell, other| is_sea(cell) == Some(true) && is_sea(other) == Some(false))
}

/// The hexes to darken a little, and those to lighten, so that regions of one look can be told apart.
pub fn shades(atlas: &Atlas, window: Window) -> Vec<String> {
    let mut met = vec![0_usize; Terrain::ALL.len()];
    let mut next_shade = |look: &Terrain| {
        met[look.index()] += 1;
        [None, Some(0), Some(1)][(met[look.index()] - 1) % 3]
    };
    let shades: Vec<_> = atlas.regions.iter().map(|(_, look)| next_shade(look)).collect();
    areas(&atlas.hexes, window, 2, &|cell| *shades.get(cell.region()?.index())?)
}

/// The outline of the hexes that have a mark.
pub fn outline(grid: &Grid, window: Window, mark: HexMark) -> String {
    edges(grid, window, |cell| cell.has(mark))
}
