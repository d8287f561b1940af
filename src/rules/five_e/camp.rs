//! Camp, in order: the meal, hunger and thirst, and the long rest.

use super::{exhaustion, rations};
use crate::journey::{Cause, Choice, Event, Purpose, Stat, TravellerId};
use crate::rules::travel::stay;
use crate::rules::{Part, Today, clock};
use crate::units::{HOUR, Seconds};
use crate::world::Weather;
use crate::world::map::HexMark;

/// The day without food that brings the first level of exhaustion.
const DAYS_TO_STARVE: i64 = 5;
const LONG_REST: Seconds = 8 * HOUR;

/// Says whether the night is spent in a haven.
pub fn make_camp(today: &mut Today, weather: Weather, time_to_rest: Seconds) -> bool {
    today.begin(Part::Camp);
    stay::settle_in(today);
    let is_boarding = stay::is_boarding(today);
    let shelter = if is_boarding { Choice::Haven } else { find_shelter(today) };
    let has_water = shelter != Choice::Camp || weather == Weather::Rain;
    if has_water && shelter != Choice::Haven {
        today.happened(Event::FreshWater);
    }

    let short_of_food = if is_boarding { Vec::new() } else { rations::share_out(today, Stat::Food) };
    let short_of_water = if has_water { Vec::new() } else { rations::share_out(today, Stat::Water) };
    for (who, _) in today.creatures() {
        let ration = |short: &[(TravellerId, Choice)]| {
            short.iter().find(|(other, _)| *other == who).map_or(Choice::FullRation, |(_, ration)| *ration)
        };
        settle_hunger(today, who, ration(&short_of_food));
        settle_thirst(today, who, ration(&short_of_water));
    }
    if time_to_rest >= LONG_REST {
        today.creatures().into_iter().for_each(|(who, _)| exhaustion::rest(today, who));
    }
    clock::acclimate(today);
    shelter == Choice::Haven
}

/// What the map says of where the party stands.
fn usual_shelter(today: &Today) -> Choice {
    let is_by_a_river =
        || today.map().zip(today.hex()).is_some_and(|(map, hex)| map.hexes.get(hex).has(HexMark::River));
    if today.is_at_a_haven() {
        Choice::Haven
    } else if is_by_a_river() {
        Choice::ByWater
    } else {
        Choice::Camp
    }
}

pub fn has_water_to_hand(today: &Today, weather: Weather) -> bool {
    weather == Weather::Rain || usual_shelter(today) != Choice::Camp
}

fn find_shelter(today: &mut Today) -> Choice {
    let usual = usual_shelter(today);
    let shelter = today.choose(Purpose::Shelter, &[Choice::Camp, Choice::ByWater, Choice::Haven], usual);
    if shelter == Choice::Haven {
        today.happened(Event::Haven);
    }
    shelter
}

/// Any food ends a fast, but only a full ration frees the levels that hunger holds.
fn settle_hunger(today: &mut Today, who: TravellerId, ration: Choice) {
    let days = if ration == Choice::NoRation { today.stat(Stat::DaysWithoutFood.of(who)) + 1 } else { 0 };
    today.set(Stat::DaysWithoutFood.of(who), days, Cause::Hunger);
    match ration {
        Choice::FullRation => today.set(Stat::HeldByHunger.of(who), 0, Cause::Hunger),
        Choice::HalfRation => today.happened_to(who, Event::AteHalf),
        _ => today.happened_to(who, Event::WentHungry),
    }
    if days >= DAYS_TO_STARVE {
        exhaustion::gain(today, who, Cause::Hunger);
        today.change(Stat::HeldByHunger.of(who), 1, Cause::Hunger);
    }
}

fn settle_thirst(today: &mut Today, who: TravellerId, ration: Choice) {
    match ration {
        _ if today.is(Stat::Dead.of(who)) => {}
        Choice::FullRation => today.set(Stat::HeldByThirst.of(who), 0, Cause::Thirst),
        Choice::HalfRation => today.happened_to(who, Event::DrankHalf),
        _ => {
            today.happened_to(who, Event::WentThirsty);
            // Whatever plays several days in a row stops for thirst as it does for hunger.
            today.news.events.insert(Event::WentHungry);
            exhaustion::gain(today, who, Cause::Thirst);
            today.change(Stat::HeldByThirst.of(who), 1, Cause::Thirst);
        }
    }
}
