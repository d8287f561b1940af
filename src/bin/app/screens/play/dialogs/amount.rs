//! An amount that does nothing until its button is pressed.

use leptos::prelude::*;
use rutter::words::Measure;

use crate::components::{Button, MeasuredField};
use crate::state::use_app;

pub const NO_AMOUNT: &str = "Type an amount first.";

#[component]
pub fn AmountToApply(
    #[prop(into)] label: String,
    measure: Measure,
    verb: &'static str,
    #[prop(into)] on_apply: Callback<i64>,
) -> impl IntoView {
    let (app, amount) = (use_app(), RwSignal::new(None::<i64>));
    let apply = move || match amount.get_untracked() {
        Some(amount) => on_apply.run(amount),
        None => app.complain(NO_AMOUNT),
    };
    view! {
        <div class="row">
            <MeasuredField label measure value=amount on_change=move |typed| amount.set(typed) />
            <Button label=verb on_press=apply />
        </div>
    }
}
