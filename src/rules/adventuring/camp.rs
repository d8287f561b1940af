//! Foraging, food and water, and the Health that rest and hunger give and take.

use super::{AdventuringPurpose, AdventuringStat, checks, pace};
use crate::check::Check;
use crate::journey::{Cause, Choice, Event, Feature, Pause, Purpose, Size, Stat, Traveller, TravellerId};
use crate::rules::gifts::{self, Provided};
use crate::rules::travel::stay;
use crate::rules::{Part, Step, Today};
use crate::units::QUARTERS;
use crate::world::Skill;
use crate::world::content::Activity;

/// Maximum Health moves in this many steps.
const STEPS: i64 = 4;
const STORES: [Stat; 2] = [Stat::Food, Stat::Water];

/// So much from each of the [`STORES`].
type Share = [i64; 2];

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
    let region = today.region_here();
    let foragers = today.characters().into_iter().filter(|(_, traveller)| !traveller.has(Feature::NeverForages));
    today.for_each(foragers, |today, (who, _)| {
        let searches =
            [(0, AdventuringPurpose::ForageFood, Stat::Food), (1, AdventuringPurpose::ForageWater, Stat::Water)];
        today.for_each(searches, |today, (slot, purpose, store)| {
            today.begin(Part::Activity(who, slot));
            let gifts = gifts::bearing_on(today, region, who, Activity::Forage.into());
            let total = checks::roll_with(today, purpose.of(who), Skill::Survival, Check::default(), gifts)?.total;
            let found = gifts::foraged(today, region, who, total.max(0).into());
            today.crediting(who, |today| today.change(store, found * quarters_per_point, Cause::Foraging));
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
        if let Some(&(_, share)) = hungry.iter().find(|(other, _)| *other == who) {
            let (event, why) = want_of(today, share);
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
fn want_of(today: &Today, share: Share) -> (Event, Cause) {
    let lacking = [0, 1].map(|nth| today.stat(STORES[nth]) < share[nth]);
    // One who was left out by choice goes without all that no gift provides.
    match if lacking == [false; 2] { share.map(|need| need > 0) } else { lacking } {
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
fn eat(today: &mut Today) -> Vec<(TravellerId, Share)> {
    let (stores, provided) = (STORES.map(|store| today.stat(store)), STORES.map(|store| Provided::serve(today, store)));
    let share = |who, size| [0, 1].map(|nth| if provided[nth].has(who) { 0 } else { need(size) });
    let plus = |sum: Share, share: Share| [sum[0] + share[0], sum[1] + share[1]];
    let fits = |wanted: Share| wanted[0] <= stores[0] && wanted[1] <= stores[1];

    let mut queue = today.creatures();
    queue.retain(|(who, traveller)| share(*who, traveller.size) != [0; 2]);
    let mut eaten = queue.iter().map(|(who, traveller)| share(*who, traveller.size)).fold([0; 2], plus);
    let mut hungry = Vec::new();
    if !fits(eaten) || today.orders.ration {
        eaten = [0; 2];
        queue.sort_by_key(|(who, traveller)| {
            let steps = today.stat(AdventuringStat::HealthSteps.of(*who));
            (!traveller.is_character(), -steps, maximum_health(traveller, steps))
        });
        for (who, traveller) in queue {
            let (options, share) = (&[Choice::Eats, Choice::GoesWithout], share(who, traveller.size));
            if fits(plus(eaten, share)) && today.choose(Purpose::Meal.of(who), options, Choice::Eats) == Choice::Eats {
                eaten = plus(eaten, share);
            } else {
                hungry.push((who, share));
            }
        }
    }
    STORES.into_iter().zip(eaten).for_each(|(store, eaten)| today.change(store, -eaten, Cause::Meal));
    hungry
}
