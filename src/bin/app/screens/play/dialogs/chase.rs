//! Starting, changing and ending a chase.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Edit, Side};
use rutter::view::chase::{self, ChaseView};

use crate::components::{
    Button, IfRules, MeasuredField, Modal, OptionalField, RulesLink, Select, TextField, Variant, named, use_dialog,
};
use crate::state::use_session;

#[component]
pub fn ChaseDialog(side: Side) -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let ChaseView { rival, gap, is_running, survival_label, no_survival } = ChaseView::of(&session.now(), side);
    let (rival, gap) = (RwSignal::new(rival), RwSignal::new(gap));
    let keep = move || {
        dialog
            .conclude(vec![Edit::Rival(side, rival.get_untracked()).into(), chase::set_gap(side, gap.get_untracked())]);
    };
    view! {
        <Modal title=side.name()>
            <div class="row">
                <TextField
                    label="Name"
                    value=move || rival.get().name
                    on_change=move |name| rival.write().name = name
                />
                <MeasuredField
                    label="Gap now, days"
                    measure=chase::days()
                    value=move || Some(gap.get())
                    on_change={move |days: Option<i64>| gap.set(days.unwrap_or(0))}
                />
                <Select
                    label="Their pace"
                    options=named(session.profile().paces)
                    value=move || rival.read().pace
                    on_change=move |pace| rival.write().pace = pace
                />
                <IfRules have=Mechanic::Tracking>
                    <OptionalField
                        label=survival_label
                        blank=no_survival
                        value=Signal::derive(move || rival.read().survival)
                        on_change=move |survival| rival.write().survival = survival
                    />
                </IfRules>
            </div>
            <div class="row">
                <Button
                    variant=Variant::Primary
                    label=if is_running { "Keep these" } else { "Start the chase" }
                    on_press=keep
                />
                <Show when=move || is_running>
                    <Button label="End the chase" on_press=move || dialog.conclude(vec![chase::set_gap(side, 0)]) />
                </Show>
                <RulesLink topic="chases" label="Chases" />
            </div>
        </Modal>
    }
}
