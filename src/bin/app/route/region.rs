//! One region: what it is, and what the party has done there.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::rules::Rulebook;
use rutter::words::{self, Narrator};
use rutter::world::content::Trait;
use rutter::world::*;

use crate::dialogs::{Contents, rules_link};
use crate::session::Session;
use crate::widgets::*;

pub fn region_select(state: &State, label: &str, chosen: RegionId, changed: impl Fn(RegionId) + 'static) -> AnyView {
    select(label, state.regions().map(|(id, region)| (id, region.name.clone())).collect(), chosen, changed)
}

fn edit(session: Session, id: RegionId, change: &dyn Fn(&mut Region)) {
    if let Some(mut region) = session.now().state.setup.regions.get(id.index()).cloned() {
        change(&mut region);
        session.enter(Edit::Region(id, region));
    }
}

fn delete(session: Session, id: RegionId) {
    if let Some(edit) = session.app.report(session.now().state.setup.delete_region(id)) {
        session.conclude(vec![edit.into()]);
    }
}

/// The way back for regions that have been deleted.
pub fn deleted_regions(session: Session, state: &State) -> AnyView {
    let restore = |&id: &RegionId| {
        let button = Button::new(format!("Bring back {}", state.setup.region(id).name)).icon("undo");
        button.on(move || session.enter(Edit::RegionDeleted(id, false)))
    };
    let buttons: Vec<_> =
        state.progress.deleted_regions.iter().filter(|id| state.is_deleted(**id)).map(restore).collect();
    when(!buttons.is_empty(), || folded("Deleted regions", row(buttons)))
}

pub fn region_editor(session: Session, id: RegionId) -> Contents {
    let body = live(move || {
        let state = &session.sheet.get().state;
        let setup = &state.setup;
        let Some(region) = setup.regions.get(id.index()) else { return nothing() };
        let (rulebook, set) = (Rulebook::of(setup), move |change: &dyn Fn(&mut Region)| edit(session, id, change));
        let in_use = Some(rulebook.type_of(id)).filter(|kind| kind.retired);
        let types = rulebook.region_types().chain(in_use).map(|kind| (kind.id, kind.name.clone())).collect();
        let ban = |weather: Weather| {
            checkbox(weather.name(), region.banned_weather.has(weather), move |banned| {
                set(&|region| region.banned_weather.set(weather, banned))
            })
        };
        all([
            row([
                text_field("Name", &region.name, move |name| set(&|region| region.name.clone_from(&name))),
                select(
                    if setup.has(Mechanic::RegionTypes) { "Type" } else { "Looks like" },
                    types,
                    region.kind,
                    move |kind| set(&|region| region.kind = kind),
                ),
            ]),
            when(setup.has(Mechanic::RegionTypes), || tier_and_traits(session, state, id, region)),
            when(setup.has(Mechanic::GettingLost), || {
                let mapped = move |mapped: bool| set(&|region| region.unmapped = !mapped);
                row([checkbox("The navigator's map covers it", !region.unmapped, mapped)])
            }),
            when(setup.has(Mechanic::WeatherEffects), || {
                let weathers = setup.profile().weathers.iter().copied();
                let weathers = weathers.filter(|weather| (Weather::Overcast..=Weather::AetherStorm).contains(weather));
                all([heading(3, "Weather that never comes here"), row(weathers.map(ban))])
            }),
            row([Button::new("Delete this region").icon("close").on(move || delete(session, id))]),
        ])
    });
    (Narrator::new(&session.now().state.setup).region(id).into(), body)
}

fn tier_and_traits(session: Session, state: &State, id: RegionId, region: &Region) -> AnyView {
    let setup = &state.setup;
    let kind = Rulebook::of(setup).type_of(id);
    let set = move |change: &dyn Fn(&mut Region)| edit(session, id, change);
    let conditions = setup.conditions;
    let held = |stat: Stat| {
        let tally = stat.at(id);
        checkbox(stat.name(), state.stat(tally) > 0, move |held| session.act(Act::Set { tally, to: held.into() }))
    };
    all([
        row([
            select("Tier", (0..=4).map(|tier: u8| (tier, tier.to_string())).collect(), region.tier, move |tier| {
                set(&|region| region.tier = tier)
            }),
            checkbox("Hostile territory", region.hostile, move |hostile| set(&|region| region.hostile = hostile)),
            checkbox("Warm in winter", region.warm, move |warm| set(&|region| region.warm = warm)),
            when(kind.has(Trait::LocalReligion), || {
                checkbox("The party shares the local religion", !region.foreign_religion, move |shares| {
                    set(&|region| region.foreign_religion = !shares)
                })
            }),
            when(kind.has(Trait::HighAltitude), || {
                select_id("Altitude", Altitude::ALL, region.altitude, move |altitude| {
                    set(&|region| region.altitude = altitude)
                })
            }),
            when(kind.has(Trait::Passengers), || {
                number_field("Passengers", conditions.passengers, move |passengers| {
                    session.enter(Edit::Conditions(Conditions { passengers, ..conditions }))
                })
            }),
        ]),
        paragraph("", words::region_dc_story(setup.ruleset, region)),
        row([
            rules_link(session, &kind.topic(), &kind.name),
            all(kind.traits.iter().map(|each| rules_link(session, each.id(), each.name()))),
        ]),
        heading(3, "The party has"),
        row([Stat::GoodMap, Stat::Rutter, Stat::Trail].map(held)),
        heading(3, "Once per region: already used"),
        row([Stat::Scouted, Stat::GiftTaken, Stat::PrizeTaken, Stat::AnimalBoonTaken].map(held)),
    ])
}
