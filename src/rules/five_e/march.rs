//! The day's travel: navigating, getting lost, and a stretch of ground at a time.

use smallvec::SmallVec;

use super::{checks, day, navigation, pace, terrain, vessels};
use crate::check::{Check, Source};
use crate::id::Id;
use crate::journey::{Event, Feature, Key, Leg, Position, Side, Stat, Stretch, TravellerId};
use crate::rules::chase::{self, Lead};
use crate::rules::clock::{self, Clock, Effort, TRAVEL_DAY};
use crate::rules::travel::lost::{self, Straying};
use crate::rules::travel::{self, Marcher, Stride};
use crate::rules::{Part, Scene, Step, Today};
use crate::units::{Distance, HOUR, Seconds, distance_in};
use crate::world::{Skill, Weather};

/// What the rest of the day needs to know of the march.
pub struct Marched {
    pub clock: Clock,
    /// How far the pace alone would have carried the party. A chase goes by this, and each side has its own.
    nominal: [Distance; 2],
    /// How much of an eight-hour day the march has used up.
    share_of_day: Seconds,
}

struct March {
    weather: Weather,
    marched: Marched,
    /// How many Navigation checks there have been. One that passes holds for the rest of the day.
    checks_made: u16,
    straying: Option<Straying>,
}

pub fn march(today: &mut Today, scene: &Scene) -> Step<Marched> {
    today.begin(Part::Travel);
    let marched = Marched { clock: Clock::new(today), nominal: [0; 2], share_of_day: 0 };
    let mut march = March { weather: scene.weather, marched, checks_made: 0, straying: None };
    travel::march(today, &mut march)?;
    if let Some(who) = pace::halted_by(today).filter(|_| today.ahead().is_some()) {
        today.happened_to(who, Event::CouldNotWalk);
    }
    Ok(march.marched)
}

fn effort_ahead(today: &Today) -> Effort {
    let region = today.ground_ahead().region;
    clock::effort_in(today, region, vessels::aboard(today, region).map(|(_, vessel)| vessel))
}

fn time_left(today: &Today, clock: &Clock) -> Seconds {
    let can_go_on = today.has_a_character() && pace::halted_by(today).is_none();
    if can_go_on { clock.time_left(today.orders, effort_ahead(today)) } else { 0 }
}

pub fn hours_ahead(today: &Today) -> Seconds {
    today.setting_out_from().map_or(0, |_| time_left(today, &Clock::new(today)).max(0))
}

/// Terrain slows both sides alike, so a distance counts for more on ground that holds the other side back.
fn worth_against(today: &Today, side: Side, ground: Leg, distance: Distance) -> Distance {
    let Some(rival) = today.setup.rival(side) else { return distance };
    let speed = |pace| pace::on_foot(pace, today.route().unit);
    distance * speed(rival.pace) / speed(pace::held_by_rival(today, ground, rival.pace))
}

/// A chase goes by pace alone.
pub fn settle_chase(today: &mut Today, marched: &Marched) {
    let has_just_arrived = marched.clock.travelled > 0 && today.has_arrived();
    let arrived_after = has_just_arrived.then_some(today.orders.time_lost + marched.share_of_day);
    for (&side, nominal) in Side::ALL.iter().zip(marched.nominal) {
        let day = chase::Day { length: TRAVEL_DAY, speed_of: pace::on_foot, nominal, arrived_after };
        chase::move_gap(today, side, Lead::default(), &day);
    }
}

impl Marcher for March {
    fn now(&self) -> Seconds {
        self.marched.clock.travelled + self.marched.clock.paused
    }

    fn time_left(&self, today: &Today) -> Seconds {
        time_left(today, &self.marched.clock)
    }

    fn advance(&mut self, today: &mut Today, longest: Seconds) -> Step {
        // The GM may have moved the party back to its route.
        self.straying = self.straying.filter(|_| today.is(Stat::Lost));
        let (scene, now) = (day::scene_ahead(today, self.weather), self.now());
        let is_due = match self.straying {
            Some(straying) => straying.until <= now,
            None => self.checks_made == 0 && navigation::is_needed(today, &scene),
        };
        if is_due {
            return self.navigate(today, &scene);
        }
        if let Some(position) = today.ahead() {
            self.walk(today, position, self.straying.map_or(longest, |straying| longest.min(straying.until - now)));
        }
        Ok(())
    }

    fn search(&mut self, today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
        let scene = Scene { region: today.region_here(), ..day::scene_ahead(today, self.weather) };
        let check = match today.setup.region(scene.region).search_dc {
            Some(dc) => Check::against(Source::Gm, dc),
            None => Check::against(Source::Terrain, terrain::going(today, scene.region).search_dc),
        };
        let attempt = |(who, skill): (TravellerId, Skill)| {
            checks::attempt(today, &scene, Key { who: Some(who), ..key }, skill.into(), check.clone())
        };
        let Some(best) = checks::best(travel::searchers(today, searcher).into_iter().map(attempt)) else {
            return Ok(false);
        };
        Ok(today.check(&best)?.grade.passed())
    }

    fn pause(&mut self, seconds: Seconds) {
        self.marched.clock.paused += seconds;
        self.marched.share_of_day += seconds;
    }
}

impl March {
    fn navigate(&mut self, today: &mut Today, scene: &Scene) -> Step {
        let nth = self.checks_made;
        self.checks_made += 1;
        let passed = match navigation::nth_attempt(today, scene, nth) {
            Some(attempt) => today.check(&attempt)?.grade.passed(),
            None => false,
        };
        self.straying = lost::settle(today, nth, passed, self.now())?;
        Ok(())
    }

    /// Goes on for this long, or until the ground or the speed changes.
    fn walk(&mut self, today: &mut Today, position: Position, mut longest: Seconds) {
        let (ground, effort) = (today.ground_at(position), effort_ahead(today));
        let (region, pace) = (ground.region, pace::held(today, ground));
        let vessel = vessels::aboard(today, region).map(|(_, vessel)| vessel);
        if region != today.region_here() {
            today.happened(Event::CrossedBorder);
        }
        if vessel.is_some_and(|ship| vessels::is_becalmed(ship, self.weather))
            && !today.news.events.has(Event::Becalmed)
        {
            today.happened(Event::Becalmed);
        }

        let (base, held_back) = match vessel {
            Some(vessel) => vessels::way(today, vessel, self.weather),
            None => (pace::speed(today, pace), None),
        };
        let mut slowed: SmallVec<[(Source, u8); 3]> = held_back.into_iter().collect();
        let is_flying = today.setup.conditions.means.flying || vessel.is_some_and(|ship| ship.has(Feature::Flies));
        if ground.difficult && !is_flying {
            slowed.push((Source::DifficultGround, 2));
        }
        let left_of_first_hour = HOUR - self.marched.clock.travelled;
        let is_hurrying = left_of_first_hour > 0 && vessel.is_none() && pace::mounts_hurry(today);
        if is_hurrying {
            slowed.push((Source::MountsHurry, 8));
            longest = longest.min(left_of_first_hour);
        }
        let speed = slowed.iter().fold(base, |speed, (_, quarters)| speed * i64::from(*quarters) / 4);

        let lost = self.straying.map(|straying| straying.heading);
        let stride = Stride::plan(today, position, lost, speed, longest);
        let Stride { seconds, distance, to, .. } = stride;
        let shown_pace = vessel.is_none().then_some(pace);
        let stretch =
            Stretch { region, pace: shown_pace, speed: base, fast_travel: false, slowed, seconds, distance, lost, to };
        stride.take(today, self.now(), stretch);

        self.marched.clock.spend(seconds, effort);
        self.marched.share_of_day += effort.share_of_day(seconds);
        // Hours spent lost or becalmed count as none travelled.
        if speed > 0 && lost.is_none() {
            let pace_speed = if vessel.is_some() { pace::on_foot(pace, today.route().unit) } else { base };
            let covered = distance_in(effort.share_of_day(seconds), pace_speed << u8::from(is_hurrying));
            for (&side, nominal) in Side::ALL.iter().zip(&mut self.marched.nominal) {
                *nominal += worth_against(today, side, ground, covered);
            }
        }
    }
}
