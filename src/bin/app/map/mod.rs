//! The map screen: the map, and beside it the tool that says what a touch does.

mod layers;
mod paint;
mod picture;
mod places;
mod sheet;
mod text_mapper;
mod travel;
mod viewer;

use std::sync::Arc;

use leptos::prelude::*;
use rutter::journey::map::{Hex, MapEdit};
use rutter::journey::{Edit, Position, Stat, State};
use rutter::map::{Atlas, drawing};
use rutter::play::believed_position;
use rutter::words;

pub use layers::badge;
pub use picture::keep_from_file;
pub use viewer::{Overlay, viewer};

use crate::session::Session;
use crate::widgets::*;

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
    let is_mapped = session.now().state.setup.route.is_mapped();
    let (tool, cursor) = (RwSignal::new(if is_mapped { Tool::Route } else { Tool::Paint }), RwSignal::new(None));
    let (planner, palette) = (travel::Planner::new(session), paint::Palette::new(session));
    let touched = move |hexes: &[Hex]| match tool.get_untracked() {
        Tool::Route => planner.add_stop(hexes[0]),
        Tool::Step => planner.step(hexes[0]),
        Tool::Paint => palette.paint(hexes),
        Tool::Places | Tool::Sheet => {}
    };
    let paints = Box::new(move || tool.get_untracked() == Tool::Paint && palette.is_brush());
    let atlas = Memo::new(move |_| Atlas::of(&session.setup.read()).map(Arc::new));
    let home = Memo::new(move |_| {
        let state = &session.sheet.read().state;
        state.setup.route.path_ahead(state.progress.position).first().copied().unwrap_or_default()
    });
    let overlay = Overlay {
        lines: live(move || all([trail(&session.sheet.read().state), planner.lines()])),
        markers: live(move || all([planner.flags(), party(&session.sheet.read().state)])),
    };

    let pick = move |index: usize| {
        planner.clear();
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
            block("toolbox", [tools, panel, block("line", [crate::players::offers(session)])]),
        ],
    )
}

/// The route, the part of it that has been travelled, and how far the party has strayed from it.
fn trail(state: &State) -> AnyView {
    let (route, position) = (&state.setup.route, state.progress.position);
    let strayed = [Position { astray: [0, 0], ..position }, position].map(|position| route.map_point(position));
    when(route.is_mapped(), || {
        all([
            stroke("course", drawing::through(&route.path)),
            stroke("trail", drawing::line(&drawing::trail(route, state.progress.furthest))),
            stroke("strayed", drawing::line(&strayed.into_iter().flatten().map(drawing::to_spot).collect::<Vec<_>>())),
        ])
    })
}

/// A party that is lost also has a ring where it believes it is.
fn party(state: &State) -> AnyView {
    let marker = |class, position| {
        all(state.setup.route.map_point(position).map(|point| badge(class, "party", drawing::to_spot(point))))
    };
    all([
        when(state.stat(Stat::Lost) > 0, || marker("believed-party", believed_position(state))),
        marker("party", state.progress.position),
    ])
}
