//! What the GM should keep in mind today.

use super::{Narrator, condition, count, distance, isolated, list};
use crate::id::Id;
use crate::journey::profile::Mechanic;
use crate::journey::{Fact, Pace, Pastime, Stat, Traveller, TravellerId};
use crate::play::Sheet;
use crate::rules::{self, FiveAStat, Rulebook};
use crate::world::content::{self, Trait};

/// What the GM might otherwise forget today.
pub fn reminders(sheet: &Sheet) -> Vec<String> {
    let state = &sheet.state;
    let (setup, region) = (&state.setup, sheet.weather().1);
    let names = |wanted: &dyn Fn(TravellerId, &Traveller) -> bool| {
        let names: Vec<_> = state
            .present()
            .filter(|(who, traveller)| wanted(*who, traveller))
            .map(|(_, traveller)| isolated(&traveller.name).into())
            .collect();
        Some(list(&names)).filter(|names| !names.is_empty())
    };
    let peddles =
        |traveller: &Traveller| traveller.activities.iter().any(|chosen| chosen.activity == content::Activity::Peddle);
    let beasts = state
        .present()
        .filter(|(_, traveller)| !traveller.is_character())
        .map(|(who, traveller)| (traveller, condition(state, who)));
    let reminders = [
        state.progress.period.as_ref().map(|period| format!("One roll each until day {}", period.last_day)),
        (state.stat(FiveAStat::Wards) > 0)
            .then(|| format!("{} against strife", count(state.stat(FiveAStat::Wards), "ward"))),
        (setup.has(Mechanic::RegionTypes) && Rulebook::of(setup).type_of(region).has(Trait::BleakLight))
            .then(|| "Bleak Light: lights reach half as far".into()),
        sheet
            .scene
            .filter(|scene| scene.pace == Some(Pace::Fast))
            .map(|_| "Fast pace: −5 to passive Perception".into()),
        (sheet.morning.progress.stats.is(FiveAStat::RaisedTier) && !sheet.news.encounter)
            .then(|| "The next encounter is a tier higher".into()),
        names(&|_, traveller| setup.has(Mechanic::Activities) && peddles(traveller))
            .map(|names| format!("To peddle, {names} must carry 20 gp of goods or artisan's tools")),
        names(&|who, _| state.stat(FiveAStat::AnimalFriend.of(who).at(region)) > 0)
            .map(|names| format!("An animal follows {names}")),
    ];
    let ailing = beasts
        .filter(|(_, condition)| !condition.is_empty())
        .map(|(beast, condition)| format!("{}: {condition}", isolated(&beast.name)));
    let navigating = if setup.has(Mechanic::GettingLost) { navigating(sheet) } else { Vec::new() };
    let own = sheet.consult(|today| today.rules().reminders(today, sheet.weather().0)).into_iter().map(String::from);
    let off = sheet.orders.gifts_off.iter();
    let off = off.map(|(who, gift)| format!("{}'s {} is off today", Narrator::new(setup).name(*who), isolated(gift)));
    reminders.into_iter().flatten().chain(off).chain(own).chain(navigating).chain(ailing).collect()
}

fn navigating(sheet: &Sheet) -> Vec<String> {
    let (setup, weather) = (&sheet.state.setup, sheet.weather().0);
    let note = Rulebook::of(setup).tables().weather_effect(weather).filter(|effect| !effect.note.is_empty());
    let burden = sheet.consult(|today| today.rules().burden(today)).map(|(load, capacity)| {
        let remedy = if load > capacity { ". To lighten it, tap the stores and leave some behind" } else { "" };
        format!("Carrying {load} of {capacity} lb{remedy}")
    });
    let rough = Some(sheet.state.stat(Stat::RoughAhead)).filter(|rough| *rough > 0);
    let rough = rough.map(|rough| format!("{} more of difficult terrain", distance(setup, rough)));
    [note.map(|effect| format!("{}: {}", weather.name(), effect.note)), rough, burden].into_iter().flatten().collect()
}

/// What will go wrong today unless the GM steps in.
pub fn warnings(sheet: &Sheet) -> Vec<String> {
    let setup = &sheet.state.setup;
    let hopeless = |today: &rules::Today| {
        let difficult = today.ground_ahead().difficult || sheet.state.stat(Stat::RoughAhead) > 0;
        let (who, highest, dr) =
            today.ahead().and(today.rules().navigation_out_of_reach(today, sheet.weather().0, difficult))?;
        let name = Narrator::new(setup).name(who);
        Some(format!(
            "{name} cannot pass Navigation here: the highest possible total is {highest}, against DR {dr}. Give them a map or tools, or overrule the check."
        ))
    };
    let hopeless = sheet.consult(hopeless);
    let barred = super::barred_route(&sheet.state);
    hopeless.into_iter().chain(barred).chain(search_to_come(sheet)).chain(super::loads::load_warnings(sheet)).collect()
}

/// Nothing else shows that a search has been asked for while dice are out.
fn search_to_come(sheet: &Sheet) -> Option<String> {
    let will_search = sheet.ahead.facts.iter().any(|fact| matches!(fact, Fact::Paused(Pastime::Searching, _)));
    (will_search && sheet.now.halt.is_none()).then(|| "The party will search once the dice are in.".into())
}

/// How much play a lost browser would take with it. Empty if none.
pub fn since_export(today: u32, exported_on: Option<u32>) -> String {
    match (today.saturating_sub(exported_on.unwrap_or(1)), exported_on) {
        (0, _) => String::new(),
        (days, Some(_)) => format!("{} played since the last export.", count(days, "day")),
        (days, None) => format!("{} played, and no export yet.", count(days, "day")),
    }
}
