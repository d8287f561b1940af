//! Today's pace, hours and weather, in a few words each.

use super::{Narrator, distance, duration, speed};
use crate::check::Source;
use crate::id::Id;
use crate::journey::profile::{Mark, Mechanic};
use crate::journey::{Pace, Phase, Purpose, Ruleset, Setup, WeatherSwitch};
use crate::play::Sheet;
use crate::rules::{self, PaceOption, Rulebook};
use crate::units::distance_in;

/// The pace that the party keeps today, which may be less than it chose.
pub fn pace_kept(sheet: &Sheet) -> Pace {
    sheet.consult(rules::held_pace)
}

/// That pace, and a word about it.
pub fn pace_today(sheet: &Sheet) -> (String, String) {
    let (chosen, held) = (sheet.state.setup.pace, pace_kept(sheet));
    (held.name().into(), if held == chosen { "Pace".into() } else { format!("slowed from {}", chosen.name()) })
}

pub fn pace_option(setup: &Setup, PaceOption { pace, speed: per_hour, day, limit }: PaceOption) -> String {
    let limit = limit.map_or_else(String::new, |(who, limit)| {
        format!(" {} {}.", Narrator::new(setup).name_or_party(who), limit.name())
    });
    let reach = distance(setup, distance_in(day, per_hour));
    format!("{}, {reach} a day. {}{limit}", speed(setup, per_hour), pace_effects(setup.ruleset, pace))
}

pub fn pace_effects(ruleset: Ruleset, pace: Pace) -> &'static str {
    (ruleset.profile().wording.pace_effects)(pace)
}

/// The time of day: "Dawn", "3 h into the day" or "Dusk".
pub fn hour(sheet: &Sheet) -> String {
    match sheet.now.time {
        _ if sheet.now.moment.phase() == Phase::Night => "Night".into(),
        _ if sheet.has_ended_its_march() => "Dusk".into(),
        0 => "Dawn".into(),
        time => format!("{} into the day", duration(time)),
    }
}

/// Today's hours on the road: those ahead at dawn, those left on the way, and those travelled at dusk.
pub fn hours_today(sheet: &Sheet) -> (String, String) {
    let lost = sheet.orders.time_lost;
    let note = |usual: &str| if lost > 0 { format!("{} lost", duration(lost)) } else { usual.into() };
    match sheet.stretches().map(|stretch| stretch.seconds).sum() {
        _ if sheet.orders.stay.is_some_and(|stay| !stay.night_only) => ("Staying".into(), "all day".into()),
        0 if sheet.consult(|today| today.is_resting()) => ("Resting".into(), "all day".into()),
        _ if sheet.state.progress.is_exploring() && !sheet.orders.has_stopped => {
            (duration(sheet.now.time_left), "left today".into())
        }
        travelled if sheet.has_ended_its_march() => (duration(travelled), note("travelled")),
        _ if sheet.now.time == 0 => (duration(sheet.consult(rules::hours_ahead)), note("to travel")),
        _ => (duration(sheet.now.time_left), "left today".into()),
    }
}

pub fn weather_story(sheet: &Sheet) -> String {
    let setup = &sheet.state.setup;
    if sheet.is_indoors() {
        return "There is no weather during a stay in a settlement or at a site.".into();
    }
    let (weather, region) = sheet.weather();
    let rolls: Vec<_> =
        sheet.dice().filter(|die| die.key.purpose == Purpose::Weather).filter_map(|die| die.roll.as_ref()).collect();
    let rolls: Vec<_> = rolls.iter().map(|roll| roll.shown.to_string()).collect();
    let shown = rolls.join(", which is banned here, and then ");
    let lasts = setup.options.weather == WeatherSwitch::OncePerRegion;
    let source = match (sheet.orders.weather, setup.conditions.weather) {
        (Some(_), _) => "set by the GM for today".into(),
        (_, Some(_)) => "kept until the GM changes it".into(),
        _ if rolls.is_empty() && lasts => "as it has been since the party entered this region".into(),
        _ if rolls.is_empty() => "all that the table could give today is banned here".into(),
        _ if setup.has(Mechanic::WeatherEffects) => format!("the die showed {shown}"),
        _ => {
            let winter = setup.ruleset.rules().winter_bonus(setup, sheet.day(), region);
            let mark = super::mark_of(setup.ruleset, Source::Weather).unwrap_or(Mark::Srd).name();
            let winter = if winter > 0 { format!(", +{winter} for winter ({mark}),") } else { String::new() };
            format!("the d20 showed {shown}{winter} on the table for {}", Rulebook::of(setup).type_of(region).name)
        }
    };
    format!("{}: {source}.", weather.name())
}
