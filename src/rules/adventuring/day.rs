//! The steps of an Adventuring day.

use super::march::March;
use super::{camp, checks, march, pace, weather};
use crate::check::{Check, Terms};
use crate::journey::{Act, Key, Purpose, Reason, TravellerId};
use crate::rules::day::Day;
use crate::rules::encounters::{Looming, night};
use crate::rules::travel::stay;
use crate::rules::{Step, Today};
use crate::units::Seconds;
use crate::world::{Skill, Weather};

#[derive(Default)]
pub struct AdventuringDay {
    /// None on a day without travel.
    march: Option<March>,
}

impl Day for AdventuringDay {
    fn dawn(&mut self, today: &mut Today) -> Step {
        let indoors = stay::is_indoors(today);
        let weather = if indoors { Weather::Clear } else { weather::settle(today)? };
        today.set_out(None);
        if pace::travels(today) {
            self.march.insert(March::new(weather)).begin(today)
        } else if indoors {
            Ok(())
        } else {
            camp::forage(today, camp::Rest::Day)
        }
    }

    fn act(&mut self, today: &mut Today, nth: u16, act: &Act) -> Step<bool> {
        match *act {
            Act::CallCheck { who, skill, dc } => {
                let check = checks::called_for(skill, dc, self.march.is_some().then(|| pace::held(today)));
                checks::roll(today, Purpose::Called.of(who).nth(nth), skill, check)?;
            }
            Act::Complicate(picked) => march::call_for(today, nth + 1, picked)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn time_left(&self, today: &Today) -> Seconds {
        if self.march.is_some() && today.has_a_character() { pace::time_left(today) } else { 0 }
    }

    fn check_is_due(&self, today: &Today) -> bool {
        self.march.as_ref().is_some_and(|march| march.check_is_due(today))
    }

    fn check(&mut self, today: &mut Today) -> Step {
        self.march.as_mut().map_or(Ok(()), |march| march.navigate(today))
    }

    fn walk(&mut self, today: &mut Today, longest: Seconds) -> Option<Reason> {
        march::walk(today, longest)
    }

    fn search(&mut self, today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
        march::search(today, key, searcher, self.march.is_some().then(|| pace::held(today)))
    }

    fn meet(&mut self, today: &mut Today, looming: Looming) -> Step {
        self.march.iter_mut().for_each(|march| march.check_after(looming.nth));
        march::meet(today, looming)
    }

    fn has_got_clear(&self, today: &Today) -> bool {
        today.has_arrived()
    }

    fn evening(&mut self, today: &mut Today) -> Step {
        if self.march.is_some() { camp::forage(today, camp::rest_after_a_march(today)) } else { Ok(()) }
    }

    fn camp(&mut self, today: &mut Today) -> Step<Option<Looming>> {
        camp::make_camp(today, if self.march.is_some() { camp::rest_after_a_march(today) } else { camp::Rest::Day });
        let perception = |today: &Today, who| {
            let bonus = checks::bonus(today.setup.traveller(who), Skill::Perception).into();
            Terms { bonus, ..today.setup.terms(&Check::default()) }
        };
        night::roll(today, today.is_at_a_haven(), perception)
    }
}
