//! The parts of the day that belong to no one character.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Act;
use rutter::view::play::TriggerView;

use super::context::{PlayDialog, use_play};
use super::items::Items;
use crate::components::{Button, Each, Glyph, Icon, LinkButton, Variant, WhenSome};
use crate::state::{Tab, use_session};

#[component]
pub fn Panel(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="panel">
            <h2>{title}</h2>
            <div class="flow">{children()}</div>
        </div>
    }
}

/// Why a panel is empty, while it is.
#[component]
fn Note(words: Memo<Option<&'static str>>) -> impl IntoView {
    move || words.get().map(|words| view! { <span class="hint">{words}</span> })
}

#[component]
pub fn ArrivalNotice() -> impl IntoView {
    let play = use_play();
    view! {
        <WhenSome value=play.part(|view| &view.panels.arrival) let:arrival>
            <div class="flow arrival">
                <Glyph icon=Icon::Flag />
                <p class="name grow">{move || arrival.get().words}</p>
                <LinkButton
                    href=move || play.session.href(if arrival.read().is_on_a_map { Tab::Map } else { Tab::Route }, "")
                    label="Travel on"
                />
                <Button
                    label=move || if arrival.read().is_home { "Set out again" } else { "Head back" }
                    on_press=move || play.steering.turn()
                />
            </div>
        </WhenSome>
    }
}

#[component]
pub fn Road() -> impl IntoView {
    let play = use_play();
    view! {
        <Each of=play.part(|view| &view.panels.warnings) let:warning>
            <div class="whole banner">
                <Glyph icon=Icon::Warning />
                <span class="grow">{warning}</span>
            </div>
        </Each>
        <Panel title="On the road">
            <Note words=play.part(|view| &view.panels.road_note) />
            <ol class="timeline">
                <Each of=play.part(|view| &view.panels.road) let:step>
                    <li class="flow step">
                        <Items of=step />
                    </li>
                </Each>
            </ol>
        </Panel>
    }
}

#[component]
pub fn RestOfDay() -> impl IntoView {
    let play = use_play();
    view! {
        <Panel title="Tonight">
            <Note words=play.part(|view| &view.panels.tonight_note) />
            <Items of=play.part(|view| &view.panels.tonight) />
            <WhenSome value=play.part(|view| &view.panels.watches) let:watches>
                <Button
                    variant=Variant::Quiet
                    label="Watches"
                    detail=watches
                    on_press=move || play.open(PlayDialog::Watches)
                />
            </WhenSome>
        </Panel>
        <WhenSome value=play.part(|view| &view.panels.also_today) let:items>
            <Panel title="Also today">
                <Items of=items />
            </Panel>
        </WhenSome>
        <Each of=play.part(|view| &view.panels.triggers) let:offer>
            <RegionTrait offer />
        </Each>
    }
}

/// One tap says who has set off a trait of the region.
#[component]
fn RegionTrait(offer: Memo<TriggerView>) -> impl IntoView {
    let session = use_session();
    let trigger = move || offer.read().trigger;
    view! {
        <div class="whole">
            <Panel title=move || offer.get().question>
                <Each of=move || offer.get().characters let:character>
                    <Button
                        label=move || character.get().1
                        spoken=move || format!("{}: {}", character.read().1, trigger().name())
                        on_press=move || session.act(Act::Trigger(character.get().0, trigger()))
                    />
                </Each>
            </Panel>
        </div>
    }
}
