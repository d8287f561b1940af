//! Chases: a gap in days to a pursuer or a quarry.

use super::clock::TRAVEL_DAY;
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

/// The day's travel, as each side of a chase sees it. Terrain slows both alike, so only paces count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    /// How far the pace alone would have carried the party.
    nominal: [Distance; 2],
    /// How much of the day had gone when the GM last gave the gap.
    since: [Seconds; 2],
}

impl Run {
    pub fn cover(&mut self, side: Side, distance: Distance) {
        self.nominal[side as usize] += distance;
    }

    /// A gap that is given at noon moves only by what the two sides do after it.
    pub(super) fn begin_again(&mut self, side: Side, now: Seconds) {
        (self.nominal[side as usize], self.since[side as usize]) = (0, now);
    }
}

/// Moves one side's gap, if that chase is on.
pub fn move_gap(today: &mut Today, side: Side, lead: Lead, speed_of: fn(Pace, Unit) -> Speed) {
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
    let their_pace = today.setup.rival(side).map_or(today.setup.pace, |rival| rival.pace);
    let their_day = distance_in(TRAVEL_DAY, speed_of(their_pace, today.setup.route.unit));
    let has_just_arrived = today.clock.travelled > 0 && today.has_arrived();
    let their_dusk = if has_just_arrived { today.clock.share_of_day().min(TRAVEL_DAY) } else { TRAVEL_DAY };
    let (nominal, their_hours) =
        (today.chase.nominal[side as usize], (their_dusk - today.chase.since[side as usize]).max(0));
    let gained = (nominal * GAP_DAY + their_day / 2) / their_day - their_hours * GAP_DAY / TRAVEL_DAY;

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
