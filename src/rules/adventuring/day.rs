//! The steps of an Adventuring day.

use super::march::March;
use super::{AdventuringStat, camp, checks, march, pace, weather};
use crate::check::{Check, Source, Terms};
use crate::journey::{Act, Attempt, Cause, Key, Leg, Purpose, Reason, TravellerId};
use crate::rules::day::Day;
use crate::rules::encounters::{Looming, Referee, night};
use crate::rules::travel::stay;
use crate::rules::{Scene, Step, Today};
use crate::units::Seconds;
use crate::world::situations::{Hardness, Wear};
use crate::world::{RegionId, Skill, Weather};

const CHALLENGE_DR: i16 = 18;

#[derive(Default)]
pub struct AdventuringDay {
    /// None on a day without travel.
    march: Option<March>,
    is_in_camp: bool,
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
                let mut check = Check::against(Source::Gm, dc);
                checks::add_pace_on_the_road(&mut check, skill, self.march.is_some().then(|| pace::held(today)));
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

    fn check_is_due(&self, today: &Today, _ground: Leg) -> bool {
        self.march.as_ref().is_some_and(|march| march.check_is_due(today))
    }

    fn check(&mut self, today: &mut Today) -> Step {
        self.march.as_mut().map_or(Ok(()), |march| march.navigate(today))
    }

    fn walk(&mut self, today: &mut Today, ground: Leg, longest: Seconds) -> Option<Reason> {
        march::walk(today, ground, longest)
    }

    fn search(&mut self, today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
        march::search(today, key, searcher, self.march.is_some().then(|| pace::held(today)))
    }

    fn meet(&mut self, today: &mut Today, looming: Looming) -> Step {
        self.march.iter_mut().for_each(|march| march.check_after(looming.nth));
        march::meet(today, self, looming)
    }

    fn has_got_clear(&self, today: &Today) -> bool {
        today.has_arrived()
    }

    fn evening(&mut self, today: &mut Today) -> Step {
        if self.march.is_some() { camp::forage(today, camp::rest_after_a_march(today)) } else { Ok(()) }
    }

    fn camp(&mut self, today: &mut Today) -> Step<Option<Looming>> {
        self.is_in_camp = true;
        camp::make_camp(today, if self.march.is_some() { camp::rest_after_a_march(today) } else { camp::Rest::Day });
        let perception = |today: &Today, who| {
            let bonus = checks::bonus(today.setup.traveller(who), Skill::Perception).into();
            Terms { bonus, ..today.setup.terms(&Check::default()) }
        };
        night::roll(today, today.is_at_a_haven(), perception)
    }
}

impl Referee for AdventuringDay {
    fn against(&self, _today: &Today, _region: RegionId, _hardness: Hardness) -> Check {
        Check::against(Source::Challenge, CHALLENGE_DR)
    }

    fn scene(&self, today: &Today) -> Scene {
        Scene { pace: (self.march.is_some() && !self.is_in_camp).then(|| pace::held(today)), ..Scene::default() }
    }

    fn attempt(&self, today: &Today, scene: &Scene, key: Key, skill: Skill, mut check: Check) -> Attempt {
        checks::add_pace_on_the_road(&mut check, skill, scene.pace);
        checks::attempt(today, key, skill, check)
    }

    /// Like lack of sleep, it stops at 1 Health.
    fn wear(&self, today: &mut Today, who: TravellerId, wear: Wear) -> Step {
        today.change(AdventuringStat::HealthSteps.of(who), wear.on_one_track().into(), Cause::Encounter);
        Ok(())
    }
}
