//! The steps of an Adventuring day.

use super::{camp, checks, march, pace, weather};
use crate::journey::{Act, Cause, Pace, Purpose, Stat, When};
use crate::rules::{Step, Today, acts};

pub fn play(today: &mut Today) -> Step {
    carry_out_acts(today, When::Dawn, None)?;
    let weather = weather::settle(today)?;
    today.set_out(None);
    let pace = pace::travels(today).then(|| pace::held(today));
    let marched = march::march(today, weather);
    let rest = if pace.is_some() { camp::rest_after(today, marched) } else { Ok(camp::Rest::Day) };
    let foraged = rest.and_then(|rest| camp::forage(today, rest));
    let acted = carry_out_acts(today, When::Dusk, pace);
    marched.and(foraged).and(acted)?;
    camp::make_camp(today, rest?);
    Ok(())
}

/// There is no `pace` on a day without travel.
fn carry_out_acts(today: &mut Today, when: When, pace: Option<Pace>) -> Step {
    acts::carry_out(today, when, |today, nth, act| match *act {
        Act::CallCheck { who, skill, dc } => {
            let check = checks::called_for(skill, dc, pace);
            checks::roll(today, Purpose::Called.of(who).nth(nth), skill, check).map(|_| true)
        }
        // The move itself is common to every rule set. It puts the party on its route.
        Act::Move(_) => {
            today.set(Stat::Lost, 0, Cause::Navigation);
            today.set(Stat::Wandered, 0, Cause::Navigation);
            Ok(false)
        }
        _ => Ok(false),
    })
}
