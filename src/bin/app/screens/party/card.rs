//! One traveller at a glance.

use leptos::prelude::*;
use rutter::journey::{Edit, Feature, TravellerId};
use rutter::view::party::TravellerCard;

use crate::components::{Button, Card, Each, Icon, Variant};
use crate::state::use_session;

#[component]
pub fn TravellerSummary(card: Memo<TravellerCard>, on_edit: Callback<TravellerId>) -> impl IntoView {
    let session = use_session();
    let verb = move || if card.read().is_away { "Rejoin" } else { "Leave" };
    let come_or_go = move || {
        let TravellerCard { who, is_away, .. } = card.get_untracked();
        let mut traveller = session.now().state.setup.traveller(who).clone();
        traveller.features.set(Feature::Away, !is_away);
        session.enter(Edit::Traveller(who, Box::new(traveller)));
    };
    view! {
        <Card title=move || card.get().name>
            <p class="hint">{move || card.get().in_brief}</p>
            <span class="result">{move || card.get().talents}</span>
            <div class="flow">
                <Each of=move || card.get().holdings let:holding>
                    <span class="result">{holding}</span>
                </Each>
            </div>
            <Each of=move || card.get().lasting let:lasting>
                <div class="row">
                    <span class="grow">{move || lasting.get().1}</span>
                    <Button
                        variant=Variant::Square
                        icon=Icon::Close
                        spoken=move || format!("Remove {}", lasting.read().1)
                        on_press=move || session.enter(Edit::Remove(lasting.get().0))
                    />
                </div>
            </Each>
            <div class="row">
                <Button
                    label="Edit"
                    icon=Icon::Pencil
                    spoken=move || format!("Edit {}", card.read().name)
                    on_press=move || on_edit.run(card.get().who)
                />
                <Button label=verb spoken=move || format!("{}: {}", card.read().name, verb()) on_press=come_or_go />
            </div>
        </Card>
    }
}
