//! How things stand, in a few words each.

use super::{Narrator, amount, count, decimal, distance, duration, isolated, list, speed};
use crate::id::Id;
use crate::journey::content::Trait;
use crate::journey::*;
use crate::play::Sheet;
use crate::rules::adventuring::{self, course};
use crate::rules::five_a::checks::{danger_tier, dc_of_tier};
use crate::rules::{self, Book, PaceOption};
use crate::units::distance_in;

/// Where the party is, and how far along.
pub fn whereabouts(state: &State) -> String {
    let setup = &state.setup;
    let region = Narrator::new(setup).region(setup.ground_at(state.progress.position).region);
    if state.has_arrived() { format!("arrived in {region}") } else { format!("{region}, {}", distance_done(state)) }
}

pub fn distance_done(State { setup, progress }: &State) -> String {
    let done = decimal(setup.route.distance_from_start(progress.position), setup.unit_length());
    format!("{done} of {}", distance(setup, setup.route.length()))
}

pub fn distance_to_go(state: &State) -> String {
    let State { setup, progress } = state;
    let (route, tenth) = (&setup.route, setup.unit_length() / 10);
    let rounded = |length| (length + tenth / 2) / tenth * tenth;
    let left = match progress.position.astray {
        // It is read beside the distance done, and the two must add up as they are shown.
        [0, 0] if !route.homeward => rounded(route.length()) - rounded(route.distance_from_start(progress.position)),
        _ => course::true_distance_to_go(route, progress.position),
    };
    let left = distance(setup, left);
    match (state.has_arrived(), setup.route.homeward) {
        (true, _) => "journey's end".into(),
        (false, true) => format!("{left} back to the start"),
        (false, false) => format!("{left} to go"),
    }
}

/// What goes under today's distance, which is that at dusk.
pub fn distance_note(sheet: &Sheet) -> String {
    let (state, position) = (&sheet.state, sheet.state.progress.position);
    let caveat = match position.astray {
        _ if state.stat(Stat::Lost) > 0 => "lost, ",
        [0, 0] if position != sheet.morning.position && !sheet.is_under_way() => "by dusk, ",
        [0, 0] => "",
        _ => "off the route, ",
    };
    format!("{caveat}{}", distance_to_go(state))
}

pub fn summary(state: &State) -> String {
    let setup = &state.setup;
    format!("{} ({}), day {}: {}", isolated(&setup.name), setup.ruleset.name(), state.progress.day, whereabouts(state))
}

pub fn stores(state: &State) -> String {
    let each = |stat: &Stat| format!("{} {}", stat.name(), amount(&state.setup, *stat, state.stat(*stat)));
    state.setup.ruleset.stores().iter().map(each).collect::<Vec<_>>().join(", ")
}

/// A region's type, and its tier and DC where the rule set has them.
pub fn region_in_brief(setup: &Setup, id: RegionId) -> (String, String) {
    let region = setup.region(id);
    let hostile = if region.hostile { ", hostile" } else { "" };
    let danger = format!("tier {}{hostile} · DC {}", region.tier, dc_of_tier(danger_tier(region)));
    (Book::of(setup).type_of(id).name.clone(), if setup.ruleset.has_activities() { danger } else { String::new() })
}

pub fn region_dc_story(region: &Region) -> String {
    let tier = danger_tier(region);
    let hostile = if region.hostile {
        format!(", which hostile territory raises to {tier} (house ruling)")
    } else {
        String::new()
    };
    let criticals = if tier == 0 { " There are no criticals here." } else { "" };
    format!(
        "The DC is 10 + 2 × tier. The tier is {}{hostile}, so the DC is {}.{criticals}",
        region.tier,
        dc_of_tier(tier)
    )
}

/// The pace that the party keeps today, and a word about it.
pub fn pace_today(sheet: &Sheet) -> (String, String) {
    let (chosen, held) = (sheet.state.setup.pace, sheet.consult(rules::held_pace));
    (held.name().into(), if held == chosen { "Pace".into() } else { format!("{} was asked", chosen.name()) })
}

pub fn pace_option(setup: &Setup, PaceOption { pace, speed: per_hour, day, limit }: PaceOption) -> String {
    let limit =
        limit.map_or_else(String::new, |(who, limit)| format!(" {} {}.", Narrator::new(setup).name(who), limit.name()));
    let reach = distance(setup, distance_in(day, per_hour));
    format!("{}, {reach} a day. {}{limit}", speed(setup, per_hour), pace_effects(setup.ruleset, pace))
}

pub fn pace_effects(ruleset: Ruleset, pace: Pace) -> &'static str {
    match (ruleset, pace) {
        (Ruleset::FiveA, Pace::Crawl) => "Advantage on Survival.",
        (Ruleset::FiveA, Pace::Normal) => "No Stealth, except to Sneak.",
        (Ruleset::FiveA, Pace::Fast) => "Disadvantage on every check, no Stealth, and −5 to passive Perception.",
        (Ruleset::FiveA, Pace::Gallop) => "Disadvantage on every check, and no Stealth.",
        (Ruleset::Adventuring, Pace::Slow) => "Advantage on Navigation, Perception, Stealth and Survival.",
        (Ruleset::Adventuring, Pace::Fast) => "Disadvantage on Navigation, Perception, Stealth and Survival.",
        _ => "No effect on checks.",
    }
}

/// Today's hours on the road: those travelled once the dice say, and until then those ahead.
pub fn hours_today(sheet: &Sheet) -> (String, String) {
    let travelled: i64 = sheet.stretches().map(|stretch| stretch.seconds).sum();
    let lost = sheet.orders.time_lost;
    let note = |usual: &str| if lost > 0 { format!("{} lost", duration(lost)) } else { usual.into() };
    match sheet.consult(rules::hours_ahead) {
        _ if sheet.consult(|today| today.is_resting()) => ("Resting".into(), "all day".into()),
        ahead if travelled == 0 || sheet.is_waiting_in(rules::Part::Travel) => (duration(ahead), note("ahead")),
        _ => (duration(travelled), note(if sheet.is_under_way() { "travelled" } else { "ahead" })),
    }
}

pub fn weather_story(sheet: &Sheet) -> String {
    let setup = &sheet.state.setup;
    let (weather, region) = sheet.weather();
    let rolls: Vec<_> =
        sheet.dice().filter(|die| die.key.purpose == Purpose::Weather).filter_map(|die| die.roll.as_ref()).collect();
    let rolls: Vec<_> = rolls.iter().map(|roll| roll.shown.to_string()).collect();
    let source = match (sheet.orders.weather, setup.conditions.weather) {
        (Some(_), _) => "set by the GM for today".into(),
        (_, Some(_)) => "kept until the GM changes it".into(),
        _ if rolls.is_empty() => "rolled when the party entered this region".into(),
        _ if !setup.ruleset.has_activities() => {
            format!("the die showed {}", rolls.join(", which is banned here, and then "))
        }
        _ => {
            let winter = rules::five_a::winter_bonus(setup, region);
            let winter = if winter > 0 { format!(", +{winter} for winter (SRD),") } else { String::new() };
            format!(
                "the d20 showed {}{winter} on the table for {}",
                rolls.concat(),
                Book::of(setup).type_of(region).name
            )
        }
    };
    format!("{}: {source}.", weather.name())
}

/// What is wrong with somebody, and what is waiting to help them here.
pub fn condition(state: &State, who: TravellerId) -> String {
    let (route, position) = (&state.setup.route, state.progress.position);
    let here = route.leg(route.ahead(position).unwrap_or(position)).region;
    let counted = [Stat::Fatigue.of(who), Stat::Strife.of(who), Stat::Blessings.of(who).at(here)];
    let counted = counted
        .into_iter()
        .filter(|tally| state.stat(*tally) > 0)
        .map(|tally| format!("{} {}", tally.stat.name(), state.stat(tally)));
    let doomed = (state.stat(Stat::Fatigue.of(who)) == *Stat::Fatigue.range().end()).then(|| "Doomed".into());
    let is_stress = |lasting: &&Lasting| lasting.who == who && lasting.kind <= LastingKind::LongStress;
    let stress = state.progress.lasting.iter().filter(is_stress).map(|lasting| lasting.name.clone());
    let health =
        state.setup.party.get(who.index()).filter(|_| state.stat(Stat::HealthSteps.of(who)) > 0).map(|traveller| {
            format!(
                "Health {} of {}",
                adventuring::camp::maximum_health(traveller, state.stat(Stat::HealthSteps.of(who))),
                traveller.health
            )
        });
    doomed.into_iter().chain(health).chain(counted).chain(stress).collect::<Vec<_>>().join(" · ")
}

pub fn traveller_in_brief(state: &State, who: TravellerId) -> String {
    let (setup, narrator) = (&state.setup, Narrator::new(&state.setup));
    let traveller = setup.traveller(who);
    let is_5a = setup.ruleset.has_activities();
    let parts = [
        (state.stat(Stat::Dead.of(who)) > 0).then(|| "Dead".into()),
        traveller.has(Feature::Away).then(|| "Has left the party".into()),
        Some(if is_5a && traveller.is_character() {
            format!("Level {}", traveller.level)
        } else {
            traveller.kind.name().into()
        }),
        traveller.kind.is_creature().then(|| traveller.size.name().into()),
        (is_5a && !traveller.kind.is_vessel()).then(|| format!("{} ft", traveller.speed)),
        (!is_5a && traveller.kind.is_creature()).then(|| format!("Health {}", traveller.health)),
        traveller
            .rides
            .filter(|carrier| state.progress.is_present(*carrier, setup.traveller(*carrier)))
            .map(|carrier| format!("rides {}", narrator.name(carrier))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Every number that the journey has given a traveller.
pub fn holdings(state: &State, who: TravellerId) -> Vec<String> {
    let narrator = Narrator::new(&state.setup).about(Some(who));
    let day = i64::from(state.progress.day);
    let tell = |(tally, value): (Tally, i64)| match tally.stat {
        _ if tally.who != Some(who) => None,
        Stat::EntertainedUntil | Stat::NextPotionDay if value < day => None,
        stat if *stat.range().end() == 1 => Some(narrator.tally(tally)),
        stat => Some(format!("{} {}", narrator.tally(tally), amount(&state.setup, stat, value))),
    };
    state.progress.stats.iter().filter_map(tell).collect()
}

/// The other side's name and its gap, while a chase is on.
pub fn chase(state: &State, side: Side) -> Option<(String, String)> {
    let gap = Some(state.stat(side.gap())).filter(|gap| *gap > 0)?;
    let name = state
        .setup
        .rival(side)
        .map_or(String::new(), |rival| format!("{}, at {} pace", isolated(&rival.name), rival.pace));
    let place = if side == Side::Pursuer { "behind" } else { "ahead" };
    Some((name, format!("{} {} {place}", side.name(), amount(&state.setup, side.gap(), gap))))
}

/// What the GM might otherwise forget today.
pub fn reminders(sheet: &Sheet) -> Vec<String> {
    let state = &sheet.state;
    let (setup, region) = (&state.setup, sheet.weather().1);
    let is_5a = setup.ruleset.has_activities();
    let names = |wanted: &dyn Fn(TravellerId, &Traveller) -> bool| {
        let names: Vec<_> = state
            .present()
            .filter(|(who, traveller)| wanted(*who, traveller))
            .map(|(_, traveller)| isolated(&traveller.name).into())
            .collect();
        Some(list(&names)).filter(|names| !names.is_empty())
    };
    let peddles = |traveller: &Traveller| traveller.tasks.iter().any(|task| task.activity == content::Activity::Peddle);
    let beasts = state
        .present()
        .filter(|(_, traveller)| !traveller.is_character())
        .map(|(who, traveller)| (traveller, condition(state, who)));
    let reminders = [
        state.progress.period.as_ref().map(|period| format!("One roll each until day {}", period.last_day)),
        (state.stat(Stat::Wards) > 0).then(|| format!("{} against strife", count(state.stat(Stat::Wards), "ward"))),
        (is_5a && Book::of(setup).type_of(region).has(Trait::BleakLight))
            .then(|| "Bleak Light: lights reach half as far".into()),
        sheet
            .scene
            .filter(|scene| scene.pace == Some(Pace::Fast))
            .map(|_| "Fast pace: −5 to passive Perception".into()),
        (sheet.morning.stats.is(Stat::RaisedTier) && !sheet.news.encounter)
            .then(|| "The next encounter is a tier higher".into()),
        names(&|_, traveller| is_5a && peddles(traveller))
            .map(|names| format!("To peddle, {names} must carry 20 gp of goods or artisan's tools")),
        names(&|who, _| state.stat(Stat::AnimalFriend.of(who).at(region)) > 0)
            .map(|names| format!("An animal follows {names}")),
    ];
    let ailing = beasts
        .filter(|(_, condition)| !condition.is_empty())
        .map(|(beast, condition)| format!("{}: {condition}", isolated(&beast.name)));
    let navigating = if is_5a { Vec::new() } else { navigating(sheet) };
    reminders.into_iter().flatten().chain(navigating).chain(ailing).collect()
}

fn navigating(sheet: &Sheet) -> Vec<String> {
    let (setup, weather) = (&sheet.state.setup, sheet.weather().0);
    let note = Book::of(setup).tables().weather_effect(weather).filter(|effect| !effect.note.is_empty());
    let burden =
        sheet.consult(adventuring::pace::burden).map(|(load, capacity)| format!("Carrying {load} of {capacity} lb"));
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
            today.ahead().and(adventuring::navigation::out_of_reach(today, sheet.weather().0, difficult))?;
        let name = Narrator::new(setup).name(who);
        Some(format!(
            "{name} cannot pass Navigation here: the highest possible total is {highest}, against DR {dr}. Give them a map or tools, or overrule the check."
        ))
    };
    let hopeless = (!setup.ruleset.has_activities()).then(|| sheet.consult(hopeless)).flatten();
    let barred = super::barred_route(setup, sheet.morning.position);
    hopeless.into_iter().chain(barred).chain(super::loads::load_warnings(sheet)).collect()
}

/// How far off its route the party is, and whether it knows.
pub fn true_position(state: &State) -> String {
    let (setup, position) = (&state.setup, state.progress.position);
    let waypoint = distance(setup, course::distance_to_waypoint(&setup.route, position));
    match (state.stat(Stat::Lost) > 0, position.astray == [0, 0]) {
        (true, _) => {
            format!("Lost, and truly {waypoint} from the next waypoint. The ring is where they believe they are.")
        }
        (false, true) => "On the route.".into(),
        (false, false) => format!("Off the route, but heading for the next waypoint, {waypoint} away."),
    }
}

/// How much play a lost browser would take with it. Empty if none.
pub fn since_export(today: u32, exported_on: Option<u32>) -> String {
    match (today.saturating_sub(exported_on.unwrap_or(1)), exported_on) {
        (0, _) => String::new(),
        (days, Some(_)) => format!("{} played since the last export.", count(days, "day")),
        (days, None) => format!("{} played, and no export yet.", count(days, "day")),
    }
}
