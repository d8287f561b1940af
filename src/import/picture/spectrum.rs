//! Guesses at a grid's spacings, from the peaks in the spectrum of a picture's edges.

use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex32;
use rustfft::{Fft, FftDirection};

use super::Lattice;
use super::edges::Edges;
use crate::world::map::COLUMN;
use crate::world::map::Orientation;

/// A honeycomb's strongest waves, as cycles in two lines and cycles in one hex along a line.
const HARMONICS: [[f64; 2]; 8] =
    [[2.0, 0.0], [1.0, 1.0], [0.0, 2.0], [3.0, 1.0], [2.0, 2.0], [4.0, 0.0], [0.0, 4.0], [6.0, 2.0]];
/// The smallest hex that is looked for, in the values of [`Edges`].
const SMALLEST: f64 = 8.0;
/// The picture's shorter side holds at least this many hexes.
const FEWEST: f64 = 2.5;
/// How much wider or narrower than a regular one a hex may be.
const STRETCH: f64 = 1.25;
/// One guess is kept for each band of sizes, whose largest is this many times its smallest.
const BAND: f64 = 1.2;
const LONGEST_TRANSFORM: usize = 4096;

/// How far each wave stands above others of its length. Waves that mirror each other are taken together.
pub(super) struct Spectrum {
    /// The size of the transform, of which a quarter is kept.
    size: [usize; 2],
    heights: Vec<f32>,
    scale: f64,
    shorter_side: f64,
}

/// The power of each wave in the middle of the picture, for the quarter of the transform that is kept.
fn powers(edges: &Edges, [width, height]: [usize; 2]) -> Vec<f32> {
    let (wide, tall) = (edges.width.min(width), edges.height.min(height));
    let (west, north) = ((edges.width - wide) / 2, (edges.height - tall) / 2);
    let mut rows = vec![Complex32::ZERO; width * tall];
    for (index, row) in rows.chunks_exact_mut(width).enumerate() {
        row[..wide].copy_from_slice(&edges.row(north + index)[west..west + wide]);
    }
    Radix4::new(width, FftDirection::Forward).process(&mut rows);

    let downward = Radix4::new(height, FftDirection::Forward);
    let mut scratch = vec![Complex32::ZERO; downward.get_inplace_scratch_len()];
    let (mut column, mut powers) = (Vec::with_capacity(height), vec![0.0; width / 2 * (height / 2)]);
    for (x, powers) in powers.chunks_exact_mut(height / 2).enumerate() {
        for mirrored in [x, (width - x) % width] {
            column.clear();
            column.extend(rows.iter().skip(mirrored).step_by(width));
            column.resize(height, Complex32::ZERO);
            downward.process_with_scratch(&mut column, &mut scratch);
            for (y, power) in powers.iter_mut().enumerate() {
                *power += column[y].norm_sqr() + column[(height - y) % height].norm_sqr();
            }
        }
    }
    powers
}

impl Spectrum {
    pub fn of(edges: &Edges) -> Self {
        // Losing a fifth of a side costs less than doubling the transform.
        let size =
            [edges.width, edges.height].map(|side| (side * 4 / 5).next_power_of_two().clamp(4, LONGEST_TRANSFORM));
        // The root keeps one strong wave, such as a frame's, from outweighing a set of fair ones.
        let mut heights: Vec<_> = powers(edges, size).into_iter().map(|power| power.sqrt().sqrt()).collect();
        let (rings, tall) = (size[0].min(size[1]) / 2, size[1] / 2);
        let ring = |index: usize| {
            let (x, y) = ((index / tall) as f32 / size[0] as f32, (index % tall) as f32 / size[1] as f32);
            ((x * x + y * y).sqrt() * rings as f32) as usize
        };
        let mut totals = vec![(0.0, 0.0); rings];
        for (index, height) in heights.iter().enumerate() {
            let (sum, count) = &mut totals[ring(index)];
            (*sum, *count) = (*sum + height, *count + 1.0);
        }
        for (index, height) in heights.iter_mut().enumerate() {
            let (sum, count) = totals[ring(index)];
            *height -= sum / count;
        }
        Self { size, heights, scale: edges.scale, shorter_side: edges.width.min(edges.height) as f64 }
    }

    /// At a wave of so many cycles across the transform, and down it.
    fn height(&self, [x, y]: [f64; 2]) -> f32 {
        let (column, row, tall) = (x as usize, y as usize, self.size[1] / 2);
        if column + 1 >= self.size[0] / 2 || row + 1 >= tall {
            return 0.0;
        }
        let (east, south, heights) = (x as f32 - column as f32, y as f32 - row as f32, self.heights.as_slice());
        let between = |at: usize| heights[at] * (1.0 - south) + heights[at + 1] * south;
        between(column * tall + row) * (1.0 - east) + between((column + 1) * tall + row) * east
    }

    /// The likeliest orientations and spacings among those that are `allowed`, best first. Their origins mean nothing.
    pub fn guesses(&self, allowed: impl Fn(&Lattice) -> bool) -> Vec<Lattice> {
        let mut guesses = Vec::new();
        let bands = std::iter::successors(Some(SMALLEST), |size| Some(size * BAND));
        for smallest in bands.take_while(|size| size * FEWEST < self.shorter_side) {
            for orientation in [Orientation::Flat, Orientation::Pointy] {
                guesses.extend(self.best_in_band(orientation, smallest, &allowed));
            }
        }
        guesses.sort_by(|one, other| other.0.total_cmp(&one.0));
        guesses.into_iter().map(|(_, lattice)| lattice).collect()
    }

    fn best_in_band(
        &self,
        orientation: Orientation,
        smallest: f64,
        allowed: &impl Fn(&Lattice) -> bool,
    ) -> Option<(f32, Lattice)> {
        let [across, along] = orientation.turn(self.size.map(|side| side as f64));
        // Each step moves the highest harmonic by less than one wave.
        let steps =
            |from: f64, to: f64, step: f64| (0..=((to - from) / step) as u32).map(move |n| from + step * n as f64);
        let mut best: Option<(f32, Lattice)> = None;
        for hexes in steps(along / (smallest * BAND), along / smallest, 1.0 / 6.0) {
            let regular = across / (2.0 * COLUMN * along / hexes);
            for pairs in steps(regular / STRETCH, regular * STRETCH, 1.0 / 8.0) {
                let wave = |harmonic: &[f64; 2]| orientation.turn([harmonic[0] * pairs, harmonic[1] * hexes]);
                let score: f32 = HARMONICS.iter().map(|harmonic| self.height(wave(harmonic))).sum();
                if score > best.map_or(0.0, |(score, _)| score) {
                    let spacing = orientation.turn([self.scale * across / pairs / 2.0, self.scale * along / hexes]);
                    let lattice = Lattice { orientation, spacing, origin: [0.0; 2] };
                    best = allowed(&lattice).then_some((score, lattice)).or(best);
                }
            }
        }
        best
    }
}
