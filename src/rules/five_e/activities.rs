//! Each character's job for the day: navigating, foraging, keeping watch, or one of the GM's own.

use super::{checks, day, exhaustion, navigation, terrain};
use crate::check::{Check, Source};
use crate::dice::Dice;
use crate::journey::{
    Attempt, Cause, ChosenActivity, Credit, Event, Fact, GiftKind, GiftUse, Hindrance, Key, Knack, Purpose, Stat,
    Traveller, TravellerId,
};
use crate::rules::encounters::{night, situations};
use crate::rules::{Part, Scene, Step, Thrown, Today, gifts};
use crate::units::{GOLD, QUARTERS};
use crate::world::content::{Activity, ActivityId, Approach, Effect, EffectKind};
use crate::world::{Ability, Weather};

/// A character has one job at a time.
pub fn job_of(traveller: &Traveller) -> Option<ChosenActivity> {
    traveller.activities.first().copied()
}

/// The check with the best odds, or the one that the player named. None if they lack every tool for it.
pub fn attempt(today: &Today, scene: &Scene, who: TravellerId, chosen: ChosenActivity) -> Option<Attempt> {
    let (rules, kind) = (today.rulebook.activity(chosen.activity), today.rulebook.type_of(scene.region));
    let going = terrain::going(today, scene.region);
    let (purpose, dc) = match rules.id {
        ActivityId::BuiltIn(Activity::Navigate) => (Purpose::Navigation, going.navigation_dc),
        ActivityId::BuiltIn(Activity::KeepWatch) => (Purpose::Activity, going.search_dc),
        _ => (Purpose::Activity, going.foraging_dc),
    };
    let mut check = Check::against(Source::Terrain, dc);
    check.advantage_if(kind.advantage.contains(&rules.id), Source::Region);
    check.disadvantage_if(kind.disadvantage.contains(&rules.id), Source::Region);
    let gifts = gifts::bearing_on(today, scene.region, who, rules.id);
    gifts::add_to(&mut check, &gifts);

    let is_allowed = today.orders.allowed.contains(&who);
    let usable = rules.approaches.iter().filter(|way| is_allowed || today.setup.traveller(who).can_use(way.skill));
    let named = usable.clone().find(|way| Some(way.skill) == chosen.skill);
    let with = |way: &Approach| checks::attempt(today, scene, purpose.of(who), *way, check.clone());
    let best = named.map(with).or_else(|| checks::best(usable.map(with)))?;
    Some(Attempt { activity: Some(rules.id), gifts, ..best })
}

/// The check that somebody would make for a job, or why they cannot.
pub fn prospect(today: &Today, scene: &Scene, who: TravellerId, chosen: ChosenActivity) -> Result<Attempt, Hindrance> {
    let id = chosen.activity;
    let hindrance = match id {
        ActivityId::BuiltIn(activity) if !today.setup.ruleset.built_in().offers(activity) => {
            return Err(Hindrance::OtherRules);
        }
        ActivityId::BuiltIn(Activity::Navigate) if scene.ground.is_none() => return Err(Hindrance::NotTravelling),
        ActivityId::BuiltIn(Activity::Navigate) if !navigation::is_needed(today, scene) => {
            return Err(Hindrance::KnownWay);
        }
        ActivityId::BuiltIn(Activity::Navigate) if gifts::holds(today, GiftKind::NeverLost, scene.region) => {
            return Err(Hindrance::Gift);
        }
        _ if today.rulebook.activity(id).retired => Some(Hindrance::Retired),
        _ => today.rulebook.type_of(scene.region).impossible.contains(&id).then_some(Hindrance::Region),
    };
    match hindrance.filter(|_| !today.orders.allowed.contains(&who)) {
        Some(why) => Err(why),
        None => attempt(today, scene, who, chosen).ok_or(Hindrance::NoTool),
    }
}

pub fn perform_all(today: &mut Today, scene: &Scene) -> Step {
    let jobs = today.characters().into_iter().filter_map(|(who, traveller)| Some((who, job_of(traveller)?)));
    today.for_each(jobs, |today, (who, chosen)| {
        today.begin(Part::Activity(who, 0));
        let idle = |today: &mut Today, why| today.note(|| Fact::Idle(who, chosen.activity, why));
        match (prospect(today, scene, who, chosen), chosen.activity) {
            (Err(why), _) => idle(today, why),
            // The navigator rolls on the march, as often as it takes.
            (Ok(_), ActivityId::BuiltIn(Activity::Navigate)) => {
                if navigation::best_attempt(today, scene).is_some_and(|best| best.key.who != Some(who)) {
                    idle(today, Hindrance::Taken);
                }
            }
            (Ok(_), ActivityId::BuiltIn(Activity::KeepWatch)) => today.happened_to(who, Event::KeepsWatch),
            (Ok(attempt), _) => perform(today, scene, who, chosen.activity, &attempt)?,
        }
        Ok(())
    })
}

fn perform(today: &mut Today, scene: &Scene, who: TravellerId, activity: ActivityId, attempt: &Attempt) -> Step {
    let effects = today.rulebook.activity(activity).numbered_effects(today.check(attempt)?.grade);
    today.crediting(Credit { who, activity: Some(activity) }, |today| {
        today.for_each(effects, |today, (number, effect)| carry_out(today, scene, who, number.into(), effect))
    })
}

fn carry_out(today: &mut Today, scene: &Scene, who: TravellerId, number: u16, effect: &Effect) -> Step {
    let key = |purpose: Purpose| -> Key { purpose.of(who).nth(number) };
    let dice = effect.dice.unwrap_or(Dice::d(6));
    match effect.does {
        EffectKind::FindFood | EffectKind::FindWater => {
            let Thrown { shown, total } = today.roll_a_find(key(Purpose::Yield), dice)?;
            let wisdom = today.setup.traveller(who).modifier(Ability::Wis);
            if wisdom != 0 && total.is_none() {
                today.note(|| Fact::Knack(who, Knack { wisdom: Some(wisdom), doubled: false }));
            }
            let find = total.map_or(i64::from(shown) + i64::from(wisdom), i64::from);
            let store = if effect.does == EffectKind::FindFood { Stat::Food } else { Stat::Water };
            let find = gifts::foraged(today, scene.region, who, find.max(0));
            today.change(store, find * QUARTERS, Cause::Activity);
        }
        EffectKind::GainGold | EffectKind::LoseGold => {
            let gold = i64::from(today.roll(key(Purpose::Yield), dice)?);
            let copper = gold * if effect.does == EffectKind::GainGold { GOLD } else { -GOLD };
            today.change(Stat::Coin.of(who), copper, Cause::Activity);
        }
        EffectKind::Exhaustion => exhaustion::gain(today, who, Cause::Activity),
        EffectKind::Rumour => situations()?.tell_a_rumour(today, key(Purpose::Rumour), true)?,
        EffectKind::FalseRumour => situations()?.tell_a_rumour(today, key(Purpose::FalseRumour), false)?,
        EffectKind::Fight => today.prompt(key(Purpose::Fight)),
        // A house rule brought from another rule set may have others.
        _ => {}
    }
    Ok(())
}

/// Those who keep watch by day, each with their passive Perception.
pub fn lookouts(today: &Today, scene: &Scene) -> Vec<(TravellerId, i32)> {
    let lookout = |(who, traveller): (TravellerId, &Traveller)| {
        let job = job_of(traveller).filter(|job| job.activity == Activity::KeepWatch)?;
        Some((who, passive_perception(today, scene, who, &prospect(today, scene, who, job).ok()?.gifts)))
    };
    today.characters().into_iter().filter_map(lookout).collect()
}

fn passive_perception(today: &Today, scene: &Scene, who: TravellerId, gifts: &[GiftUse]) -> i32 {
    let mut check = checks::perception(today, scene, who);
    gifts::add_to(&mut check, gifts);
    night::passive(check.terms(None))
}

/// A navigator where one is needed, and the keenest of the rest as a lookout.
pub fn posts(today: &Today) -> Vec<(TravellerId, ActivityId)> {
    let scene = day::scene_ahead(today, Weather::Clear);
    let is_needed = navigation::is_needed(today, &scene) && !gifts::holds(today, GiftKind::NeverLost, scene.region);
    let navigator = navigation::best_attempt(today, &scene).filter(|_| is_needed).and_then(|attempt| attempt.key.who);
    let others = today.characters().into_iter().map(|(who, _)| who).filter(|who| Some(*who) != navigator);
    let lookout = others.rev().max_by_key(|&who| {
        passive_perception(today, &scene, who, &gifts::bearing_on(today, scene.region, who, Activity::KeepWatch.into()))
    });
    let posts = [(navigator, Activity::Navigate), (lookout, Activity::KeepWatch)];
    posts.into_iter().filter_map(|(who, activity)| Some((who?, activity.into()))).collect()
}
