//! The length of the day, and the cost of going past it.

use super::{FiveAStat, checks, pace, tracks};
use crate::check::{Check, Shift, Source};
use crate::journey::{Cause, Pace, Purpose, Stat};
use crate::rules::clock::{Clock, Effort, effort_in};
use crate::rules::{Step, Today};
use crate::units::Seconds;
use crate::world::Skill;

fn effort_ahead(today: &Today) -> Effort {
    let region = today.ground_ahead().region;
    effort_in(today, region, pace::vessel(today, today.rulebook.type_of(region)))
}

pub fn time_left(today: &Today) -> Seconds {
    if today.is_wiped_out() { 0 } else { today.clock.time_left(today.orders, effort_ahead(today)) }
}

pub fn hours_ahead(today: &Today) -> Seconds {
    today.setting_out_on().map_or(0, |_| time_left(today).max(0))
}

/// After each hour past eight on its own clock, every creature saves or gains a fatigue.
pub fn take_toll(today: &mut Today, since: &Clock, pace: Option<Pace>) -> Step {
    let for_pace = match pace {
        Some(Pace::Fast | Pace::Gallop) => 2,
        Some(Pace::Normal) => 1,
        _ => 0,
    };
    today.for_each(today.creatures(), |today, (who, _)| {
        for extra_hours in today.clock.extra_hours_since(since, today, who) {
            let mut check = Check::against(Source::ForcedMarch, 10 + extra_hours);
            check.add(Source::Pace, Shift::Dc, for_pace);
            let key = Purpose::ForcedMarch.of(who).nth(extra_hours as u16);
            if !today.is(Stat::Dead.of(who)) && !checks::roll_save(today, key, Skill::ConstitutionSave, check)? {
                tracks::gain(today, who, FiveAStat::Fatigue, Cause::ForcedMarch)?;
            }
        }
        Ok(())
    })
}
