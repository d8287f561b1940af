//! The day's travel, a stretch of ground at a time.

use smallvec::SmallVec;

use super::activities::{self, Circumstances, Results, quarters_of_progress};
use super::checks::CRITICALS;
use super::{FiveAPurpose, FiveAStat, Scene, pace, period};
use crate::check::{Source, likeliest};
use crate::journey::{
    Cause, Choice, ChosenActivity, Event, GiftKind, Kind, Leg, Pace, Reason, Side, Stat, Stretch, Traveller,
};
use crate::rules::scene::Ground;
use crate::rules::travel::Stride;
use crate::rules::{Part, Step, Today, clock, gifts};
use crate::units::{HOUR, MILE, Seconds, distance_in};
use crate::world::content::{Activity, Trait};
use crate::world::{RegionId, Weather};

#[derive(Default)]
pub struct March {
    /// The pace whose effects the latest stretch had, if the party went under its own power.
    pub pace: Option<Pace>,
    /// The fastest of the day.
    pub fastest: Option<Pace>,
    /// The party has had its chance to roll for trackless ground.
    has_sought_the_way: bool,
    /// The region where it last had its chance to roll for difficult ground.
    sought_a_trail_in: Option<RegionId>,
}

impl March {
    /// Whether the ground ahead wants Pathfinding, having no marked route, and Trailblazing, with no roll for it yet.
    fn rolls_wanted(&self, today: &Today, results: &Results, leg: Leg) -> (bool, bool) {
        let is_trackless = !leg.road && !results.tracking;
        let is_unbroken = results.ground.is_none() && self.sought_a_trail_in != Some(leg.region);
        (
            is_trackless && results.way.is_none() && !self.has_sought_the_way,
            is_unbroken
                && Ground::of(today, leg).is_difficult(today)
                && !gifts::holds(today, GiftKind::SureFooted, leg.region),
        )
    }

    pub fn check_is_due(&self, today: &Today, results: &Results, leg: Leg) -> bool {
        self.rolls_wanted(today, results, leg) != (false, false)
    }

    pub fn roll_for_new_ground(&mut self, today: &mut Today, scene: &Scene, results: &mut Results) -> Step {
        let leg = today.ground_ahead();
        let ((way, trail), scene) = (self.rolls_wanted(today, results, leg), scene.moved_to(today, leg));
        self.has_sought_the_way |= way;
        self.sought_a_trail_in = trail.then_some(leg.region).or(self.sought_a_trail_in);
        let wanted = [way.then_some(Activity::Pathfinding), trail.then_some(Activity::Trailblaze)];
        today
            .for_each(wanted.into_iter().flatten(), |today, activity| roll_on_arrival(today, &scene, results, activity))
    }

    pub fn walk(
        &mut self,
        today: &mut Today,
        scene: &Scene,
        results: &mut Results,
        leg: Leg,
        longest: Seconds,
    ) -> Option<Reason> {
        let (region, kind) = (leg.region, today.rulebook.type_of(leg.region));
        let vessel = pace::vessel(today, kind);
        let effort = clock::effort_in(today, region, vessel);
        if region != scene.region {
            today.set(Stat::Revealed.at(region), 1, Cause::Travel);
        }

        let gait = pace::gait(today, kind);
        let pace = if today.clock.travelled < HOUR { gait.first_hour } else { gait.held };
        let longest = longest.min(today.clock.until_saves(today, effort));
        let longest = if pace == gait.held { longest } else { longest.min(HOUR - today.clock.travelled) };
        let pace_speed = pace::speed(pace, today.setup.route.unit);
        let becalmed =
            scene.weather == Weather::DeadCalm && vessel.is_some_and(|vessel| vessel.kind == Kind::SailingShip);
        if becalmed && !today.news.events.has(Event::Becalmed) {
            today.happened(Event::Becalmed);
        }
        let base = vessel.map_or(pace_speed, |vessel| if becalmed { 0 } else { pace::vessel_speed(vessel.kind) });
        let fast_travel = kind.has(Trait::FastTravel) && vessel.is_none();
        let (is_slowed, sure_footed) = gifts::footing(today, region, Ground::of(today, leg).is_difficult(today));
        let slowed = slowdowns(today, results, leg, is_slowed, vessel.is_some());
        let unslowed = base + if fast_travel { MILE } else { 0 };
        let speed = slowed.iter().fold(unslowed, |speed, (_, quarters)| speed * i64::from(*quarters) / 4);

        let stride = Stride::plan(today, speed, longest);
        let Stride { seconds, distance, to, .. } = stride;
        // Hours spent thoroughly lost or becalmed count as none travelled.
        let nominal = if speed > 0 { distance_in(effort.share_of_day(seconds), pace_speed) } else { 0 };
        [Side::Pursuer, Side::Quarry].into_iter().for_each(|side| today.chase.cover(side, nominal));
        self.pace = effort.is_own().then_some(gait.first_hour);
        self.fastest = self.fastest.max(effort.is_own().then_some(pace));
        let pace = vessel.is_none().then_some(pace);
        stride.take(
            today,
            effort,
            Stretch { region, pace, speed: base, fast_travel, slowed, sure_footed, seconds, distance, lost: None, to },
        )
    }
}

/// The multipliers on speed over this ground, in quarters.
fn slowdowns(
    today: &mut Today,
    results: &mut Results,
    leg: Leg,
    is_difficult: bool,
    afloat: bool,
) -> SmallVec<[(Source, u8); 3]> {
    let (mut slowed, kind) = (SmallVec::new(), today.rulebook.type_of(leg.region));
    if !leg.road && !results.tracking {
        slowed.push((Source::Pathfinding, *results.way.get_or_insert_with(|| way_with_no_pathfinder(today, leg))));
    }
    if is_difficult {
        // Where nobody could have rolled, the day's roll is kept for ground further on.
        if !kind.impossible.contains(&Activity::Trailblaze.into()) {
            results.ground.get_or_insert(2);
        }
        slowed.push((Source::DifficultGround, results.ground.unwrap_or(2)));
    }
    if kind.has(Trait::Mountsbane) && !afloat && today.present().any(|(_, traveller)| traveller.kind == Kind::Animal) {
        slowed.push((Source::Mountsbane, 2));
    }
    slowed
}

/// It counts as a failure, which a gift makes a success.
fn way_with_no_pathfinder(today: &mut Today, leg: Leg) -> u8 {
    if gifts::keeps_the_way(today, leg.region) {
        return quarters_of_progress(today.setup, 2);
    }
    today.happened(Event::NoPathfinder);
    quarters_of_progress(today.setup, 1)
}

/// Asks for the roll that new ground needs: at its region's DC, and with no penalty for multitasking.
fn roll_on_arrival(today: &mut Today, scene: &Scene, results: &mut Results, activity: Activity) -> Step {
    let nth = u8::from(activity == Activity::Trailblaze);
    let best_placed = |today: &Today, activity_of: &dyn Fn(&Traveller) -> Option<ChosenActivity>| {
        let attempts = today.characters().into_iter().filter_map(|(who, traveller)| {
            let key = FiveAPurpose::BorderRoll.of(who).nth(nth.into());
            Some((
                who,
                activities::prospect(today, scene, key, activity_of(traveller)?, Circumstances::default()).ok()?,
            ))
        });
        likeliest(attempts, |(_, attempt)| attempt.check.terms(CRITICALS))
    };
    let mut roller = best_placed(today, &|traveller| {
        traveller.activities.iter().find(|chosen| chosen.activity == activity).copied()
    });
    // At dawn the GM can simply give somebody the activity.
    let possible = !today.rulebook.type_of(scene.region).impossible.contains(&activity.into());
    if roller.is_none() && today.clock.travelled > 0 && possible {
        let key = FiveAPurpose::Volunteer.nth(nth.into());
        if today.choose(key, &[Choice::Nobody, Choice::BestPlaced], Choice::Nobody) == Choice::BestPlaced {
            roller = best_placed(today, &|_| Some(ChosenActivity::new(activity)));
        }
    }
    let Some((who, mut attempt)) = roller else { return Ok(()) };
    // A long period's roll stands only in the region that it was made for.
    let has_crossed = today.progress().weather.is_some_and(|(_, dawn_region)| dawn_region != scene.region);
    match period::standing(today, who, activity.into()) {
        Some(standing) if !has_crossed => activities::pay_again(today, scene, results, standing, 2 + nth),
        _ => activities::perform(
            today,
            scene,
            results,
            today.rulebook.activity(activity.into()),
            &mut attempt,
            (who, 2 + nth),
        ),
    }
}

/// An animal friend stays in its own region, and a route lost there has now been walked afresh.
/// This comes after the day's encounters, which the dawn region's animal still warns of.
pub fn leave_behind(today: &mut Today, regions: [Option<RegionId>; 2]) {
    let here = today.region_here();
    for region in regions.into_iter().flatten().filter(|region| *region != here) {
        today.begin(Part::Travel);
        today.set(FiveAStat::RouteLost.at(region), 0, Cause::Travel);
        for (who, _) in today.characters() {
            today.set(FiveAStat::AnimalFriend.of(who).at(region), 0, Cause::Travel);
            today.set(FiveAStat::BoldAnimal.of(who).at(region), 0, Cause::Travel);
        }
    }
}
