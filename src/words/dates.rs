//! What there is to say of a date, beside the date itself.

use super::isolated;
use crate::id::Id;
use crate::journey::Setup;
use crate::world::calendar::{Calendar, Date, Moon, Phase};

/// "full moon", or "Ansa full" where there are several.
pub fn moon_phase(calendar: &Calendar, moon: &Moon, phase: Phase) -> String {
    let name = phase.name().to_ascii_lowercase();
    match phase {
        _ if calendar.moons.len() > 1 => format!("{} {name}", isolated(&moon.name)),
        Phase::New | Phase::Full => format!("{name} moon"),
        _ => name,
    }
}

/// The weekday and the first so many moons: "Monday · full moon".
pub fn weekday_and_moons(calendar: &Calendar, date: Date, most_moons: usize) -> String {
    let moons = calendar.phases(date).take(most_moons).map(|(moon, phase)| moon_phase(calendar, moon, phase));
    calendar
        .weekday_name(date)
        .map(|name| isolated(name).into())
        .into_iter()
        .chain(moons)
        .collect::<Vec<_>>()
        .join(" · ")
}

/// "9 Frostmonth 812 · Monday · full moon · winter".
pub fn date_in_full(calendar: &Calendar, date: Date) -> String {
    let season = calendar.season(date).map_or("", Id::id).into();
    let parts = [calendar.in_words(date), weekday_and_moons(calendar, date, usize::MAX), season];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// [`date_in_full`], for a day of a journey. None with no calendar.
pub fn day_in_full(setup: &Setup, day: u32) -> Option<String> {
    setup.almanac.as_ref().map(|almanac| date_in_full(&almanac.calendar, almanac.date_of(day)))
}
