//! Where the party stands at this point of the day, and what lies before it.

use crate::journey::{Leg, Position, Route, Stat};
use crate::rules::Today;
use crate::units::{HOUR, Seconds};
use crate::world::RegionId;
use crate::world::map::{Hex, Map, Place, squared_distance};

/// As much of where the party is as decides which table an encounter comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub region: RegionId,
    pub hex: Option<Hex>,
}

impl<'a> Today<'a> {
    pub fn site_here(&self) -> Site {
        Site { region: self.region_here(), hex: self.hex() }
    }

    /// Where the party is at a whole hour of its travel. Until the march gets that far, this is as far as it has got.
    pub fn site_at(&self, time: Seconds) -> Site {
        let has_stopped = self.hours.gone > 0 && !self.hours.is_waiting;
        match self.hourly_sites.get((time / HOUR) as usize) {
            Some(site) => *site,
            None if has_stopped => self.site_here(),
            None => Site { region: self.ground_ahead().region, hex: self.hex() },
        }
    }

    pub fn map(&self) -> Option<&'a Map> {
        self.setup.map.as_deref()
    }

    /// The hex that the party is truly in.
    pub fn hex(&self) -> Option<Hex> {
        self.route().hex_at(self.progress().position)
    }

    pub fn believed(&self) -> Position {
        self.progress().believed(self.route())
    }

    pub fn places_here(&self) -> impl Iterator<Item = &'a Place> + use<'a> {
        self.setup.places_in(self.hex())
    }

    /// Whether the hex has a haven that the party knows of, and has not spent the day walking away from.
    pub fn is_at_a_haven(&self) -> bool {
        let is_known = |place: &Place| !place.secret || self.progress().chart.found.contains(&place.id());
        self.places_here().any(|place| place.haven && is_known(place) && !self.is_leaving(place.hex))
    }

    fn is_leaving(&self, hex: Hex) -> bool {
        let points = self.setup.route.map_point(self.woke_at).zip(self.route().map_point(self.progress().position));
        points.is_some_and(|(dawn, now)| {
            Hex::at(dawn) == hex && squared_distance(now, hex.centre()) > squared_distance(dawn, hex.centre()) + 1e-6
        })
    }

    pub fn ground_at(&self, position: Position) -> Leg {
        self.setup.ground_on(self.route(), position)
    }

    pub(super) fn lay_route(&self, map: &Map, path: Vec<Hex>) -> Route {
        map.route(self.setup, &self.progress().chart, path)
    }

    /// Where today's travel goes on from. `None` on a rest day, at the shore, at the destination and after a step.
    pub fn ahead(&self) -> Option<Position> {
        let (route, position) = (self.route(), self.progress().position);
        if self.is(Stat::Lost) && route.exploring {
            return (!self.is_resting() && route.distance_to_go(self.believed()) > 0).then_some(position);
        }
        route.ahead(position).filter(|next| !self.is_resting() && !self.is_shore(*next))
    }

    /// Where a day of travel begins. An explorer's is one, even before its first step.
    pub fn setting_out_from(&self) -> Option<Position> {
        self.ahead().or_else(|| (self.route().exploring && !self.is_resting()).then_some(self.progress().position))
    }

    pub fn has_arrived(&self) -> bool {
        self.route().ends_at(self.progress().position)
    }

    /// A party with no vessel stops where the sea begins. One that is already at sea goes on.
    fn is_shore(&self, next: Position) -> bool {
        next.leg != self.progress().position.leg
            && self.rulebook.needs_a_vessel(self.ground_at(next))
            && !self.rulebook.is_sea(self.region_here())
    }

    pub fn is_at_the_shore(&self) -> bool {
        self.route().ahead(self.progress().position).is_some_and(|next| self.is_shore(next))
    }

    pub fn is_adrift(&self) -> bool {
        self.rulebook.needs_a_vessel(self.ground_at(self.progress().position))
    }

    pub fn is_resting(&self) -> bool {
        let in_a_period = || self.progress().period.as_ref().is_some_and(|period| period.resting);
        self.orders.stay.is_some_and(|stay| !stay.night_only) || self.orders.rest.unwrap_or_else(in_a_period)
    }

    /// The ground that the party is about to cross, or else the ground that it stands on.
    pub fn ground_ahead(&self) -> Leg {
        self.ground_at(self.ahead().unwrap_or(self.progress().position))
    }

    /// The region that the party stands in.
    pub fn region_here(&self) -> RegionId {
        self.ground_at(self.progress().position).region
    }
}
