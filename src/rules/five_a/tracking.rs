//! What 5A adds to a chase: a quarry can hide its trail, and somebody must track it.

use super::activities::Results;
use super::{FiveAPurpose, pace};
use crate::dice::D20;
use crate::journey::{Event, Side, Stat};
use crate::rules::{Part, Step, Today, chase};

/// The Survival result of a quarry that hides its trail.
pub fn quarry_hides(today: &mut Today) -> Step<Option<i32>> {
    let bonus = today.setup.quarry.as_ref().and_then(|quarry| quarry.survival);
    let Some(bonus) = bonus.filter(|_| today.is(Stat::QuarryGap)) else { return Ok(None) };
    today.begin(Part::Chase);
    Ok(Some(i32::from(today.roll(FiveAPurpose::QuarryHides, D20)?) + i32::from(bonus)))
}

pub fn settle_chase(today: &mut Today, results: &Results) {
    chase::move_gap(today, Side::Pursuer, results.chase.pursuer, pace::speed);
    let mut quarry = results.chase.quarry;
    if today.is(Stat::QuarryGap) && today.clock.travelled > 0 && !results.tracking {
        today.begin(Part::Chase);
        today.happened(Event::NoTracker);
        quarry.days += 1;
    }
    chase::move_gap(today, Side::Quarry, quarry, pace::speed);
}
