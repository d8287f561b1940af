//! The sheet that a map is drawn on: making one, and its scale and size.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::MapEdit;
use rutter::journey::{Edit, Setup};
use rutter::units::{Distance, Unit};
use rutter::world::map::{Cell, Grid, Map};

use super::{LAST_TOOL, Tool, edit, picture, text_mapper};
use crate::legacy::widgets::*;
use crate::state::Session;

/// The two usual sizes of hex, in the journey's unit.
fn usual_sizes(setup: &Setup) -> [i64; 2] {
    if setup.route.unit == Unit::Km { [5, 20] } else { [3, 12] }
}

pub fn usual_scale(setup: &Setup) -> Distance {
    usual_sizes(setup)[1] * setup.unit_length()
}

pub fn scale_fields(setup: &Setup, scale: Distance, changed: impl Fn(Distance) + Copy + 'static) -> AnyView {
    let (one, unit) = (setup.unit_length(), setup.route.unit.name());
    let usual =
        |size| Button::new(format!("{size} {unit}")).pressed(scale == size * one).on(move || changed(size * one));
    let custom =
        amount_field(&format!("One hex, in {unit}"), Some(scale), one, "", move |typed| changed(typed.unwrap_or(0)));
    row([custom, all(usual_sizes(setup).map(usual))])
}

/// For a journey that has no map.
pub fn begin(session: Session) -> AnyView {
    let scale = RwSignal::new(usual_scale(&session.now().state.setup));
    let (columns, rows) = (RwSignal::new(20_u16), RwSignal::new(14_u16));
    let create = move || {
        let state = &session.now().state;
        let ground = Cell::default().in_region(Some(state.setup.route.leg(state.progress.position).region));
        if let Some(grid) = session.app.report(Grid::new(columns.get_untracked(), rows.get_untracked(), ground)) {
            LAST_TOOL.set(Tool::Paint);
            session.enter(Edit::Map(Some(Arc::new(Map::new(scale.get_untracked(), grid)))));
        }
    };
    all([
        paragraph(
            "",
            "A map is another way to make the route. The legs that you have stay until you choose a way across it.",
        ),
        card(
            "Draw a map",
            [
                live(move || scale_fields(&session.setup.read(), scale.get(), move |picked| scale.set(picked))),
                row([
                    number_field("Columns", columns.get_untracked(), move |typed| columns.set(typed)),
                    number_field("Rows", rows.get_untracked(), move |typed| rows.set(typed)),
                    Button::new("Make the map").icon("brush").primary().on(create),
                ]),
                hint("To lay the grid over your own picture, make the map and add the picture under Set-up."),
            ],
        ),
        card("Bring a map", [text_mapper::importer(session)]),
    ])
}

pub fn panel(session: Session) -> AnyView {
    let measures = live(move || {
        let setup = session.setup.get();
        let Some(map) = &setup.map else { return nothing() };
        let (columns, rows) = (map.hexes.columns(), map.hexes.rows());
        all([
            scale_fields(&setup, map.scale, move |scale| _ = edit(session, MapEdit::Scale(scale))),
            row([
                number_field("Columns", columns, move |columns| _ = edit(session, MapEdit::Resize(columns, rows))),
                number_field("Rows", rows, move |rows| _ = edit(session, MapEdit::Resize(columns, rows))),
            ]),
            picture::fields(session, map.picture),
        ])
    });
    all([
        measures,
        heading(2, "Another map"),
        text_mapper::importer(session),
        row([Button::new("Remove the map").icon("close").on(move || session.enter(Edit::Map(None)))]),
    ])
}
