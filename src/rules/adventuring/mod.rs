//! Adventuring: the travel chapter of another d20 system.

pub mod camp;
mod checks;
pub mod course;
mod march;
pub mod navigation;
pub mod pace;
mod weather;

use super::{Step, Today, acts};
use crate::check::Source;
use crate::journey::{Act, Purpose, When};

/// The steps of a day, in order.
pub fn play_day(today: &mut Today) -> Step {
    acts::carry_out(today, When::Dawn, |_, _, _| Ok(false))?;
    let weather = weather::settle(today)?;
    today.set_out(None);
    let marched = march::march(today, weather);
    let foraged = camp::forage(today);
    let acted = acts::carry_out(today, When::Dusk, |today, nth, act| {
        let &Act::CallCheck { who, skill, dc } = act else { return Ok(false) };
        let mut check = checks::against(Source::Gm, dc);
        checks::add_pace(today, &mut check);
        checks::roll(today, Purpose::Called.of(who).nth(nth), skill, check).map(|_| true)
    });
    marched.and(foraged).and(acted)?;
    camp::make_camp(today);
    Ok(())
}
