//! Who a traveller is, and the fields that the rule set declares for their kind.

use leptos::prelude::*;
use rutter::journey::Kind;
use rutter::journey::profile::{Mount, TravellerField};
use rutter::view::party;

use super::Form;
use crate::components::{NumberField, OptionalField, Select, TextField, named, or_none};

#[component]
pub(super) fn Basics(form: Form, kind: Kind) -> impl IntoView {
    let Form { session, who, .. } = form;
    let profile = session.profile();
    let declared = profile.traveller_fields.iter().filter(|field| field.applies_to(kind));
    view! {
        <div class="row">
            <TextField
                label="Name"
                value=form.get(|traveller| traveller.name.clone())
                on_change=form.set(|traveller, name| traveller.name = name)
            />
            <Show when=move || kind.is_creature()>
                <Select
                    label="Size"
                    options=named(profile.sizes)
                    value=form.get(|traveller| traveller.size)
                    on_change=form.set(|traveller, size| traveller.size = size)
                />
                <Select
                    label="Rides"
                    options=move || or_none("On foot", party::carriers(&session.sheet.read().state, who, kind))
                    value=form.get(|traveller| traveller.rides)
                    on_change=form.set(|traveller, rides| traveller.rides = rides)
                />
            </Show>
            {declared.map(|&field| view! { <Field form field kind /> }).collect_view()}
        </div>
    }
}

#[component]
fn Field(form: Form, field: TravellerField, kind: Kind) -> impl IntoView {
    let ruleset = form.session.now().state.setup.ruleset;
    match field {
        TravellerField::Breed if party::presets(ruleset, kind).next().is_none() => ().into_any(),
        TravellerField::Breed => view! {
            <Select<Option<&'static Mount>>
                label="Use the figures of"
                options=or_none("Choose…", party::presets(ruleset, kind))
                value=None
                on_change=form.set(|animal, mount: Option<&'static Mount>| {
                    mount.into_iter().for_each(|mount| mount.describe(animal))
                })
            />
        }
        .into_any(),
        TravellerField::Speed => view! {
            <NumberField
                label="Speed, ft"
                value=form.get(|traveller| traveller.speed)
                on_change=form.set(|traveller, speed| traveller.speed = speed)
            />
        }
        .into_any(),
        TravellerField::SupplyCarried => view! {
            <OptionalField
                label="Most Supply carried"
                blank=form.get(move |traveller| party::usual_supply_carried(ruleset, traveller))
                on_change=form.set(|traveller, supply| traveller.holds = supply)
                value=form.get(|traveller| traveller.holds)
            />
        }
        .into_any(),
        TravellerField::Appetite => view! {
            <OptionalField
                label="Supply eaten a night"
                blank="by size"
                on_change=form.set(|traveller, supply| traveller.appetite = supply)
                value=form.get(|traveller| traveller.appetite)
            />
        }
        .into_any(),
        TravellerField::Level => view! {
            <NumberField
                label="Level"
                value=form.get(|traveller| traveller.level)
                on_change=form.set(|traveller, level| traveller.level = level)
            />
        }
        .into_any(),
        TravellerField::Background => view! {
            <TextField
                label="Background"
                value=form.get(|traveller| traveller.background.clone())
                on_change=form.set(|traveller, background| traveller.background = background)
            />
        }
        .into_any(),
        TravellerField::Health => view! {
            <NumberField
                label="Health"
                value=form.get(|traveller| traveller.health)
                on_change=form.set(|traveller, health| traveller.health = health)
            />
        }
        .into_any(),
        TravellerField::CruisingSpeed => view! {
            <OptionalField
                label="Moderate pace, km/h"
                one=10
                blank="a walk"
                on_change=form.set(|traveller, tenths| traveller.cruising_speed = tenths)
                value=form.get(|traveller| traveller.cruising_speed)
            />
        }
        .into_any(),
        TravellerField::Capacity => view! {
            <OptionalField
                label="Can carry, lb"
                blank=form.get(move |traveller| party::usual_capacity(ruleset, traveller))
                on_change=form.set(|traveller, pounds| traveller.capacity = pounds)
                value=form.get(|traveller| traveller.capacity)
            />
        }
        .into_any(),
        TravellerField::VesselSpeed => view! {
            <OptionalField
                label="Speed, mi/h"
                one=10
                blank="usual"
                on_change=form.set(|traveller, tenths| traveller.vessel_speed = tenths)
                value=form.get(|traveller| traveller.vessel_speed)
            />
        }
        .into_any(),
        TravellerField::OwnWeight => view! {
            <OptionalField
                label="Weight empty, lb"
                blank="usual"
                on_change=form.set(|traveller, pounds| traveller.own_weight = pounds)
                value=form.get(|traveller| traveller.own_weight)
            />
        }
        .into_any(),
        TravellerField::Load => view! {
            <NumberField
                label=if kind == Kind::Character { "Weight with gear, lb" } else { "Cargo, lb" }
                value=form.get(|traveller| traveller.load)
                on_change=form.set(|traveller, load| traveller.load = load)
            />
        }
        .into_any(),
    }
}
