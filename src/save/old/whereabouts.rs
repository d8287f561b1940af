//! Where an old state had the party, and where it had it going, in today's terms.

use super::state::OldState;
use crate::journey::{Aim, Course, Leg, OnLegs, OnMap, Position, Progress, State, Whereabouts, onward};
use crate::rules::travel::router;

/// Only a point of the route counts as reached.
pub fn on_the_route(position: OnLegs) -> OnLegs {
    OnLegs { leg: position.leg, along: position.along, ..OnLegs::default() }
}

impl OldState {
    pub fn is_lost(&self) -> bool {
        self.rest.is_lost()
    }

    /// The party's position on the route's legs, whether or not they were made from the map.
    pub fn on_legs(&self) -> OnLegs {
        let supposed = if self.is_lost() { onward(self.wandered, self.route.homeward) } else { 0 };
        OnLegs { supposed, ..self.position }
    }

    pub fn believed(&self) -> OnLegs {
        self.route.line.believed(self.on_legs(), self.is_lost())
    }

    pub fn new_position(&self) -> Position {
        let Some(truly) = self.route.hex_point(self.position) else { return self.on_legs().into() };
        Position::OnMap(OnMap { truly, believed: self.route.hex_point(self.believed()).filter(|_| self.is_lost()) })
    }

    pub fn is_homeward(&self) -> bool {
        self.route.homeward && !self.route.exploring
    }

    /// In the direction of travel.
    fn path_as_a_course(&self) -> Course {
        let course = Course { hexes: self.route.path.clone(), waypoints: self.route.waypoints.clone() };
        if self.route.homeward { course.reversed() } else { course }
    }

    pub fn course(&self) -> Option<Course> {
        (self.route.is_mapped() && !self.route.exploring).then(|| self.path_as_a_course())
    }

    pub fn aim(&self) -> Aim {
        let route = &self.route;
        let Some(truly) = route.hex_point(self.position) else { return Aim::default() };
        let (course, step) = (self.path_as_a_course(), route.step());
        let done = |position| route.line.length() - route.line.distance_to_go(position, route.homeward);
        let is_astray = self.position.astray != [0, 0];
        // Off its route, a party has still to come to the point that it is measured from.
        let reached = match route.hex_index(self.position).0 {
            _ if is_astray => ((done(self.position) - 1).max(0) / step) as usize,
            index if route.homeward => course.last() - index,
            index => index,
        };
        let next = (done(self.believed()) / step) as usize + 1;
        let (along_it, course) = match route.exploring {
            true => (Aim { detour: course.hexes[next..].into(), ..Aim::default() }, None),
            false => (Aim { next, reached, ..Aim::default() }, Some(course)),
        };
        if self.is_lost() || !is_astray {
            return along_it;
        }
        let end_of_step = route.path.last().copied().filter(|_| route.exploring);
        let wanted = Aim { aside: end_of_step, ..along_it.clone() };
        match router::way_on(&self.rest.setup, course.as_ref(), &wanted, truly.hex) {
            Some(aim) => Aim { aside: None, ..aim },
            None if route.exploring => Aim::default(),
            None => Aim { is_cut_off: true, ..along_it },
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        let (position, homeward) = (self.new_position(), self.is_homeward());
        Whereabouts { position, homeward, course: self.course(), aim: self.aim() }
    }

    /// The same state in today's terms, with no trail.
    pub fn to_new(&self) -> State {
        let Whereabouts { position, homeward, course, aim } = self.whereabouts();
        let State { mut setup, progress } = self.rest.clone();
        let mut furthest = on_the_route(self.furthest);
        // The typed legs are idle on a map. One hex's ground stands in, as it does for a plan.
        if let Some((map, here)) = setup.map.as_ref().zip(position.on_map().map(|position| position.truly.hex)) {
            let leg = Leg { length: map.scale, ..map.ground(&setup, &progress.chart, here, here) };
            (setup.route.legs, furthest) = (vec![leg].into(), OnLegs::default());
        }
        State {
            setup,
            progress: Progress { position, furthest, homeward, course: course.map(Into::into), aim, ..progress },
        }
    }
}
