//! The journey's name, its season, and the rulings that can be switched.

mod weather_effects;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::*;
use rutter::words;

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
        live(move || switches(session)),
        live(move || {
            when(!session.setup.read().ruleset.has_activities(), || weather_effects::weather_effects(session))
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
            when(setup.ruleset.has_activities(), || {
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

fn switch<T: Id>(label: &str, about: &str, options: &'static [T], chosen: T, changed: impl Fn(T) + 'static) -> AnyView {
    let names: Vec<_> = options.iter().map(|option| option.name()).collect();
    let chosen = options.iter().position(|option| *option == chosen);
    block("line", [segmented(label, &names, chosen, move |index| changed(options[index])), hint(about)])
}

fn switches(session: Session) -> AnyView {
    let setup = session.setup.get();
    let now = setup.options;
    let set = move |options| session.enter(Edit::Options(options));
    let is_5a = setup.ruleset.has_activities();
    let sources: &[_] = if is_5a { EncounterSwitch::ALL } else { &[EncounterSwitch::Standard, EncounterSwitch::None] };
    card(
        "Switches",
        [
            switch(
                "Encounters",
                "What the secret roll at dawn reads from.",
                sources,
                now.encounters,
                move |encounters| set(Options { encounters, ..now }),
            ),
            when(is_5a, || {
                all([
                    switch(
                        "Pathfinding",
                        "Gentle makes a failure half progress and a success full.",
                        Id::ALL,
                        now.pathfinding,
                        move |pathfinding| set(Options { pathfinding, ..now }),
                    ),
                    switch("Weather", "How often the weather is rolled.", Id::ALL, now.weather, move |weather| {
                        set(Options { weather, ..now })
                    }),
                    switch(
                        "Expertise",
                        "Whether expertise dice go on adding up.",
                        Id::ALL,
                        now.expertise,
                        move |expertise| set(Options { expertise, ..now }),
                    ),
                    switch("Scout", "How often a region can be scouted.", Id::ALL, now.scout, move |scout| {
                        set(Options { scout, ..now })
                    }),
                ])
            }),
            when(!is_5a || now.encounters == EncounterSwitch::Complications, || {
                all([
                    switch(
                        "Difficult terrain runs for",
                        "The table gives miles, in rules that otherwise use km.",
                        Id::ALL,
                        now.terrain_length,
                        move |terrain_length| set(Options { terrain_length, ..now }),
                    ),
                    switch(
                        "Combat rows",
                        "As printed, a fight of the wrong Tier is four times as likely as a fair one.",
                        Id::ALL,
                        now.combat_rows,
                        move |combat_rows| set(Options { combat_rows, ..now }),
                    ),
                ])
            }),
            rules_link(session, "switches", "About the switches"),
        ],
    )
}
