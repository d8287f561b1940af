//! The route screen: its legs, and the regions that they cross.

mod legs;

use leptos::prelude::*;
use rutter::journey::Edit;
use rutter::view::route::{EXPLORING, RegionCard, RouteView};
use rutter::world::RegionId;

use self::legs::Legs;
use crate::components::{
    Button, Card, DialogHost, Finder, Folded, Icon, LinkButton, LongList, Scope, Variant, follow_id,
};
use crate::editors::{RegionEditor, add_region};
use crate::state::{Tab, topic, use_session};

#[component]
pub fn RouteScreen() -> impl IntoView {
    let first = RwSignal::new(None);
    let route = use_session().view(move |sheet| RouteView::of(&sheet.state, first.get()));
    view! {
        <h1>"Route"</h1>
        <Show when=move || route.read().is_exploring fallback=move || view! { <Scope><Legs route first /></Scope> }>
            <Scope><Exploring route /></Scope>
        </Show>
        <Regions route />
    }
}

#[component]
fn Exploring(route: Memo<RouteView>) -> impl IntoView {
    view! {
        <Card title="Exploring">
            <p>{move || route.read().whereabouts.clone()}</p>
            <p class="hint">{EXPLORING}</p>
            <div class="row">
                <LinkButton href=use_session().href(Tab::Map, "") label="To the map" icon=Icon::Map />
            </div>
        </Card>
    }
}

#[component]
fn Regions(route: Memo<RouteView>) -> impl IntoView {
    let session = use_session();
    let editing = RwSignal::new(None);
    let finder = Finder::new(Memo::new(move |_| route.read().regions.iter().map(|card| card.name.clone()).collect()));
    let deleted =
        Finder::new(Memo::new(move |_| route.read().deleted_regions.iter().map(|(_, name)| name.clone()).collect()));
    let regions = Memo::new(move |_| finder.pick(&route.read().regions));
    let option = move |first: RegionCard| {
        let (id, region) = (first.id, follow_id(regions, first, |region| region.id));
        view! {
            <Button
                variant=Variant::Option
                icon=move || Icon::Terrain(region.read().terrain)
                label=move || region.get().name
                detail=move || region.get().detail
                on_press=move || editing.set(Some(id))
            />
        }
    };
    let bring_back = move |(id, name): (RegionId, String)| {
        let restore = move || session.enter(Edit::RegionDeleted(id, false));
        view! { <Button label=format!("Bring back {name}") icon=Icon::Undo on_press=restore /> }
    };
    view! {
        <Card title="Regions">
            <LongList finder label="Find a region">
                <div class="options regions">
                    <For each=move || regions.get() key=|region| region.id children=option />
                </div>
            </LongList>
            <div class="row">
                <Button label="Add a region" icon=Icon::Plus on_press=move || editing.set(add_region(session)) />
                <LinkButton href=session.href(Tab::Settings, topic::TABLES) icon=Icon::Die label="Encounter tables" />
            </div>
            <Show when=move || !route.read().deleted_regions.is_empty()>
                <Folded summary="Deleted regions">
                    <LongList finder=deleted label="Find a deleted region">
                        <div class="row">
                            <For
                                each=move || deleted.pick(&route.read().deleted_regions)
                                key=|region| region.clone()
                                children=bring_back
                            />
                        </div>
                    </LongList>
                </Folded>
            </Show>
        </Card>
        <DialogHost open=editing let:id>
            <RegionEditor id />
        </DialogHost>
    }
}
