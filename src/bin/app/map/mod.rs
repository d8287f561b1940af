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
use rutter::journey::{Edit, Position, Stat};
use rutter::map::{Atlas, drawing};
use rutter::play::believed_position;
use rutter::words;

pub use layers::badge;
pub use picture::keep_from_file;
pub use viewer::viewer;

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
    let overlay = all([live(move || planner.overlay()), live(move || party(session))]);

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

/// The route, the trail and the party. A party that is lost has a ring where it believes it is.
fn party(session: Session) -> AnyView {
    let state = &session.sheet.get().state;
    let (route, position) = (&state.setup.route, state.progress.position);
    let spot = |position| route.map_point(position).map(drawing::to_spot);
    let (Some(truly), Some(left_at)) = (spot(position), spot(Position { astray: [0, 0], ..position })) else {
        return nothing();
    };
    let believed = spot(believed_position(state)).filter(|_| state.stat(Stat::Lost) > 0);
    all([
        stroke("course", drawing::through(&route.path)),
        stroke("trail", drawing::line(&drawing::trail(route, state.progress.furthest))),
        stroke("strayed", drawing::line(&[left_at, truly])),
        all(believed.map(|spot| badge("believed-party", "party", spot))),
        badge("party", "party", truly),
    ])
}
