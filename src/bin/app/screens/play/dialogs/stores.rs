//! The party's stores: what it has, what it needs, and buying more.

use leptos::prelude::*;
use rutter::journey::{Act, Entry, Order, Stat};
use rutter::units::GOLD;
use rutter::view::adjust::StoresView;

use crate::components::{Button, Checkbox, Icon, Modal, NumberField, OptionalField, RulesLink, TextTable, use_dialog};
use crate::editors::{CharacterSelect, Restock, Stepper, first_character};
use crate::state::use_session;

#[component]
pub fn StoresDialog() -> impl IntoView {
    let session = use_session();
    let (profile, stores) = (session.profile(), session.view(StoresView::of));
    view! {
        <Modal title="Stores">
            <div class="row">
                {profile.stores.iter().map(|&stat| view! { <Stepper tally=stat.into() /> }).collect_view()}
                <RulesLink topic="supply" label="Eating" />
            </div>
            {move || stores.get().capacity.map(|capacity| view! { <p class="hint">{capacity}</p> })}
            <TextTable rows=move || stores.get().needs />
            <Checkbox
                label="Ration tonight"
                checked=move || stores.read().is_rationing
                on_change=move |ration| session.enter(Order::Ration(ration))
            />
            <p class="hint">{StoresView::ADVICE}</p>
            <Show when=move || profile.keeps(Stat::Supply) fallback=|| view! { <Restock /> }>
                <Purchase />
            </Show>
        </Modal>
    }
}

#[component]
fn Purchase() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let who = first_character();
    let (amount, price) = (RwSignal::new(10_u32), RwSignal::new(session.profile().prices[0]));
    let buy = move || {
        let (who, amount) = (who.get_untracked(), amount.get_untracked());
        let act = Act::Buy { store: Stat::Supply, who, amount, copper: amount.saturating_mul(price.get_untracked()) };
        dialog.conclude(vec![Entry::Act(act)]);
    };
    view! {
        <h3>"Buy Supply"</h3>
        <div class="row">
            <NumberField label="How much" value=amount on_change=move |typed| amount.set(typed) />
            <OptionalField
                label="Price each, gp"
                one=GOLD
                blank="0"
                value=Signal::derive(move || Some(price.get()))
                on_change={move |copper: Option<u32>| price.set(copper.unwrap_or(0))}
            />
            <CharacterSelect label="Who pays" who />
            <Button label="Buy" icon=Icon::Coin on_press=buy />
        </div>
    }
}
