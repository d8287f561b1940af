//! The changes of format 1 did not say whose doing they were.
//!
//! This describes the order in which that release recorded its facts. It is frozen, and follows no later rule.

use crate::check::Grade;
use crate::journey::{
    Act, Cause, Credit, Day, Entry, Fact, Outcome, Progress, Setup, Standing, Stat, State, Tally, TravellerId,
    moment_of,
};
use crate::rules::Rulebook;
use crate::world::Ability;
use crate::world::content::{Activity, ActivityId, EffectKind};

pub fn fill_in(day: &mut Day, dawn: &State) {
    let State { setup, progress } = dawn.clone().edited(&day.taps);
    let mut buyers = buyers(day).into_iter();
    let mut suppliers = standing_suppliers(&setup, &progress).into_iter();
    let (mut check, mut favoured) = (None::<Outcome>, None);
    for fact in &mut day.facts {
        match fact {
            Fact::Checked(outcome) => check = Some((**outcome).clone()),
            Fact::Boon(who, _) => favoured = Some(Credit::from(*who)),
            Fact::Changed(change) => {
                let is_supply = change.tally.stat == Stat::Supply;
                change.credit = match change.why {
                    Cause::Activity => {
                        let cause = check.as_ref().filter(|check| can_bring(&setup, check, change.tally));
                        let standing =
                            || if is_supply { suppliers.next() } else { only_standing(&progress, change.tally.who?) };
                        cause.and_then(|check| check.attempt.credit()).or_else(standing)
                    }
                    Cause::Foraging => check.as_ref().and_then(|check| check.attempt.credit()),
                    Cause::Purchase if is_supply => buyers.next(),
                    Cause::Boon => favoured,
                    _ => None,
                };
            }
            _ => {}
        }
    }
}

fn buyers(day: &Day) -> Vec<Credit> {
    let mut taps: Vec<_> = day.taps.iter().collect();
    taps.sort_by_key(|tap| moment_of(tap).phase());
    let buyer =
        |entry: &Entry| if let Entry::Act(Act::Buy { who, .. }) = entry { Some(Credit::from(*who)) } else { None };
    taps.into_iter().flatten().filter_map(buyer).collect()
}

fn can_bring(setup: &Setup, check: &Outcome, tally: Tally) -> bool {
    use EffectKind::*;
    let Some(activity) = check.attempt.activity else { return false };
    let mut effects = Rulebook::of(setup).activity(activity).effects(check.grade);
    match tally.who {
        None if tally.stat == Stat::Supply => {
            activity == Activity::BefriendAnimal || supply_effects(setup, activity, check.grade) > 0
        }
        None => !tally.stat.is_a_gap(),
        who if who == check.attempt.key.who => true,
        _ => effects.any(|effect| matches!(effect.does, PartyBlessing | PartyFatigue | PartyStrife | PartyRecovers)),
    }
}

/// How many times a result changed the party's Supply.
fn supply_effects(setup: &Setup, activity: ActivityId, grade: Grade) -> usize {
    use EffectKind::*;
    let effects = Rulebook::of(setup).activity(activity).effects(grade).map(|effect| effect.does);
    let from_the_first = effects.skip_while(|does| !matches!(does, Forage | GainSupply | SpoilSupply));
    from_the_first.filter(|does| matches!(does, Forage | GainSupply | SpoilSupply | Double)).count()
}

/// Somebody's one result in a long period. Of two, nothing says which paid.
fn only_standing(dawn: &Progress, who: TravellerId) -> Option<Credit> {
    let mut theirs = dawn.period.as_ref()?.results.iter().filter(|result| result.who == who);
    theirs.next().filter(|_| theirs.next().is_none()).map(Standing::credit)
}

/// A long period paid its standing results with no check before them, in this order.
fn standing_suppliers(setup: &Setup, dawn: &Progress) -> Vec<Credit> {
    let mut suppliers = Vec::new();
    for (who, traveller) in setup.travellers().filter(|(who, traveller)| dawn.is_present(*who, traveller)) {
        for chosen in &traveller.activities {
            let mut results = dawn.period.iter().flat_map(|period| &period.results);
            if let Some(result) = results.find(|result| (result.who, result.activity) == (who, chosen.activity)) {
                // A poor forager's find could come to nothing, and then no fact told of it.
                let found_nothing = chosen.activity == Activity::HuntAndGather
                    && i64::from(result.amounts[0]) + i64::from(traveller.modifier(Ability::Wis)) <= 0;
                let payments = if found_nothing { 0 } else { supply_effects(setup, chosen.activity, result.grade) };
                suppliers.extend(std::iter::repeat_n(result.credit(), payments));
            }
        }
    }
    suppliers
}
