//! A route that follows a map: hex centres joined by straight steps, and the legs that they make.
//!
//! Saves hold a course and not its legs, so how legs are made from it is part of the file format.

use std::sync::Arc;

use super::validate::LONGEST_LEG;
use super::{Leg, Offset, Position, Route, Setup, State};
use crate::fault::{Result, at_most, each, require};
use crate::units::Distance;
use crate::world::content::Terrain;
use crate::world::map::{Cell, Hex, HexMark, Map, Picture, Place, Point, between};

/// A step makes at most two legs.
pub const MOST_STEPS: usize = super::MOST_LEGS / 2;

impl Map {
    pub(super) fn valid_path(&self, hexes: &[Hex]) -> Result {
        require(hexes.len() > 1, "path", "a route goes through at least two hexes")?;
        at_most("path", hexes.len(), MOST_STEPS)?;
        hexes.iter().try_for_each(|hex| self.holds(*hex))?;
        each("path", &hexes.windows(2).collect::<Vec<_>>(), |step| match step[0].steps_to(step[1]) {
            1 => Ok(()),
            _ => Err(self.fault(step[0], &format!("does not touch hex {}", self.name_of(step[1])))),
        })
    }

    /// The ground on the `here` half of a step between neighbours. A road or a known route must be in both.
    pub fn ground(&self, setup: &Setup, here: Hex, other: Hex) -> Leg {
        let (cell, beyond) = (self.hexes.get(here), self.hexes.get(other));
        let in_both = |mark| cell.has(mark) && beyond.has(mark);
        let region = cell.region().or(beyond.region()).unwrap_or_default();
        Leg {
            region,
            road: in_both(HexMark::Road) || setup.region(region).kind == Terrain::OpenRoads,
            difficult: cell.has(HexMark::Difficult),
            known: in_both(HexMark::Known),
            ..Leg::default()
        }
    }

    /// Each run of like ground along a path is one leg.
    fn legs(&self, setup: &Setup, path: &[Hex]) -> Vec<Leg> {
        let mut legs: Vec<Leg> = Vec::new();
        for step in path.windows(2) {
            for (here, other, length) in [(0, 1, self.scale / 2), (1, 0, self.scale - self.scale / 2)] {
                let ground = self.ground(setup, step[here], step[other]);
                match legs.last_mut() {
                    Some(leg) if Leg { length: 0, ..*leg } == ground && leg.length + length <= LONGEST_LEG => {
                        leg.length += length;
                    }
                    _ => legs.push(Leg { length, ..ground }),
                }
            }
        }
        legs
    }
}

impl Route {
    pub fn is_mapped(&self) -> bool {
        !self.path.is_empty()
    }

    /// The length of one step of a mapped route.
    pub fn step(&self) -> Distance {
        self.length() / (self.path.len().max(2) - 1) as Distance
    }

    /// The index in the path of the hex that a position is in, and how far past its centre it is.
    pub fn waypoint_near(&self, position: Position) -> (usize, Distance) {
        let (done, step) = (self.distance_from_start(position), self.step());
        // A party on the edge between two hexes is in the one whose leg it is on.
        let index = (done + step / 2 - Distance::from(position.along > 0)) / step;
        (index as usize, done - index * step)
    }

    /// Where a position truly is on the map. `None` for a route that is only a list of legs.
    pub fn map_point(&self, position: Position) -> Option<Point> {
        let last = self.path.len().checked_sub(1)?;
        let (done, step) = (self.distance_from_start(position), self.step());
        let index = ((done / step) as usize).min(last - 1);
        let share = (done - index as Distance * step) as f64 / step as f64;
        let [x, y] = between(self.path[index].centre(), self.path[index + 1].centre(), share);
        Some([x + position.astray[0] as f64 / step as f64, y - position.astray[1] as f64 / step as f64])
    }

    /// The hex that a position is truly in.
    pub fn hex_at(&self, position: Position) -> Option<Hex> {
        match position.astray {
            _ if !self.is_mapped() => None,
            [0, 0] => self.path.get(self.waypoint_near(position).0).copied(),
            _ => self.map_point(position).map(Hex::at),
        }
    }

    /// The way from one point of the map to another.
    pub fn offset(&self, from: Point, to: Point) -> Offset {
        [to[0] - from[0], from[1] - to[1]].map(|hexes| (hexes * self.step() as f64).round() as Distance)
    }

    /// The hexes still to come, starting with the one that a position is in.
    pub fn path_ahead(&self, position: Position) -> Vec<Hex> {
        let here = self.waypoint_near(position).0;
        let ahead = if self.homeward { self.path.get(..=here) } else { self.path.get(here..) };
        let mut ahead = ahead.unwrap_or_default().to_vec();
        if self.homeward {
            ahead.reverse();
        }
        ahead
    }

    /// The hexes that the party has entered, if it has been as far as `furthest`.
    pub fn path_behind(&self, furthest: Position) -> &[Hex] {
        self.path.get(..=self.waypoint_near(furthest).0).unwrap_or_default()
    }
}

impl Setup {
    /// The ground at a position. Off its route, a party is on whatever the map has there.
    #[inline]
    pub fn ground_at(&self, position: Position) -> Leg {
        let leg = *self.route.leg(position);
        if position.astray == [0, 0] {
            return leg;
        }
        let cell = self.cell_at(position).unwrap_or_default();
        let difficult = cell.has(HexMark::Difficult) || cell.has(HexMark::Impassable);
        cell.region().map_or(leg, |region| Leg { region, difficult, ..Leg::default() })
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        Some(self.map.as_ref()?.hexes.get(self.route.hex_at(position)?))
    }

    pub fn picture(&self) -> Option<Picture> {
        self.map.as_ref()?.picture
    }

    pub fn place_at(&self, position: Position) -> Option<&Place> {
        self.map.as_ref()?.place(self.route.hex_at(position)?)
    }
}

impl State {
    /// Makes a mapped route's legs agree with the map, and leaves the party where it was.
    pub(super) fn survey(&mut self) {
        let Self { setup, progress } = self;
        let Some(map) = setup.map.as_ref().filter(|_| setup.route.is_mapped()) else { return };
        let legs = map.legs(setup, &setup.route.path);
        if legs == setup.route.legs {
            return;
        }
        let old = std::mem::replace(&mut setup.route.legs, legs);
        let old = Route { legs: old, path: Vec::new(), ..setup.route };
        let rescaled =
            |length| (i128::from(length) * i128::from(setup.route.length()) / i128::from(old.length())) as i64;
        for position in [&mut progress.position, &mut progress.furthest] {
            let on_route = setup.route.position_at(rescaled(old.distance_from_start(*position)));
            *position = Position { astray: position.astray, ..on_route };
        }
    }

    /// Marks where the party has been on the map, before the route that says so is replaced.
    pub(super) fn keep_trail(&mut self) {
        let trail = self.setup.route.path_behind(self.progress.furthest);
        if let Some(map) = self.setup.map.as_mut().filter(|_| trail.len() > 1).map(Arc::make_mut) {
            trail.iter().for_each(|hex| map.hexes.mark(*hex, HexMark::Known));
        }
    }

    pub(super) fn set_course(&mut self, onward: &[Hex]) {
        self.keep_trail();
        let Self { setup, progress } = self;
        let Some(map) = &setup.map else { return };
        let (old, position) = (&setup.route, progress.position);
        let (here, past_centre) = old.waypoint_near(position);
        let carries_on = old.path.get(here) == onward.first();

        // What is behind stays, so that the party can turn back. A party off its hex's centre stays as far off it.
        let (mut path, mut done) = (Vec::new(), 0);
        if carries_on {
            let facing = old.path.get(if past_centre < 0 { here - 1 } else { here + 1 }).copied();
            path.extend_from_slice(&old.path[..here]);
            done = if facing == Some(onward[1]) { past_centre.abs() } else { -past_centre.abs() };
            path.extend(facing.filter(|_| here == 0 && done < 0));
            path.drain(..(path.len() + onward.len()).saturating_sub(MOST_STEPS));
            done += path.len() as Distance * map.scale;
        }
        path.extend_from_slice(onward);
        let route = Route { legs: map.legs(setup, &path), path, homeward: false, unit: old.unit };

        let mut moved = route.position_at(done);
        let stays_astray = position.astray != [0, 0] && (carries_on || old.hex_at(position) == Some(onward[0]));
        if let (true, Some(truly), Some(on_route)) = (stays_astray, old.map_point(position), route.map_point(moved)) {
            moved.astray = route.offset(on_route, truly);
        }
        (setup.route, progress.position, progress.furthest) = (route, moved, moved);
    }
}
