//! What the page asks the worker to do with a picture.

use serde::{Deserialize, Serialize};

use super::{Fitted, Group, Lattice, Looks, Overlay, Pixels, Spot, find_grid, fit_grid};
use crate::fault::Result;

/// The share of the work that is done once the grid is known.
const GRID_SHARE: f64 = 0.8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Only that it can be decoded.
    Check,
    Find,
    /// See [`fit_grid`].
    Fit {
        taps: [Spot; 2],
        steps: u16,
    },
    /// Sorts these hexes into groups.
    Sort(Overlay),
    /// Sorts them into two.
    Split(Overlay),
}

/// What a task has learnt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub size: [f64; 2],
    /// None if there is no grid, and then there are no groups.
    pub lattice: Option<Lattice>,
    /// Whether the task found lines on the picture that the lattice follows.
    pub follows_lines: bool,
    pub groups: Vec<Group>,
}

impl Task {
    /// `progress` hears the share that is done.
    pub fn run(self, pixels: &Pixels, mut progress: impl FnMut(f64)) -> Result<Survey> {
        let is_a_split = matches!(self, Self::Split(_));
        let fitted = match self {
            Self::Check => None,
            Self::Find => find_grid(pixels, |share| progress(share * GRID_SHARE))?
                .map(|overlay| Fitted { overlay, follows_lines: true }),
            Self::Fit { taps, steps } => Some(fit_grid(pixels, taps, steps)?),
            Self::Sort(overlay) | Self::Split(overlay) => Some(Fitted { overlay, follows_lines: false }),
        };
        let size = pixels.size();
        let Some(Fitted { overlay, follows_lines }) = fitted else {
            return Ok(Survey { size, lattice: None, follows_lines: false, groups: Vec::new() });
        };
        progress(GRID_SHARE);
        let looks = Looks::of(pixels, &overlay)?;
        let groups = if is_a_split { looks.split(&overlay.hexes)?.into() } else { looks.groups() };
        Ok(Survey { size, lattice: Some(overlay.lattice), follows_lines, groups })
    }
}
