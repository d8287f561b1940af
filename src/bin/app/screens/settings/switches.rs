//! The rulings that the GM may switch, as the rule set lists them.

use leptos::prelude::*;
use rutter::journey::{Edit, Options};
use rutter::units::MINUTE;
use rutter::view::switches::{self, SwitchView};
use rutter::words::Measure;

use crate::components::{Card, Checkbox, MeasuredField, RulesLink, Scope, Segmented, Whole, follow_id};
use crate::state::use_session;

#[component]
pub fn Switches() -> impl IntoView {
    let session = use_session();
    let switches = Memo::new(move |_| switches::of(&session.setup.read()));
    view! {
        <Card title="Switches">
            <p>"Groups play these rules in different ways. Choose yours."</p>
            <For each=move || switches.get() key=|switch| switch.label let:switch>
                <Scope><Switch switch=follow_id(switches, switch, |switch| switch.label) /></Scope>
            </For>
            <Show when=move || session.setup.read().map.is_some()>
                <SearchTime />
            </Show>
            <ReadAloud />
            <Totals />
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

#[component]
fn SearchTime() -> impl IntoView {
    let session = use_session();
    let options = move || session.setup.read().options;
    let set = move |minutes: Option<i64>| {
        session.enter(Edit::Options(Options { search_minutes: minutes.map(Whole::nearest), ..options() }))
    };
    view! {
        <div class="row line">
            <MeasuredField
                label="Hours to search a hex"
                measure=Measure::hours(24)
                value=move || Some(options().search_time() / MINUTE)
                on_change=set
            />
        </div>
    }
}

#[component]
fn ReadAloud() -> impl IntoView {
    let session = use_session();
    let options = move || session.setup.read().options;
    let set = move |on: bool| session.enter(Edit::Options(Options { read_aloud: (!on).then_some(false), ..options() }));
    view! {
        <div class="row line">
            <Checkbox label="Words to read aloud" checked=move || options().read_aloud != Some(false) on_change=set />
        </div>
    }
}

#[component]
fn Totals() -> impl IntoView {
    let session = use_session();
    let options = move || session.setup.read().options;
    let set = move |totals| session.enter(Edit::Options(Options { totals, ..options() }));
    view! {
        <div class="row line">
            <Checkbox label="Players call out totals" checked=move || options().totals on_change=set />
            <p class="hint">"They add their own bonuses, so a character needs only a name. Rutter adds what the journey brings."</p>
        </div>
    }
}
