//! Where the party stands at this point of the day, and what lies before it.

use super::overland;
use super::walker::Walker;
use crate::journey::{Event, Leg, OnLegs, OnMap, Position};
use crate::rules::Today;
use crate::world::RegionId;
use crate::world::map::{Hex, Map, Place};

/// As much of where the party is as decides which table an encounter comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub region: RegionId,
    pub hex: Option<Hex>,
}

/// The ground of the next step.
struct Ahead {
    ground: Leg,
    /// That step is over a border or an edge.
    is_beyond: bool,
}

impl<'a> Today<'a> {
    /// By day, a party on a border meets what is on the side that it is making for.
    pub fn site(&self, by_day: bool) -> Site {
        Site { region: if by_day { self.ground_ahead().region } else { self.region_here() }, hex: self.hex() }
    }

    pub fn map(&self) -> Option<&'a Map> {
        self.setup.map.as_deref()
    }

    /// The hex that the party is truly in.
    pub fn hex(&self) -> Option<Hex> {
        self.progress().hex()
    }

    pub fn places_here(&self) -> impl Iterator<Item = &'a Place> + use<'a> {
        self.setup.places_in(self.hex())
    }

    /// Whether the party knows of a place in its own hex.
    pub(super) fn has_found(&self, place: &Place) -> bool {
        !place.secret || self.progress().chart.found.contains(&place.id())
    }

    /// Whether the party has come upon a haven today, or its hex has one that it knows of and is not walking away from.
    pub fn is_at_a_haven(&self) -> bool {
        self.news.events.has(Event::FoundShelter)
            || self.places_here().any(|place| place.haven && self.has_found(place) && !self.is_leaving(place.hex))
    }

    fn is_leaving(&self, hex: Hex) -> bool {
        let points = self.woke_at.on_map().zip(self.progress().position.on_map());
        points.is_some_and(|(dawn, now)| {
            dawn.truly.hex == hex && now.truly.distance_to(hex) > dawn.truly.distance_to(hex) + 1e-6
        })
    }

    #[inline]
    fn way_ahead(&self) -> Option<Ahead> {
        match self.progress().position {
            Position::OnLegs(position) => self.ahead_on_the_legs(position),
            Position::OnMap(position) => self.ahead_on_the_map(position),
        }
    }

    #[inline]
    fn ahead_on_the_legs(&self, position: OnLegs) -> Option<Ahead> {
        let (route, progress) = (&self.setup.route, self.progress());
        let next = route.ahead(position, progress.homeward)?;
        let leg = *route.leg(next);
        let has_walked_it = next.astray == [0, 0] && (progress.homeward || next < progress.furthest);
        Some(Ahead { ground: Leg { known: leg.known || has_walked_it, ..leg }, is_beyond: next.leg != position.leg })
    }

    fn ahead_on_the_map(&self, position: OnMap) -> Option<Ahead> {
        let (map, progress) = (self.map()?, self.progress());
        let walker = Walker::new(position.believed(), progress, map.scale);
        if progress.is_lost() {
            let hex = self.heading().map(|heading| overland::edge_before(self, map, position.truly, heading).next);
            let ground = hex.and_then(|hex| self.setup.ground_in(hex)).unwrap_or_else(|| self.ground_here());
            return (progress.course.is_some() || walker.target().is_some())
                .then_some(Ahead { ground, is_beyond: false });
        }
        let target = walker.target()?;
        Some(Ahead {
            ground: overland::ground_before(self, map, &walker, target),
            is_beyond: walker.is_on_the_edge(target),
        })
    }

    /// The ground that today's travel goes on over. `None` once the party has stopped, or has nowhere to go.
    #[inline]
    pub fn ahead(&self) -> Option<Leg> {
        let ahead = self.way_ahead().filter(|_| !self.is_resting() && !self.orders.has_stopped)?;
        (!(ahead.is_beyond && self.is_shore(ahead.ground))).then_some(ahead.ground)
    }

    /// The ground that a day of travel begins on. An explorer's is one, even before its first step.
    pub fn setting_out_on(&self) -> Option<Leg> {
        // It has trodden the hex underfoot, but a route is known only once it has chosen which.
        let own_hex =
            |(map, hex): (&Map, Hex)| Leg { known: false, ..map.ground(self.setup, &self.progress().chart, hex, hex) };
        self.ahead().or_else(|| self.map().zip(self.hex()).filter(|_| self.awaits_a_step()).map(own_hex))
    }

    /// Whether the party would go on, if the GM said where.
    pub fn awaits_a_step(&self) -> bool {
        self.progress().is_exploring() && !self.is_resting() && !self.orders.has_stopped
    }

    pub fn has_arrived(&self) -> bool {
        self.setup.has_arrived(self.progress())
    }

    /// A party with no vessel stops where the sea begins. One that is already at sea goes on.
    pub(super) fn is_shore(&self, beyond: Leg) -> bool {
        self.rulebook.needs_a_vessel(beyond) && !self.rulebook.is_sea(self.region_here())
    }

    pub fn is_at_the_shore(&self) -> bool {
        !self.progress().is_lost()
            && self.way_ahead().is_some_and(|ahead| ahead.is_beyond && self.is_shore(ahead.ground))
    }

    pub fn is_adrift(&self) -> bool {
        self.rulebook.needs_a_vessel(self.ground_here())
    }

    #[inline]
    pub fn is_resting(&self) -> bool {
        let in_a_period = || self.progress().period.as_ref().is_some_and(|period| period.resting);
        self.orders.stay.is_some_and(|stay| !stay.night_only) || self.orders.rest.unwrap_or_else(in_a_period)
    }

    /// The ground that the party is about to cross, or else the ground that it stands on.
    #[inline]
    pub fn ground_ahead(&self) -> Leg {
        self.ahead().unwrap_or_else(|| self.ground_here())
    }

    #[inline]
    fn ground_here(&self) -> Leg {
        self.setup.ground_at(self.progress().position)
    }

    /// The region that the party stands in.
    #[inline]
    pub fn region_here(&self) -> RegionId {
        self.ground_here().region
    }

    /// The regions that the party means to cross, in turn. One may come several times over.
    pub fn regions_ahead(&self) -> Vec<RegionId> {
        let progress = self.progress();
        let Position::OnLegs(position) = progress.position else {
            return progress.hexes_ahead().filter_map(|hex| Some(self.setup.ground_in(hex)?.region)).collect();
        };
        let (behind, ahead) = self.setup.route.legs.split_at(usize::from(self.setup.route.clamp(position).leg));
        let regions = |legs: &[Leg]| legs.iter().map(|leg| leg.region).collect::<Vec<_>>();
        if progress.homeward { regions(behind).into_iter().rev().collect() } else { regions(ahead) }
    }
}
