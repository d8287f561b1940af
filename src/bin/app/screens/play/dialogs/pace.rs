//! Choosing the pace, and the conditions of travel.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Conditions, Current, Edit, Order};
use rutter::view::travel::PaceOffer;

use crate::components::{
    Button, Checkbox, IfRules, Modal, OptionalField, RulesLink, Select, Variant, follow_id, named, use_dialog,
};
use crate::state::use_session;

#[component]
pub fn PaceDialog() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let offers = session.view(PaceOffer::all);
    let option = move |first: PaceOffer| {
        let (pace, offer) = (first.pace, follow_id(offers, first, |offer| offer.pace));
        view! {
            <Button
                variant=move || if offer.read().is_barred { Variant::Barred } else { Variant::Option }
                label=pace.name()
                detail=move || offer.get().detail
                pressed=move || offer.read().is_chosen
                on_press=move || dialog.conclude(vec![Edit::Pace(pace).into()])
            />
        }
    };
    view! {
        <Modal title="Pace">
            <div class="options one-column">
                <For each=move || offers.get() key=|offer| offer.pace children=option />
            </div>
            <div class="row">
                <IfRules have=Mechanic::HoldingThePace>
                    <Checkbox
                        label="Hold the pace today, whatever limits it"
                        checked=session.view(|sheet| sheet.orders.hold_pace)
                        on_change=move |hold| session.enter(Order::HoldPace(hold))
                    />
                </IfRules>
                <IfRules have=Mechanic::PaceOrders>
                    <Condition label="Travel by night" field=|all| &mut all.night_travel />
                    <Condition label="Light packs" field=|all| &mut all.light_packs />
                </IfRules>
                <Condition label="Has passage by sea" field=|all| &mut all.passage />
            </div>
            <IfRules have=Mechanic::MeansOfTravel>
                <MeansOfTravel />
            </IfRules>
            <RulesLink topic="pace" label="Pace" />
        </Modal>
    }
}

#[component]
fn MeansOfTravel() -> impl IntoView {
    let session = use_session();
    let means = move || session.setup.read().conditions.means;
    view! {
        <h3>"Means of travel"</h3>
        <div class="row">
            <Condition label="Mounts take the first hour at double speed" field=|all| &mut all.means.mounts_hurry />
            <Condition label="Has skis or the like" field=|all| &mut all.means.snow_gear />
        </div>
        <div class="row">
            <OptionalField
                label="Special movement: Speed, ft"
                blank="none"
                value=Signal::derive(move || means().special_speed)
                on_change=move |feet| session.edit_conditions(|all| all.means.special_speed = feet)
            />
            <Condition label="Flying, or ignoring difficult ground" field=|all| &mut all.means.flying />
        </div>
        <div class="row">
            <Select
                label="A small boat is going"
                options=named(Current::ALL)
                value=move || means().current
                on_change=move |current| session.edit_conditions(|all| all.means.current = current)
            />
            <Condition label="A strong wind is against the ship" field=|all| &mut all.means.headwind />
        </div>
    }
}

#[component]
fn Condition(label: &'static str, field: fn(&mut Conditions) -> &mut bool) -> impl IntoView {
    let session = use_session();
    let holds = move || {
        let mut conditions = session.setup.read().conditions;
        *field(&mut conditions)
    };
    view! { <Checkbox label checked=holds on_change=move |holds| session.edit_conditions(|all| *field(all) = holds) /> }
}
