//! Chases: a gap in days to a pursuer or a quarry.

use super::{Part, Today};
use crate::journey::{Cause, Event, Pace, Purpose, Side};
use crate::units::{Distance, GAP_DAY, Seconds, Speed, Unit, distance_in};

/// What the day's activities have done to each gap.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    pub pursuer: Lead,
    pub quarry: Lead,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Lead {
    /// Days added to the gap.
    pub days: i64,
    pub trail_lost: bool,
}

/// The day's travel, as a chase sees it. Terrain slows both sides alike, so only paces count.
pub struct Day {
    /// How long the other side travels.
    pub length: Seconds,
    pub speed_of: fn(Pace, Unit) -> Speed,
    /// How far the pace alone would have carried the party.
    pub nominal: Distance,
    /// How much of the day had gone when the party arrived.
    pub arrived_after: Option<Seconds>,
}

/// Moves one side's gap, if that chase is on.
pub fn move_gap(today: &mut Today, side: Side, lead: Lead, day: &Day) {
    let gap = side.gap();
    if !today.is(gap) {
        return;
    }
    today.begin(Part::Chase);
    let (shaken_off, met, towards_safety) = match side {
        Side::Pursuer => (Event::Escaped, Event::Caught, 1),
        Side::Quarry => (Event::TrailLost, Event::CaughtUp, -1),
    };
    if lead.trail_lost {
        today.set(gap, 0, Cause::Activity);
        return today.happened(shaken_off);
    }
    let their_pace = today.setup.rival(side).map_or(today.chosen_pace(), |rival| rival.pace);
    let their_day = distance_in(day.length, (day.speed_of)(their_pace, today.setup.route.unit));
    let their_hours = day.arrived_after.map_or(day.length, |time| time.min(day.length));
    let gained = (day.nominal * GAP_DAY + their_day / 2) / their_day - their_hours * GAP_DAY / day.length;

    // Widening comes first, so that the gap touches 0 only if the whole day closes it.
    let mut moves = [(lead.days * GAP_DAY, Cause::Activity), (towards_safety * gained, Cause::Travel)];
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
