//! Foraging, food and water, and the Health that rest and hunger give and take.

use super::{AdventuringPurpose, AdventuringStat, checks, pace};
use crate::check::Check;
use crate::journey::{Cause, Choice, Event, Feature, Pause, Purpose, Size, Stat, Traveller, TravellerId};
use crate::rules::travel::stay;
use crate::rules::{Part, Step, Today};
use crate::units::QUARTERS;
use crate::world::Skill;

/// Maximum Health moves in this many steps.
const STEPS: i64 = 4;

/// A day's food in quarter pounds, which is also its water in quarter gallons.
pub fn need(size: Size) -> i64 {
    match size {
        Size::Tiny => 1,
        Size::Small => 3,
        Size::Medium => QUARTERS,
        Size::Big => 5,
        Size::Large => 10 * QUARTERS,
        Size::Huge => 25 * QUARTERS,
        Size::Massive | Size::Gargantuan => 50 * QUARTERS,
        Size::Colossal | Size::Titanic => 100 * QUARTERS,
    }
}

/// Maximum Health after losing this many steps. The living keep at least 1.
pub fn maximum_health(traveller: &Traveller, steps_lost: i64) -> i64 {
    (i64::from(traveller.health) * (STEPS - steps_lost) / STEPS).max(1)
}

/// How a day ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Skipped,
    Night,
    /// A whole day without travel.
    Day,
}

/// A party that arrives by nightfall sleeps, whatever it had planned. One that searches on into the night does not.
pub fn rest_after_a_march(today: &Today) -> Rest {
    let arrived_in_time = || today.clock.busy() <= pace::until_nightfall(today) && today.ahead().is_none();
    let searched_all_night = today.clock.searched > 0 && today.clock.time_to_rest() < pace::length_of(Pause::Night);
    let marched_all_night = today.orders.skipped.has(Pause::Night) && !arrived_in_time();
    if marched_all_night || searched_all_night { Rest::Skipped } else { Rest::Night }
}

/// Each forager makes two Survival checks. A night finds a quarter of each result, and a day's rest all of it.
pub fn forage(today: &mut Today, rest: Rest) -> Step {
    let quarters_per_point = match rest {
        Rest::Skipped => return Ok(()),
        Rest::Night => 1,
        Rest::Day => QUARTERS,
    };
    let foragers = today.characters().into_iter().filter(|(_, traveller)| !traveller.has(Feature::NeverForages));
    today.for_each(foragers, |today, (who, _)| {
        let searches =
            [(0, AdventuringPurpose::ForageFood, Stat::Food), (1, AdventuringPurpose::ForageWater, Stat::Water)];
        today.for_each(searches, |today, (slot, purpose, store)| {
            today.begin(Part::Activity(who, slot));
            let found = checks::roll(today, purpose.of(who), Skill::Survival, Check::default())?.total.max(0);
            today.crediting(who, |today| today.change(store, i64::from(found) * quarters_per_point, Cause::Foraging));
            Ok(())
        })
    })
}

pub fn make_camp(today: &mut Today, rest: Rest) {
    today.begin(Part::Camp);
    if rest == Rest::Skipped {
        today.happened(Event::SkippedNight);
    }
    stay::settle_in(today);
    let hungry = if stay::is_boarding(today) { Vec::new() } else { eat(today) };
    for (who, traveller) in today.creatures() {
        let sleepless = rest == Rest::Skipped && !sleeps_aboard(today, who, traveller);
        let steps = AdventuringStat::HealthSteps.of(who);
        today.change(steps, sleepless.into(), Cause::NoSleep);
        if hungry.contains(&who) {
            let (event, why) = want_of(today, traveller);
            today.happened_to(who, event);
            today.change(steps, 1, why);
            // Lack of sleep stops at 1 Health. Only hunger and thirst kill.
            if today.stat(steps) == STEPS {
                today.set(Stat::Dead.of(who), 1, why);
                today.happened_to(who, Event::Died);
            }
        } else if !sleepless {
            today.change(steps, if rest == Rest::Day { -STEPS } else { -1 }, Cause::Rest);
        }
    }
}

/// What somebody who had no share went short of, going by what the meal has left.
fn want_of(today: &Today, traveller: &Traveller) -> (Event, Cause) {
    match [Stat::Food, Stat::Water].map(|store| today.stat(store) < need(traveller.size)) {
        [true, false] => (Event::WentHungry, Cause::Hunger),
        [false, true] => (Event::WentThirsty, Cause::Thirst),
        _ => (Event::WentWithout, Cause::HungerAndThirst),
    }
}

/// Going without sleep is each traveller's own choice, but only a vehicle's passenger has another.
fn sleeps_aboard(today: &mut Today, who: TravellerId, traveller: &Traveller) -> bool {
    let options = &[Choice::StaysAwake, Choice::SleepsAboard];
    today.carrier(traveller).is_some_and(|carrier| !carrier.kind.is_creature())
        && today.choose(Purpose::Shelter.of(who), options, Choice::StaysAwake) == Choice::SleepsAboard
}

/// Gives a full share of both food and water to whom the stores allow, and says who went short.
fn eat(today: &mut Today) -> Vec<TravellerId> {
    let stores = today.stat(Stat::Food).min(today.stat(Stat::Water));
    let mut queue = today.creatures();
    let mut eaten: i64 = queue.iter().map(|(_, traveller)| need(traveller.size)).sum();
    let mut hungry = Vec::new();
    if eaten > stores || today.orders.ration {
        eaten = 0;
        queue.sort_by_key(|(who, traveller)| {
            let steps = today.stat(AdventuringStat::HealthSteps.of(*who));
            (!traveller.is_character(), -steps, maximum_health(traveller, steps))
        });
        for (who, traveller) in queue {
            let options = &[Choice::Eats, Choice::GoesWithout];
            if eaten + need(traveller.size) <= stores
                && today.choose(Purpose::Meal.of(who), options, Choice::Eats) == Choice::Eats
            {
                eaten += need(traveller.size);
            } else {
                hungry.push(who);
            }
        }
    }
    today.change(Stat::Food, -eaten, Cause::Meal);
    today.change(Stat::Water, -eaten, Cause::Meal);
    hungry
}
