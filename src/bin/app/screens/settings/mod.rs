//! The journey's name, its season or calendar, and the rulings that can be switched.

mod calendar;
mod switches;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Edit, Season};
use rutter::view::weather;

use self::calendar::CalendarCard;
use self::switches::Switches;
use crate::browser::host::{self, Way};
use crate::components::{Button, Card, Credit, Icon, IfRules, LinkButton, OfflineStatus, Select, TextField, named};
use crate::editors::WeatherEffectFields;
use crate::state::{Tab, topic, use_session};

#[component]
pub fn Settings() -> impl IntoView {
    let session = use_session();
    view! {
        <h1>"Settings"</h1>
        <ThisJourney />
        <KeepingItSafe />
        <CalendarCard />
        <Card title="Tables">
            <p>"Bring in your own encounter tables, and give them to regions and places for the day or the night."</p>
            <div class="row">
                <LinkButton href=session.href(Tab::Settings, topic::TABLES) icon=Icon::Die label="Your tables" />
            </div>
        </Card>
        <Card title="House rules">
            <p>"Change what the rules list, such as their roll tables, or add your own. Your changes stay with this journey."</p>
            <div class="row">
                <LinkButton
                    href=session.href(Tab::Settings, topic::HOUSE_RULES)
                    icon=Icon::Pencil
                    label="Edit the house rules"
                />
            </div>
        </Card>
        <Switches />
        <IfRules have=Mechanic::WeatherEffects>
            <Card title="What the weather does">
                {weather::with_effects(session.profile())
                    .map(|weather| view! { <WeatherEffectFields weather /> })
                    .collect_view()}
            </Card>
        </IfRules>
        <Credit />
    }
}

#[component]
fn ThisJourney() -> impl IntoView {
    let session = use_session();
    view! {
        <Card title="This journey">
            <div class="row">
                <TextField
                    label="Name"
                    value=move || session.setup.read().name.clone()
                    on_change=move |name| session.enter(Edit::Name(name))
                />
                <IfRules have=Mechanic::Seasons>
                    <Show
                        when=move || !session.setup.read().season_follows_the_date()
                        fallback=|| view! { <p class="hint">"The season follows the calendar."</p> }
                    >
                        <Select
                            label="Season"
                            options=named(Season::ALL)
                            value=move || session.setup.read().conditions.season
                            on_change=move |season| session.edit_conditions(|conditions| conditions.season = season)
                        />
                    </Show>
                </IfRules>
            </div>
        </Card>
    }
}

#[component]
fn KeepingItSafe() -> impl IntoView {
    let session = use_session();
    view! {
        <Card title="Keeping it safe">
            <p>
                "Every tap is saved in this browser, but a browser can be cleared. An export is yours to keep. "
                {move || session.since_export()}
            </p>
            <Show when=host::can_share>
                <div class="row">
                    <Button
                        label="Share this journey"
                        icon=Icon::Export
                        on_press=move || session.export_by(Way::Share)
                    />
                </div>
            </Show>
            <OfflineStatus />
        </Card>
    }
}
