//! The steps of an Adventuring day.

use super::{camp, checks, march, pace, weather};
use crate::check::{Check, Terms};
use crate::journey::{Act, Pace, Purpose, When};
use crate::rules::encounters::{self, night};
use crate::rules::travel::{self, stay};
use crate::rules::{Step, Today, acts};
use crate::world::{Skill, Weather};

pub fn play(today: &mut Today) -> Step {
    carry_out_acts(today, When::Dawn, None)?;
    travel::set_out(today);
    let indoors = stay::is_indoors(today);
    let weather = if indoors { Weather::Clear } else { weather::settle(today)? };
    today.set_out(None);
    let pace = pace::travels(today).then(|| pace::held(today));
    let marched = march::march(today, weather);
    let rest = if pace.is_some() { camp::rest_after(today, marched) } else { Ok(camp::Rest::Day) };
    let foraged = rest.and_then(|rest| if indoors { Ok(()) } else { camp::forage(today, rest) });
    let acted = carry_out_acts(today, When::Dusk, pace);
    marched.and(foraged).and(acted)?;
    camp::make_camp(today, rest?);
    keep_watch(today)
}

fn keep_watch(today: &mut Today) -> Step {
    let perception = |today: &Today, who| {
        let bonus = checks::bonus(today.setup.traveller(who), Skill::Perception).into();
        Terms { bonus, ..today.setup.terms(&Check::default()) }
    };
    let in_a_haven = today.is_at_a_haven();
    let Some(looming) = night::roll(today, in_a_haven, perception)? else { return Ok(()) };
    let (nth, site) = (looming.nth, today.site_here());
    if let Some(encounter) = looming.fill_in(today, site)? {
        encounters::announce(today, encounter);
        today.prompt(Purpose::Outcome.nth(nth));
    }
    Ok(())
}

/// There is no `pace` on a day without travel.
fn carry_out_acts(today: &mut Today, when: When, pace: Option<Pace>) -> Step {
    acts::carry_out(today, when, |today, nth, act| match *act {
        Act::CallCheck { who, skill, dc } => {
            let check = checks::called_for(skill, dc, pace);
            checks::roll(today, Purpose::Called.of(who).nth(nth), skill, check).map(|_| true)
        }
        _ => Ok(false),
    })
}
