//! A route that follows a map: hex centres joined by straight steps, and the legs that they make.
//!
//! Saves hold a course and not its legs, so how legs are made from it is part of the file format.

use std::sync::Arc;

use super::validate::LONGEST_LEG;
use super::{Chart, Leg, Offset, Position, Rerouting, Route, Setup, State};
use crate::fault::{Result, at_most, each, require};
use crate::units::Distance;
use crate::world::content::Terrain;
use crate::world::map::{Hex, HexMark, Map, Picture, Place, PlaceId, Point, between};

/// A step makes at most two legs.
pub const MOST_STEPS: usize = super::MOST_LEGS / 2;
/// A course that is taken in play leaves room for the steps that join it to where the party stands.
pub const LONGEST_COURSE: usize = MOST_STEPS - 3;

impl Map {
    pub(crate) fn valid_path(&self, hexes: &[Hex]) -> Result {
        require(hexes.len() > 1, "path", "a route goes through at least two hexes")?;
        at_most("path", hexes.len(), MOST_STEPS)?;
        hexes.iter().try_for_each(|hex| self.holds(*hex))?;
        each("path", &hexes.windows(2).collect::<Vec<_>>(), |step| match step[0].steps_to(step[1]) {
            1 => Ok(()),
            _ => Err(self.fault(step[0], &format!("does not touch hex {}", self.name_of(step[1])))),
        })
    }

    /// The ground on the `here` half of a step between neighbours. A road or a known route must be in both.
    pub fn ground(&self, setup: &Setup, chart: &Chart, here: Hex, other: Hex) -> Leg {
        let (cell, beyond) = (self.hexes.get(here), self.hexes.get(other));
        let in_both = |mark| cell.has(mark) && beyond.has(mark);
        let region = cell.region().or(beyond.region()).unwrap_or_default();
        Leg {
            region,
            road: in_both(HexMark::Road) || setup.region(region).kind == Terrain::OpenRoads,
            difficult: cell.has(HexMark::Difficult),
            known: chart.has_trodden(self, here) && chart.has_trodden(self, other),
            ..Leg::default()
        }
    }

    /// Each run of like ground along a path is one leg. `chart_for` gives the chart to judge the nth half-step by.
    fn legs<'c>(&self, setup: &Setup, path: &[Hex], chart_for: impl Fn(usize) -> &'c Chart) -> Vec<Leg> {
        let mut legs: Vec<Leg> = Vec::new();
        for (nth, step) in path.windows(2).enumerate() {
            for (here, other, length) in [(0, 1, self.scale / 2), (1, 0, self.scale - self.scale / 2)] {
                let ground = self.ground(setup, chart_for(2 * nth + here), step[here], step[other]);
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

    pub fn route(&self, setup: &Setup, chart: &Chart, path: Vec<Hex>) -> Route {
        let legs = self.legs(setup, &path, |_| chart);
        Route { path, ..Route::of_legs(setup.route.unit, legs) }
    }

    /// A party with nowhere to go is at the end of a step from its hex to the same hex.
    pub fn standing_in(&self, setup: &Setup, chart: &Chart, hex: Hex) -> Rerouting {
        let route = Route { exploring: true, ..self.route(setup, chart, vec![hex, hex]) };
        Rerouting { position: route.position_at(route.length()), route }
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
    pub fn hex_index(&self, position: Position) -> (usize, Distance) {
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
            [0, 0] => self.path.get(self.hex_index(position).0).copied(),
            _ => self.map_point(position).map(Hex::at),
        }
    }

    /// The position at the centre of the path's nth hex.
    pub fn centre(&self, index: usize) -> Position {
        self.position_at(index as Distance * self.step())
    }

    /// The hex that it is making for.
    pub fn destination(&self) -> Option<Hex> {
        if self.homeward { self.path.first() } else { self.path.last() }.copied().filter(|_| !self.exploring)
    }

    /// The way from one point of the map to another.
    pub fn offset(&self, from: Point, to: Point) -> Offset {
        [to[0] - from[0], from[1] - to[1]].map(|hexes| (hexes * self.step() as f64).round() as Distance)
    }

    /// The hexes still to come, starting with the one that a position is in.
    pub fn path_ahead(&self, position: Position) -> Vec<Hex> {
        let here = self.hex_index(position).0;
        let ahead = if self.homeward { self.path.get(..=here) } else { self.path.get(here..) };
        let mut ahead = ahead.unwrap_or_default().to_vec();
        if self.homeward {
            ahead.reverse();
        }
        ahead
    }

    /// The hexes that the party has entered, if it has been as far as `furthest`.
    pub fn path_behind(&self, furthest: Position) -> &[Hex] {
        self.path.get(..=self.hex_index(furthest).0).unwrap_or_default()
    }
}

impl Setup {
    /// The ground at a position on a route. Off it, a party is on whatever the map has there.
    #[inline]
    pub fn ground_on(&self, route: &Route, position: Position) -> Leg {
        let leg = *route.leg(position);
        if position.astray == [0, 0] {
            return leg;
        }
        route.hex_at(position).and_then(|hex| self.ground_in(hex)).unwrap_or(leg)
    }

    pub fn ground_at(&self, position: Position) -> Leg {
        self.ground_on(&self.route, position)
    }

    /// The ground anywhere in a hex. None if it is blank.
    pub fn ground_in(&self, hex: Hex) -> Option<Leg> {
        let cell = self.map.as_ref()?.hexes.get(hex);
        let region = cell.region()?;
        let road = cell.has(HexMark::Road) || self.region(region).kind == Terrain::OpenRoads;
        let difficult = cell.has(HexMark::Difficult) || cell.has(HexMark::Impassable);
        Some(Leg { region, road, difficult, ..Leg::default() })
    }

    pub fn picture(&self) -> Option<Picture> {
        self.map.as_ref()?.picture
    }

    pub fn place(&self, id: PlaceId) -> Option<&Place> {
        self.map.as_ref()?.place(id)
    }

    pub fn places_in(&self, hex: Option<Hex>) -> impl Iterator<Item = &Place> {
        self.map.iter().zip(hex).flat_map(|(map, hex)| map.places_in(hex))
    }
}

impl State {
    /// Makes a mapped route's legs agree with the map, and leaves the party where it was.
    pub(super) fn survey(&mut self) {
        let Self { setup, progress } = self;
        let Some(map) = setup.map.as_ref().filter(|_| setup.route.is_mapped()) else { return };
        // Only what was trodden when the route was laid counts, or any edit would change the ground under today's dice.
        let (route, blank) = (&setup.route, Chart::default());
        let was_known = |half: usize| route.leg(route.position_at((2 * half as Distance + 1) * route.step() / 4)).known;
        let legs = map.legs(setup, &route.path, |half| if was_known(half) { &progress.chart } else { &blank });
        if legs == *setup.route.legs {
            return;
        }
        let old = Route::of_legs(setup.route.unit, setup.route.legs.to_vec());
        setup.route.legs = legs.into();
        let rescaled =
            |length| (i128::from(length) * i128::from(setup.route.length()) / i128::from(old.length())) as i64;
        for position in [&mut progress.position, &mut progress.furthest] {
            let on_route = setup.route.position_at(rescaled(old.distance_from_start(*position)));
            *position = Position { astray: position.astray, ..on_route };
        }
    }

    /// With no chart, only the route says where the party has been. This marks it on the map before it is replaced.
    pub(super) fn keep_trail(&mut self) {
        if !self.progress.chart.is_blank() {
            return;
        }
        let trail = self.setup.route.path_behind(self.progress.furthest);
        if let Some(map) = self.setup.map.as_mut().filter(|_| trail.len() > 1).map(Arc::make_mut) {
            trail.iter().for_each(|hex| map.hexes.mark(*hex, HexMark::Known));
        }
    }

    /// A plan's course, and any of format 1. Saves replay this, so it stays as it is: play uses [`super::Intent`].
    pub(super) fn set_course(&mut self, onward: &[Hex]) {
        self.keep_trail();
        let Self { setup, progress } = self;
        let Some(map) = &setup.map else { return };
        let (old, position) = (&setup.route, progress.position);
        let (here, past_centre) = old.hex_index(position);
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
        let route = map.route(setup, &progress.chart, path);

        let mut moved = route.position_at(done);
        let stays_astray = position.astray != [0, 0] && (carries_on || old.hex_at(position) == Some(onward[0]));
        if let (true, Some(truly), Some(on_route)) = (stays_astray, old.map_point(position), route.map_point(moved)) {
            moved.astray = route.offset(on_route, truly);
        }
        (setup.route, progress.position, progress.furthest) = (route, moved, moved);
    }
}
