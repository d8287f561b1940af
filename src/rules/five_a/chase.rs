//! Chases: a gap in days to a pursuer or a quarry.

use super::activities::{ChaseResult, Results};
use super::march::Marched;
use super::pace::{self, TRAVEL_DAY};
use crate::dice::D20;
use crate::journey::{Cause, Event, Purpose, Side, Stat};
use crate::rules::{Part, Step, Today};
use crate::units::{GAP_DAY, distance_in};

/// The Survival result of a quarry that hides its trail.
pub fn quarry_hides(today: &mut Today) -> Step<Option<i32>> {
    let bonus = today.setup.quarry.as_ref().and_then(|quarry| quarry.survival);
    let Some(bonus) = bonus.filter(|_| today.is(Stat::QuarryGap)) else { return Ok(None) };
    today.begin(Part::Chase);
    Ok(Some(i32::from(today.roll(Purpose::QuarryHides, D20)?) + i32::from(bonus)))
}

pub fn settle(today: &mut Today, results: &Results, marched: &Marched) {
    today.begin(Part::Chase);
    if today.is(Stat::PursuerGap) {
        move_gap(today, Side::Pursuer, results.pursuer, marched);
    }
    if today.is(Stat::QuarryGap) {
        let untracked = marched.travelled && !results.tracking;
        if untracked {
            today.happened(Event::NoTracker);
        }
        move_gap(
            today,
            Side::Quarry,
            ChaseResult { days: results.quarry.days + i64::from(untracked), ..results.quarry },
            marched,
        );
    }
}

fn move_gap(today: &mut Today, side: Side, result: ChaseResult, marched: &Marched) {
    let (gap, shaken_off, met, towards_safety) = match side {
        Side::Pursuer => (Stat::PursuerGap, Event::Escaped, Event::Caught, 1),
        Side::Quarry => (Stat::QuarryGap, Event::TrailLost, Event::CaughtUp, -1),
    };
    if result.trail_lost {
        today.set(gap, 0, Cause::Activity);
        return today.happened(shaken_off);
    }
    let their_pace = today.setup.rival(side).map_or(today.setup.pace, |rival| rival.pace);
    let their_day = distance_in(TRAVEL_DAY, pace::speed(their_pace, today.setup.route.unit));
    let their_hours = marched.arrived_after.map_or(TRAVEL_DAY, |time| time.min(TRAVEL_DAY));
    let gained = (marched.nominal * GAP_DAY + their_day / 2) / their_day - their_hours * GAP_DAY / TRAVEL_DAY;
    // Widening comes first, so that the gap touches 0 only if the whole day closes it.
    let mut moves = [(result.days * GAP_DAY, Cause::Activity), (towards_safety * gained, Cause::Travel)];
    if moves[1].0 > 0 {
        moves.reverse();
    }
    moves.into_iter().for_each(|(by, why)| today.change(gap, by, why));
    if !today.is(gap) {
        today.happened(met);
        let nth = u16::from(side == Side::Quarry);
        today.prompt(Purpose::Meeting.nth(nth));
        let new_gap = today.ask_number(Purpose::NewGap.nth(nth), 0);
        today.set(gap, new_gap.into(), Cause::Gm);
    }
}
