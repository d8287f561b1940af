//! Who keeps each watch of the night.

use leptos::prelude::*;
use rutter::view::watches::{Keeper, WatchView, WatchesView};

use crate::components::{Button, Icon, RulesLink, Scope, Variant, follow_place};
use crate::state::use_session;

/// It is empty while the watches are switched off.
#[component]
pub fn WatchOrder() -> impl IntoView {
    let session = use_session();
    let order = session.view(|sheet| WatchesView::of(&sheet.state));
    let watches = Memo::new(move |_| order.get().map(|order| order.watches).unwrap_or_default());
    let add = move || order.get()?.add;
    view! {
        <Show when=move || order.read().is_some()>
            <p class="hint">"Tap who is awake in each watch. The order carries over from night to night."</p>
            <For each=move || 0..watches.read().len() key=|place| *place let:place>
                <Scope><Watch watch=follow_place(watches, place) /></Scope>
            </For>
            <div class="row">
                <Button
                    label="Add a watch"
                    icon=Icon::Plus
                    disabled=move || add().is_none()
                    on_press=move || add().into_iter().for_each(|edit| session.enter(edit))
                />
                <RulesLink topic="watches" label="Watches" />
            </div>
        </Show>
    }
}

#[component]
fn Watch(watch: Memo<WatchView>) -> impl IntoView {
    let session = use_session();
    let name = move || watch.read().name.clone();
    let keepers = Memo::new(move |_| watch.read().keepers.clone());
    view! {
        <div class="field" role="group" aria-label=name>
            <span class="caption">{name}</span>
            <div class="flow">
                <For each=move || 0..keepers.read().len() key=|place| *place let:place>
                    <Scope><KeeperButton keeper=follow_place(keepers, place) /></Scope>
                </For>
                <Button
                    variant=Variant::Square
                    icon=Icon::Close
                    spoken="Remove this watch"
                    disabled=move || watch.read().remove.is_none()
                    on_press=move || watch.get().remove.into_iter().for_each(|edit| session.enter(edit))
                />
            </div>
        </div>
    }
}

#[component]
fn KeeperButton(keeper: Memo<Keeper>) -> impl IntoView {
    let session = use_session();
    view! {
        <Button
            label=move || keeper.get().name
            pressed=move || keeper.read().is_awake
            on_press=move || session.enter(keeper.get().toggle)
        />
    }
}
