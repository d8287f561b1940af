//! 5A: Starfox's revision of the Level Up exploration rules.

pub mod activities;
mod acts;
pub mod camp;
mod chase;
pub mod checks;
mod encounter;
mod forced_march;
pub mod loads;
mod march;
pub mod pace;
mod period;
mod scene;
mod tracks;
mod weather;

pub use acts::trait_for;
pub use forced_march::hours_ahead;
pub use scene::Scene;
pub use weather::winter_bonus;

use super::{Part, Step, Today};
use crate::journey::{Fact, Lasting, When};

/// The steps of a day, in order.
pub fn play_day(today: &mut Today) -> Step {
    let last_camp = today.region_here();
    let scene = dawn(today)?;
    let mut results = activities::Results::default();
    let worked = activities::perform_all(today, &scene, &mut results);
    results.unfinished = worked.is_err();
    let marched = march::march(today, &scene, &mut results);
    let met = encounter::meet_all(today, &scene, &results);
    let acted = acts::carry_out(today, When::Dusk, Some((&scene, &results)));
    let (marched, (), (), ()) = (marched?, worked?, met?, acted?);
    march::leave_behind(today, [Some(last_camp), marched.travelled.then_some(scene.region)]);
    chase::settle(today, &results, &marched);
    camp::make_camp(today, &scene, &results, &marched)?;
    period::close(today, &scene);
    Ok(())
}

/// All that happens before anybody sets to work.
fn dawn(today: &mut Today) -> Step<Scene> {
    today.begin(Part::Weather);
    let is_over = |lasting: &&Lasting| lasting.ends_on.is_some_and(|day| day <= today.number());
    let over: Vec<_> = today.progress().lasting.iter().filter(is_over).cloned().collect();
    over.into_iter().for_each(|lasting| today.record(Fact::Ended(lasting)));
    period::open(today);
    acts::carry_out(today, When::Dawn, None)?;

    let weather = weather::settle(today)?;
    let mut scene = Scene::at_dawn(today, weather);
    scene.encounter = encounter::roll_at_dawn(today, &scene)?;
    scene.quarry_hides = chase::quarry_hides(today)?;
    today.set_out(Some(scene));
    Ok(scene)
}
