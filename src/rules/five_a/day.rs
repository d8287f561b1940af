//! The steps of a 5A day.

use super::activities::Results;
use super::march::March;
use super::{
    FiveAStat, activities, acts, camp, checks, encounter, forced_march, march, pace, period, search, tracking, tracks,
};
use crate::check::{Check, Modifiers, Source, Terms};
use crate::journey::{Act, Attempt, Cause, Fact, Feature, Key, Lasting, Leg, Purpose, Reason, Stat, TravellerId};
use crate::rules::clock::{self, Clock};
use crate::rules::day::Day;
use crate::rules::encounters::{Looming, Referee};
use crate::rules::scene::Ground;
use crate::rules::today::Rolled;
use crate::rules::travel::stay;
use crate::rules::{Part, Scene, Step, Today, region_weather};
use crate::units::Seconds;
use crate::world::content::Complication;
use crate::world::gm_tables::DayPart;
use crate::world::situations::{Hardness, Wear};
use crate::world::{RegionId, Skill, Weather};

#[derive(Default)]
pub struct FiveADay {
    last_camp: RegionId,
    /// Dawn's. Activities and the weather go by it all day.
    scene: Scene,
    results: Results,
    march: March,
    is_in_camp: bool,
}

impl Day for FiveADay {
    fn dawn(&mut self, today: &mut Today) -> Step {
        self.last_camp = today.region_here();
        today.begin(Part::Weather);
        let is_over = |lasting: &&Lasting| lasting.ends_on.is_some_and(|day| day <= today.number());
        let over: Vec<_> = today.progress().lasting.iter().filter(is_over).cloned().collect();
        over.into_iter().for_each(|lasting| today.record(Fact::Ended(lasting)));
        period::open(today);

        let outdoors = !stay::is_indoors(today);
        let weather = if outdoors { region_weather::settle(today)? } else { Weather::Clear };
        self.scene = scene_at_dawn(today, weather);
        if outdoors && let Some(looming) = encounter::roll_at_dawn(today, &self.scene)? {
            self.scene.is_unclear = looming.encounter.complication == Some(Complication::Astray);
            looming.expect(today);
        }
        self.scene.quarry_hides = tracking::quarry_hides(today)?;
        today.set_out(Some(self.scene));
        if outdoors {
            activities::perform_all(today, &self.scene, &mut self.results)?;
        }
        today.begin(Part::Travel);
        today.set(Stat::Revealed.at(self.scene.region), 1, Cause::Travel);
        encounter::blunder(today, &mut self.results)
    }

    fn act(&mut self, today: &mut Today, nth: u16, act: &Act) -> Step<bool> {
        acts::carry_out(today, self, &self.scene_now(today), &self.results, nth, act)
    }

    fn time_left(&self, today: &Today) -> Seconds {
        forced_march::time_left(today)
    }

    fn check_is_due(&self, today: &Today, ground: Leg) -> bool {
        self.march.check_is_due(today, &self.results, ground)
    }

    fn check(&mut self, today: &mut Today) -> Step {
        self.march.roll_for_new_ground(today, &self.scene_now(today), &mut self.results)?;
        encounter::blunder(today, &mut self.results)
    }

    fn walk(&mut self, today: &mut Today, ground: Leg, longest: Seconds) -> Option<Reason> {
        self.march.walk(today, &self.scene, &mut self.results, ground, longest)
    }

    fn forced_march(&mut self, today: &mut Today, since: &Clock) -> Step {
        forced_march::take_toll(today, since, self.march.pace)
    }

    fn search(&mut self, today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
        search::roll(today, &self.scene_now(today), key, searcher)
    }

    fn meet(&mut self, today: &mut Today, looming: Looming) -> Step {
        match looming.encounter.when() {
            DayPart::Day => encounter::meet(today, self, &self.scene_now(today), &self.results, looming),
            // In camp nobody is sneaking or scouting.
            DayPart::Night => encounter::meet(today, self, &self.scene.in_camp(today), &Results::default(), looming),
        }
    }

    fn dusk(&mut self, today: &mut Today) {
        clock::note_thin_air(today);
        march::leave_behind(today, [Some(self.last_camp), (today.clock.travelled > 0).then_some(self.scene.region)]);
        tracking::settle_chase(today, &self.results);
    }

    fn camp(&mut self, today: &mut Today) -> Step<Option<Looming>> {
        self.is_in_camp = true;
        camp::make_camp(today, &self.scene, &self.results, self.march.fastest)?;
        encounter::keep_watch(today, &self.scene.in_camp(today))
    }

    fn close(&mut self, today: &mut Today) {
        period::close(today, &self.scene);
    }
}

impl Referee for FiveADay {
    fn against(&self, today: &Today, region: RegionId, _hardness: Hardness) -> Check {
        checks::against_region(today.setup.region(region))
    }

    fn scene(&self, today: &Today) -> Scene {
        if self.is_in_camp { self.scene.in_camp(today) } else { self.scene_now(today) }
    }

    fn attempt(&self, today: &Today, scene: &Scene, key: Key, skill: Skill, mut check: Check) -> Attempt {
        self.add_the_roller(today, scene, key, skill, &mut check);
        Attempt::new(key, skill, check)
    }

    fn terms(&self, today: &Today, scene: &Scene, key: Key, skill: Skill, check: &Check) -> Terms {
        let mut check = check.summed();
        self.add_the_roller(today, scene, key, skill, &mut check);
        check.terms(checks::CRITICALS)
    }

    fn roll(&self, today: &mut Today, scene: &Scene, mut attempt: Attempt) -> Step<Rolled> {
        checks::roll(today, scene, &mut attempt)
    }

    fn wear(&self, today: &mut Today, who: TravellerId, wear: Wear) -> Step {
        for (track, levels) in [(FiveAStat::Fatigue, wear.fatigue), (FiveAStat::Strife, wear.strife)] {
            today.change(track.of(who), levels.min(0).into(), Cause::Encounter);
            (0..levels).try_for_each(|_| tracks::gain(today, who, track, Cause::Encounter))?;
        }
        Ok(())
    }

    fn is_sneaking(&self) -> bool {
        !self.results.sneaking.is_empty()
    }
}

impl FiveADay {
    fn add_the_roller(&self, today: &Today, scene: &Scene, key: Key, skill: Skill, check: &mut Check<impl Modifiers>) {
        if let Some(who) = key.who {
            checks::add_ability_check(today, scene, check, who, skill.into(), checks::blessings(today, scene, who));
        }
        let is_on_guard = self.results.on_guard && !self.is_in_camp && key.purpose != Purpose::Challenge;
        check.advantage_if(skill == Skill::Perception && is_on_guard, Source::Scouting);
    }

    /// The effects of a pace last all day, unless the GM changes it or the party can no longer keep it.
    fn scene_now(&self, today: &Today) -> Scene {
        let pace_now = |_| pace::gait(today, today.rulebook.type_of(self.scene.region)).first_hour;
        Scene { pace: self.scene.pace.map(pace_now), ..self.scene }
    }
}

fn scene_at_dawn(today: &Today, weather: Weather) -> Scene {
    let region = today.ground_ahead().region;
    let kind = today.rulebook.type_of(region);
    let ground = today.setting_out_on().map(|leg| Ground::of(today, leg));
    let has_pace = ground.is_some() && !pace::vessel(today, kind).is_some_and(|vessel| vessel.has(Feature::Crewed));
    Scene { region, weather, pace: has_pace.then(|| pace::gait(today, kind).first_hour), ground, ..Scene::default() }
}
