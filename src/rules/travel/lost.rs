//! Getting lost and finding the way. The rule set makes the check, and says when one is due.

use super::{sight, steer};
use crate::dice::Dice;
use crate::id::Id;
use crate::journey::{Cause, Event, Fact, Heading, Purpose, Stat};
use crate::rules::{Step, Today};
use crate::units::{HOUR, Seconds};

/// A lost party's true heading, and the time at which it checks again.
#[derive(Clone, Copy, Debug)]
pub struct Straying {
    heading: Heading,
    until: Seconds,
}

impl Today<'_> {
    /// The true heading of a party that is lost.
    pub fn heading(&self) -> Option<Heading> {
        self.straying.filter(|_| self.is(Stat::Lost)).map(|straying| straying.heading)
    }

    /// How long a lost party goes on before it checks again. None if it is not lost.
    pub fn time_astray(&self) -> Option<Seconds> {
        self.is(Stat::Lost).then(|| self.straying.map_or(0, |straying| (straying.until - self.clock.now()).max(0)))
    }
}

/// Carries out the nth check's result. A failure sends the party off on a d8's heading for 1d6 hours.
pub fn settle(today: &mut Today, nth: u16, passed: bool) -> Step {
    let was_lost = today.is(Stat::Lost);
    if passed {
        if was_lost {
            find_the_way(today);
        }
        return Ok(());
    }
    today.set(Stat::Lost, 1, Cause::Navigation);
    if !was_lost {
        today.happened(Event::GotLost);
    }
    let heading = Heading::ALL[usize::from(today.roll(Purpose::LostHeading.nth(nth), Dice::d(8))?) - 1];
    let hours = today.roll(Purpose::LostHours.nth(nth), Dice::d(6))?;
    today.straying = Some(Straying { heading, until: today.clock.now() + Seconds::from(hours) * HOUR });
    Ok(())
}

pub(super) fn find_the_way(today: &mut Today) {
    end(today);
    today.happened(Event::FoundTheWay);
    take_bearings(today);
    sight::look_around(today);
}

/// The party knows where it is again.
pub(super) fn end(today: &mut Today) {
    today.set(Stat::Lost, 0, Cause::Navigation);
    today.straying = None;
}

/// A party that is no longer lost gives up its believed point. An explorer's step is then over.
pub(super) fn take_bearings(today: &mut Today) {
    let position = today.progress().position;
    if position != position.known() {
        today.record(Fact::Placed(position.known()));
        steer::make_for_the_next_stop(today);
        steer::drop_the_guess(today);
    }
}
