//! Changing any number by hand.

use leptos::prelude::*;
use rutter::view::adjust::{self, Adjustment, CounterView, Operation};
use rutter::view::party;
use rutter::words::{self, Measure};

use super::amount::NO_AMOUNT;
use crate::components::{Button, MeasuredField, Modal, Select, TextField, Variant, named, use_dialog};
use crate::editors::{RegionSelect, Stepper};
use crate::state::use_session;

#[component]
pub fn AdjustDialog() -> impl IntoView {
    let session = use_session();
    let tracks = move |(who, name)| {
        view! {
            <div class="row line tracks">
                <span class="name grow">{name}</span>
                {session.profile().tracks.iter().map(|stat| view! { <Stepper tally=stat.of(who) /> }).collect_view()}
            </div>
        }
    };
    view! {
        <Modal title="Adjust">
            <AnyNumber />
            {adjust::creatures(&session.now().state).into_iter().map(tracks).collect_view()}
        </Modal>
    }
}

#[component]
fn AnyNumber() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let (draft, amount) = (RwSignal::new(Adjustment::new(&session.now())), RwSignal::new(None::<i64>));
    let counter = session.view(move |sheet| CounterView::of(&sheet.state, draft.read().tally()));
    let apply = move |operation| {
        let Some(amount) = amount.get_untracked() else { return session.app.complain(NO_AMOUNT) };
        let entry = draft.get_untracked().entry(&session.now().state.setup, operation, amount);
        if let Some(entry) = session.app.report(entry) {
            dialog.conclude(vec![entry]);
        }
    };
    let pick_stat = move |stat| {
        draft.write().stat = stat;
        amount.set(None);
    };
    view! {
        <div class="card">
            <div class="row">
                <Select
                    label="What"
                    options=named(&adjust::stats(session.profile()))
                    value=move || draft.read().stat
                    on_change=pick_stat
                />
                <Show when=move || draft.read().tally().who.is_some()>
                    <Select
                        label="Whose"
                        options=party::travellers(&session.now().state.setup)
                        value=move || draft.read().who
                        on_change=move |who| draft.write().who = who
                    />
                </Show>
                <Show when=move || draft.read().tally().region.is_some()>
                    <RegionSelect
                        label="Where"
                        value=move || draft.read().region
                        on_change=move |region| draft.write().region = region
                    />
                </Show>
                <MeasuredField
                    label=move || format!("Amount (now {})", counter.read().amount)
                    measure=move || Measure::any(counter.read().one)
                    blank=move || words::unit_of(&session.setup.read(), draft.read().stat).1
                    value=amount
                    on_change=move |typed| amount.set(typed)
                />
                <TextField
                    label="Why (optional)"
                    value=move || draft.get().note
                    on_change=move |note| draft.write().note = note
                />
            </div>
            <div class="row">
                <Button variant=Variant::Primary label="Add" on_press=move || apply(Operation::Add) />
                <Button label="Take away" on_press=move || apply(Operation::TakeAway) />
                <Button label="Set to" on_press=move || apply(Operation::SetTo) />
            </div>
        </div>
    }
}
