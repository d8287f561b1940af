//! The route screen: its legs, and the regions that they cross.

mod region;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::rules::Rulebook;
use rutter::units::Unit;
use rutter::words;
use rutter::world::*;

pub use region::{region_editor, region_select};

use crate::dialogs::{Dialog, turn};
use crate::session::Session;
use crate::widgets::*;

/// A route drawn on a map can have thousands of legs. The list shows those from the party onwards.
const MOST_LEGS_SHOWN: usize = 60;

pub fn route(session: Session) -> AnyView {
    all([heading(1, "Route"), live(move || legs(session)), live(move || regions(session))])
}

/// Changes the route as it stood at dawn. `change` returns a position if it has moved the party's leg.
fn edit(session: Session, change: &dyn Fn(&mut Route, Position) -> Option<Position>) {
    let State { mut setup, progress } = session.with_game(|game| game.journey().state());
    let legs = setup.route.legs.clone();
    let position = change(&mut setup.route, progress.position);
    if setup.route.legs != legs {
        setup.route.path.clear();
    }
    session.enter(Edit::Route(setup.route, position));
}

fn legs(session: Session) -> AnyView {
    let state = &session.sheet.get().state;
    let route = &state.setup.route;
    let first = if route.legs.len() > MOST_LEGS_SHOWN { state.progress.position.leg.into() } else { 0 };
    let shown = route.legs.iter().enumerate().skip(first).take(MOST_LEGS_SHOWN);
    let length = 24 * state.setup.unit_length();
    let add = move || {
        let state = &session.now().state;
        let setup = &state.setup;
        // A region that has been added and is not on the route yet is surely where the new leg goes.
        let is_unused = |id: &RegionId| setup.route.legs.iter().all(|leg| leg.region != *id);
        let fresh = state.regions().map(|(id, _)| id).filter(is_unused).last();
        edit(session, &|route, _| {
            route.legs.extend(route.legs.last().map(|last| Leg {
                region: fresh.unwrap_or(last.region),
                length,
                road: fresh.map_or(last.road, |id| setup.region(id).kind == content::Terrain::OpenRoads),
                heading: last.heading,
                ..Leg::default()
            }));
            None
        });
    };
    let measure_in = move |unit| {
        edit(session, &|route, _| {
            route.unit = unit;
            None
        })
    };
    card(
        "Legs",
        [
            paragraph(
                "",
                format!("{}; {}.", words::capitalised(&words::whereabouts(state)), words::distance_to_go(state)),
            ),
            when(route.is_mapped(), || hint("These legs follow the map. Changing one here takes the route off it.")),
            all(shown.map(|(index, leg)| leg_fields(session, state, index, leg))),
            row([
                Button::new("Add a leg").icon("plus").primary().on(add),
                Button::new(if route.homeward { "Turn for the destination" } else { "Turn back" })
                    .icon("undo")
                    .on(move || turn(session)),
                select_id("Measured in", Unit::ALL, route.unit, measure_in),
            ]),
        ],
    )
}

fn leg_fields(session: Session, state: &State, index: usize, leg: &Leg) -> AnyView {
    let setup = &state.setup;
    let set = move |change: &dyn Fn(&mut Leg)| {
        edit(session, &|route, _| {
            route.legs.get_mut(index).into_iter().for_each(change);
            None
        })
    };
    let is_here = usize::from(state.progress.position.leg) == index;
    let number = index + 1;
    block(
        if is_here { "row leg current" } else { "row leg" },
        [
            emblem(Rulebook::of(setup).type_of(leg.region).look().id()),
            region_select(
                state,
                &format!("Leg {number}{}", if is_here { ": the party is here" } else { "" }),
                leg.region,
                move |region| set(&|leg| leg.region = region),
            ),
            amount_field(
                &format!("Length, {}", setup.route.unit.name()),
                Some(leg.length),
                setup.unit_length(),
                "",
                move |length| set(&|leg| leg.length = length.unwrap_or(0)),
            ),
            when(setup.has(Mechanic::Roads), || {
                all([
                    checkbox("Road", leg.road, move |road| set(&|leg| leg.road = road)),
                    checkbox("Travelled before", leg.known, move |known| set(&|leg| leg.known = known)),
                ])
            }),
            when(setup.has(Mechanic::GettingLost) && !setup.route.is_mapped(), || {
                select_id("Heading", Heading::ALL, leg.heading, move |heading| set(&|leg| leg.heading = heading))
            }),
            checkbox("Difficult", leg.difficult, move |difficult| set(&|leg| leg.difficult = difficult)),
            block(
                "leg-tools",
                [
                    Button::icon_only("plus", format!("Insert a leg after leg {number}"))
                        .on(move || edit(session, &|route, at| route.repeat_leg(index, at))),
                    Button::icon_only("close", format!("Remove leg {number}"))
                        .disabled(setup.route.legs.len() == 1)
                        .on(move || edit(session, &|route, at| route.remove_leg(index, at))),
                ],
            ),
        ],
    )
}

fn regions(session: Session) -> AnyView {
    let state = &session.sheet.get().state;
    let setup = &state.setup;
    let button = |(id, region): (RegionId, &Region)| {
        let (kind, danger) = words::region_in_brief(setup, id);
        let button = Button::new(&region.name)
            .detail(format!("{kind}\n{danger}"))
            .icon(Rulebook::of(setup).type_of(id).look().id());
        button.class("option").on(move || session.open(Dialog::Region(id)))
    };
    card(
        "Regions",
        [
            block("options regions", state.regions().map(button)),
            row([Button::new("Add a region").icon("plus").on(move || _ = add_region(session))]),
            region::deleted_regions(session, state),
        ],
    )
}

pub fn add_region(session: Session) -> Option<RegionId> {
    let id = RegionId(session.now().state.setup.regions.len() as u16);
    let region = Region { name: format!("Region {}", id.0 + 1), ..Region::default() };
    session.tap(vec![Edit::Region(id, region).into()]).then_some(id).inspect(|id| session.open(Dialog::Region(*id)))
}
