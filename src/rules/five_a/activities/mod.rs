//! Journey activities: who does what today, their checks, and what comes of them.

mod effects;
mod prospect;
mod scouting;

use smallvec::SmallVec;

pub use effects::{lives_off_the_land, pay_again, quarters_of_progress};
pub use prospect::{Circumstances, prospect};

use super::{Scene, checks, period};
use crate::check::Grade;
use crate::journey::content::{Activity, ActivityId, ActivityRules, EffectKind, Trait};
use crate::journey::*;
use crate::rules::{Part, Step, Today};

/// What the day's activities leave for the march, the chase, encounters and camp.
#[derive(Debug, Default)]
pub struct Results {
    /// Progress off the road, in quarters. None while nobody has rolled for it.
    pub way: Option<u8>,
    /// Progress over difficult ground, in quarters.
    pub ground: Option<u8>,
    /// A roll that the march depends on is still to come.
    pub march_waits: bool,
    /// Some activity's die is still to come. It could change a later check, so those are not asked for yet.
    pub unfinished: bool,
    /// The march has left the ground that the dawn's rolls were for.
    pub set_out: bool,
    pub tracking: bool,
    pub extra_encounter: bool,
    pub on_guard: bool,
    /// Who is sneaking, and whether they are multitasking.
    pub sneaking: SmallVec<[(TravellerId, bool); 4]>,
    pub meal: Option<Meal>,
    pub pursuer: ChaseResult,
    pub quarry: ChaseResult,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ChaseResult {
    /// Days added to the gap.
    pub days: i64,
    pub trail_lost: bool,
}

/// What one cook has made. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Meal {
    pub wholesome: bool,
    pub hearty: bool,
    /// How many diners the cook can save on.
    pub stretches_to: i64,
}

/// Somebody's job today, and how it is settled.
struct Job {
    who: TravellerId,
    slot: u8,
    activity: ActivityId,
    plan: Plan,
}

// With a tag of its own, a plan is moved in whole words. Packed into the attempt, it is moved in odd pieces.
#[repr(u64)]
enum Plan {
    Roll(Attempt),
    /// A long period's earlier roll stands.
    Stands(Standing),
    Sneak {
        multitasking: bool,
    },
    Idle(Hindrance),
}

pub fn perform_all(today: &mut Today, scene: &Scene, results: &mut Results) -> Step {
    // Every check is built before any is rolled, so one player's result never moves another's odds.
    let mut jobs = SmallVec::<[Job; 8]>::new();
    assign(today, scene, &mut jobs);
    today.for_each(&mut jobs, |today, &mut Job { who, slot, activity, ref mut plan }| {
        today.begin(Part::Task(who, slot));
        let rules = today.book.activity(activity);
        results.tracking |= activity == Activity::Track && !matches!(plan, Plan::Idle(_));
        match *plan {
            Plan::Idle(why) => today.note(|| Fact::Idle(who, activity, why)),
            Plan::Sneak { multitasking } => {
                results.sneaking.push((who, multitasking));
                today.happened_to(who, Event::Sneaking);
            }
            Plan::Stands(standing) => pay_again(today, scene, results, standing, slot)?,
            Plan::Roll(ref mut attempt) => {
                let done = perform(today, scene, results, rules, attempt, (who, slot));
                results.march_waits |= done.is_err() && steers(rules);
                done?;
            }
        }
        Ok(())
    })
}

/// Whether an activity can change how far the party gets.
fn steers(rules: &ActivityRules) -> bool {
    let steering = EffectKind::NoProgress..=EffectKind::GroundCleared;
    rules.outcomes.iter().flatten().any(|effect| steering.contains(&effect.does))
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
        today.change(Stat::Supply, -1, Cause::Activity);
    }
    if rules.id == Activity::Scout {
        today.set(Stat::Scouted.at(scene.region), 1, Cause::Activity);
    }
    if rolled.grade == Grade::CriticalFailure && today.book.type_of(scene.region).has(Trait::BreakableSurroundings) {
        let used = rules.approaches.iter().find(|approach| approach.skill == attempt.skill);
        if used.is_some_and(|approach| matches!(approach.ability(), Ability::Str | Ability::Dex)) {
            today.prompt(Purpose::Damage.of(who).nth(slot.into()));
        }
    }
    let narrow = |number: i32| number.clamp(-30_000, 30_000) as i16;
    let (total, dc) = (narrow(rolled.total), narrow(rolled.dc));
    let result = Standing { who, activity: rules.id, grade: rolled.grade, total, dc, amounts: Default::default() };
    effects::carry_out(today, scene, results, result, slot)
}

/// Works out everybody's jobs from their standing tasks.
fn assign(today: &Today, scene: &Scene, jobs: &mut SmallVec<[Job; 8]>) {
    for (who, traveller) in today.present().filter(|(_, traveller)| traveller.is_character()) {
        for (slot, task) in (0..).zip(&traveller.tasks) {
            jobs.push(Job::new(today, scene, (who, slot), *task, Circumstances::default()));
        }
    }
    stand_down_spares(today, jobs);
    share_out_bait(today, jobs);
    for second in 1..jobs.len() {
        let [first, other] = [&jobs[second - 1], &jobs[second]];
        if first.who == other.who && first.is_active() && other.is_active() {
            let (who, first_rolls) = (first.who, matches!(first.plan, Plan::Roll(_)));
            for (slot, task) in today.setup.traveller(who).tasks.iter().enumerate() {
                let circumstances = Circumstances {
                    multitasking: true,
                    blessings_spent: slot > 0 && first_rolls,
                    ..Default::default()
                };
                jobs[second - 1 + slot] = Job::new(today, scene, (who, slot as u8), *task, circumstances);
            }
        }
    }
}

impl Job {
    #[inline]
    fn new(
        today: &Today,
        scene: &Scene,
        (who, slot): (TravellerId, u8),
        task: Task,
        circumstances: Circumstances,
    ) -> Self {
        let standing = period::standing(today, who, task.activity);
        let circumstances = Circumstances { already_rolled: standing.is_some(), ..circumstances };
        let attempt = prospect(today, scene, Purpose::Activity.of(who).nth(slot.into()), task, circumstances);
        let plan = match (attempt, standing) {
            (Err(why), _) => Plan::Idle(why),
            _ if task.activity == Activity::Sneak => Plan::Sneak { multitasking: circumstances.multitasking },
            (_, Some(standing)) => Plan::Stands(standing),
            (Ok(attempt), None) => Plan::Roll(attempt),
        };
        Self { who, slot, activity: task.activity, plan }
    }

    fn is_active(&self) -> bool {
        !matches!(self.plan, Plan::Idle(_))
    }

    fn is_better_placed_than(&self, other: &Self) -> bool {
        match (&self.plan, &other.plan) {
            (Plan::Roll(mine), Plan::Roll(theirs)) => mine.check.terms().beats(theirs.check.terms()),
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

/// Leaves each one-person job to whoever is best placed. A tracker makes a pathfinder needless.
fn stand_down_spares(today: &Today, jobs: &mut [Job]) {
    let tracking = jobs.iter().any(|job| job.activity == Activity::Track && job.is_active());
    let competes = |job: &Job| job.is_active() && !today.orders.allowed.contains(&job.who);
    for later in 0..jobs.len() {
        let activity = jobs[later].activity;
        if !competes(&jobs[later]) || !takes_one(activity, &today.setup.options) {
            continue;
        }
        if tracking && activity == Activity::Pathfinding {
            jobs[later].plan = Plan::Idle(Hindrance::Tracking);
        } else if let Some(earlier) = jobs[..later].iter().position(|job| job.activity == activity && competes(job)) {
            let spare = if jobs[later].is_better_placed_than(&jobs[earlier]) { earlier } else { later };
            jobs[spare].plan = Plan::Idle(Hindrance::Taken);
        }
    }
}

/// Each attempt to befriend an animal needs a Supply of its own.
fn share_out_bait(today: &Today, jobs: &mut [Job]) {
    let needs_bait = |job: &&mut Job| job.activity == Activity::BefriendAnimal && matches!(job.plan, Plan::Roll(_));
    let unsupplied = jobs.iter_mut().filter(needs_bait).skip(today.stat(Stat::Supply).try_into().unwrap_or(usize::MAX));
    for job in unsupplied.filter(|job| !today.orders.allowed.contains(&job.who)) {
        job.plan = Plan::Idle(Hindrance::NoSupply);
    }
}
