//! Choosing the way: by destination and waypoints, or a hex at a time.

use leptos::prelude::*;
use rutter::cartography::drawing;
use rutter::cartography::routes::Way;
use rutter::view::map::{HOW_TO_BEGIN, HOW_TO_GO_ON, HOW_TO_ROUTE, HOW_TO_STEP, HOW_WAYS_ARE_JUDGED, Standing};
use rutter::words;
use rutter::world::map::Hex;

use super::planner::Planner;
use crate::components::map::Badge;
use crate::components::{Button, Icon, LinkButton, Segmented, Variant};
use crate::state::{Tab, use_session};

#[component]
pub fn OfferedLines(planner: Planner) -> impl IntoView {
    let line = |(way, class): (Way, &'static str)| view! { <path class=class d=drawing::through(&way.course.hexes) /> };
    move || planner.offers().into_iter().zip(["fastest", "safest"]).map(line).collect_view()
}

#[component]
pub fn StopFlags(planner: Planner) -> impl IntoView {
    view! {
        <For each=move || planner.stops.get() key=|hex| *hex let:hex>
            <Badge class="stop" icon=Icon::Flag at=drawing::spot(hex) />
        </For>
    }
}

#[component]
pub fn RoutePanel(planner: Planner) -> impl IntoView {
    let advice = Memo::new(move |_| match (planner.stops.read().len(), planner.is_on_map.get()) {
        (0, false) => Some(HOW_TO_BEGIN),
        (1, false) => Some(HOW_TO_GO_ON),
        (0, true) => Some(HOW_TO_ROUTE),
        _ => planner.ways.read().is_none().then_some("Trying out the ground…"),
    });
    let has_a_route =
        use_session().view(|sheet| sheet.state.progress.is_on_the_map() && sheet.state.has_a_destination());
    let start = Memo::new(move |_| match planner.stops.read()[..] {
        [hex] if !planner.is_on_map.get() => Some(hex),
        _ => None,
    });
    let fault = Memo::new(move |_| planner.ways.get()?.err());
    let ways = Memo::new(move |_| planner.ways.get()?.ok());
    let offer = move |(way, class)| view! { <Offer planner way class /> };
    view! {
        <WhereItStands />
        <Show when=move || has_a_route.get()>
            <Segmented
                label="Go on from"
                options=vec![(false, "The party".to_owned()), (true, "The route's end".to_owned())]
                value=planner.extends
                on_change=move |extends| planner.extends.set(extends)
            />
        </Show>
        <ShowLet some=advice let:advice>
            <p class="hint">{advice}</p>
        </ShowLet>
        <PutPartyIn planner hex=start />
        <ShowLet some=fault let:fault>
            <p class="warning" role="alert">{words::capitalised(&format!("{fault}."))}</p>
        </ShowLet>
        <ShowLet some=ways let:ways>
            <div class="offers">
                {ways.into_iter().zip(["way fast", "way safe"]).map(offer).collect_view()}
            </div>
            <p class="hint">{HOW_WAYS_ARE_JUDGED}</p>
        </ShowLet>
        <Show when=move || !planner.stops.read().is_empty()>
            <div class="row">
                <Button label="Clear the waypoints" icon=Icon::Close on_press=move || planner.clear() />
            </div>
        </Show>
    }
}

#[component]
fn Offer(planner: Planner, way: Way, class: &'static str) -> impl IntoView {
    let (title, figures) = (way.title.clone(), way.figures.clone());
    let spoken = format!("Go this way: {title}");
    view! {
        <div class=class>
            <h2>{title}</h2>
            {figures.into_iter().map(|figure| view! { <p>{figure}</p> }).collect_view()}
            <Button variant=Variant::Primary label="Go this way" spoken on_press=move || planner.take(way.clone()) />
        </div>
    }
}

#[component]
pub fn StepPanel(planner: Planner, cursor: RwSignal<Option<Hex>>) -> impl IntoView {
    let session = use_session();
    let here = session.view(|sheet| sheet.state.hex());
    let elsewhere = Memo::new(move |_| cursor.get().filter(|hex| Some(*hex) != here.get()));
    view! {
        <WhereItStands />
        <p class="hint">{move || if planner.is_on_map.get() { HOW_TO_STEP } else { HOW_TO_BEGIN }}</p>
        <div class="row">
            <LinkButton href=session.href(Tab::Play, "") label="To today's rolls" />
        </div>
        <PutPartyIn planner hex=elsewhere />
    }
}

#[component]
fn PutPartyIn(planner: Planner, hex: Memo<Option<Hex>>) -> impl IntoView {
    let setup = use_session().setup;
    let number = move |hex| setup.read().map.as_ref().map(|map| map.name_of(hex)).unwrap_or_default();
    view! {
        <ShowLet some=hex let:hex>
            <div class="row">
                <Button
                    label=move || format!("Put the party in hex {}", number(hex))
                    icon=Icon::Party
                    on_press=move || planner.put_party_in(hex)
                />
            </div>
        </ShowLet>
    }
}

#[component]
fn WhereItStands() -> impl IntoView {
    view! {
        <ShowLet some=use_session().view(Standing::of) let:standing>
            <p class="total">{standing.summary}</p>
            {standing.hours.map(|words| view! { <p>{words}</p> })}
            {standing.true_position.map(|words| view! { <p class="hint">{words}</p> })}
            {standing.warning.map(|words| view! { <p class="warning">{words}</p> })}
        </ShowLet>
    }
}
