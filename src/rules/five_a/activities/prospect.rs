//! The check that somebody would make for an activity, or why they cannot.

use crate::check::{Check, Modifiers, Shift, Source, Terms};
use crate::journey::{
    Attempt, ChosenActivity, GiftKind, Hindrance, Key, Pace, ScoutSwitch, Stat, Traveller, TravellerId,
};
use crate::rules::five_a::checks::CRITICALS;
use crate::rules::five_a::{Scene, checks};
use crate::rules::{FiveAStat, Today, gifts};
use crate::units::GAP_DAY;
use crate::world::content::{Activity, ActivityId, ActivityRules, Approach, RegionType, Trait};
use crate::world::{Ability, Skill};

const PASSENGERS_FOR_TRADE: u32 = 12;
const PASSENGERS_FOR_ADVANTAGE: u32 = 48;
const DC_PER_DAY_BEHIND: i64 = 5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    pub multitasking: bool,
    /// The traveller's first check today took them.
    pub blessings_spent: bool,
    /// A long period's roll stands, so limits that it used up do not bar it.
    pub already_rolled: bool,
}

/// The check with the best odds, or the one that the player named. `key` says whose it is.
pub fn prospect(
    today: &Today,
    scene: &Scene,
    key: Key,
    chosen: ChosenActivity,
    circumstances: Circumstances,
) -> Result<Attempt, Hindrance> {
    let who = key.who.ok_or(Hindrance::Taken)?;
    let rules = today.rulebook.activity(chosen.activity);
    let kind = today.rulebook.type_of(scene.region);
    let allowed = today.orders.allowed.contains(&who);
    if let Some(why) = hindrance(today, scene, kind, rules, circumstances).filter(|_| !allowed) {
        return Err(why);
    }

    let mut check = situation(today, scene, kind, who, rules.id, circumstances);
    let gifts = gifts::bearing_on(today, scene.region, who, rules.id);
    gifts::add_to(&mut check, &gifts);
    let blessings = if circumstances.blessings_spent { 0 } else { checks::blessings(today, scene, who) };
    let traveller = today.setup.traveller(who);
    let stealth_limit = if rules.id == Activity::Sneak { Pace::Normal } else { Pace::Slow };
    let too_fast = |approach: &Approach| approach.skill == Skill::Stealth && scene.pace > Some(stealth_limit);
    let usable = |approach: &&Approach| allowed || (traveller.can_use(approach.skill) && !too_fast(approach));
    let named =
        chosen.skill.and_then(|skill| rules.approaches.iter().filter(usable).find(|approach| approach.skill == skill));

    let suspected = kind.has(Trait::SuspiciousMinds) && needs_strangers(rules.id);
    let roller = Roller { today, scene, who, blessings, suspected };

    // The approaches are weighed without their reasons, and only the best is written out.
    let (approaches, common) = (named.map_or(&rules.approaches[..], std::slice::from_ref), check.summed());
    let mut best: Option<(Approach, Terms)> = None;
    for approach in approaches.iter().filter(usable) {
        let mut draft = common;
        roller.add_approach(&mut draft, *approach);
        let terms = draft.terms(CRITICALS);
        if best.is_none_or(|(_, best)| terms.beats(best)) {
            best = Some((*approach, terms));
        }
    }
    let why_none = || if rules.approaches.iter().any(too_fast) { Hindrance::TooFast } else { Hindrance::NoTool };
    let (approach, _) = best.ok_or_else(why_none)?;
    roller.add_approach(&mut check, approach);
    Ok(Attempt { key, activity: Some(rules.id), skill: approach.skill, check, gifts })
}

/// Whoever is to make the check.
struct Roller<'t, 'a> {
    today: &'t Today<'a>,
    scene: &'t Scene,
    who: TravellerId,
    blessings: i64,
    /// They must deal with strangers who have Suspicious Minds.
    suspected: bool,
}

impl Roller<'_, '_> {
    /// Adds the modifiers that depend on the skill used.
    #[inline]
    fn add_approach(&self, check: &mut Check<impl Modifiers>, approach: Approach) {
        check.disadvantage_if(self.suspected && approach.ability() == Ability::Cha, Source::SuspiciousMinds);
        checks::add_ability_check(self.today, self.scene, check, self.who, approach, self.blessings);
    }
}

/// The activities that need other people about.
fn needs_strangers(activity: ActivityId) -> bool {
    matches!(activity, ActivityId::BuiltIn(Activity::Busk | Activity::Gossip | Activity::Peddle | Activity::Rob))
}

/// Why an activity is impossible or pointless today, whoever tries it.
fn hindrance(
    today: &Today,
    scene: &Scene,
    kind: &RegionType,
    rules: &ActivityRules,
    circumstances: Circumstances,
) -> Option<Hindrance> {
    use Activity::*;
    let setup = today.setup;
    if rules.retired {
        return Some(Hindrance::Retired);
    }
    if kind.impossible.contains(&rules.id) {
        return Some(Hindrance::Region);
    }
    if needs_strangers(rules.id) && kind.has(Trait::Passengers) && setup.conditions.passengers < PASSENGERS_FOR_TRADE {
        return Some(Hindrance::FewPassengers);
    }
    let ActivityId::BuiltIn(activity) = rules.id else { return None };
    let entertained = |(who, _): &(TravellerId, &Traveller)| {
        today.stat(FiveAStat::EntertainedUntil.of(*who)) >= today.number().into()
    };
    match (activity, scene.ground) {
        (CoverTracks, _) if !today.is(Stat::PursuerGap) => Some(Hindrance::NoPursuer),
        (Track, _) if !today.is(Stat::QuarryGap) => Some(Hindrance::NoQuarry),
        (Pathfinding | Trailblaze | Track | CoverTracks, None) => Some(Hindrance::NotTravelling),
        (Pathfinding, Some(ground)) if ground.road => Some(Hindrance::OnRoad),
        (Trailblaze, Some(ground)) if !ground.is_difficult(today) => Some(Hindrance::EasyGround),
        (Trailblaze, _) if gifts::holds(today, GiftKind::SureFooted, scene.region) => Some(Hindrance::Gift),
        _ if circumstances.already_rolled => None,
        (Scout, _)
            if setup.options.scout == ScoutSwitch::OncePerRegion && today.is(FiveAStat::Scouted.at(scene.region)) =>
        {
            Some(Hindrance::AlreadyScouted)
        }
        (Entertain, _) if today.characters().iter().all(entertained) => Some(Hindrance::AlreadyEntertained),
        (BefriendAnimal, _) if !today.is(Stat::Supply) => Some(Hindrance::NoSupply),
        _ => None,
    }
}

/// The DC and the modifiers that are the same whichever skill is used.
fn situation(
    today: &Today,
    scene: &Scene,
    kind: &RegionType,
    who: TravellerId,
    activity: ActivityId,
    circumstances: Circumstances,
) -> Check {
    let setup = today.setup;
    let region = setup.region(scene.region);
    let here = |stat: Stat| today.is(stat.at(scene.region));
    let mut check = checks::against_region(region);

    let unbelievers = activity == Activity::Pray && kind.has(Trait::LocalReligion) && region.foreign_religion;
    check.advantage_if(kind.advantage.contains(&activity) && !unbelievers, Source::Region);
    check.disadvantage_if(kind.disadvantage.contains(&activity), Source::Region);
    if needs_strangers(activity) && kind.has(Trait::Passengers) {
        check.advantage_if(setup.conditions.passengers >= PASSENGERS_FOR_ADVANTAGE, Source::Passengers);
    }
    match activity {
        ActivityId::BuiltIn(Activity::Scout | Activity::Busk) => {
            checks::add_inclement_weather(&mut check, scene.weather)
        }
        ActivityId::BuiltIn(Activity::Rob) => {
            checks::add_inclement_weather(&mut check, scene.weather);
            check.disadvantage_if(today.is(FiveAStat::Reputation.of(who).at(scene.region)), Source::Reputation);
        }
        ActivityId::BuiltIn(Activity::Pathfinding) => {
            check.advantage_if(here(FiveAStat::GoodMap), Source::Map);
            check.advantage_if(here(FiveAStat::Rutter), Source::Rutter);
            let is_known = scene.ground.is_some_and(|ground| ground.known);
            check.advantage_if(is_known && !here(FiveAStat::RouteLost), Source::KnownRoute);
            check.disadvantage_if(scene.is_unclear, Source::Complication);
        }
        ActivityId::BuiltIn(Activity::CoverTracks) => {
            let passive = setup.pursuer.as_ref().and_then(|pursuer| pursuer.survival).unwrap_or(0);
            check.add(Source::Pursuer, Shift::Dc, (i32::from(passive) - check.dc()).max(0));
        }
        ActivityId::BuiltIn(Activity::Track) => {
            if let Some(result) = scene.quarry_hides {
                check.modifiers.retain(|modifier| modifier.1 != Shift::Dc);
                check.add(Source::HiddenTrail, Shift::Dc, result);
            }
            check.add(Source::DaysBehind, Shift::Dc, today.stat(Stat::QuarryGap) / GAP_DAY * DC_PER_DAY_BEHIND);
        }
        ActivityId::BuiltIn(Activity::Sneak) => {
            check.criticals = false;
            check.advantage_if(true, Source::Sneaking);
        }
        _ => {}
    }
    check.add(Source::Multitasking, Shift::Dc, if circumstances.multitasking { checks::MULTITASKING_DC } else { 0 });
    check
}
