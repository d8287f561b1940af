//! Food and water: what each creature needs, and who gets it.

use crate::journey::{Cause, Choice, Feature, Purpose, Size, Stat, Traveller, TravellerId};
use crate::rules::Today;
use crate::units::QUARTERS;

/// A day's food in quarter pounds, which is also its water in quarter gallons.
pub fn need(size: Size) -> i64 {
    match size {
        Size::Tiny => 1,
        Size::Small | Size::Medium | Size::Big => QUARTERS,
        Size::Large => 4 * QUARTERS,
        Size::Huge => 16 * QUARTERS,
        Size::Gargantuan | Size::Massive | Size::Titanic | Size::Colossal => 64 * QUARTERS,
    }
}

pub fn draws_on(creature: &Traveller, store: Stat) -> bool {
    store != Stat::Food || !creature.has(Feature::Grazes)
}

/// Shares out one store, and says who had less than a full ration and what they had.
///
/// Unless the GM says otherwise, as many as can get a full one: characters first, and the worst off before the rest.
pub fn share_out(today: &mut Today, store: Stat) -> Vec<(TravellerId, Choice)> {
    let mut queue = today.creatures();
    queue.retain(|(_, creature)| draws_on(creature, store));
    let (held, wanted) = (today.stat(store), queue.iter().map(|(_, creature)| need(creature.size)).sum::<i64>());
    if wanted <= held && !today.orders.ration {
        today.change(store, -wanted, Cause::Meal);
        return Vec::new();
    }
    queue.sort_by_key(|(who, creature)| {
        let days_unfed = if store == Stat::Food { today.stat(Stat::DaysWithoutFood.of(*who)) } else { 0 };
        (!creature.is_character(), need(creature.size), -today.stat(Stat::Exhaustion.of(*who)), -days_unfed)
    });
    let (mut left, mut short) = (held, Vec::new());
    for (who, creature) in queue {
        // The stores are counted in quarters, so a Tiny creature's ration cannot be halved.
        let (full, half) = (need(creature.size), need(creature.size) / 2);
        let options: &'static [Choice] = match (full <= left, (1..=left).contains(&half)) {
            (true, true) => &[Choice::FullRation, Choice::HalfRation, Choice::NoRation],
            (true, false) => &[Choice::FullRation, Choice::NoRation],
            (false, true) => &[Choice::HalfRation, Choice::NoRation],
            (false, false) => &[],
        };
        let key = if store == Stat::Food { Purpose::Meal } else { Purpose::Drink }.of(who);
        let ration = options.first().map_or(Choice::NoRation, |most| today.choose(key, options, *most));
        left -= match ration {
            Choice::FullRation => full,
            Choice::HalfRation => half,
            _ => 0,
        };
        short.extend((ration != Choice::FullRation).then_some((who, ration)));
    }
    today.change(store, left - held, Cause::Meal);
    short
}
