//! The route, leg by leg.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Edit, Heading, Leg, LegEdit};
use rutter::units::Unit;
use rutter::view::route::{self, LegView, RouteView};
use rutter::words::Measure;

use crate::components::{Button, Card, Checkbox, Each, Emblem, Icon, IfRules, MeasuredField, Select, Variant, named};
use crate::editors::{RegionSelect, Steering, SteeringDialogs};
use crate::state::use_session;

#[component]
pub fn Legs(route: Memo<RouteView>) -> impl IntoView {
    let session = use_session();
    let steering = Steering::new(session);
    let add = move || {
        let state = &session.now().state;
        if let Some(leg) = route::next_leg(state) {
            session.enter(Edit::Leg(state.setup.route.legs.len() as u16 - 1, LegEdit::Follow(leg)));
        }
    };
    view! {
        <Card title="Legs">
            <p>{move || route.read().whereabouts.clone()}</p>
            <Show when=move || session.setup.read().route.is_mapped()>
                <p class="hint">"These legs follow the map. Changing one here takes the route off it."</p>
            </Show>
            <Each of=move || route.read().legs.clone() let:shown>
                <LegFields shown />
            </Each>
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
fn LegFields(shown: Memo<LegView>) -> impl IntoView {
    let session = use_session();
    let (leg, index) = (move || shown.read().leg, move || shown.read().index);
    let edit = move |change| session.enter(Edit::Leg(index() as u16, change));
    let set = move |changed| edit(LegEdit::Replace(changed));
    let title =
        move || format!("Leg {}{}", index() + 1, if shown.read().has_the_party { ": the party is here" } else { "" });
    view! {
        <div class="row leg" class:current=move || shown.read().has_the_party>
            <Emblem terrain=move || shown.read().terrain />
            <RegionSelect label=title value=move || leg().region on_change=move |region| set(Leg { region, ..leg() }) />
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
            <Show when=move || session.setup.with(|setup| setup.has(Mechanic::GettingLost) && !setup.route.is_mapped())>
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
                    disabled=move || session.setup.read().route.legs.len() == 1
                    on_press=move || edit(LegEdit::Remove)
                />
            </div>
        </div>
    }
}
