//! Foraging, food and water, and the Health that rest and hunger give and take.

use super::checks;
use crate::check::Check;
use crate::journey::*;
use crate::rules::{Part, Step, Today};
use crate::units::QUARTERS;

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

/// A whole day without travel is a day's rest.
fn rests_all_day(today: &Today) -> bool {
    today.orders.rest || (today.ahead().is_none() && !today.news.events.has(Event::Arrived))
}

fn skips_the_night(today: &Today) -> bool {
    today.orders.skipped.has(Pause::Night) && !rests_all_day(today)
}

/// Each forager makes two Survival checks. A night finds a quarter of each result, and a day's rest all of it.
pub fn forage(today: &mut Today) -> Step {
    if skips_the_night(today) {
        return Ok(());
    }
    let quarters_per_point = if rests_all_day(today) { QUARTERS } else { 1 };
    let foragers = today.characters().into_iter().filter(|(_, traveller)| !traveller.has(Feature::NeverForages));
    today.for_each(foragers, |today, (who, _)| {
        let searches = [(0, Purpose::ForageFood, Stat::Food), (1, Purpose::ForageWater, Stat::Water)];
        today.for_each(searches, |today, (slot, purpose, store)| {
            today.begin(Part::Task(who, slot));
            let found = checks::roll(today, purpose.of(who), Skill::Survival, Check::default())?.total.max(0);
            today.change(store, i64::from(found) * quarters_per_point, Cause::Foraging);
            Ok(())
        })
    })
}

pub fn make_camp(today: &mut Today) {
    today.begin(Part::Camp);
    let (sleepless, restores) = (skips_the_night(today), if rests_all_day(today) { STEPS } else { 1 });
    if sleepless {
        today.happened(Event::SkippedNight);
    }
    let hungry = eat(today);
    for (who, _) in today.creatures() {
        let steps = Stat::HealthSteps.of(who);
        today.change(steps, sleepless.into(), Cause::NoSleep);
        if hungry.contains(&who) {
            today.happened_to(who, Event::WentHungry);
            today.change(steps, 1, Cause::Hunger);
            // Lack of sleep stops at 1 Health. Only hunger kills.
            if today.stat(steps) == STEPS {
                today.set(Stat::Dead.of(who), 1, Cause::Hunger);
                today.happened_to(who, Event::Died);
            }
        } else if !sleepless {
            today.change(steps, -restores, Cause::Rest);
        }
    }
}

/// Gives a full share of both food and water to whom the stores allow, and says who went short.
fn eat(today: &mut Today) -> Vec<TravellerId> {
    let stores = today.stat(Stat::Food).min(today.stat(Stat::Water));
    let mut queue = today.creatures();
    let mut eaten: i64 = queue.iter().map(|(_, traveller)| need(traveller.size)).sum();
    let mut hungry = Vec::new();
    if eaten > stores {
        eaten = 0;
        queue.sort_by_key(|(who, traveller)| {
            let steps = today.stat(Stat::HealthSteps.of(*who));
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
