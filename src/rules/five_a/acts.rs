//! The GM's acts under 5A: boons, traits that a player sets off, and checks called for.

use super::activities::Results;
use super::{FiveAPurpose, FiveAStat, Scene, checks, encounter, tracks};
use crate::check::{Check, Source};
use crate::dice::D20;
use crate::journey::{Act, Cause, Event, Fact, Key, Lasting, LastingKind, Purpose, Stat, Tally, TravellerId, Trigger};
use crate::rules::encounters::{Payout, Referee};
use crate::rules::{Step, Today};
use crate::units::GOLD;
use crate::world::Skill;
use crate::world::content::{Boon, Trait};
use crate::world::situations::{NamedBoon, Outcome};

const DAYS_A_COMPONENT_KEEPS: u32 = 14;
/// Keeps an act's prompts apart from an activity's.
const ACT_KEYS: u16 = 100;

/// The trait under which a trigger is offered.
pub fn trait_for(trigger: Trigger) -> Trait {
    match trigger {
        Trigger::BrokenPromise => Trait::FeyPromises,
        Trigger::Disturbance => Trait::Unstable,
        Trigger::Breakage => Trait::BreakableSurroundings,
    }
}

/// Says whether the act was one that 5A has its own way with.
pub fn carry_out(
    today: &mut Today,
    referee: &dyn Referee,
    scene: &Scene,
    results: &Results,
    nth: u16,
    act: &Act,
) -> Step<bool> {
    match *act {
        Act::Adjust { tally, .. } | Act::Set { tally, .. } if tracks::is_track(tally.stat) => {
            adjust_track(today, nth, tally)?
        }
        Act::Amend { tally, .. } if tracks::is_track(tally.stat) => amend_track(today, nth, tally)?,
        // The die that earned it has since been changed.
        Act::GrantBoon(who, _) if !today.is(FiveAStat::BoonsOwed.of(who)) => {}
        Act::GrantBoon(who, kind) => {
            today.crediting(who, |today| grant_boon(today, referee, FiveAPurpose::Boon.of(who).nth(nth), who, kind))?
        }
        Act::Trigger(who, trigger) => set_off(today, who, trigger, nth)?,
        Act::Complicate(kind) => encounter::call_for(today, nth, kind)?,
        Act::CallCheck { who, skill, dc } => {
            let (key, mut check) = (Purpose::Called.of(who).nth(nth), Check::against(Source::Gm, dc));
            check.advantage_if(skill == Skill::Perception && results.on_guard, Source::Scouting);
            if skill.is_save() {
                checks::roll_save(today, key, skill, check)?;
            } else {
                checks::roll_skill(today, scene, key, skill, check)?;
            }
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// The GM's changes to one track are made together, with the last of them, so that a step taken back sets nothing off.
fn adjust_track(today: &mut Today, nth: u16, tally: Tally) -> Step {
    let (before, range) = (today.stat(tally), tally.stat.range());
    let (mut level, mut is_set) = (before, false);
    for (other, act) in today.acts_beside(nth) {
        match *act {
            Act::Adjust { tally: changed, .. } | Act::Set { tally: changed, .. } if changed == tally && other > nth => {
                return Ok(());
            }
            Act::Adjust { tally: changed, by, .. } if changed == tally => {
                level = (level + by).clamp(*range.start(), *range.end());
            }
            Act::Set { tally: changed, to, .. } if changed == tally => (level, is_set) = (to, true),
            _ => {}
        }
    }
    let Some(who) = tally.who else { return Ok(()) };
    if is_set || level < before {
        return tracks::set(today, who, tally.stat, level, Cause::Gm);
    }
    (before..level).try_for_each(|_| tracks::gain(today, who, tally.stat, Cause::Gm))
}

/// A day's corrections to one track are made together too.
fn amend_track(today: &mut Today, nth: u16, tally: Tally) -> Step {
    let amendments = today.acts_beside(nth).filter_map(|(other, act)| match *act {
        Act::Amend { tally: changed, by } if changed == tally => Some((other, by)),
        _ => None,
    });
    match (amendments.reduce(|(_, sum), (last, by)| (last, sum + by)), tally.who) {
        (Some((last, by)), Some(who)) if last == nth => {
            tracks::set(today, who, tally.stat, today.stat(tally) + by, Cause::Correction)
        }
        _ => Ok(()),
    }
}

/// A trait that a player brings on, such as Fey Promises.
fn set_off(today: &mut Today, who: TravellerId, trigger: Trigger, nth: u16) -> Step {
    match trigger {
        Trigger::BrokenPromise => tracks::gain(today, who, FiveAStat::Strife, Cause::BrokenPromise)?,
        Trigger::Breakage => today.prompt(FiveAPurpose::Damage.of(who).nth(ACT_KEYS + nth)),
        Trigger::Disturbance => {
            let falls = today.roll(FiveAPurpose::Rockfall.nth(nth), D20)? == 20;
            today.happened(if falls { Event::Rockfall } else { Event::CaveHolds });
        }
    }
    Ok(())
}

/// Settles a boon that is owed. Its size is the GM's to say; the defaults grow with the region's own tier.
fn grant_boon(today: &mut Today, referee: &dyn Referee, key: Key, who: TravellerId, kind: Option<Boon>) -> Step {
    let kind = kind.map_or_else(|| today.roll_on(key, &today.rulebook.tables().boons).copied(), Ok)?;
    let region = if today.clock.travelled == 0 { today.ground_ahead().region } else { today.region_here() };
    let tier = today.setup.region(region).tier;
    today.change(FiveAStat::BoonsOwed.of(who), -1, Cause::Boon);
    today.note(|| Fact::Boon(who, kind));

    let (nature, mut payout) = (
        Key { purpose: FiveAPurpose::BoonNature, ..key },
        Payout::of_a_boon(today, referee, key.nth(ACT_KEYS + key.nth)),
    );
    let named = payout.find_boon(today, key, kind)?;
    let words = named.map(NamedBoon::in_words).unwrap_or_default();
    let mut give = |tally: Tally, usual: i32, unit: i64| {
        let amount = today.ask_number(Key { purpose: FiveAPurpose::BoonAmount, ..key }, usual * (i32::from(tier) + 1));
        today.change(tally, i64::from(amount) * unit, Cause::Boon);
    };
    match kind {
        Boon::Supply => give(Stat::Supply.into(), 3, 1),
        Boon::Treasure => give(Stat::Coin.of(who), 10, GOLD),
        Boon::Components => give(FiveAStat::Components.of(who), 4, GOLD),
        Boon::Herbs => give(FiveAStat::SatchelUses.of(who), 1, 1),
        Boon::Blessing => today.change(FiveAStat::Blessings.of(who).at(region), 1, Cause::Boon),
        Boon::Animal => today.set(FiveAStat::AnimalFriend.of(who).at(region), 1, Cause::Boon),
        Boon::Route => {
            [Stat::Trail, FiveAStat::Rutter].into_iter().for_each(|stat| today.set(stat.at(region), 1, Cause::Boon))
        }
        Boon::Shelter => today.happened(Event::FoundShelter),
        Boon::Follower | Boon::SpecialComponent => {
            let name = today.ask_text(nature, &words);
            let lasting = if kind == Boon::Follower {
                Lasting { who, kind: LastingKind::Follower, name, ends_on: None }
            } else {
                let ends_on = Some(today.number() + DAYS_A_COMPONENT_KEEPS);
                Lasting { who, kind: LastingKind::SpecialComponent, name, ends_on }
            };
            today.record(Fact::Began(lasting));
            return Ok(());
        }
        Boon::Secret | Boon::Other => {}
    }
    // The amounts above stand for its stores, its gold and its shelter.
    let rest = |boon: &NamedBoon| Outcome { food: 0, water: 0, gold: 0, haven: false, ..boon.effect.clone() };
    let stands = today.suggest(nature, &words);
    named.filter(|_| stands).map_or(Ok(()), |boon| payout.pay(today, &rest(boon)))
}
