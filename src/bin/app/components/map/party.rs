//! The party on the GM's map: its way, where it stands, and where it can step.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::cartography::{Atlas, drawing};
use rutter::view::map::{self, PartySpots, Tracks};

use super::Badge;
use crate::components::Icon;
use crate::state::{Session, use_session};

/// Making an atlas visits every hex, so it waits on two memos that most taps leave alone.
pub fn gms_atlas(session: Session) -> Memo<Option<Arc<Atlas>>> {
    let chart = session.view(map::chart);
    Memo::new(move |_| Atlas::of(&session.setup.read(), &chart.read()).map(Arc::new))
}

#[component]
pub fn OpenSteps() -> impl IntoView {
    let shapes = use_session().view(|sheet| drawing::shapes(&map::open_steps(&sheet.state)));
    view! { <path class="open-steps" d=shapes /> }
}

#[component]
pub fn PartyTracks() -> impl IntoView {
    view! {
        <ShowLet some=use_session().view(Tracks::of) let:tracks>
            <path class="trail" d=tracks.behind />
            <path class="course" d=tracks.ahead />
            <path class="strayed" d=tracks.strayed />
        </ShowLet>
    }
}

#[component]
pub fn PartyBadges(spots: Memo<PartySpots>) -> impl IntoView {
    let waypoint = |at| view! { <Badge class="waypoint" icon=Icon::Flag at /> };
    view! {
        {move || spots.get().waypoints.into_iter().map(waypoint).collect_view()}
        {move || spots.get().last_camp.map(|at| view! { <Badge class="last-camp" icon=Icon::Camp at /> })}
        {move || spots.get().believed.map(|at| view! { <Badge class="believed-party" icon=Icon::Party at /> })}
        {move || spots.get().party.map(|at| view! { <Badge class="party" icon=Icon::Party at /> })}
    }
}
