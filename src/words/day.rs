//! Today's pace, hours and weather, in a few words each.

use super::{Narrator, distance, duration, speed};
use crate::check::Source;
use crate::id::Id;
use crate::journey::profile::{Mark, Mechanic};
use crate::journey::{Pace, Purpose, Ruleset, Setup, WeatherSwitch};
use crate::play::{Sheet, consult};
use crate::rules::{self, PaceOption, Rulebook};
use crate::units::distance_in;

/// The pace that the party keeps today, which may be less than it chose.
pub fn pace_kept(sheet: &Sheet) -> Pace {
    // An explorer can change pace between steps.
    if sheet.state.setup.pace == sheet.morning_setup().pace {
        sheet.consult(rules::held_pace)
    } else {
        consult(&sheet.state.setup, &sheet.state.progress, &sheet.orders, rules::held_pace)
    }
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

/// Today's hours on the road: those travelled once the dice say, and until then those ahead.
pub fn hours_today(sheet: &Sheet) -> (String, String) {
    let travelled: i64 = sheet.stretches().map(|stretch| stretch.seconds).sum();
    let lost = sheet.orders.time_lost;
    let note = |usual: &str| if lost > 0 { format!("{} lost", duration(lost)) } else { usual.into() };
    match sheet.consult(rules::hours_ahead) {
        _ if sheet.orders.stay.is_some_and(|stay| !stay.night_only) => ("Staying".into(), "all day".into()),
        _ if sheet.consult(|today| today.is_resting()) => ("Resting".into(), "all day".into()),
        _ if sheet.state.setup.route.exploring => (duration(sheet.hours.left), "left today".into()),
        ahead if travelled == 0 || sheet.hours.is_waiting => (duration(ahead), note("to travel")),
        _ => (duration(travelled), note(if sheet.is_under_way() { "travelled" } else { "to travel" })),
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
            let winter = setup.ruleset.rules().winter_bonus(setup, sheet.morning.day, region);
            let mark = super::mark_of(setup.ruleset, Source::Weather).unwrap_or(Mark::Srd).name();
            let winter = if winter > 0 { format!(", +{winter} for winter ({mark}),") } else { String::new() };
            format!("the d20 showed {shown}{winter} on the table for {}", Rulebook::of(setup).type_of(region).name)
        }
    };
    format!("{}: {source}.", weather.name())
}
