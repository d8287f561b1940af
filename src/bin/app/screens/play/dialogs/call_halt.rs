//! Calling a halt at a whole hour of the day.

use leptos::prelude::*;
use rutter::view::play::HaltOffer;

use crate::components::{Button, use_dialog};
use crate::state::use_session;

#[component]
pub fn CallHalt() -> impl IntoView {
    let (offers, dialog) = (HaltOffer::all(&use_session().now()), use_dialog());
    let advice = if offers.is_empty() { "Today has no whole hour on the road to halt at." } else { HaltOffer::ADVICE };
    let offer = move |HaltOffer { label, order, is_called }| {
        view! { <Button label disabled=is_called on_press=move || dialog.conclude(vec![order.clone().into()]) /> }
    };
    view! {
        <div class="row">{offers.into_iter().map(offer).collect_view()}</div>
        <p class="hint">{advice}</p>
    }
}
