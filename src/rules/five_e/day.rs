//! The steps of a 5E day.

use super::{activities, camp, checks, encounter, exhaustion, hardship, march, pace};
use crate::check::{Check, Source};
use crate::journey::{Act, Purpose, When};
use crate::rules::scene::Ground;
use crate::rules::travel::{self, stay};
use crate::rules::{Scene, Step, Today, acts, region_weather};
use crate::world::Weather;

pub fn play(today: &mut Today) -> Step {
    carry_out_acts(today, When::Dawn, None)?;
    travel::set_out(today);
    let outdoors = !stay::is_indoors(today);
    let weather = if outdoors { region_weather::settle(today)? } else { Weather::Clear };
    let scene = scene_ahead(today, weather);
    let looming = if outdoors { encounter::roll_at_dawn(today, &scene)? } else { None };
    today.set_out(Some(scene));

    let worked = if outdoors { activities::perform_all(today, &scene) } else { Ok(()) };
    let marched = march::march(today, &scene);
    let met = looming.map_or(Ok(()), |looming| encounter::meet_by_day(today, &scene, looming));
    // The heat's saves depend on what the foragers found, so they wait for those dice too.
    let marched = worked.and(marched)?;
    let water = hardship::take_toll(today, &scene, &marched.clock)?;
    met?;
    carry_out_acts(today, When::Dusk, Some(&scene))?;

    march::settle_chase(today, &marched);
    let in_a_haven = camp::make_camp(today, &scene, &water, marched.clock.time_to_rest())?;
    encounter::keep_watch(today, &scene, in_a_haven)
}

/// The ground before the party, and the pace that it can keep there.
pub fn scene_ahead(today: &Today, weather: Weather) -> Scene {
    let from = today.setting_out_from().filter(|_| pace::halted_by(today).is_none());
    let (leg, ground) = (today.ground_ahead(), from.map(|position| Ground::at(today, position)));
    let pace = ground.and_then(|_| pace::with_effects(today, leg));
    Scene { region: leg.region, weather, pace, ground, is_unclear: false, quarry_hides: None }
}

/// At dawn there is no `scene` yet.
fn carry_out_acts(today: &mut Today, when: When, scene: Option<&Scene>) -> Step {
    let acted = acts::carry_out(today, when, |today, nth, act| match (act, scene) {
        (&Act::CallCheck { who, skill, dc }, Some(scene)) => {
            let (key, check) = (Purpose::Called.of(who).nth(nth), Check::against(Source::Gm, dc));
            let attempt = checks::attempt(today, scene, key, skill.into(), check);
            today.check(&attempt).map(|_| true)
        }
        (Act::Complicate(_), Some(scene)) => encounter::add(today, scene, nth).map(|()| true),
        _ => Ok(false),
    });
    exhaustion::settle_deaths(today, when);
    acted
}
