//! The rest of the day: the road, tonight's camp, and what only the GM should see.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Trigger, *};
use rutter::play::{Item, Section, Sheet};
use rutter::rules::{Part, Rulebook};
use rutter::words::{self, Narrator};

use super::items::Items;
use crate::address::Tab;
use crate::dialogs::Dialog;
use crate::session::Session;
use crate::widgets::*;

fn panel(title: &str, content: AnyView) -> AnyView {
    block("panel", [heading(2, title), block("flow", [content])])
}

pub fn road(session: Session, target: Option<Key>) -> AnyView {
    let sheet = session.sheet.get();
    let items = Items { session, narrator: Narrator::new(&sheet.state.setup), target };
    let travel = match sheet.section(Part::Travel) {
        _ if is_at_the_end(&sheet) => text("hint", "The party stays where it is."),
        Some(section) => items.check_by_check(section),
        None => text("hint", "The distance follows from the rolls."),
    };
    let warnings = words::warnings(&sheet)
        .into_iter()
        .map(|warning| block("whole banner", [glyph("warning"), text("grow", warning)]));
    all([all(warnings), panel("On the road", travel)])
}

pub fn rest_of_day(session: Session, target: Option<Key>) -> AnyView {
    let sheet = session.sheet.get();
    let items = Items { session, narrator: Narrator::new(&sheet.state.setup), target };
    let night = match sheet.section(Part::Camp) {
        Some(section) => items.section(section),
        None => text("hint", "The meal and the night follow once the dice are in."),
    };
    let acts: Vec<_> = sheet
        .sections
        .iter()
        .filter(|section| matches!(section.part, Part::Act(_)))
        .map(|section| items.section(section))
        .collect();
    all([
        panel("Tonight", night),
        when(!acts.is_empty(), || panel("Also today", all(acts))),
        region_traits(session, &sheet),
    ])
}

/// The party woke at its destination.
fn is_at_the_end(sheet: &Sheet) -> bool {
    sheet.state.has_arrived() && !sheet.news.events.has(Event::Arrived)
}

pub fn arrival(session: Session) -> AnyView {
    let sheet = session.sheet.get();
    let route = &sheet.state.setup.route;
    when(is_at_the_end(&sheet), || {
        let onward = session.href(if route.is_mapped() { Tab::Map } else { Tab::Route }, "");
        block(
            "flow arrival",
            [
                glyph("flag"),
                paragraph("name grow", format!("Journey's end: the party has {}.", words::whereabouts(&sheet.state))),
                link("button", onward, text("", "Travel on")),
                Button::new(if route.homeward { "Set out again" } else { "Head back" })
                    .on(move || crate::dialogs::turn(session)),
            ],
        )
    })
}

/// The traits of the region, with a one-tap control for each that a player can set off.
fn region_traits(session: Session, sheet: &Sheet) -> AnyView {
    let setup = &sheet.state.setup;
    let (dawn, dusk) = (sheet.weather().1, setup.route.leg(sheet.state.progress.position).region);
    let has = |region_trait| [dawn, dusk].iter().any(|region| Rulebook::of(setup).type_of(*region).has(region_trait));
    let triggers =
        Trigger::ALL.iter().filter_map(|&trigger| Some((trigger, setup.ruleset.rules().trait_for(trigger)?)));
    all(triggers.filter(|(_, region_trait)| has(*region_trait)).map(|(trigger, region_trait)| {
        let button = |(who, traveller): (TravellerId, &Traveller)| {
            let spoken = format!("{}: {}", traveller.name, trigger.name());
            Button::new(&traveller.name).spoken(spoken).on(move || session.act(Act::Trigger(who, trigger)))
        };
        let title = format!("{}: who {}?", region_trait.name(), trigger.name().to_ascii_lowercase());
        block("whole", [panel(&title, all(sheet.state.characters().map(button)))])
    }))
}

pub fn gm_only(session: Session, target: Option<Key>) -> AnyView {
    let sheet = session.sheet.get();
    let state = &sheet.state;
    let items = Items { session, narrator: Narrator::new(&state.setup), target };
    let is_secret = |section: &&Section| matches!(section.part, Part::Weather | Part::Encounter(_) | Part::Chase);
    let secret_items = || sheet.sections.iter().filter(is_secret).flat_map(|section| &section.items);
    let is_gms_die = |item: &&Item| matches!(item, Item::Die(die) if die.attempt.is_none());
    let is_weather = |item: &&Item| matches!(item, Item::Fact(Fact::Weather(..)));
    let gms_dice: Vec<_> = secret_items().filter(is_gms_die).map(|item| items.item(item)).collect();

    let chases = Side::ALL.iter().filter_map(|&side| {
        let (name, gap) = words::chase(state, side)?;
        Some(Button::new(gap).detail(name).class("quiet").icon("flag").on(move || session.open(Dialog::Chase(side))))
    });
    let boons =
        state.characters().filter(|(who, _)| state.stat(Stat::BoonsOwed.of(*who)) > 0).map(|(who, traveller)| {
            let owed =
                format!("{} owed to {}", words::count(state.stat(Stat::BoonsOwed.of(who)), "boon"), traveller.name);
            Button::new(owed).class("quiet").icon("star").on(move || session.open(Dialog::Boon(who)))
        });
    let quiet = !sheet.facts.iter().any(|fact| matches!(fact, Fact::Encounter(_)));
    panel(
        "GM only",
        all([
            when(quiet, || text("result", "No encounter today")),
            all(secret_items().filter(|item| !is_gms_die(item) && !is_weather(item)).map(|item| items.item(item))),
            all(chases),
            all(boons),
            all(words::reminders(&sheet).into_iter().map(|reminder| text("result", reminder))),
            when(!gms_dice.is_empty(), || folded("Dice rolled for the GM", block("flow", gms_dice))),
        ]),
    )
}
