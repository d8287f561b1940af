//! Who keeps each watch of the night.

use leptos::prelude::*;
use rutter::view::watches::{WatchView, WatchesView};

use crate::components::{Button, Each, Icon, RulesLink, Variant, WhenSome};
use crate::state::use_session;

/// It is empty while the watches are switched off.
#[component]
pub fn WatchOrder() -> impl IntoView {
    let session = use_session();
    view! {
        <WhenSome value=session.view(|sheet| WatchesView::of(&sheet.state)) let:order>
            <p class="hint">"Tap who is awake in each watch. The order carries over from night to night."</p>
            <Each of=move || order.get().watches let:watch>
                <Watch watch />
            </Each>
            <div class="row">
                <Button
                    label="Add a watch"
                    icon=Icon::Plus
                    disabled=move || order.read().add.is_none()
                    on_press=move || order.get().add.into_iter().for_each(|edit| session.enter(edit))
                />
                <RulesLink topic="watches" label="Watches" />
            </div>
        </WhenSome>
    }
}

#[component]
fn Watch(watch: Memo<WatchView>) -> impl IntoView {
    let session = use_session();
    let name = move || watch.read().name.clone();
    view! {
        <div class="field" role="group" aria-label=name>
            <span class="caption">{name}</span>
            <div class="flow">
                <Each of=move || watch.get().keepers let:keeper>
                    <Button
                        label=move || keeper.get().name
                        pressed=move || keeper.read().is_awake
                        on_press=move || session.enter(keeper.get().toggle)
                    />
                </Each>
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
