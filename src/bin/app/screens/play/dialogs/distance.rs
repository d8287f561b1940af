//! How far the party has come today, and moving it by hand.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Intent;
use rutter::view::travel::DistanceView;

use super::amount::AmountToApply;
use crate::components::{Button, Modal, RulesLink, TextTable, use_dialog};
use crate::screens::play::context::use_play;

#[component]
pub fn DistanceDialog() -> impl IntoView {
    let (play, dialog) = (use_play(), use_dialog());
    let session = play.session;
    let distance = session.view(DistanceView::of);
    let unit = session.now().state.setup.route.unit.name();
    let turn = move || {
        dialog.dismiss();
        play.steering.turn();
    };
    view! {
        <Modal title="Distance">
            <p class="name">{move || distance.get().whereabouts}</p>
            <Show
                when=move || distance.read().stretches.is_some()
                fallback=|| view! { <p class="hint">"No distance has been covered today."</p> }
            >
                <TextTable rows=move || distance.get().stretches.unwrap_or_default() />
            </Show>
            <AmountToApply
                label=format!("Move the party on, {unit} (minus for back)")
                measure=distance.get_untracked().measure
                verb="Move"
                on_apply=move |length| _ = session.intend(Intent::Move(length))
            />
            <div class="row">
                <Button label=move || play.steering.turn_label() on_press=turn />
                <RulesLink topic=session.profile().wording.distance_topic label="Distance" />
            </div>
        </Modal>
    }
}
