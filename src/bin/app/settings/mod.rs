//! The journey's name, its season, and the rulings that can be switched.

mod switches;
mod weather_effects;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::words;
use rutter::world::*;

pub use weather_effects::weather_effect_fields;

use crate::address::{Address, Tab};
use crate::browser::host;
use crate::dialogs::rules_link;
use crate::house_rules;
use crate::session::Session;
use crate::widgets::*;

pub fn settings(session: Session) -> AnyView {
    let topic = Memo::new(move |_| match session.app.address.get() {
        Address::Journey { tab: Tab::Settings, topic, .. } => topic,
        _ => String::new(),
    });
    live(move || match topic.get() {
        topic if topic.is_empty() => untrack(|| overview(session)),
        topic => untrack(|| house_rules::page(session, topic)),
    })
}

fn overview(session: Session) -> AnyView {
    all([
        heading(1, "Settings"),
        live(move || journey(session)),
        live(move || keeping(session)),
        house_rules::entrance(session),
        live(move || switches::switches(session)),
        live(move || {
            when(session.setup.read().has(Mechanic::WeatherEffects), || weather_effects::weather_effects(session))
        }),
        crate::home::credit(),
    ])
}

fn journey(session: Session) -> AnyView {
    let setup = session.setup.get();
    let conditions = setup.conditions;
    card(
        "This journey",
        [row([
            text_field("Name", &setup.name, move |name| session.enter(Edit::Name(name))),
            when(setup.has(Mechanic::Seasons), || {
                select_id("Season", Season::ALL, conditions.season, move |season| {
                    session.enter(Edit::Conditions(Conditions { season, ..conditions }))
                })
            }),
        ])],
    )
}

fn keeping(session: Session) -> AnyView {
    let since = words::since_export(session.sheet.read().morning.day, session.exported_on_day());
    card(
        "Keeping it safe",
        [
            paragraph(
                "",
                format!(
                    "Every tap is saved in this browser, but a browser can be cleared. An export is yours to keep. {since}"
                ),
            ),
            when(host::can_share(), || {
                row([Button::new("Share this journey").icon("export").on(move || session.export_by(host::Way::Share))])
            }),
            crate::messages::offline(session.app),
        ],
    )
}
