//! The rulings that the GM may switch, as the rule set lists them.

use leptos::prelude::*;
use rutter::journey::Edit;
use rutter::view::switches::{self, SwitchView};

use crate::components::{Card, Each, RulesLink, Segmented};
use crate::state::use_session;

#[component]
pub fn Switches() -> impl IntoView {
    let session = use_session();
    view! {
        <Card title="Switches">
            <Each of=move || switches::of(&session.setup.read()) let:switch>
                <Switch switch />
            </Each>
            <RulesLink topic="switches" label="About the switches" />
        </Card>
    }
}

#[component]
fn Switch(switch: Memo<SwitchView>) -> impl IntoView {
    let session = use_session();
    view! {
        <div class="line">
            <Segmented
                label=move || switch.read().label
                options=move || switch.get().settings
                value=move || session.setup.read().options
                on_change=move |options| session.enter(Edit::Options(options))
            />
            <p class="hint">{move || switch.read().about}</p>
        </div>
    }
}
