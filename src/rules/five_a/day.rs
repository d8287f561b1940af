//! The steps of a 5A day.

use super::{activities, acts, camp, encounter, march, pace, period, tracking};
use crate::journey::{Fact, Feature, Lasting, When};
use crate::rules::encounters::Looming;
use crate::rules::scene::Ground;
use crate::rules::travel::{self, stay};
use crate::rules::{Part, Scene, Step, Today, region_weather};
use crate::world::Weather;
use crate::world::content::Complication;

pub fn play(today: &mut Today) -> Step {
    let last_camp = today.region_here();
    let (scene, looming) = dawn(today)?;
    let mut results = activities::Results::default();
    let worked = if stay::is_indoors(today) { Ok(()) } else { activities::perform_all(today, &scene, &mut results) };
    results.unfinished = worked.is_err();
    let marched = march::march(today, &scene, &mut results);
    let met = encounter::meet_all(today, &scene, &results, looming);
    let acted = acts::carry_out(today, When::Dusk, Some((&scene, &results)));
    let (marched, (), (), ()) = (marched?, worked?, met?, acted?);
    march::leave_behind(today, [Some(last_camp), marched.travelled.then_some(scene.region)]);
    tracking::settle_chase(today, &results, &marched);
    camp::make_camp(today, &scene, &results, &marched)?;
    encounter::keep_watch(today, &scene)?;
    period::close(today, &scene);
    Ok(())
}

/// All that happens before anybody sets to work.
fn dawn(today: &mut Today) -> Step<(Scene, Option<Looming>)> {
    today.begin(Part::Weather);
    let is_over = |lasting: &&Lasting| lasting.ends_on.is_some_and(|day| day <= today.number());
    let over: Vec<_> = today.progress().lasting.iter().filter(is_over).cloned().collect();
    over.into_iter().for_each(|lasting| today.record(Fact::Ended(lasting)));
    period::open(today);
    acts::carry_out(today, When::Dawn, None)?;

    travel::set_out(today);
    let outdoors = !stay::is_indoors(today);
    let weather = if outdoors { region_weather::settle(today)? } else { Weather::Clear };
    let mut scene = scene_at_dawn(today, weather);
    let looming = if outdoors { encounter::roll_at_dawn(today, &scene)? } else { None };
    scene.is_unclear = looming.as_ref().is_some_and(|it| it.encounter.complication == Some(Complication::Astray));
    scene.quarry_hides = tracking::quarry_hides(today)?;
    today.set_out(Some(scene));
    Ok((scene, looming))
}

fn scene_at_dawn(today: &Today, weather: Weather) -> Scene {
    let region = today.ground_ahead().region;
    let kind = today.rulebook.type_of(region);
    let ground = today.setting_out_from().map(|position| Ground::at(today, position));
    let has_pace = ground.is_some() && !pace::vessel(today, kind).is_some_and(|vessel| vessel.has(Feature::Crewed));
    Scene {
        region,
        weather,
        pace: has_pace.then(|| pace::gait(today, kind).first_hour),
        ground,
        is_unclear: false,
        quarry_hides: None,
    }
}
