//! The old state, and what an old edit did to it. Edits then moved the party, and laid its route again.

use serde_json::{Value, json};

use super::path::{MOST_STEPS, OldRoute, legs_along};
use super::reading::{WANDERED, read};
use crate::fault::{Fault, Result, in_range, require};
use crate::journey::{Brush, Course, Edit, Fact, MapEdit, OnLegs, Route, State, Stroke};
use crate::units::{Distance, MILE};
use crate::world::map::{Hex, HexMark};

const FURTHEST_ASTRAY: Distance = 1 << 50;
const FURTHEST_WANDERED: Distance = 100_000 * MILE;

#[derive(Clone)]
pub struct OldState {
    /// All that is as it was. Its legs are those of `route`, and its own position is not used.
    pub rest: State,
    pub route: OldRoute,
    pub position: OnLegs,
    pub furthest: OnLegs,
    /// How much further along its route a lost party believes it is.
    pub wandered: Distance,
}

impl OldState {
    pub fn read(mut state: Value) -> Result<Self> {
        let mut swap = |place: &str, other| state.pointer_mut(place).map(|value| std::mem::replace(value, other));
        let route = swap("/setup/route", json!({"unit": "miles", "legs": []}));
        let deleted =
            state.get_mut("progress").and_then(|progress| progress.as_object_mut()?.remove("deleted_regions"));
        if let Some((setup, deleted)) = state.get_mut("setup").and_then(Value::as_object_mut).zip(deleted) {
            setup.insert("deleted_regions".into(), deleted);
        }
        let stats = state.pointer_mut("/progress/stats").and_then(Value::as_array_mut);
        let wandered = stats.and_then(|stats| stats.extract_if(.., |stat| stat[0]["stat"] == WANDERED).last());

        let mut rest: State = read(&state)?;
        let route: OldRoute = read(&route.unwrap_or_default()).map_err(|fault| fault.within("setup.route"))?;
        rest.setup.route = route.line.clone();
        rest.validate()?;
        let position = rest.progress.position.on_legs().ok_or(Fault::at("progress.position", "it needs a leg"))?;
        let mut old = Self { furthest: rest.progress.furthest, rest, route: route.clone(), position, wandered: 0 };
        old.take_route(route).map_err(|fault| fault.within("setup"))?;
        old.set_wandered(wandered.map_or(Ok(0), |stat| read(&stat[1]))?)?;
        old.mark_likely_stops();
        Ok(old)
    }

    pub fn set_wandered(&mut self, to: Distance) -> Result {
        in_range(WANDERED, to, -FURTHEST_WANDERED..=FURTHEST_WANDERED).map(|()| self.wandered = to)
    }

    /// Checks a route, and puts it in place of the party's. The positions are left for the caller.
    pub fn take_route(&mut self, mut route: OldRoute) -> Result {
        self.rest.validate_entry(&Edit::Route(route.line.clone(), None).into())?;
        if route.is_mapped() {
            let map =
                self.rest.setup.map.as_ref().ok_or(Fault::at("route.path", "there is no map for it to follow"))?;
            match route.path[..] {
                [from, to] if route.exploring && from == to => map.holds(to),
                _ => map.valid_course(&Course { hexes: route.path.clone(), waypoints: route.waypoints.clone() }),
            }
            .map_err(|fault| fault.within("route"))?;
            let length = map.scale * (route.path.len() - 1) as Distance;
            require(route.line.length() == length, "route.path", "it is not as long as the legs")?;
        }
        if route.path == self.route.path && route.waypoints.is_empty() {
            route.waypoints.clone_from(&self.route.waypoints);
        }
        self.lay(route);
        Ok(())
    }

    fn lay(&mut self, route: OldRoute) {
        self.rest.setup.route = route.line.clone();
        self.route = route;
    }

    /// For a course that was made where no stop could be marked.
    fn mark_likely_stops(&mut self) {
        if let Some(map) = self.rest.setup.map.as_ref().filter(|_| self.route.waypoints.is_empty()) {
            self.route.waypoints = Course::with_likely_stops(map, self.route.path.clone()).waypoints;
        }
    }

    pub fn holds(&self, position: OnLegs) -> Result {
        require(self.route.line.clamp(position) == position, "", "the position is not on the route")?;
        position.astray.iter().try_for_each(|part| in_range("astray", *part, -FURTHEST_ASTRAY..=FURTHEST_ASTRAY))
    }

    /// Keeps the party on its route, once a day's edits are all made.
    pub fn settle(&mut self) {
        (self.position, self.furthest) = (self.route.line.clamp(self.position), self.route.line.clamp(self.furthest));
    }

    /// Whether the rules had yet to look around, as they never did in format 1.
    pub fn has_a_blank_chart(&self) -> bool {
        let chart = &self.rest.progress.chart;
        chart.trodden.is_empty() && chart.glimpsed.is_empty()
    }

    /// Makes an edit that is still written as it was. Returns the facts that do what it did to the chart or the party.
    pub fn edit(&mut self, edit: &Edit) -> Result<Vec<Fact>> {
        self.rest.validate_entry(&edit.clone().into())?;
        self.rest.setup.edit(edit);
        self.route.line = self.rest.setup.route.clone();
        match *edit {
            Edit::Leg(index, change) => {
                self.leave_the_map();
                (self.position, self.furthest) =
                    (change.carry(index, self.position), change.carry(index, self.furthest));
            }
            Edit::Map(_) => self.leave_the_map(),
            Edit::Region(..) | Edit::OnMap(_) => self.survey(),
            _ => {}
        }
        let found = self.rest.progress.chart.found.iter().copied();
        let facts = match edit {
            Edit::Map(_) => vec![Fact::ChartCleared],
            Edit::Remove(lasting) => vec![Fact::Removed(lasting.clone())],
            Edit::OnMap(MapEdit::Conceal(place) | MapEdit::RemoveOnePlace(place)) => vec![Fact::Concealed(*place)],
            Edit::OnMap(MapEdit::RemovePlace(hex)) => found.filter(|id| id.0 == *hex).map(Fact::Concealed).collect(),
            _ => Vec::new(),
        };
        facts.iter().for_each(|fact| self.rest.apply(fact));
        Ok(facts)
    }

    fn leave_the_map(&mut self) {
        self.route = OldRoute::of_legs(self.route.line.clone(), self.route.homeward);
    }

    /// Makes a mapped route's legs agree with the map, and leaves the party as far along them.
    fn survey(&mut self) {
        let (State { setup, progress }, route) = (&self.rest, &self.route);
        let Some(map) = setup.map.as_ref().filter(|_| route.is_mapped()) else { return };
        let old = route.line.clone();
        let was_known = |half: usize| old.leg(old.position_at((2 * half as Distance + 1) * route.step() / 4)).known;
        let new = Route::of_legs(old.unit, legs_along(&route.path, map, setup, &progress.chart.trodden, was_known));
        if new == old {
            return;
        }
        for position in [&mut self.position, &mut self.furthest] {
            let done = i128::from(old.distance_from_start(*position)) * i128::from(new.length());
            *position = OnLegs { astray: position.astray, ..new.position_at((done / i128::from(old.length())) as i64) };
        }
        self.lay(OldRoute { line: new, ..self.route.clone() });
    }

    /// With no chart, only the route said where the party had been. That was marked on the map before it was replaced.
    pub fn trail_to_keep(&self) -> Option<Edit> {
        let (trail, brush) = (self.route.path_behind(self.furthest), Brush::Mark(HexMark::Known, true));
        let map = self.rest.setup.map.as_ref().filter(|_| self.has_a_blank_chart() && trail.len() > 1)?;
        Stroke::of(&map.hexes, brush, trail).map(|stroke| Edit::OnMap(MapEdit::Paint(brush, stroke)))
    }

    /// Takes a course as format 1 did. Says whether that put the party elsewhere.
    pub fn set_course(&mut self, onward: &[Hex]) -> Result<bool> {
        let State { setup, progress } = &self.rest;
        let map = setup.map.as_ref().ok_or(Fault::new("this journey has no map"))?;
        map.valid_course(&onward.to_vec().into())?;
        let (old, position) = (&self.route, self.position);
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
        let legs = legs_along(&path, map, setup, &progress.chart.trodden, |_| true);
        let route = OldRoute { path, ..OldRoute::of_legs(Route::of_legs(old.line.unit, legs), false) };

        let mut moved = route.line.position_at(done);
        let stays = carries_on || old.hex_point(position).is_some_and(|truly| truly.hex == onward[0]);
        let points = old.map_point(position).zip(route.map_point(moved));
        if let Some((truly, on_route)) = points.filter(|_| stays && position.astray != [0, 0]) {
            let apart = [truly[0] - on_route[0], on_route[1] - truly[1]];
            moved.astray = apart.map(|hexes| (hexes * route.step() as f64).round() as Distance);
        }
        let is_elsewhere = old.is_mapped() && !stays;
        (self.position, self.furthest) = (moved, moved);
        self.lay(route);
        self.mark_likely_stops();
        Ok(is_elsewhere)
    }
}
