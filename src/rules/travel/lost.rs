//! Getting lost and finding the way. The rule set makes the check, and says when one is due.

use super::{plane, reroute, sight};
use crate::dice::Dice;
use crate::id::Id;
use crate::journey::{Cause, Event, Heading, Purpose, Stat};
use crate::rules::{Step, Today};
use crate::units::{HOUR, Seconds};

/// A lost party's true heading, and the time at which it checks again.
#[derive(Clone, Copy, Debug)]
pub struct Straying {
    pub heading: Heading,
    pub until: Seconds,
}

/// Carries out the nth check's result. A failure sends the party off on a d8's heading for 1d6 hours.
pub fn settle(today: &mut Today, nth: u16, passed: bool, now: Seconds) -> Step<Option<Straying>> {
    let was_lost = today.is(Stat::Lost);
    today.set(Stat::Lost, (!passed).into(), Cause::Navigation);
    if passed {
        if was_lost {
            today.happened(Event::FoundTheWay);
        }
        today.set(Stat::Wandered, 0, Cause::Navigation);
        if was_lost {
            reroute::take_bearings(today);
            sight::look_around(today);
        }
        return Ok(None);
    }
    if !was_lost {
        today.happened(Event::GotLost);
        if today.route().is_mapped() {
            // One that was on its way back to its route believes that it still has that far to go.
            today.set(Stat::Wandered, -plane::length(today.progress().position.astray), Cause::Navigation);
        }
    }
    let heading = Heading::ALL[usize::from(today.roll(Purpose::LostHeading.nth(nth), Dice::d(8))?) - 1];
    let hours = today.roll(Purpose::LostHours.nth(nth), Dice::d(6))?;
    Ok(Some(Straying { heading, until: now + Seconds::from(hours) * HOUR }))
}

/// The GM has put the party somewhere, so it knows where it is.
pub fn end(today: &mut Today) {
    today.set(Stat::Lost, 0, Cause::Navigation);
    today.set(Stat::Wandered, 0, Cause::Navigation);
}
