//! How large a hex is, and which way up.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::units::Distance;
use rutter::view::map::usual_scales;
use rutter::words::Measure;
use rutter::world::map::Orientation;

use crate::components::{Button, MeasuredField, Segmented, named};
use crate::state::use_session;

#[component]
pub fn ScaleFields(
    #[prop(into)] scale: Signal<Distance>,
    #[prop(into)] on_change: Callback<Distance>,
) -> impl IntoView {
    let setup = use_session().setup;
    let button = move |(usual, label): (Distance, String)| {
        view! { <Button label pressed=move || scale.get() == usual on_press=move || on_change.run(usual) /> }
    };
    view! {
        <div class="row">
            <MeasuredField
                label=move || format!("One hex, in {}", setup.read().route.unit.name())
                measure=move || Measure::any(setup.read().unit_length())
                value=move || Some(scale.get())
                on_change={move |typed: Option<i64>| on_change.run(typed.unwrap_or(0))}
            />
            <For each=move || usual_scales(&setup.read()) key=|usual| usual.clone() children=button />
        </div>
    }
}

#[component]
pub fn NewHexFields(scale: RwSignal<Distance>, orientation: RwSignal<Orientation>) -> impl IntoView {
    view! {
        <ScaleFields scale on_change=move |picked| scale.set(picked) />
        <Segmented
            label="Hexes"
            options=named(Orientation::ALL)
            value=orientation
            on_change=move |picked| orientation.set(picked)
        />
    }
}
