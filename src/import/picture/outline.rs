//! Lays a guess's hex outlines on a picture's edges, and measures how well they lie.

use rustfft::num_complex::Complex32;

use super::edges::{Edges, agreement};
use super::lattice::{Site, sites};
use super::{Lattice, Spot};

/// A hex's corners, clockwise from the north-west if it is flat, in lines and half hexes from its centre.
const CORNERS: [[f64; 2]; 6] =
    [[-THIRD, -1.0], [THIRD, -1.0], [2.0 * THIRD, 0.0], [THIRD, 1.0], [-THIRD, 1.0], [-2.0 * THIRD, 0.0]];
const THIRD: f64 = 1.0 / 3.0;
/// Where each side is looked at, as shares of its length.
const STATIONS: [f64; 4] = [0.2, 0.4, 0.6, 0.8];
/// How far to either side of a line the ground beside it is looked at, as shares of a hex.
const FLANKS: [f64; 4] = [-0.2, -0.12, 0.12, 0.2];
/// The band in which a line is looked for at the map's border, where a scan that is a little askew strays furthest.
const BAND: [f64; 7] = [-0.12, -0.08, -0.04, 0.0, 0.04, 0.08, 0.12];
/// The bins to a side of the cell that the picture is folded into.
const BINS: usize = 32;
/// The most hexes that are looked at while a grid is adjusted, and when it is weighed.
const ADJUSTED_ON: usize = 300;
const WEIGHED_ON: usize = 2_000;
/// How many degrees the lines on a side may be off its direction.
const ASKEW: f32 = 15.0;
/// A margin's lines are less than this share as plain as the map's.
const MARGIN: f32 = 0.3;

/// A place on a hex's outline.
struct Probe {
    /// Pixels from the hex's centre.
    offset: Spot,
    /// At a right angle to the side, and one hex long.
    outward: Spot,
    /// The value that a line along the side has among the edges.
    line: Complex32,
}

impl Probe {
    fn on(lattice: &Lattice, side: usize, share: f64) -> Self {
        let about_centre = Lattice { origin: [0.0; 2], ..*lattice };
        let [from, to] = [side, (side + 1) % 6].map(|corner| about_centre.spot(CORNERS[corner]));
        let angle = (to[0] - from[0]).atan2(from[1] - to[1]);
        Self {
            offset: [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share),
            outward: [angle.cos(), angle.sin()].map(|part| part * lattice.size()),
            line: Complex32::cis(2.0 * angle as f32),
        }
    }

    fn along(lattice: &Lattice, sides: &[usize]) -> Vec<Self> {
        sides.iter().flat_map(|side| STATIONS.map(|share| Self::on(lattice, *side, share))).collect()
    }

    /// A hex owns three sides, and its neighbours the rest.
    fn all(lattice: &Lattice) -> Vec<Self> {
        Self::along(lattice, &[0, 1, 2])
    }

    fn read(&self, edges: &Edges, [x, y]: Spot, aside: f64) -> Option<f32> {
        let spot = [x + self.offset[0] + aside * self.outward[0], y + self.offset[1] + aside * self.outward[1]];
        edges.along(spot, self.line)
    }

    fn nearby(&self, edges: &Edges, centre: Spot) -> Option<f32> {
        mean(BAND.iter().filter_map(|aside| self.read(edges, centre, *aside)))
    }

    /// How much more of a line there is here than beside it.
    fn contrast(&self, edges: &Edges, centre: Spot) -> Option<f32> {
        Some(self.read(edges, centre, 0.0)? - mean(FLANKS.iter().filter_map(|aside| self.read(edges, centre, *aside)))?)
    }
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// What speaks for a grid. Each figure is the worst or the mean of those for the places on the outline.
#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence {
    /// The contrast over its standard error.
    pub weakest: f32,
    pub usual: f32,
    /// The least contrast as a share of the mean. Lines that only cross the outline leave this near 0.
    pub evenness: f32,
    /// The least. With enough hexes even the blocks of a JPEG are certain, but they are never plain.
    pub contrast: f32,
}

pub(super) struct Outline<'a> {
    pub edges: &'a Edges,
    /// Of the picture.
    pub size: [f64; 2],
}

impl Outline<'_> {
    fn span(&self, lattice: &Lattice) -> [Site; 2] {
        lattice.span([[0.0; 2], self.size])
    }

    /// Hexes from all over the picture.
    fn sample(&self, lattice: &Lattice, most: usize) -> Vec<[f64; 2]> {
        const GOLDEN: f64 = 0.618_033_988_749_895;
        let all: Vec<_> = sites(self.span(lattice)).collect();
        let share = most as f64 / all.len() as f64;
        let chosen = all.into_iter().enumerate().filter(|(index, _)| (*index as f64 * GOLDEN).fract() < share);
        chosen.map(|(_, site)| site.map(f64::from)).collect()
    }

    /// The sum of the edges at each place in a cell that is one line wide and one hex long, by line and then hex.
    fn fold(&self, lattice: &Lattice) -> Vec<Complex32> {
        let edges = self.edges;
        let bins = |axis: usize, count: usize| -> Vec<usize> {
            let bin = |index| (edges.start + edges.scale * index as f64) / lattice.spacing[axis] * BINS as f64;
            (0..count).map(|index| bin(index).round() as usize).collect()
        };
        let (columns, rows) = (bins(0, edges.width), bins(1, edges.height));
        let mut cell = vec![(Complex32::ZERO, 0.0_f32); BINS * BINS];
        for (index, row) in rows.iter().enumerate() {
            for (value, column) in edges.row(index).iter().zip(&columns) {
                let (sum, count) = &mut cell[bin_of(lattice.orientation.turn([*column, *row]))];
                (sum.re, sum.im, *count) = (sum.re + value.re, sum.im + value.im, *count + 1.0);
            }
        }
        cell.into_iter().map(|(sum, count)| sum / count.max(1.0)).collect()
    }

    /// The same spacings, at the `allowed` offset where the outlines lie best. The origin is near the middle.
    pub fn placed(&self, guess: &Lattice, allowed: impl Fn(&Lattice) -> bool) -> Option<Lattice> {
        let guess = Lattice { origin: [0.0; 2], ..*guess };
        let cell = self.fold(&guess);
        let shares = (1..10).map(|tenth| f64::from(tenth) / 10.0);
        let probes = shares.flat_map(|share| (0..3).map(move |side| Probe::on(&guess, side, share)));
        let in_bins = |probe: Probe| {
            let [lines, halves] = guess.place(probe.offset);
            // Two lines and a hex further on is the same place in the cell, and is not negative.
            ([lines + 2.0, halves / 2.0 + 1.0].map(|cells| (cells * BINS as f64).round() as usize), probe.line)
        };
        let probes: Vec<_> = probes.map(in_bins).collect();
        let mut best: Option<(f32, Lattice)> = None;
        for [across, along] in (0..BINS * BINS).map(|bin| [bin / BINS, bin % BINS]) {
            let read =
                |(bin, line): &([usize; 2], _)| agreement(cell[bin_of([across + bin[0], along + bin[1]])], *line);
            let score: f32 = probes.iter().map(read).sum();
            if best.is_none_or(|(best, _)| score > best) {
                let origin = guess.spot([across, 2 * along].map(|bins| bins as f64 / BINS as f64));
                let lattice = Lattice { origin, ..guess };
                best = allowed(&lattice).then_some((score, lattice)).or(best);
            }
        }
        best.map(|(_, lattice)| Lattice { origin: lattice.nearest_centre(self.size.map(|side| side / 2.0)), ..lattice })
    }

    /// Nudges the origin and the spacings for as long as that lays the outlines on more edges.
    pub fn adjusted(&self, mut lattice: Lattice) -> Lattice {
        let (sample, probes) = (self.sample(&lattice, ADJUSTED_ON), Probe::all(&lattice));
        let score = |lattice: &Lattice| -> f32 {
            let on_hex = |centre| probes.iter().filter_map(|probe| probe.read(self.edges, centre, 0.0)).sum::<f32>();
            sample.iter().map(|site| on_hex(lattice.spot(*site))).sum()
        };
        let mut best = score(&lattice);
        for step in [0.04, 0.02, 0.01].map(|share| share * lattice.size()) {
            for _ in 0..4 {
                let before = best;
                for (axis, step) in [(0, step), (0, -step), (1, step), (1, -step)] {
                    // A change of spacing moves the picture's border by one step.
                    for (shift, growth) in [(0.0, 2.0 * step / self.size[axis]), (step, 0.0)] {
                        let mut nudged = lattice;
                        nudged.origin[axis] += shift;
                        nudged.spacing[axis] *= 1.0 + growth;
                        let score = score(&nudged);
                        if score > best {
                            (best, lattice) = (score, nudged);
                        }
                    }
                }
                if best == before {
                    break;
                }
            }
        }
        lattice
    }

    pub fn evidence(&self, lattice: &Lattice) -> Evidence {
        let centres: Vec<_> = self.sample(lattice, WEIGHED_ON).into_iter().map(|site| lattice.spot(site)).collect();
        let weigh = |probe: &Probe| {
            let contrasts: Vec<_> = centres.iter().filter_map(|centre| probe.contrast(self.edges, *centre)).collect();
            let usual = mean(contrasts.iter().copied()).unwrap_or(0.0);
            let variance = mean(contrasts.iter().map(|contrast| (contrast - usual).powi(2))).unwrap_or(0.0);
            // A few hexes can agree by chance, so they are not trusted to show all of the spread.
            let count = contrasts.len().max(1) as f32;
            (usual, usual / ((variance + 0.1 / count) / count).sqrt())
        };
        let (contrasts, certainties): (Vec<_>, Vec<_>) = Probe::all(lattice).iter().map(weigh).unzip();
        let least = |values: &[f32]| values.iter().copied().fold(f32::INFINITY, f32::min);
        let usual = |values: &[f32]| mean(values.iter().copied()).unwrap_or(0.0);
        let evenness = least(&contrasts) / usual(&contrasts).max(f32::EPSILON);
        Evidence { weakest: least(&certainties), usual: usual(&certainties), evenness, contrast: least(&contrasts) }
    }

    /// Whether the lines on each side run the way that it does. Squares and bricks have lines near a slanting side too.
    pub fn has_slants(&self, lattice: &Lattice) -> bool {
        let centres: Vec<_> = self.sample(lattice, WEIGHED_ON).into_iter().map(|site| lattice.spot(site)).collect();
        (0..3).all(|side| {
            let contrast = |turn: Complex32| {
                let probes =
                    Probe::along(lattice, &[side]).into_iter().map(|probe| Probe { line: probe.line * turn, ..probe });
                let on_all =
                    |probe: Probe| mean(centres.iter().filter_map(|centre| probe.contrast(self.edges, *centre)));
                mean(probes.filter_map(on_all)).unwrap_or(0.0)
            };
            // An edge's angle is doubled.
            contrast(Complex32::I).atan2(contrast(Complex32::ONE)).abs() / 2.0 < ASKEW.to_radians()
        })
    }

    /// The picture's hexes, less each outermost column or row whose outer sides are not printed.
    pub fn printed(&self, lattice: &Lattice) -> [Site; 2] {
        let plainness = |span: [Site; 2], probes: &[Probe]| {
            let centres = sites(span).map(|site| lattice.spot(site.map(f64::from)));
            mean(centres.flat_map(|centre| probes.iter().filter_map(move |probe| probe.nearby(self.edges, centre))))
        };
        // Each border's end and axis, and the sides that its hexes do not share with those further in.
        let borders: [(usize, usize, &[usize]); 4] =
            [(0, 0, &[3, 4, 5, 0]), (1, 0, &[0, 1, 2, 3]), (0, 1, &[5, 0, 1]), (1, 1, &[2, 3, 4])];
        let mut span = self.span(lattice);
        // The second round has the map's own lines to go by, without the margins'.
        for _ in 0..2 {
            let faintest = MARGIN * plainness(span, &Probe::all(lattice)).unwrap_or(0.0);
            for (end, axis, sides) in borders {
                let probes = Probe::along(lattice, sides);
                while span[1][axis] - span[0][axis] > 1 {
                    let mut border = span;
                    border[1 - end][axis] = span[end][axis];
                    if plainness(border, &probes).is_none_or(|plainness| plainness >= faintest) {
                        break;
                    }
                    span[end][axis] += if end == 0 { 1 } else { -1 };
                }
            }
        }
        span
    }
}

/// Each line is half a hex along from the last.
fn bin_of([across, along]: [usize; 2]) -> usize {
    across % BINS * BINS + (along + across / BINS * (BINS / 2)) % BINS
}
