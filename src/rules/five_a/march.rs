//! The day's travel, a stretch of ground at a time.

use smallvec::SmallVec;

use super::activities::{self, Circumstances, Results, quarters_of_progress};
use super::checks::CRITICALS;
use super::forced_march;
use super::{Scene, pace, period, search};
use crate::check::{Source, likeliest};
use crate::journey::{
    Cause, Choice, ChosenActivity, Event, Key, Kind, Pace, Position, Purpose, Stat, Stretch, Traveller, TravellerId,
};
use crate::rules::clock::{self, Clock};
use crate::rules::scene::Ground;
use crate::rules::travel::{self, Hours, Marcher, Stride};
use crate::rules::{Part, Step, Today, Waiting};
use crate::units::{Distance, HOUR, MILE, Seconds, distance_in};
use crate::world::content::{Activity, RegionType, Trait};
use crate::world::{RegionId, Skill, Weather};

/// What the rest of the day needs to know of the march.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marched {
    /// The fastest pace kept, if the party went under its own power.
    pub fastest: Option<Pace>,
    /// How far the pace alone would have carried the party. A chase goes by this.
    pub nominal: Distance,
    pub travelled: bool,
    /// How much of an eight-hour day had gone when the party arrived.
    pub arrived_after: Option<Seconds>,
}

struct March<'m> {
    scene: &'m Scene,
    results: &'m mut Results,
    clock: Clock,
    marched: Marched,
    /// How much of an eight-hour day the travel has used up.
    share_of_day: Seconds,
}

pub fn march(today: &mut Today, scene: &Scene, results: &mut Results) -> Step<Marched> {
    today.begin(Part::Travel);
    let mut march = March { scene, results, clock: Clock::new(today), marched: Marched::default(), share_of_day: 0 };
    if march.results.march_waits && today.ahead().is_some() {
        today.hours = Hours { gone: 0, left: march.time_left(today), is_waiting: true };
        return Err(Waiting);
    }
    today.set(Stat::Revealed.at(scene.region), 1, Cause::Travel);
    travel::march(today, &mut march)?;
    let March { results, clock, mut marched, share_of_day, .. } = march;
    if marched.travelled && today.has_arrived() {
        marched.arrived_after = Some(today.orders.time_lost + share_of_day);
    }
    if results.unfinished && today.orders.press_on > 0 {
        return Err(Waiting);
    }
    forced_march::take_toll(today, &clock, marched.fastest)?;
    Ok(marched)
}

impl Marcher for March<'_> {
    fn now(&self) -> Seconds {
        self.clock.travelled + self.clock.paused
    }

    fn time_left(&self, today: &Today) -> Seconds {
        self.clock.time_left(today.orders, forced_march::effort_ahead(today))
    }

    fn advance(&mut self, today: &mut Today, mut longest: Seconds) -> Step {
        if self.results.march_waits {
            return Err(Waiting);
        }
        let Some(position) = today.ahead() else { return Ok(()) };
        let region = today.ground_at(position).region;
        let kind = today.rulebook.type_of(region);
        let vessel = pace::vessel(today, kind);
        let effort = clock::effort_in(today, region, vessel);
        if region != today.region_here() {
            today.happened(Event::CrossedBorder);
            today.set(Stat::Revealed.at(region), 1, Cause::Travel);
        }

        let gait = pace::gait(today, kind);
        let pace = if self.clock.travelled < HOUR { gait.first_hour } else { gait.held };
        if pace != gait.held {
            longest = longest.min(HOUR - self.clock.travelled);
        }
        let pace_speed = pace::speed(pace, today.route().unit);
        let becalmed =
            self.scene.weather == Weather::DeadCalm && vessel.is_some_and(|vessel| vessel.kind == Kind::SailingShip);
        if becalmed && !today.news.events.has(Event::Becalmed) {
            today.happened(Event::Becalmed);
        }
        let base = vessel.map_or(pace_speed, |vessel| if becalmed { 0 } else { pace::vessel_speed(vessel.kind) });
        let fast_travel = kind.has(Trait::FastTravel) && vessel.is_none();
        let slowed = slowdowns(today, self.scene, self.results, position, kind, vessel.is_some())?;
        let unslowed = base + if fast_travel { MILE } else { 0 };
        let speed = slowed.iter().fold(unslowed, |speed, (_, quarters)| speed * i64::from(*quarters) / 4);

        let stride = Stride::plan(today, position, None, speed, longest);
        let Stride { seconds, distance, to, .. } = stride;
        let shown_pace = vessel.is_none().then_some(pace);
        let stretch =
            Stretch { region, pace: shown_pace, speed: base, fast_travel, slowed, seconds, distance, lost: None, to };
        stride.take(today, self.now(), stretch);

        self.clock.spend(seconds, effort);
        (self.marched.travelled, self.results.set_out) = (true, true);
        self.share_of_day += effort.share_of_day(seconds);
        // Hours spent thoroughly lost or becalmed count as none travelled.
        if speed > 0 {
            self.marched.nominal += distance_in(effort.share_of_day(seconds), pace_speed);
        }
        self.marched.fastest = self.marched.fastest.max(effort.is_own().then_some(pace));
        Ok(())
    }

    fn search(&mut self, today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
        search::roll(today, self.scene, key, searcher)
    }

    fn pause(&mut self, seconds: Seconds) {
        self.clock.paused += seconds;
        self.share_of_day += seconds;
    }
}

/// The multipliers on speed over this ground, in quarters.
fn slowdowns(
    today: &mut Today,
    scene: &Scene,
    results: &mut Results,
    position: Position,
    kind: &RegionType,
    afloat: bool,
) -> Step<SmallVec<[(Source, u8); 3]>> {
    let ground = Ground::at(today, position);
    let (trackless, difficult) = (!ground.road && !results.tracking, ground.is_difficult(today));
    let mut rolls = Ok(());
    if trackless && results.way.is_none() {
        rolls = roll_on_arrival(today, &scene.moved_to(today, position), results, Activity::Pathfinding);
    }
    if difficult && results.ground.is_none() {
        rolls = roll_on_arrival(today, &scene.moved_to(today, position), results, Activity::Trailblaze).and(rolls);
    }
    rolls?;

    let mut slowed = SmallVec::new();
    if trackless {
        if results.way.is_none() {
            today.happened(Event::NoPathfinder);
        }
        slowed.push((Source::Pathfinding, *results.way.get_or_insert(quarters_of_progress(today.setup, 1))));
    }
    if difficult {
        // Where nobody could have rolled, the day's roll is kept for ground further on.
        if !kind.impossible.contains(&Activity::Trailblaze.into()) {
            results.ground.get_or_insert(2);
        }
        slowed.push((Source::DifficultGround, results.ground.unwrap_or(2)));
    }
    if kind.has(Trait::Mountsbane) && !afloat && today.present().any(|(_, traveller)| traveller.kind == Kind::Animal) {
        slowed.push((Source::Mountsbane, 2));
    }
    Ok(slowed)
}

/// Asks for the roll that new ground needs: at its region's DC, and with no penalty for multitasking.
fn roll_on_arrival(today: &mut Today, scene: &Scene, results: &mut Results, activity: Activity) -> Step {
    let nth = u8::from(activity == Activity::Trailblaze);
    let best_placed = |today: &Today, activity_of: &dyn Fn(&Traveller) -> Option<ChosenActivity>| {
        let attempts = today.characters().into_iter().filter_map(|(who, traveller)| {
            let key = Purpose::BorderRoll.of(who).nth(nth.into());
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
    if roller.is_none() && results.set_out && possible {
        let key = Purpose::Volunteer.nth(nth.into());
        if today.choose(key, &[Choice::Nobody, Choice::BestPlaced], Choice::Nobody) == Choice::BestPlaced {
            roller = best_placed(today, &|_| Some(ChosenActivity::new(activity)));
        }
    }
    let Some((who, mut attempt)) = roller else { return Ok(()) };
    if results.unfinished {
        return Err(Waiting);
    }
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
        today.set(Stat::RouteLost.at(region), 0, Cause::Travel);
        for (who, _) in today.characters() {
            today.set(Stat::AnimalFriend.of(who).at(region), 0, Cause::Travel);
            today.set(Stat::BoldAnimal.of(who).at(region), 0, Cause::Travel);
        }
    }
}
