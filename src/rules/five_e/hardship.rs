//! The hourly Constitution saves: for extreme cold, extreme heat, and travel past eight hours.

use super::camp::{self, PromisedWater};
use super::{FiveEPurpose, checks, exhaustion};
use crate::check::{Check, Source};
use crate::journey::{Cause, Event, Feature, Key, Purpose, Stat, Temperature, Traveller, TravellerId};
use crate::rules::clock::Clock;
use crate::rules::travel::stay;
use crate::rules::{Part, Scene, Step, Today, gifts};
use crate::units::HOUR;
use crate::world::Skill;

const EXTENDED_TRAVEL_DC: i64 = 10;
const COLD_DC: i64 = 10;
const FIRST_HOUR_OF_HEAT_DC: i64 = 5;
const HOURS_IN_A_DAY: i32 = 24;

/// Returns the water that the heat was reckoned by, for camp to serve.
pub fn cold_and_heat(today: &mut Today, scene: &Scene) -> Step<PromisedWater> {
    let temperature = if stay::is_indoors(today) { Temperature::Bearable } else { today.setup.conditions.temperature };
    let water = match temperature {
        Temperature::ExtremeHeat => camp::promise_water(today, scene.weather),
        _ => PromisedWater::default(),
    };
    let is_exposed = |who| match temperature {
        Temperature::Bearable => false,
        Temperature::ExtremeCold => true,
        Temperature::ExtremeHeat => !water.is_at_least_half_for(who),
    };
    today.begin(Part::Travel);
    let creatures = today.creatures();
    let hours = if creatures.iter().any(|(who, _)| is_exposed(*who)) { hours_exposed(today) } else { 0 };
    today.for_each(creatures, |today, (who, creature)| {
        if is_exposed(who) {
            (1..=hours).try_for_each(|hour| endure(today, scene, who, creature, hour))?;
        }
        // One who dies in the heat never reaches camp, where thirst is otherwise counted.
        if !water.is_at_least_half_for(who) && today.is(Stat::Dead.of(who)) {
            today.news.events.insert(Event::WentThirsty);
        }
        Ok(())
    })?;
    Ok(water)
}

/// Extended Travel: at the end of each hour past eight, every character saves.
pub fn extended_travel(today: &mut Today, scene: &Scene, since: &Clock) -> Step {
    today.for_each(today.characters(), |today, (who, _)| {
        today.clock.extra_hours_since(since, today, who).try_for_each(|hour| {
            let check = Check::against(Source::ForcedMarch, EXTENDED_TRAVEL_DC + hour);
            save(today, scene, Purpose::ForcedMarch.of(who).nth(hour as u16), check, Cause::ForcedMarch)
        })
    })
}

/// The hours on the road, unless the GM gives another number. With a shelter, those in camp do not count.
fn hours_exposed(today: &mut Today) -> u16 {
    let on_the_road = ((today.clock.travelled + today.clock.searched) / HOUR) as i32;
    let hours = today.ask_number(FiveEPurpose::HoursExposed.into(), on_the_road).clamp(0, HOURS_IN_A_DAY);
    let out_of_camp = (today.clock.busy() / HOUR) as i32;
    (if hours > out_of_camp && gifts::shelters(today) { out_of_camp } else { hours }) as u16
}

/// Environmental Effects: extreme cold and extreme heat, in which armor counts.
fn endure(today: &mut Today, scene: &Scene, who: TravellerId, creature: &Traveller, hour: u16) -> Step {
    match today.setup.conditions.temperature {
        Temperature::ExtremeCold if !creature.has(Feature::ResistsCold) && !creature.has(Feature::ColdGear) => {
            let check = Check::against(Source::ExtremeCold, COLD_DC);
            save(today, scene, FiveEPurpose::ColdSave.of(who).nth(hour), check, Cause::Cold)
        }
        Temperature::ExtremeHeat if !creature.has(Feature::ResistsFire) => {
            let mut check = Check::against(Source::ExtremeHeat, FIRST_HOUR_OF_HEAT_DC + i64::from(hour) - 1);
            check.disadvantage_if(creature.has(Feature::Armoured), Source::Armour);
            save(today, scene, FiveEPurpose::HeatSave.of(who).nth(hour), check, Cause::Heat)
        }
        _ => Ok(()),
    }
}

/// A failure is a level of exhaustion, which weighs on the next save.
fn save(today: &mut Today, scene: &Scene, key: Key, check: Check, why: Cause) -> Step {
    let Some(who) = key.who.filter(|who| !today.is(Stat::Dead.of(*who))) else { return Ok(()) };
    let attempt = checks::attempt(today, scene, key, Skill::ConstitutionSave.into(), check);
    if !today.check(&attempt)?.grade.passed() {
        exhaustion::gain(today, who, why);
    }
    Ok(())
}
