//! The map screen: the map, and beside it the tool that says what a touch does.

mod bringing;
mod legend;
mod paint;
mod picture;
mod place_list;
mod places;
mod planner;
mod scale;
mod sheet;
mod tracing;
mod travel;

use leptos::prelude::*;
use rutter::cartography::drawing;
use rutter::journey::{Edit, MapEdit};
use rutter::view::map::{self, PartySpots};
use rutter::world::map::Hex;

use self::legend::{Legend, Unveiled};
use self::paint::{PaintPanel, Palette};
use self::picture::MissingPicture;
use self::places::PlacesPanel;
use self::planner::Planner;
use self::sheet::{NoMap, SheetPanel};
use self::tracing::PictureSteps;
use self::travel::{OfferedLines, RoutePanel, StepPanel, StopFlags};
use crate::components::map::{
    Hands, Lines, MapViewer, Markers, OpenSteps, PartyBadges, PartyTracks, ShownAtlas, gms_atlas,
};
use crate::components::{DialogHost, HideSecrets, Scope, Segmented, follow, follow_some};
use crate::editors::{BlankMapBegun, BroughtMap, PictureProgress, PlayerOffers, RegionEditor, take_dropped_pictures};
use crate::state::{Session, use_session};

/// It is remembered, because going hex by hex means coming back to the map every day.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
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

fn edit(session: Session, edit: MapEdit) {
    session.enter(Edit::OnMap(edit));
}

#[component]
pub fn MapScreen() -> impl IntoView {
    let session = use_session();
    if std::mem::take(&mut session.app.remembered::<BlankMapBegun>().write_untracked().0) {
        session.app.remembered().set(Tool::Paint);
    }
    let brought = BroughtMap::of(session.app, &session.id());
    take_dropped_pictures(brought, || ());
    let draft = Memo::new(move |_| brought.picture.get());
    // Another picture begins the steps again.
    let picture = Memo::new(move |_| draft.read().as_ref().map(|draft| draft.id));
    let screen = move || match picture.get().and(draft.get_untracked()) {
        Some(first) => {
            view! { <Scope><PictureSteps brought draft=follow(first, move || draft.get()) /></Scope> }.into_any()
        }
        None => view! { <Scope><TheMap /></Scope> }.into_any(),
    };
    view! {
        {screen}
        <PictureProgress />
    }
}

#[component]
fn TheMap() -> impl IntoView {
    let atlas = gms_atlas(use_session());
    view! {
        <Show when=move || atlas.read().is_none()>
            <Scope><NoMap /></Scope>
        </Show>
        <ShowLet some=follow_some(atlas) let:atlas>
            <Scope><Desk atlas /></Scope>
        </ShowLet>
    }
}

#[component]
fn Desk(atlas: ShownAtlas) -> impl IntoView {
    let session = use_session();
    let (tool, cursor) = (session.app.remembered::<Tool>(), RwSignal::new(None));
    let (planner, palette) = (Planner::new(session), Palette::new(session));
    let hands = Hands {
        paints: Signal::derive(move || tool.get() == Tool::Paint && palette.is_brush()),
        on_touch: Callback::new(move |hexes: Vec<Hex>| match tool.get_untracked() {
            Tool::Route => planner.toggle_stop(hexes[0]),
            Tool::Step => planner.step(hexes[0]),
            Tool::Paint => palette.paint(hexes),
            Tool::Places | Tool::Sheet => {}
        }),
        cursor,
        ..Hands::default()
    };
    // The cursor may be off a map that has been replaced.
    Effect::new(move || {
        if cursor.get().is_some_and(|hex| !atlas.read().hexes.contains(hex)) {
            cursor.set(None);
        }
    });
    let pick = move |picked| {
        planner.clear();
        tool.set(picked);
    };
    let (spots, unveiled) = (session.view(PartySpots::of), session.app.remembered::<Unveiled>());
    let occupied = Memo::new(move |_| {
        spots.read().all().chain(planner.stops.get().into_iter().map(drawing::spot)).collect::<Vec<_>>()
    });
    let home = session.view(|sheet| map::home(&sheet.state));
    let tools = TOOLS.map(|(tool, name)| (tool, name.to_owned())).to_vec();
    let sought = RwSignal::new(None);
    let open_tool = Memo::new(move |_| tool.get());
    let panel = move || match open_tool.get() {
        Tool::Route => view! { <Scope><RoutePanel planner /></Scope> }.into_any(),
        Tool::Step => view! { <Scope><StepPanel planner cursor /></Scope> }.into_any(),
        Tool::Paint => view! { <Scope><PaintPanel palette /></Scope> }.into_any(),
        Tool::Places => view! { <Scope><PlacesPanel cursor sought /></Scope> }.into_any(),
        Tool::Sheet => view! { <Scope><SheetPanel /></Scope> }.into_any(),
    };
    view! {
        <div class="desk" class:painting=move || open_tool.get() == Tool::Paint && palette.shows_paint.get()>
            <div class="unseen">
                <h1>"Map"</h1>
            </div>
            <MapViewer atlas home occupied veiled=move || !unveiled.get().0 hands sought>
                <Lines slot>
                    <Show when=move || open_tool.get() == Tool::Step>
                        <Scope><OpenSteps /></Scope>
                    </Show>
                    <PartyTracks />
                    <OfferedLines planner />
                </Lines>
                <Markers slot>
                    <StopFlags planner />
                    <PartyBadges spots />
                </Markers>
            </MapViewer>
            <Legend cursor unveiled />
            <div class="toolbox">
                <Segmented label="Tool" options=tools value=tool on_change=pick />
                <MissingPicture />
                {panel}
                <div class="line showing">
                    <div class="row">
                        <HideSecrets hidden=false />
                    </div>
                    <PlayerOffers />
                </div>
            </div>
        </div>
        <DialogHost open=palette.editing let:id>
            <RegionEditor id />
        </DialogHost>
    }
}
