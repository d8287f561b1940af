//! The steps of a 5E day.

use super::camp::PromisedWater;
use super::march::March;
use super::{activities, camp, checks, encounter, exhaustion, hardship, march, pace};
use crate::check::{Check, Source};
use crate::journey::{Act, Attempt, Cause, Key, Leg, Purpose, Reason, TravellerId};
use crate::rules::clock::{self, Clock};
use crate::rules::day::Day;
use crate::rules::encounters::{Looming, Referee};
use crate::rules::scene::Ground;
use crate::rules::travel::stay;
use crate::rules::{Part, Scene, Step, Today, region_weather};
use crate::units::{MINUTE, Seconds};
use crate::world::gm_tables::DayPart;
use crate::world::situations::{Hardness, Wear};
use crate::world::{RegionId, Skill, Weather};

#[derive(Default)]
pub struct FiveEDay {
    /// Dawn's.
    scene: Scene,
    march: March,
    water: PromisedWater,
    is_in_camp: bool,
}

impl Day for FiveEDay {
    fn dawn(&mut self, today: &mut Today) -> Step {
        // A plan can begin with somebody at the last level.
        today.begin(Part::Act(0));
        exhaustion::settle_deaths(today);
        let outdoors = !stay::is_indoors(today);
        let weather = if outdoors { region_weather::settle(today)? } else { Weather::Clear };
        self.scene = scene_ahead(today, weather);
        if outdoors {
            encounter::roll_at_dawn(today, &self.scene)?;
        }
        today.set_out(Some(self.scene));

        let worked = if outdoors { activities::perform_all(today, &self.scene) } else { Ok(()) };
        today.begin(Part::Travel);
        let is_due = today.ahead().is_some_and(|ground| self.check_is_due(today, ground));
        let navigates = is_due && self.time_left(today) >= MINUTE;
        if navigates { self.check(today).and(worked) } else { worked }
    }

    fn act(&mut self, today: &mut Today, nth: u16, act: &Act) -> Step<bool> {
        match *act {
            Act::CallCheck { who, skill, dc } => {
                let (key, check) = (Purpose::Called.of(who).nth(nth), Check::against(Source::Gm, dc));
                today.check(&checks::attempt(today, &self.scene_now(today), key, skill.into(), check))?;
            }
            Act::Complicate(_) => encounter::call_for(today, nth)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn after_the_acts(&mut self, today: &mut Today) {
        exhaustion::settle_deaths(today);
    }

    fn time_left(&self, today: &Today) -> Seconds {
        march::time_left(today)
    }

    fn check_is_due(&self, today: &Today, ground: Leg) -> bool {
        self.march.check_is_due(today, ground)
    }

    fn check(&mut self, today: &mut Today) -> Step {
        self.march.navigate(today, &scene_ahead(today, self.scene.weather))
    }

    fn walk(&mut self, today: &mut Today, ground: Leg, longest: Seconds) -> Option<Reason> {
        march::walk(today, self.scene.weather, ground, longest)
    }

    fn forced_march(&mut self, today: &mut Today, since: &Clock) -> Step {
        hardship::extended_travel(today, &self.scene, since)
    }

    fn search(&mut self, today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
        march::search(
            today,
            &Scene { region: today.region_here(), ..scene_ahead(today, self.scene.weather) },
            key,
            searcher,
        )
    }

    fn meet(&mut self, today: &mut Today, mut looming: Looming) -> Step {
        if looming.encounter.when() == DayPart::Day {
            looming.encounter.lookouts = activities::lookouts(today, &self.scene_now(today));
        }
        encounter::meet(today, self, looming)
    }

    fn dusk(&mut self, today: &mut Today) {
        march::note_who_could_not_walk(today);
        clock::note_thin_air(today);
        march::settle_chase(today);
    }

    fn evening(&mut self, today: &mut Today) -> Step {
        self.water = hardship::cold_and_heat(today, &self.scene)?;
        Ok(())
    }

    fn camp(&mut self, today: &mut Today) -> Step<Option<Looming>> {
        self.is_in_camp = true;
        let in_a_haven = camp::make_camp(today, &self.scene, &self.water, today.clock.time_to_rest())?;
        encounter::keep_watch(today, &self.scene.in_camp(today), in_a_haven)
    }
}

impl Referee for FiveEDay {
    /// Only a group can do better or worse than pass and fail.
    fn against(&self, _today: &Today, _region: RegionId, hardness: Hardness) -> Check {
        Check { criticals: true, ..Check::against(Source::Challenge, hardness.dc()) }
    }

    fn scene(&self, today: &Today) -> Scene {
        if self.is_in_camp { self.scene.in_camp(today) } else { self.scene_now(today) }
    }

    fn attempt(&self, today: &Today, scene: &Scene, key: Key, skill: Skill, check: Check) -> Attempt {
        checks::attempt(today, scene, key, skill.into(), check)
    }

    fn wear(&self, today: &mut Today, who: TravellerId, wear: Wear) -> Step {
        (0..wear.on_one_track()).for_each(|_| exhaustion::gain(today, who, Cause::Encounter));
        (wear.on_one_track()..0).for_each(|_| exhaustion::shed(today, who, Cause::Encounter));
        Ok(())
    }

    fn is_watchful(&self, today: &Today, who: TravellerId) -> bool {
        activities::lookouts(today, &self.scene_now(today)).iter().any(|(lookout, _)| *lookout == who)
    }
}

impl FiveEDay {
    /// The ground and the pace now. A party that has stopped still feels the pace that it kept.
    fn scene_now(&self, today: &Today) -> Scene {
        let ground = today.ground_ahead();
        Scene {
            region: ground.region,
            pace: self.scene.ground.and_then(|_| pace::with_effects(today, ground)),
            ..self.scene
        }
    }
}

/// The ground before the party, and the pace that it can keep there.
pub fn scene_ahead(today: &Today, weather: Weather) -> Scene {
    let leg = today.ground_ahead();
    let ground = today.setting_out_on().filter(|_| pace::halted_by(today).is_none()).map(|leg| Ground::of(today, leg));
    Scene {
        region: leg.region,
        weather,
        pace: ground.and_then(|_| pace::with_effects(today, leg)),
        ground,
        ..Scene::default()
    }
}
