//! Food and water: what each creature needs, and who gets it.

use super::{FiveEPurpose, FiveEStat};
use crate::journey::{Cause, Choice, Feature, Purpose, Size, Stat, Traveller, TravellerId};
use crate::rules::Today;
use crate::rules::gifts::Provided;
use crate::rules::today::Roster;
use crate::units::QUARTERS;

/// The day without food that brings the first level of exhaustion.
pub const DAYS_TO_STARVE: i64 = 5;
/// A quarter of a pound.
const SCRAPS: i64 = 1;

/// Food Needs and Water Needs: a day's food in quarter pounds, which is also its water in quarter gallons.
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

/// Who is served first: characters, then those who need least, then the worst off.
pub fn queue<'a>(today: &Today<'a>, store: Stat) -> Roster<'a> {
    let mut queue = today.creatures();
    let provided = Provided::of(today, today.region_here(), store);
    queue.retain(|(who, creature)| draws_on(creature, store) && !provided.has(*who));
    if !is_plentiful(today, store, &queue) {
        queue.sort_by_key(|(who, creature)| {
            let days_unfed = if store == Stat::Food { today.stat(FiveEStat::DaysWithoutFood.of(*who)) } else { 0 };
            (!creature.is_character(), need(creature.size), -today.stat(FiveEStat::Exhaustion.of(*who)), -days_unfed)
        });
    }
    queue
}

fn wanted_by(queue: &Roster) -> i64 {
    queue.iter().map(|(_, creature)| need(creature.size)).sum()
}

/// Whether everyone gets a full ration, with nothing to ask.
pub fn is_plentiful(today: &Today, store: Stat, queue: &Roster) -> bool {
    wanted_by(queue) <= today.stat(store) && !today.orders.ration
}

/// How one store is shared out.
#[derive(Default)]
pub struct Shares {
    taken: i64,
    /// Those who have less than a full ration.
    short: Vec<(TravellerId, Choice)>,
}

impl Shares {
    pub fn of(&self, who: TravellerId) -> Choice {
        self.short.iter().find(|(other, _)| *other == who).map_or(Choice::FullRation, |(_, ration)| *ration)
    }
}

pub fn serve(today: &mut Today, store: Stat, queue: &Roster) -> Shares {
    Provided::serve(today, store);
    let shares = allot(today, store, queue);
    today.change(store, -shares.taken, Cause::Meal);
    shares
}

/// Settles who is to get what, and takes nothing yet. Unless the GM says otherwise, each gets the most that is left.
pub fn allot(today: &mut Today, store: Stat, queue: &Roster) -> Shares {
    if is_plentiful(today, store, queue) {
        return Shares { taken: wanted_by(queue), short: Vec::new() };
    }
    let mut shares = Shares::default();
    for &(who, creature) in queue {
        let (all, left) = (rations_of(store, creature.size), today.stat(store) - shares.taken);
        let options = &all[all.partition_point(|ration| amount(*ration, creature.size) > left)..];
        let key = if store == Stat::Food { Purpose::Meal } else { FiveEPurpose::Drink }.of(who);
        let ration = match *options {
            // Scraps risk a level, so they are worth it only to one who is sure to gain a level without them.
            [Choice::Scraps, ..] if !is_about_to_starve(today, who) => today.choose(key, options, Choice::NoRation),
            [most, _, ..] => today.choose(key, options, most),
            _ => Choice::NoRation,
        };
        shares.taken += amount(ration, creature.size);
        shares.short.extend((ration != Choice::FullRation).then_some((who, ration)));
    }
    shares
}

/// The largest first. The stores are counted in quarters, so a Tiny creature's ration cannot be divided.
fn rations_of(store: Stat, size: Size) -> &'static [Choice] {
    use Choice::{FullRation, HalfRation, NoRation, Scraps};
    match (store, size) {
        (_, Size::Tiny) => &[FullRation, NoRation],
        (Stat::Food, _) => &[FullRation, HalfRation, Scraps, NoRation],
        _ => &[FullRation, HalfRation, NoRation],
    }
}

fn amount(ration: Choice, size: Size) -> i64 {
    match ration {
        Choice::FullRation => need(size),
        Choice::HalfRation => need(size) / 2,
        Choice::Scraps => SCRAPS,
        _ => 0,
    }
}

fn is_about_to_starve(today: &Today, who: TravellerId) -> bool {
    today.stat(FiveEStat::DaysWithoutFood.of(who)) + 1 >= DAYS_TO_STARVE
}
