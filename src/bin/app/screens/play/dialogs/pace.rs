//! Choosing the pace, and the conditions of travel.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Conditions, Edit, Order};
use rutter::view::travel::PaceOffer;

use crate::components::{Button, Checkbox, Each, IfRules, Modal, RulesLink, Variant, use_dialog};
use crate::state::use_session;

#[component]
pub fn PaceDialog() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    view! {
        <Modal title="Pace">
            <div class="options one-column">
                <Each of=session.view(PaceOffer::all) let:offer>
                    <Button
                        variant=move || if offer.read().is_barred { Variant::Barred } else { Variant::Option }
                        label=move || offer.read().pace.name()
                        detail=move || offer.get().detail
                        pressed=move || offer.read().is_chosen
                        on_press=move || dialog.conclude(vec![Edit::Pace(offer.get().pace).into()])
                    />
                </Each>
            </div>
            <IfRules have=Mechanic::PaceOrders>
                <div class="row">
                    <Checkbox
                        label="Hold the pace today, whatever limits it"
                        checked=session.view(|sheet| sheet.orders.hold_pace)
                        on_change=move |hold| session.enter(Order::HoldPace(hold))
                    />
                    <Condition label="Travel by night" field=|all| &mut all.night_travel />
                    <Condition label="Light packs" field=|all| &mut all.light_packs />
                </div>
            </IfRules>
            <Condition label="Has passage by sea" field=|all| &mut all.passage />
            <RulesLink topic="pace" label="Pace" />
        </Modal>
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
