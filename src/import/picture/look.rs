//! What a hex looks like, as numbers that can be compared.

use super::pixels::Raster;
use super::{Lattice, Spot};

/// The picture is shrunk until a hex is less than twice this many pixels across.
pub(super) const DETAIL: f64 = 20.0;
/// The share of a hex's width that is looked at, which leaves out its outline.
const INNER: f64 = 0.8;
/// The patch of light and shade has this many squares to a side.
const PATCH: usize = 4;
/// Ink counts for no more than this many levels off the ground's, so that a bold label cannot outweigh the terrain.
const BOLDEST: f32 = 60.0;
/// Ink that is this many levels off counts for half of that, so that a pale symbol still tells.
const HALF_BOLD: f32 = 30.0;
/// How much each part counts, beside a level of brightness.
const HUE: f32 = 1.5;
const SHADES: f32 = 0.5;
const SHAPE: f32 = 0.4;
const GRAIN: f32 = 1.5;

/// Brightness and two of hue, three shades, two of grain, and the patch.
pub(super) type Traits = [f32; 8 + PATCH * PATCH];

#[derive(Clone, Copy)]
pub(super) struct Look {
    /// The median, which is the colour of the ground under any symbol.
    pub colour: [u8; 3],
    pub traits: Traits,
}

fn brightness([red, green, blue]: [u8; 3]) -> f32 {
    0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)
}

/// The level that a share of the values are at or below.
pub(super) fn quantile(values: impl Iterator<Item = u8>, share: f32) -> u8 {
    let mut counts = [0_u32; 256];
    values.for_each(|value| counts[usize::from(value)] += 1);
    let mut left = (counts.iter().sum::<u32>() as f32 * share) as u32;
    let is_reached = |count: &u32| left.checked_sub(*count).map(|rest| left = rest).is_none();
    counts.iter().position(is_reached).unwrap_or(0) as u8
}

/// The index of each pixel inside a hex, with the square of the patch that it falls in.
fn inside(raster: &Raster, lattice: &Lattice, centre: Spot) -> Vec<(usize, usize)> {
    let scale = raster.scale as f64;
    let reach = lattice.orientation.turn([2.0 / 3.0, 0.5]);
    // Along one axis: each pixel, and how far it is from the centre as a share of the way to the hex's end.
    let pixels = |axis: usize, count: usize| {
        let (centre, reach) = (centre[axis] / scale, INNER * reach[axis] * lattice.spacing[axis] / scale);
        let range = (centre - reach) as usize..count.min((centre + reach).ceil() as usize);
        range.map(move |pixel| (pixel, (pixel as f64 + 0.5 - centre) / reach))
    };
    let square = |share: f64| (((share + 1.0) / 2.0 * PATCH as f64) as usize).min(PATCH - 1);
    let mut found = Vec::new();
    for (row, south) in pixels(1, raster.height) {
        for (column, east) in pixels(0, raster.width) {
            let [to_corner, to_side] = lattice.orientation.turn([east.abs(), south.abs()]);
            if to_side <= 1.0 && to_corner + to_side / 2.0 <= 1.0 {
                found.push((row * raster.width + column, square(south) * PATCH + square(east)));
            }
        }
    }
    found
}

impl Look {
    pub fn of(raster: &Raster, lattice: &Lattice, centre: Spot) -> Self {
        let (pixels, colours) = (inside(raster, lattice, centre), raster.colours.as_slice());
        let colour = [0, 1, 2].map(|channel| quantile(pixels.iter().map(|(at, _)| colours[*at][channel]), 0.5));
        let ground = brightness(colour);
        let ink = |at: usize| {
            let difference = brightness(colours[at.min(colours.len() - 1)]) - ground;
            BOLDEST * difference / (difference.abs() + HALF_BOLD)
        };
        let (mut patch, mut grain, mut inks) = ([(0.0, 0.0_f32); PATCH * PATCH], [0.0; 2], Vec::new());
        for &(at, square) in &pixels {
            let here = ink(at);
            patch[square] = (patch[square].0 + here, patch[square].1 + 1.0);
            grain = [grain[0] + (ink(at + 1) - here).abs(), grain[1] + (ink(at + raster.width) - here).abs()];
            inks.push((here + BOLDEST) as u8);
        }
        let hue = [colour[0], colour[2]].map(|channel| HUE * 0.6 * (f32::from(channel) - ground));
        let shades = [0.1, 0.25, 0.9].map(|share| SHADES * f32::from(quantile(inks.iter().copied(), share)));
        let grain = grain.map(|sum| GRAIN * sum / pixels.len().max(1) as f32);
        let patch = patch.map(|(sum, count)| SHAPE * sum / count.max(1.0));
        let mut parts = [ground].into_iter().chain(hue).chain(shades).chain(grain).chain(patch);
        Self { colour, traits: std::array::from_fn(|_| parts.next().unwrap_or(0.0)) }
    }
}
