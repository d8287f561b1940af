//! The map screen: the map, and beside it the tool that says what a touch does.

mod paint;
mod picture;
mod places;
mod sheet;
mod text_mapper;
mod travel;

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;
use rutter::journey::MapEdit;
use rutter::journey::{Edit, Position, Progress, Stat};
use rutter::map::{Atlas, drawing};
use rutter::play::{Sheet, believed_position};
use rutter::words;
use rutter::world::map::Hex;

use crate::components::map::{self as viewer, Overlay, badge, viewer};
use crate::components::{DialogHost, HideSecrets};
use crate::editors::{PlayerOffers, RegionEditor};
use crate::legacy::Dialog;

use crate::legacy::widgets::*;
use crate::state::Session;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Route,
    Step,
    Paint,
    Places,
    Sheet,
}

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Route, "Route"),
    (Tool::Step, "Step"),
    (Tool::Paint, "Paint"),
    (Tool::Places, "Places"),
    (Tool::Sheet, "Set-up"),
];

thread_local! {
/// Going hex by hex means coming back to the map every day.
static LAST_TOOL: Cell<Tool> = const { Cell::new(Tool::Route) };
}

fn edit(session: Session, edit: MapEdit) -> bool {
    session.tap(vec![Edit::OnMap(edit).into()])
}

pub fn map(session: Session) -> AnyView {
    let has_map = Memo::new(move |_| session.setup.read().map.is_some());
    live(move || {
        if has_map.get() {
            untrack(|| desk(session))
        } else {
            block("page", [heading(1, "Map"), untrack(|| sheet::begin(session))])
        }
    })
}

fn desk(session: Session) -> AnyView {
    let (tool, cursor) = (RwSignal::new(LAST_TOOL.get()), RwSignal::new(None));
    let (planner, palette) = (travel::Planner::new(session), paint::Palette::new(session));
    let touched = move |hexes: &[Hex]| match tool.get_untracked() {
        Tool::Route => planner.add_stop(hexes[0]),
        Tool::Step => planner.step(hexes[0]),
        Tool::Paint => palette.paint(hexes),
        Tool::Places | Tool::Sheet => {}
    };
    let paints = Box::new(move || tool.get_untracked() == Tool::Paint && palette.is_brush());
    let atlas = Memo::new(move |_| Atlas::of(&session.setup.read()).map(Arc::new));
    // The cursor may be off a map that has been replaced.
    Effect::new(move || {
        let is_on_map = |hex: &Hex| atlas.read().as_ref().is_some_and(|atlas| atlas.hexes.contains(*hex));
        cursor.get().filter(|hex| !is_on_map(hex)).into_iter().for_each(|_| cursor.set(None));
    });
    let home = Memo::new(move |_| {
        let state = &session.sheet.read().state;
        state.setup.route.path_ahead(state.progress.position).first().copied().unwrap_or_default()
    });
    let overlay = Overlay {
        lines: live(move || all([trail(&session.sheet.read()), planner.lines()])),
        markers: live(move || all([planner.flags(), party(&session.sheet.read())])),
    };

    let pick = move |index: usize| {
        planner.clear();
        LAST_TOOL.set(TOOLS[index].0);
        tool.set(TOOLS[index].0);
    };
    let tools = live(move || {
        segmented("Tool", &TOOLS.map(|(_, name)| name), TOOLS.iter().position(|(each, _)| *each == tool.get()), pick)
    });
    let panel = live(move || match tool.get() {
        Tool::Route => planner.route_panel(),
        Tool::Step => planner.step_panel(),
        Tool::Paint => palette.panel(),
        Tool::Places => places::panel(session, cursor),
        Tool::Sheet => untrack(|| sheet::panel(session)),
    });
    let here =
        live(move || text("", cursor.get().map_or_else(String::new, |hex| words::hex(&session.setup.read(), hex))));
    block(
        "desk",
        [
            block("unseen", [heading(1, "Map")]),
            viewer(atlas, home, overlay, Some(viewer::Hands { paints, touched: Box::new(touched), cursor })),
            html! { <div class="legend" role="status">{here}</div> },
            block(
                "toolbox",
                [
                    tools,
                    picture::absence(session),
                    panel,
                    block("line showing", [row([html! { <HideSecrets hidden=false /> }]), html! { <PlayerOffers /> }]),
                ],
            ),
        ],
    )
}

/// Until somebody rolls, the party is shown where it woke, which is where a new route begins.
fn shown_progress(sheet: &Sheet) -> &Progress {
    if sheet.is_under_way() { &sheet.state.progress } else { &sheet.morning }
}

/// The way that the party has come, the way ahead, and how far it has strayed from them.
fn trail(sheet: &Sheet) -> AnyView {
    let (route, &Progress { position, furthest, .. }) = (&sheet.state.setup.route, shown_progress(sheet));
    let strayed = [Position { astray: [0, 0], ..position }, position].map(|position| route.map_point(position));
    when(route.is_mapped(), || {
        all([
            stroke("trail", drawing::line(&drawing::trail(route, furthest))),
            stroke("course", drawing::through(&route.path_ahead(position))),
            stroke("strayed", drawing::line(&strayed.into_iter().flatten().map(drawing::to_spot).collect::<Vec<_>>())),
        ])
    })
}

/// The party, with a tent at last night's camp once it has left. One that is lost has a ring where it believes it is.
fn party(sheet: &Sheet) -> AnyView {
    let state = &sheet.state;
    let marker = |class, glyph, position| {
        all(state.setup.route.map_point(position).map(|point| badge(class, glyph, drawing::to_spot(point))))
    };
    all([
        when(sheet.is_under_way(), || marker("last-camp", "camp", sheet.morning.position)),
        when(state.stat(Stat::Lost) > 0, || marker("believed-party", "party", believed_position(state))),
        marker("party", "party", shown_progress(sheet).position),
    ])
}

#[component]
pub fn MapScreen() -> impl IntoView {
    let session = crate::state::use_session();
    session.dialog().set(None);
    let contents = |dialog| {
        if let Dialog::Region(id) = dialog {
            html! { <RegionEditor id /> }
        } else {
            nothing()
        }
    };
    view! { {map(session)} <DialogHost open=session.dialog() children=contents /> }
}
