//! The day's travel: navigating, getting lost, and a stretch of ground at a time.

use smallvec::SmallVec;

use super::{checks, navigation, pace, terrain, vessels};
use crate::check::{Check, Source};
use crate::id::Id;
use crate::journey::{Event, Feature, Key, Leg, Reason, Side, Stretch, TravellerId};
use crate::rules::chase::{self, Lead};
use crate::rules::clock::{self, Effort};
use crate::rules::travel::{self, Stride, lost};
use crate::rules::{Scene, Step, Today, gifts};
use crate::units::{Distance, HOUR, Seconds, distance_in};
use crate::world::{Skill, Weather};

#[derive(Default)]
pub struct March {
    /// How many Navigation checks there have been. One that passes holds for the rest of the day.
    checks_made: u16,
}

impl March {
    pub fn check_is_due(&self, today: &Today, ground: Leg) -> bool {
        match today.time_astray() {
            Some(left) => left == 0,
            None => self.checks_made == 0 && navigation::is_trackless(ground),
        }
    }

    pub fn navigate(&mut self, today: &mut Today, scene: &Scene) -> Step {
        let nth = self.checks_made;
        self.checks_made += 1;
        let passed = match navigation::nth_attempt(today, scene, nth) {
            _ if gifts::keeps_the_way(today, scene.region) => true,
            Some(attempt) => today.check(&attempt)?.grade.passed(),
            None => false,
        };
        lost::settle(today, nth, passed)
    }
}

fn effort_ahead(today: &Today) -> Effort {
    let region = today.ground_ahead().region;
    clock::effort_in(today, region, vessels::aboard(today, region).map(|(_, vessel)| vessel))
}

pub fn time_left(today: &Today) -> Seconds {
    let can_go_on = today.has_a_character() && pace::halted_by(today).is_none();
    if can_go_on { today.clock.time_left(today.orders, effort_ahead(today)) } else { 0 }
}

pub fn hours_ahead(today: &Today) -> Seconds {
    today.setting_out_on().map_or(0, |_| time_left(today).max(0))
}

pub fn note_who_could_not_walk(today: &mut Today) {
    if let Some(who) = pace::halted_by(today).filter(|_| today.ahead().is_some()) {
        today.happened_to(who, Event::CouldNotWalk);
    }
}

/// Terrain slows both sides alike, so a distance counts for more on ground that holds the other side back.
fn worth_against(today: &Today, side: Side, ground: Leg, distance: Distance) -> Distance {
    let Some(rival) = today.setup.rival(side) else { return distance };
    let speed = |pace| pace::on_foot(pace, today.setup.route.unit);
    distance * speed(rival.pace) / speed(pace::held_by_rival(today, ground, rival.pace))
}

/// A chase goes by pace alone.
pub fn settle_chase(today: &mut Today) {
    Side::ALL.iter().for_each(|side| chase::move_gap(today, *side, Lead::default(), pace::on_foot));
}

pub fn search(today: &mut Today, scene: &Scene, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
    let check = match today.setup.region(scene.region).search_dc {
        Some(dc) => Check::against(Source::Gm, dc),
        None => Check::against(Source::Terrain, terrain::going(today, scene.region).search_dc),
    };
    let attempt = |(who, skill): (TravellerId, Skill)| {
        checks::attempt(today, scene, Key { who: Some(who), ..key }, skill.into(), check.clone())
    };
    let Some(best) = checks::best(travel::searchers(today, searcher).into_iter().map(attempt)) else {
        return Ok(false);
    };
    Ok(today.check(&best)?.grade.passed())
}

/// Goes on for this long, or until the ground or the speed changes.
pub fn walk(today: &mut Today, weather: Weather, ground: Leg, longest: Seconds) -> Option<Reason> {
    let (region, pace, lost) = (ground.region, pace::held(today, ground), today.heading());
    let vessel = vessels::aboard(today, region).map(|(_, vessel)| vessel);
    let effort = clock::effort_in(today, region, vessel);
    let mut longest = longest.min(today.clock.until_saves(today, effort)).min(today.time_astray().unwrap_or(longest));
    if vessel.is_some_and(|ship| vessels::is_becalmed(ship, weather)) && !today.news.events.has(Event::Becalmed) {
        today.happened(Event::Becalmed);
    }

    let (base, held_back) = match vessel {
        Some(vessel) => vessels::way(today, vessel, weather),
        None => (pace::speed(today, pace), None),
    };
    let mut slowed: SmallVec<[(Source, u8); 3]> = held_back.into_iter().collect();
    let is_flying = today.setup.conditions.means.flying || vessel.is_some_and(|ship| ship.has(Feature::Flies));
    let (is_slowed, sure_footed) = gifts::footing(today, region, ground.difficult && !is_flying);
    if is_slowed {
        slowed.push((Source::DifficultGround, 2));
    }
    let left_of_first_hour = HOUR - today.clock.travelled;
    let is_hurrying = left_of_first_hour > 0 && vessel.is_none() && pace::mounts_hurry(today);
    if is_hurrying {
        slowed.push((Source::MountsHurry, 8));
        longest = longest.min(left_of_first_hour);
    }
    let speed = slowed.iter().fold(base, |speed, (_, quarters)| speed * i64::from(*quarters) / 4);

    let stride = Stride::plan(today, speed, longest);
    let Stride { seconds, distance, to, .. } = stride;
    // Hours spent lost or becalmed count as none travelled.
    if speed > 0 && lost.is_none() {
        let pace_speed = if vessel.is_some() { pace::on_foot(pace, today.setup.route.unit) } else { base };
        let covered = distance_in(effort.share_of_day(seconds), pace_speed << u8::from(is_hurrying));
        for &side in Side::ALL {
            let worth = worth_against(today, side, ground, covered);
            today.chase.cover(side, worth);
        }
    }
    let pace = vessel.is_none().then_some(pace);
    stride.take(
        today,
        effort,
        Stretch { region, pace, speed: base, fast_travel: false, slowed, sure_footed, seconds, distance, lost, to },
    )
}
