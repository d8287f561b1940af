//! Camp, in order: the meal, hunger and thirst, and the long rest.

use super::rations::{self, DAYS_TO_STARVE, Shares};
use super::{FiveEPurpose, FiveEStat, checks, exhaustion};
use crate::check::{Check, Source};
use crate::journey::{Cause, Choice, Event, Purpose, Stat, TravellerId};
use crate::rules::travel::stay;
use crate::rules::{Part, Scene, Step, Today, clock};
use crate::units::{HOUR, Seconds};
use crate::world::map::HexMark;
use crate::world::{Skill, Weather};

const MALNUTRITION_DC: i64 = 10;
const LONG_REST: Seconds = 8 * HOUR;

/// Tonight's water, shared out ahead of camp.
#[derive(Default)]
pub struct PromisedWater {
    queue: Vec<TravellerId>,
    shares: Shares,
}

impl PromisedWater {
    pub fn is_at_least_half_for(&self, who: TravellerId) -> bool {
        self.shares.of(who) != Choice::NoRation
    }
}

/// Asks camp's questions about water early, since the day's heat depends on the answers.
pub fn promise_water(today: &mut Today, weather: Weather) -> PromisedWater {
    let queue = rations::queue(today, Stat::Water);
    if rations::is_plentiful(today, Stat::Water, &queue) {
        return PromisedWater::default();
    }
    today.begin(Part::Camp);
    if has_water_to_hand(shelter(today), weather) {
        return PromisedWater::default();
    }
    let shares = rations::allot(today, Stat::Water, &queue);
    PromisedWater { queue: queue.iter().map(|(who, _)| *who).collect(), shares }
}

/// Says whether the night is spent in a haven.
pub fn make_camp(today: &mut Today, scene: &Scene, promised: &PromisedWater, time_to_rest: Seconds) -> Step<bool> {
    today.begin(Part::Camp);
    stay::settle_in(today);
    let (is_boarding, shelter) = (stay::is_boarding(today), shelter(today));
    let has_water = has_water_to_hand(shelter, scene.weather);
    match shelter {
        Choice::Haven if is_boarding => {}
        Choice::Haven => today.happened(Event::Haven),
        _ if has_water => today.happened(Event::FreshWater),
        _ => {}
    }

    let food = if is_boarding { Shares::default() } else { eat(today) };
    let water = if has_water { Shares::default() } else { drink(today, promised) };
    today.for_each(today.creatures(), |today, (who, _)| {
        settle_hunger(today, scene, who, food.of(who))?;
        settle_thirst(today, who, water.of(who));
        Ok(())
    })?;
    if time_to_rest >= LONG_REST {
        today.creatures().into_iter().for_each(|(who, _)| exhaustion::shed(today, who, Cause::Rest));
    }
    clock::acclimate(today);
    Ok(shelter == Choice::Haven)
}

/// The GM's word on where the party sleeps, or else the map's.
fn shelter(today: &mut Today) -> Choice {
    let is_by_a_river =
        || today.map().zip(today.hex()).is_some_and(|(map, hex)| map.hexes.get(hex).has(HexMark::River));
    let usual = match () {
        _ if stay::is_boarding(today) => return Choice::Haven,
        _ if today.is_at_a_haven() => Choice::Haven,
        _ if is_by_a_river() => Choice::ByWater,
        _ => Choice::Camp,
    };
    today.choose(Purpose::Shelter, &[Choice::Camp, Choice::ByWater, Choice::Haven], usual)
}

fn has_water_to_hand(shelter: Choice, weather: Weather) -> bool {
    shelter != Choice::Camp || weather == Weather::Rain
}

fn eat(today: &mut Today) -> Shares {
    let queue = rations::queue(today, Stat::Food);
    rations::serve(today, Stat::Food, &queue)
}

/// Those whom the heat has worn down do not go ahead of those whom it spared.
fn drink(today: &mut Today, promised: &PromisedWater) -> Shares {
    let mut queue = rations::queue(today, Stat::Water);
    queue.sort_by_key(|(who, _)| promised.queue.iter().position(|other| other == who).unwrap_or(usize::MAX));
    rations::serve(today, Stat::Water, &queue)
}

/// Any food ends a fast, but only a full ration frees the levels that malnutrition holds.
fn settle_hunger(today: &mut Today, scene: &Scene, who: TravellerId, ration: Choice) -> Step {
    let days = if ration == Choice::NoRation { today.stat(FiveEStat::DaysWithoutFood.of(who)) + 1 } else { 0 };
    today.set(FiveEStat::DaysWithoutFood.of(who), days, Cause::Hunger);
    match ration {
        Choice::FullRation => today.set(FiveEStat::HeldByHunger.of(who), 0, Cause::Hunger),
        Choice::HalfRation => today.happened_to(who, Event::AteHalf),
        Choice::Scraps => today.happened_to(who, Event::AteScraps),
        _ => today.happened_to(who, Event::WentHungry),
    }
    if days >= DAYS_TO_STARVE || (ration == Choice::Scraps && !saves_against_malnutrition(today, scene, who)?) {
        exhaustion::gain(today, who, Cause::Hunger);
        today.change(FiveEStat::HeldByHunger.of(who), 1, Cause::Hunger);
    }
    Ok(())
}

fn saves_against_malnutrition(today: &mut Today, scene: &Scene, who: TravellerId) -> Step<bool> {
    let check = Check::against(Source::Malnutrition, MALNUTRITION_DC);
    let attempt =
        checks::attempt(today, scene, FiveEPurpose::Malnutrition.of(who), Skill::ConstitutionSave.into(), check);
    Ok(today.check(&attempt)?.grade.passed())
}

/// Dehydration.
fn settle_thirst(today: &mut Today, who: TravellerId, ration: Choice) {
    match ration {
        _ if today.is(Stat::Dead.of(who)) => {}
        Choice::FullRation => today.set(FiveEStat::HeldByThirst.of(who), 0, Cause::Thirst),
        Choice::HalfRation => today.happened_to(who, Event::DrankHalf),
        _ => {
            today.happened_to(who, Event::WentThirsty);
            exhaustion::gain(today, who, Cause::Thirst);
            today.change(FiveEStat::HeldByThirst.of(who), 1, Cause::Thirst);
        }
    }
}
