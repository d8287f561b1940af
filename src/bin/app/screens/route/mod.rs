//! The route screen: its legs, and the regions that they cross.

mod legs;

use leptos::prelude::*;
use rutter::journey::Edit;
use rutter::view::route::{EXPLORING, RouteView};

use self::legs::Legs;
use crate::components::{Button, Card, DialogHost, Each, Folded, Icon, LinkButton, Scope, Variant};
use crate::editors::{RegionEditor, add_region};
use crate::state::{Tab, topic, use_session};

#[component]
pub fn RouteScreen() -> impl IntoView {
    let route = use_session().view(|sheet| RouteView::of(&sheet.now()));
    view! {
        <h1>"Route"</h1>
        <Show when=move || route.read().is_exploring fallback=move || view! { <Scope><Legs route /></Scope> }>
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
    view! {
        <Card title="Regions">
            <div class="options regions">
                <Each of=move || route.read().regions.clone() let:region>
                    <Button
                        variant=Variant::Option
                        icon=move || Icon::Terrain(region.read().terrain)
                        label=move || region.get().name
                        detail=move || region.get().detail
                        on_press=move || editing.set(Some(region.get().id))
                    />
                </Each>
            </div>
            <div class="row">
                <Button label="Add a region" icon=Icon::Plus on_press=move || editing.set(add_region(session)) />
                <LinkButton href=session.href(Tab::Settings, topic::TABLES) icon=Icon::Die label="Encounter tables" />
            </div>
            <Show when=move || !route.read().deleted_regions.is_empty()>
                <Folded summary="Deleted regions">
                    <div class="row">
                        <Each of=move || route.read().deleted_regions.clone() let:region>
                            <Button
                                label=move || format!("Bring back {}", region.read().1)
                                icon=Icon::Undo
                                on_press=move || session.enter(Edit::RegionDeleted(region.get().0, false))
                            />
                        </Each>
                    </div>
                </Folded>
            </Show>
        </Card>
        <DialogHost open=editing let:id>
            <RegionEditor id />
        </DialogHost>
    }
}
