//! One traveller at a glance.

use leptos::prelude::*;
use rutter::journey::{Edit, Feature, Lasting, TravellerId};
use rutter::view::party::TravellerCard;

use crate::components::{Button, Card, Icon, Variant};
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
    let holding = |words: String| view! { <span class="result">{words}</span> };
    let lasting = Memo::new(move |_| card.read().lasting.clone());
    let removable = move |(effect, words): (Lasting, String)| {
        let spoken = format!("Remove {words}");
        let remove = move || session.enter(Edit::Remove(effect.clone()));
        view! {
            <div class="row">
                <span class="grow">{words}</span>
                <Button variant=Variant::Square icon=Icon::Close spoken on_press=remove />
            </div>
        }
    };
    view! {
        <Card title=move || card.get().name>
            <p class="hint">{move || card.get().in_brief}</p>
            <span class="result">{move || card.get().talents}</span>
            <div class="flow">
                {move || card.get().holdings.into_iter().map(holding).collect_view()}
            </div>
            {move || lasting.get().into_iter().map(removable).collect_view()}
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
