//! Journey activities: who does what today, their checks, and what comes of them.

mod effects;
mod prospect;
mod scouting;

use smallvec::SmallVec;

pub use effects::{pay_again, quarters_of_progress};
pub use prospect::{Circumstances, prospect};

use super::{Scene, checks, period};
use crate::check::Grade;
use crate::journey::{
    Attempt, Cause, ChosenActivity, Credit, Event, Fact, Hindrance, Options, Purpose, ScoutSwitch, Standing, Stat,
    TravellerId,
};
use crate::rules::five_a::checks::CRITICALS;
use crate::rules::{FiveAPurpose, FiveAStat, Part, Step, Today, chase};
use crate::world::Ability;
use crate::world::content::{Activity, ActivityId, ActivityRules, Trait};

/// What the day's activities leave for the march, the chase, encounters and camp.
#[derive(Debug, Default)]
pub struct Results {
    /// Progress off the road, in quarters. None while nobody has rolled for it.
    pub way: Option<u8>,
    /// Progress over difficult ground, in quarters.
    pub ground: Option<u8>,
    pub tracking: bool,
    pub extra_encounter: bool,
    pub on_guard: bool,
    /// Who is sneaking, and whether they are multitasking.
    pub sneaking: SmallVec<[(TravellerId, bool); 4]>,
    pub meal: Option<Meal>,
    pub chase: chase::Results,
}

/// What one cook has made. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Meal {
    pub wholesome: bool,
    pub hearty: bool,
    /// How many diners the cook can save on.
    pub stretches_to: i64,
}

/// Somebody's activity today, and how it is settled.
struct Work {
    who: TravellerId,
    slot: u8,
    activity: ActivityId,
    plan: Plan,
}

enum Plan {
    Roll(Attempt),
    /// A long period's earlier roll stands.
    Stands(Standing),
    Sneak {
        multitasking: bool,
    },
    Idle(Hindrance),
}

/// Exploration Actions.
pub fn perform_all(today: &mut Today, scene: &Scene, results: &mut Results) -> Step {
    // Every check is built before any is rolled, so one player's result never moves another's odds.
    let mut agenda = SmallVec::<[Work; 8]>::new();
    assign(today, scene, &mut agenda);
    today.for_each(&mut agenda, |today, &mut Work { who, slot, activity, ref mut plan }| {
        today.begin(Part::Activity(who, slot));
        let rules = today.rulebook.activity(activity);
        results.tracking |= activity == Activity::Track && !matches!(plan, Plan::Idle(_));
        match *plan {
            Plan::Idle(why) => today.note(|| Fact::Idle(who, activity, why)),
            Plan::Sneak { multitasking } => {
                results.sneaking.push((who, multitasking));
                today.happened_to(who, Event::Sneaking);
            }
            Plan::Stands(standing) => pay_again(today, scene, results, standing, slot)?,
            Plan::Roll(ref mut attempt) => perform(today, scene, results, rules, attempt, (who, slot))?,
        }
        Ok(())
    })
}

/// Rolls an activity's check and carries out its grade. `slot` keeps its dice apart from the traveller's others.
pub fn perform(
    today: &mut Today,
    scene: &Scene,
    results: &mut Results,
    rules: &ActivityRules,
    attempt: &mut Attempt,
    (who, slot): (TravellerId, u8),
) -> Step {
    let rolled = checks::roll(today, scene, attempt)?;
    if rules.id == Activity::BefriendAnimal {
        let credit = Credit { who, activity: Some(rules.id) };
        today.crediting(credit, |today| today.change(Stat::Supply, -1, Cause::Activity));
    }
    if rules.id == Activity::Scout {
        today.set(FiveAStat::Scouted.at(scene.region), 1, Cause::Activity);
    }
    if rolled.grade == Grade::CriticalFailure && today.rulebook.type_of(scene.region).has(Trait::BreakableSurroundings)
    {
        let used = rules.approaches.iter().find(|approach| approach.skill == attempt.skill);
        if used.is_some_and(|approach| matches!(approach.ability(), Ability::Str | Ability::Dex)) {
            today.prompt(FiveAPurpose::Damage.of(who).nth(slot.into()));
        }
    }
    let narrow = |number: i32| number.clamp(-30_000, 30_000) as i16;
    let (total, dc) = (narrow(rolled.total), narrow(rolled.dc));
    let result =
        Standing { who, activity: rules.id, grade: rolled.grade, total, dc, amounts: Default::default(), surplus: 0 };
    effects::carry_out(today, scene, results, result, slot)
}

/// Works out everybody's activities from what they have taken on.
fn assign(today: &Today, scene: &Scene, agenda: &mut SmallVec<[Work; 8]>) {
    for (who, traveller) in today.present().filter(|(_, traveller)| traveller.is_character()) {
        for (slot, chosen) in (0..).zip(&traveller.activities) {
            agenda.push(Work::new(today, scene, (who, slot), *chosen, Circumstances::default()));
        }
    }
    stand_down_spares(today, agenda);
    share_out_bait(today, agenda);
    for second in 1..agenda.len() {
        let [first, other] = [&agenda[second - 1], &agenda[second]];
        if first.who == other.who && first.is_active() && other.is_active() {
            let (who, first_rolls) = (first.who, matches!(first.plan, Plan::Roll(_)));
            for (slot, chosen) in today.setup.traveller(who).activities.iter().enumerate() {
                let circumstances = Circumstances {
                    multitasking: true,
                    blessings_spent: slot > 0 && first_rolls,
                    ..Default::default()
                };
                agenda[second - 1 + slot] = Work::new(today, scene, (who, slot as u8), *chosen, circumstances);
            }
        }
    }
}

impl Work {
    #[inline]
    fn new(
        today: &Today,
        scene: &Scene,
        (who, slot): (TravellerId, u8),
        chosen: ChosenActivity,
        circumstances: Circumstances,
    ) -> Self {
        let standing = period::standing(today, who, chosen.activity);
        let circumstances = Circumstances { already_rolled: standing.is_some(), ..circumstances };
        let attempt = prospect(today, scene, Purpose::Activity.of(who).nth(slot.into()), chosen, circumstances);
        let plan = match (attempt, standing) {
            (Err(why), _) => Plan::Idle(why),
            _ if chosen.activity == Activity::Sneak => Plan::Sneak { multitasking: circumstances.multitasking },
            (_, Some(standing)) => Plan::Stands(standing),
            (Ok(attempt), None) => Plan::Roll(attempt),
        };
        Self { who, slot, activity: chosen.activity, plan }
    }

    fn is_active(&self) -> bool {
        !matches!(self.plan, Plan::Idle(_))
    }

    fn is_better_placed_than(&self, other: &Self) -> bool {
        match (&self.plan, &other.plan) {
            (Plan::Roll(mine), Plan::Roll(theirs)) => mine.check.terms(CRITICALS).beats(theirs.check.terms(CRITICALS)),
            (mine, _) => matches!(mine, Plan::Stands(_)),
        }
    }
}

/// Whether a party has only one person doing this in a day.
pub fn takes_one(activity: ActivityId, options: &Options) -> bool {
    use Activity::*;
    matches!(activity, ActivityId::BuiltIn(Pathfinding | Trailblaze | Track | CoverTracks))
        || (activity == Scout && options.scout == ScoutSwitch::OncePerRegion)
}

/// Leaves each one-person activity to whoever is best placed. A tracker makes a pathfinder needless.
fn stand_down_spares(today: &Today, agenda: &mut [Work]) {
    let tracking = agenda.iter().any(|work| work.activity == Activity::Track && work.is_active());
    let competes = |work: &Work| work.is_active() && !today.orders.allowed.contains(&work.who);
    for later in 0..agenda.len() {
        let activity = agenda[later].activity;
        if !competes(&agenda[later]) || !takes_one(activity, &today.setup.options) {
            continue;
        }
        if tracking && activity == Activity::Pathfinding {
            agenda[later].plan = Plan::Idle(Hindrance::Tracking);
        } else if let Some(earlier) =
            agenda[..later].iter().position(|work| work.activity == activity && competes(work))
        {
            let spare = if agenda[later].is_better_placed_than(&agenda[earlier]) { earlier } else { later };
            agenda[spare].plan = Plan::Idle(Hindrance::Taken);
        }
    }
}

/// Each attempt to befriend an animal needs a Supply of its own.
fn share_out_bait(today: &Today, agenda: &mut [Work]) {
    let needs_bait = |work: &&mut Work| work.activity == Activity::BefriendAnimal && matches!(work.plan, Plan::Roll(_));
    let unsupplied =
        agenda.iter_mut().filter(needs_bait).skip(today.stat(Stat::Supply).try_into().unwrap_or(usize::MAX));
    for work in unsupplied.filter(|work| !today.orders.allowed.contains(&work.who)) {
        work.plan = Plan::Idle(Hindrance::NoSupply);
    }
}
