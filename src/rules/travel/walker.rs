//! A point that goes from centre to centre through the hexes of an aim.

use crate::journey::{Aim, Progress};
use crate::units::{Distance, rounded};
use crate::world::map::{Hex, HexPoint};

#[derive(Clone, Copy)]
pub(super) struct Walker<'p> {
    pub at: HexPoint,
    progress: &'p Progress,
    /// How many centres it has passed.
    passed: usize,
    scale: Distance,
}

/// As far as a walker goes straight on: to the edge of its hex, or to the centre if it is in its target.
#[derive(Clone, Copy)]
pub(super) struct Turning {
    target: Hex,
    /// The whole way to the target's centre in hexes, and the share of that which comes before the turning.
    hexes: f64,
    share: f64,
    pub distance: Distance,
}

pub(super) fn length(hexes: f64, scale: Distance) -> Distance {
    rounded(hexes * scale as f64)
}

impl<'p> Walker<'p> {
    pub fn new(at: HexPoint, progress: &'p Progress, scale: Distance) -> Self {
        Self { at, progress, passed: 0, scale }
    }

    /// The hex whose centre it is making for: its own, or a neighbour.
    pub fn target(&self) -> Option<Hex> {
        let target = self.progress.hexes_ahead().nth(self.passed)?;
        (!self.progress.aim.is_cut_off && self.at.hex.steps_to(target) <= 1).then_some(target)
    }

    /// Whether the target is where the party means to stop: the end of its way, or the place that it turned aside for.
    pub fn is_at_its_goal(&self, target: Hex) -> bool {
        self.progress.aim.aside == Some(target) || self.progress.hexes_ahead().nth(self.passed + 1).is_none()
    }

    /// Whether its next step is over the edge, into the target.
    pub fn is_on_the_edge(&self, target: Hex) -> bool {
        target != self.at.hex && self.at.touches(target)
    }

    pub fn cross(&mut self, target: Hex) {
        self.at = self.at.across(target);
    }

    pub fn turning(&self, target: Hex) -> Turning {
        let hexes = self.at.distance_to(target);
        let share = if target == self.at.hex { 1.0 } else { self.at.share_before(target) };
        Turning { target, hexes, share, distance: length(hexes * share, self.scale) }
    }

    /// Goes no further than the turning. Says whether that brought it to the target's centre.
    pub fn advance(&mut self, turning: Turning, distance: Distance) -> bool {
        let (target, gets_there) = (turning.target, distance >= turning.distance);
        let is_at_centre = gets_there && target == self.at.hex;
        let share = if gets_there { turning.share } else { distance as f64 / (turning.hexes * self.scale as f64) };
        self.at = if is_at_centre { target.into() } else { self.at.moved(self.at.way_to(target), share) };
        self.passed += usize::from(is_at_centre);
        is_at_centre
    }

    /// The aim that is left. None if it is as it was.
    pub fn aim(&self) -> Option<Aim> {
        let aim = Some(&self.progress.aim).filter(|_| self.passed > 0)?;
        let (behind, detour) = aim.detour.split_at(self.passed.min(aim.detour.len()));
        Some(Aim { detour: detour.into(), next: aim.next + self.passed - behind.len(), ..*aim })
    }
}
