//! Finds a printed grid, alone or with the GM's help.

use serde::{Deserialize, Serialize};

use super::edges::Edges;
use super::lattice::distance;
use super::outline::{Evidence, Outline};
use super::spectrum::Spectrum;
use super::{Lattice, Overlay, Pixels, Spot};
use crate::fault::{Result, require};

/// How many of the spectrum's guesses are tried on the picture.
const GUESSES: usize = 8;
/// Outlines are laid on edges that are coarse enough for a hex to span under twice this many, to forgive a wobble.
const DETAIL: f64 = 24.0;
/// What it takes to claim a grid, and what it takes where the GM has said that there is one.
const UNAIDED: Evidence = Evidence { weakest: 2.0, usual: 4.0, evenness: 0.3, contrast: 0.03 };
const AIDED: Evidence = Evidence { weakest: 0.5, usual: 2.5, evenness: 0.15, contrast: 0.02 };
/// How far a tap may be from its hex's centre, as a share of a hex.
const SLIP: f64 = 0.25;

/// A grid from two taps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fitted {
    pub overlay: Overlay,
    /// Whether it follows lines on the picture, or else only the taps.
    pub follows_lines: bool,
}

struct Search {
    size: [f64; 2],
    /// Each is half as fine as the last.
    levels: Vec<Edges>,
    spectrum: Spectrum,
}

impl Evidence {
    fn reaches(&self, bar: Self) -> bool {
        self.weakest >= bar.weakest
            && self.usual >= bar.usual
            && self.evenness >= bar.evenness
            && self.contrast >= bar.contrast
    }

    /// Certainty alone would favour a finer grid that shares some of the true one's lines, as it has more hexes.
    fn weight(&self) -> f32 {
        self.weakest * self.contrast
    }
}

impl Search {
    fn new(pixels: &Pixels, progress: &mut dyn FnMut(f64)) -> Self {
        let edges = Edges::of(pixels);
        progress(0.25);
        let spectrum = Spectrum::of(&edges);
        progress(0.5);
        let coarser = |edges: &Edges| (edges.width.min(edges.height) as f64 > 2.0 * DETAIL).then(|| edges.halved());
        Self { size: pixels.size(), levels: std::iter::successors(Some(edges), coarser).collect(), spectrum }
    }

    /// On the edges that suit a hex of this size, and then on coarser ones, which suit thick or crooked lines.
    fn outlines(&self, lattice: &Lattice) -> impl Iterator<Item = Outline<'_>> {
        let spans = |edges: &Edges| lattice.size() / edges.scale;
        let first = self.levels.iter().rposition(|edges| spans(edges) >= DETAIL).unwrap_or(0);
        let coarser = self.levels.get(first + 1).filter(|edges| spans(edges) >= DETAIL / 2.0);
        [&self.levels[first]].into_iter().chain(coarser).map(|edges| Outline { edges, size: self.size })
    }

    /// The guess with the best evidence, once each has been moved to an `allowed` offset and adjusted.
    fn best(
        &self,
        guesses: &[Lattice],
        allowed: impl Fn(&Lattice) -> bool,
        bar: Evidence,
        progress: &mut dyn FnMut(f64),
    ) -> Option<Result<Overlay>> {
        let mut best: Option<(Evidence, Lattice, Outline)> = None;
        for (index, guess) in guesses.iter().take(GUESSES).enumerate() {
            progress(0.6 + 0.4 * index as f64 / GUESSES as f64);
            let Some(placed) = self.outlines(guess).next().and_then(|finer| finer.placed(guess, &allowed)) else {
                continue;
            };
            for outline in self.outlines(guess) {
                // Adjusting is most of the work, and a guess that is this far off is past its help.
                if outline.evidence(&placed).usual < best.as_ref().map_or(bar.usual, |best| best.0.usual) / 2.0 {
                    continue;
                }
                let lattice = outline.adjusted(placed);
                let evidence = outline.evidence(&lattice);
                let is_better = best.as_ref().is_none_or(|best| evidence.weight() > best.0.weight());
                if is_better && evidence.reaches(bar) && outline.has_slants(&lattice) {
                    best = Some((evidence, lattice, outline));
                }
            }
        }
        best.map(|(_, lattice, outline)| lattice.overlay(outline.printed(&lattice)))
    }
}

/// The hexes that are printed on a picture, if any are. `progress` hears the share that is done, up to 1.
/// A grid with more hexes than a map can hold is refused.
pub fn find_grid(pixels: &Pixels, mut progress: impl FnMut(f64)) -> Result<Option<Overlay>> {
    let search = Search::new(pixels, &mut progress);
    let overlay = search.best(&search.spectrum.guesses(|_| true), |_| true, UNAIDED, &mut progress);
    progress(1.0);
    overlay.transpose()
}

/// The grid in which two taps are hex centres, `steps` apart in a straight line of neighbours.
/// Where printed lines can be made out they decide, and then any two centres will do.
pub fn fit_grid(pixels: &Pixels, taps: [Spot; 2], steps: u16) -> Result<Fitted> {
    let size = pixels.size();
    let is_on_picture = |tap: &Spot| (0..2).all(|axis| (0.0..=size[axis]).contains(&tap[axis]));
    require(taps.iter().all(is_on_picture), "", "both taps must be on the picture")?;
    let tapped = Lattice::through(taps, steps)?;

    let slip = |lattice: &Lattice, tap: Spot| distance(lattice.nearest_centre(tap), tap) / lattice.size();
    let meets_taps = |lattice: &Lattice| taps.iter().all(|tap| slip(lattice, *tap) <= SLIP);
    let could_meet_taps = |lattice: &Lattice| slip(&Lattice { origin: taps[0], ..*lattice }, taps[1]) <= 2.0 * SLIP;
    let is_as_told = |lattice: &Lattice| {
        let steps_apart = distance(taps[0], taps[1]) / lattice.size();
        could_meet_taps(lattice) && (steps_apart - f64::from(steps)).abs() <= 2.0 * SLIP + 0.1 * f64::from(steps - 1)
    };
    let search = Search::new(pixels, &mut |_| ());
    let among = |allowed: &dyn Fn(&Lattice) -> bool| {
        search.best(&search.spectrum.guesses(allowed), meets_taps, AIDED, &mut |_| ())
    };
    Ok(match among(&is_as_told).or_else(|| among(&could_meet_taps)) {
        Some(overlay) => Fitted { overlay: overlay?, follows_lines: true },
        None => Fitted { overlay: tapped.within([[0.0; 2], size])?, follows_lines: false },
    })
}
