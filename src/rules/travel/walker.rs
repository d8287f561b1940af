//! A point that goes from centre to centre through the hexes of an aim.

use crate::journey::{Aim, Progress};
use crate::units::Distance;
use crate::world::map::{Hex, HexPoint};

#[derive(Clone, Copy)]
pub(super) struct Walker<'p> {
    pub at: HexPoint,
    progress: &'p Progress,
    /// How many centres it has passed.
    passed: usize,
    scale: Distance,
}

pub(super) fn length(hexes: f64, scale: Distance) -> Distance {
    (hexes * scale as f64).round() as Distance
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
        target != self.at.hex && self.at.share_before(target) == 0.0
    }

    pub fn cross(&mut self, target: Hex) {
        self.at = self.at.across(target);
    }

    /// The share of the way to the target's centre that is in this hex.
    fn share(&self, target: Hex) -> f64 {
        if target == self.at.hex { 1.0 } else { self.at.share_before(target) }
    }

    /// How far it is to the edge, or to the centre if it is in the target.
    pub fn to_turning(self, target: Hex) -> Distance {
        length(self.at.distance_to(target) * self.share(target), self.scale)
    }

    /// Goes no further than the turning. Says whether that brought it to the target's centre.
    pub fn advance(&mut self, target: Hex, distance: Distance) -> bool {
        let whole = self.to_turning(target);
        let is_at_centre = distance >= whole && target == self.at.hex;
        let share = match distance >= whole {
            true => self.share(target),
            false => distance as f64 / (self.at.distance_to(target) * self.scale as f64),
        };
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
