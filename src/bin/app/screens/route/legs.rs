//! The route, leg by leg.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Edit, Heading, Leg, LegEdit};
use rutter::units::Unit;
use rutter::view::route::{self, LEGS_PER_PAGE, LegView, RouteView};
use rutter::words::Measure;
use web_sys::{Element, Event};

use crate::components::{
    Button, Card, Checkbox, Emblem, Icon, IfRules, MeasuredField, NumberField, Scope, Select, TextField, Variant,
    follow_place, named,
};
use crate::editors::{Steering, SteeringDialogs};
use crate::state::use_session;

/// With more regions than this, a leg lists them only once its drop-down is reached for.
const MOST_REGIONS_ON_EVERY_LEG: usize = 30;

/// `first` is the leg that the GM has turned a long list to.
#[component]
pub fn Legs(route: Memo<RouteView>, first: RwSignal<Option<usize>>) -> impl IntoView {
    let session = use_session();
    let steering = Steering::new(session);
    let add = move || {
        let state = &session.now().state;
        if let Some(leg) = route::next_leg(state) {
            let count = route::as_legs(state).0.legs.len();
            session.tap_then(route::add_leg(state, leg), move || _ = first.try_set(Some(count)));
        }
    };
    let choosing = RwSignal::new(None);
    let legs = Memo::new(move |_| route.read().legs.clone());
    view! {
        <Card title="Legs">
            <p>{move || route.read().whereabouts.clone()}</p>
            <Show when=move || session.sheet.read().state.progress.is_on_the_map() fallback=|| view! { <Scope><Destination /></Scope> }>
                <p class="hint">"These legs follow the map. Changing one here takes the route off it."</p>
            </Show>
            <Show when={move || route.read().leg_count > LEGS_PER_PAGE}>
                <Pages route first />
            </Show>
            <For each=move || 0..legs.read().len() key=|place| *place let:place>
                <Scope><LegFields route shown=follow_place(legs, place) choosing /></Scope>
            </For>
            <div class="row">
                <Button variant=Variant::Primary label="Add a leg" icon=Icon::Plus on_press=add />
                <Button label=move || steering.turn_label() icon=Icon::Undo on_press=move || steering.turn() />
                <Select
                    label="Measured in"
                    options=named(Unit::ALL)
                    value=move || session.setup.read().route.unit
                    on_change=move |unit| session.enter(Edit::Unit(unit))
                />
            </div>
        </Card>
        <SteeringDialogs steering />
    }
}

#[component]
fn Destination() -> impl IntoView {
    let session = use_session();
    view! {
        <div class="row">
            <TextField
                label="Going to"
                value=move || session.setup.read().route.destination.clone()
                on_change=move |name: String| session.enter(route::name_destination(&session.now().state, &name))
            />
        </div>
    }
}

#[component]
fn Pages(route: Memo<RouteView>, first: RwSignal<Option<usize>>) -> impl IntoView {
    let from = move || route.read().legs.first().map_or(0, |leg| leg.index);
    let (to, count) = (move || from() + LEGS_PER_PAGE, move || route.read().leg_count);
    view! {
        <div class="row">
            <NumberField
                label="List from leg"
                value=Signal::derive(move || from() as u32 + 1)
                on_change=move |number: u32| first.set(Some(number.saturating_sub(1) as usize))
            />
            <Button
                label="Earlier legs"
                disabled=move || from() == 0
                on_press=move || first.set(Some(from().saturating_sub(LEGS_PER_PAGE)))
            />
            <Button label="Later legs" disabled={move || to() >= count()} on_press=move || first.set(Some(to())) />
        </div>
        <p class="hint" role="status">{move || format!("Showing legs {} to {} of {}.", from() + 1, to(), count())}</p>
    }
}

/// `choosing` is the leg whose drop-down was last reached for.
#[component]
fn LegFields(route: Memo<RouteView>, shown: Memo<LegView>, choosing: RwSignal<Option<usize>>) -> impl IntoView {
    let session = use_session();
    let (leg, index) = (move || shown.read().leg, move || shown.read().index);
    let edit = move |change| session.tap(route::change_leg(&session.now().state, index() as u16, change));
    let set = move |changed| edit(LegEdit::Replace(changed));
    let title =
        move || format!("Leg {}{}", index() + 1, if shown.read().has_the_party { ": the party is here" } else { "" });
    let regions = Memo::new(move |_| {
        let all = session.regions.read();
        let (own, lists_all) =
            (leg().region, all.len() <= MOST_REGIONS_ON_EVERY_LEG || choosing.get() == Some(index()));
        let listed = all.iter().filter(|(id, _)| lists_all || *id == own);
        listed.map(|(id, region)| (*id, region.name.clone())).collect::<Vec<_>>()
    });
    // Both events come before the browser opens the list.
    let reach = move |event: &Event| {
        if event_target::<Element>(event).tag_name() == "SELECT" {
            choosing.set(Some(index()));
        }
    };
    view! {
        <div
            class="row leg"
            class:current=move || shown.read().has_the_party
            on:pointerdown=move |event| reach(&event)
            on:focusin=move |event| reach(&event)
        >
            <Emblem terrain=move || shown.read().terrain />
            <Select
                label=title
                options=regions
                value=move || leg().region
                on_change=move |region| set(Leg { region, ..leg() })
            />
            <MeasuredField
                label=move || format!("Length, {}", session.setup.read().route.unit.name())
                measure=move || Measure::any(session.setup.read().unit_length())
                value=move || Some(leg().length)
                on_change={move |length: Option<i64>| set(Leg { length: length.unwrap_or(0), ..leg() })}
            />
            <IfRules have=Mechanic::Roads>
                <Checkbox label="Road" checked=move || leg().road on_change=move |road| set(Leg { road, ..leg() }) />
                <Checkbox
                    label="Travelled before"
                    checked=move || leg().known
                    on_change=move |known| set(Leg { known, ..leg() })
                />
            </IfRules>
            <Show when=move || session.profile().has(Mechanic::GettingLost) && !session.sheet.read().state.progress.is_on_the_map()>
                <Select
                    label="Heading"
                    options=named(Heading::ALL)
                    value=move || leg().heading
                    on_change=move |heading| set(Leg { heading, ..leg() })
                />
            </Show>
            <Checkbox
                label="Difficult"
                checked=move || leg().difficult
                on_change=move |difficult| set(Leg { difficult, ..leg() })
            />
            <div class="leg-tools">
                <Button
                    variant=Variant::Square
                    icon=Icon::Plus
                    spoken=move || format!("Insert a leg after leg {}", index() + 1)
                    on_press=move || edit(LegEdit::Follow(leg()))
                />
                <Button
                    variant=Variant::Square
                    icon=Icon::Close
                    spoken=move || format!("Remove leg {}", index() + 1)
                    disabled=move || route.read().leg_count == 1
                    on_press=move || edit(LegEdit::Remove)
                />
            </div>
        </div>
    }
}
