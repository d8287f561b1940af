//! The route's legs, and the regions that they cross.

use crate::journey::{Edit, Leg, LegEdit, OnLegs, Route, State, Tap};
use crate::rules::{Rulebook, travel};
use crate::words;
use crate::world::RegionId;
use crate::world::content::Terrain;

pub const EXPLORING: &str = "The party is exploring, and needs no route. It goes a hex at a time, from Play or the \
    map, until you choose a destination there.";

/// A route can have thousands of legs, and the list shows this many at a time.
pub const LEGS_PER_PAGE: usize = 60;
/// In the route's own unit.
const NEW_LEG_LENGTH: i64 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteView {
    pub whereabouts: String,
    /// An explorer has no route, and so no legs.
    pub is_exploring: bool,
    /// One page of them.
    pub legs: Vec<LegView>,
    pub leg_count: usize,
    pub regions: Vec<RegionCard>,
    pub deleted_regions: Vec<(RegionId, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegView {
    pub index: usize,
    pub leg: Leg,
    pub terrain: Terrain,
    pub has_the_party: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionCard {
    pub id: RegionId,
    pub name: String,
    /// Its type and its danger, a line each.
    pub detail: String,
    pub terrain: Terrain,
}

impl RouteView {
    /// `first` is the leg that a long route is listed from, if not the party's.
    pub fn of(state: &State, first: Option<usize>) -> Self {
        let State { setup, progress } = state;
        let (route, position) = as_legs(state);
        let (legs, here) = (&route.legs, usize::from(position.leg));
        let terrain = |region| Rulebook::of(setup).type_of(region).look();
        let shown = legs.iter().enumerate().skip(first.unwrap_or(here).min(legs.len().saturating_sub(LEGS_PER_PAGE)));
        let leg = |(index, &leg): (usize, &Leg)| LegView {
            index,
            leg,
            terrain: terrain(leg.region),
            has_the_party: index == here,
        };
        let region = |id| {
            let (kind, danger) = words::region_in_brief(setup, id);
            let name = setup.region(id).name.clone();
            RegionCard { id, name, detail: format!("{kind}\n{danger}"), terrain: terrain(id) }
        };
        let deleted = setup.deleted_regions.iter().filter(|id| state.is_deleted(**id));
        Self {
            whereabouts: format!("{}.", super::travel::whereabouts(state)),
            is_exploring: progress.is_exploring(),
            legs: if progress.is_exploring() { Vec::new() } else { shown.take(LEGS_PER_PAGE).map(leg).collect() },
            leg_count: legs.len(),
            regions: state.regions().map(|(id, _)| region(id)).collect(),
            deleted_regions: deleted.map(|id| (*id, setup.region(*id).name.clone())).collect(),
        }
    }
}

/// The party's route as legs, and its place on them, whether they were typed or follow a course on the map.
pub fn as_legs(state: &State) -> (Route, OnLegs) {
    match travel::off_the_map(state) {
        Some(Edit::Route(route, position)) => (route, position.unwrap_or_default()),
        _ => (state.setup.route.clone(), state.progress.position.on_legs().unwrap_or_default()),
    }
}

/// The tap that changes one of [those legs](as_legs). It takes the party off the map.
pub fn change_leg(state: &State, index: u16, change: LegEdit) -> Tap {
    travel::off_the_map(state).into_iter().chain([Edit::Leg(index, change)]).map(Into::into).collect()
}

/// The tap that adds a leg at the end. From where the party has arrived, that leads somewhere else.
pub fn add_leg(state: &State, leg: Leg) -> Tap {
    let is_renamed = state.has_arrived() && words::destination(state).is_some();
    let last = as_legs(state).0.legs.len() as u16 - 1;
    let unnamed = is_renamed.then(|| name_destination(state, "").into());
    unnamed.into_iter().chain(change_leg(state, last, LegEdit::Follow(leg))).collect()
}

pub fn name_destination(state: &State, name: &str) -> Edit {
    Edit::Route(Route { destination: name.trim().into(), ..state.setup.route.clone() }, None)
}

/// The leg that the GM most likely wants after the last.
pub fn next_leg(state: &State) -> Option<Leg> {
    let setup = &state.setup;
    let legs = as_legs(state).0.legs;
    let last = legs.last()?;
    // A region that has been added and is not on the route yet is surely where the new leg goes.
    let mut is_crossed = vec![false; setup.regions.len()];
    legs.iter().for_each(|leg| is_crossed[leg.region.index()] = true);
    let fresh = state.regions().filter(|(id, _)| !is_crossed[id.index()]).last();
    Some(Leg {
        region: fresh.map_or(last.region, |(id, _)| id),
        length: NEW_LEG_LENGTH * setup.unit_length(),
        road: fresh.map_or(last.road, |(_, region)| region.kind == Terrain::OpenRoads),
        heading: last.heading,
        ..Leg::default()
    })
}
