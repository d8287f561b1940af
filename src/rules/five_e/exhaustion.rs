//! Exhaustion: what each level does, and gaining and shedding it.

use super::{FiveEPurpose, FiveEStat};
use crate::journey::{Cause, Choice, Event, Stat, Traveller, TravellerId};
use crate::rules::Today;

const FATAL: i64 = 6;
const PENALTY_PER_LEVEL: i64 = 2;
const FEET_PER_LEVEL: i64 = 5;

fn level(today: &Today, who: TravellerId) -> i64 {
    today.stat(FiveEStat::Exhaustion.of(who))
}

/// What comes off each D20 Test that a creature makes.
pub fn penalty(today: &Today, who: TravellerId) -> i64 {
    PENALTY_PER_LEVEL * level(today, who)
}

/// Whether a creature is down to half its Speed or less.
pub fn has_halved_speed(today: &Today, who: TravellerId, creature: &Traveller) -> bool {
    let lost = FEET_PER_LEVEL * level(today, who);
    lost > 0 && 2 * lost >= creature.speed.into()
}

pub fn has_no_speed(today: &Today, who: TravellerId, creature: &Traveller) -> bool {
    FEET_PER_LEVEL * level(today, who) >= creature.speed.into()
}

pub fn gain(today: &mut Today, who: TravellerId, why: Cause) {
    if !today.is(Stat::Dead.of(who)) {
        today.change(FiveEStat::Exhaustion.of(who), 1, why);
        face_death(today, who);
    }
}

/// The GM's own changes can kill too. They are judged together, so that a step taken back sets nothing off.
pub fn settle_deaths(today: &mut Today) {
    today.creatures().into_iter().for_each(|(who, _)| face_death(today, who));
}

/// The last level kills, unless the GM overrules it. One who is spared stays a level short of it.
fn face_death(today: &mut Today, who: TravellerId) {
    if level(today, who) < FATAL {
        return;
    }
    if today.choose(FiveEPurpose::Death.of(who), &[Choice::Dies, Choice::Survives], Choice::Dies) == Choice::Dies {
        today.set(Stat::Dead.of(who), 1, Cause::Exhaustion);
        today.happened_to(who, Event::Died);
    } else {
        today.set(FiveEStat::Exhaustion.of(who), FATAL - 1, Cause::Gm);
    }
}

/// A long rest, or a remedy, removes one level that neither hunger nor thirst holds.
pub fn shed(today: &mut Today, who: TravellerId, why: Cause) {
    let mut free = level(today, who);
    for hold in [FiveEStat::HeldByHunger.of(who), FiveEStat::HeldByThirst.of(who)] {
        // The GM may have taken away a level that was held.
        today.set(hold, today.stat(hold).min(free), why);
        free -= today.stat(hold);
    }
    today.change(FiveEStat::Exhaustion.of(who), -free.min(1), why);
}
