//! The day's travel: navigating, getting lost, and the complications on the way.

use smallvec::{SmallVec, smallvec};

use super::{navigation, pace};
use crate::check::Source;
use crate::dice::Dice;
use crate::id::Id;
use crate::journey::{Act, Cause, Encounter, EncounterSwitch, Event, Fact, Heading, Purpose, Stat, Stretch};
use crate::rules::course::{self, Meets};
use crate::rules::{Part, Step, Today, complication};
use crate::units::{Distance, HOUR, MINUTE, Seconds, distance_in, time_to_cover};
use crate::world::Weather;
use crate::world::content::Complication;

/// A complication comes at the start of one of these hours.
const HOURS: u8 = 10;
/// More checks than can follow from one, since a party stays lost for an hour at least.
const CHECKS_IN_A_RUN: u16 = 32;

/// A complication that has been rolled and not yet reached.
struct Coming {
    nth: u16,
    encounter: Encounter,
    delay: Seconds,
}

impl Coming {
    fn starts_at(&self) -> Seconds {
        (Seconds::from(self.encounter.hour) - 1) * HOUR
    }
}

struct March<'t, 'a> {
    today: &'t mut Today<'a>,
    weather: Weather,
    now: Seconds,
    /// Keys the next check's dice. Dawn and each complication start a run of their own, so that adding a
    /// complication never hands a die that has been typed to another check.
    next_check: u16,
    /// The heading of a party that is lost, and the time at which it checks again.
    lost: Option<(Heading, Seconds)>,
}

/// Returns the time from setting out to stopping.
pub fn march(today: &mut Today, weather: Weather) -> Step<Seconds> {
    let mut coming = complications(today)?;
    today.begin(Part::Travel);
    let end = pace::hours_ahead(today);
    let mut march = March { today, weather, now: 0, next_check: 0, lost: None };
    if end > 0 {
        march.travel(end, &mut coming)?;
    }
    let took = march.now;

    if end > 0 && today.has_arrived() {
        today.happened(Event::Arrived);
        if !coming.is_empty() {
            today.happened(Event::ArrivedFirst);
        }
        return Ok(took);
    }
    if today.is_resting() {
        today.happened(Event::Rested);
    } else if today.is_at_the_shore() {
        today.happened(Event::StoppedAtShore);
    }
    // What the party has not reached finds it in camp, and any difficult terrain waits for the morning.
    coming.iter().for_each(|late| complication::enter_terrain(today, &late.encounter));
    Ok(took)
}

/// The day's complications, the latest first.
fn complications(today: &mut Today) -> Step<Vec<Coming>> {
    let daily = today.setup.options.encounters != EncounterSwitch::None && pace::travels(today);
    let called_for = today.orders.numbered_acts().filter_map(|(nth, _, act)| match act {
        Act::Complicate(picked) => Some((nth + 1, *picked)),
        _ => None,
    });
    let mut coming: Vec<Coming> = Vec::new();
    for (nth, picked) in daily.then_some((0, None)).into_iter().chain(called_for) {
        today.begin(Part::Encounter(nth));
        let kind = picked.map_or_else(|| complication::roll(today, nth), Ok)?;
        if kind == Complication::Nothing {
            continue;
        }
        let encounter = complication::flesh_out(today, nth, kind, HOURS)?;
        today.news.encounter = true;
        today.note(|| Fact::Encounter(Box::new(encounter.clone())));
        let mut minutes = 0;
        if !matches!(kind, Complication::Astray | Complication::DifficultTerrain) {
            minutes = today.ask_number(Purpose::Delay.nth(nth), 0).max(0);
            today.prompt(Purpose::Outcome.nth(nth));
        }
        let place = coming.partition_point(|other| other.encounter.hour > encounter.hour);
        coming.insert(place, Coming { nth, encounter, delay: Seconds::from(minutes) * MINUTE });
    }
    Ok(coming)
}

impl March<'_, '_> {
    fn travel(&mut self, end: Seconds, coming: &mut Vec<Coming>) -> Step {
        pace::overloaded(self.today).into_iter().for_each(|who| self.today.happened_to(who, Event::Overloaded));
        self.navigate()?;
        // Each turn uses up time, a complication or a leg, so the loop ends however the dice fall.
        while end - self.now >= MINUTE && self.today.ahead().is_some() {
            if let Some(met) = coming.pop_if(|next| next.starts_at() <= self.now) {
                complication::enter_terrain(self.today, &met.encounter);
                self.now += met.delay;
                self.next_check = (met.nth + 1) * CHECKS_IN_A_RUN;
                if end - self.now >= MINUTE {
                    self.navigate()?;
                }
            } else if self.lost.is_some_and(|(_, until)| until <= self.now) {
                self.navigate()?;
            } else {
                let next = [coming.last().map(Coming::starts_at), self.lost.map(|(_, until)| until)];
                self.walk(next.into_iter().flatten().fold(end, Seconds::min) - self.now);
            }
        }
        Ok(())
    }

    fn is_difficult(&self) -> bool {
        self.today.ground_ahead().difficult || self.today.is(Stat::RoughAhead)
    }

    /// A failure sends the party off on a d8's heading for 1d6 hours.
    fn navigate(&mut self) -> Step {
        let (nth, difficult) = (self.next_check, self.is_difficult());
        self.next_check += 1;
        let today = &mut *self.today;
        let was_lost = today.is(Stat::Lost);
        let passed = navigation::roll(today, nth, self.weather, difficult)?;
        today.set(Stat::Lost, (!passed).into(), Cause::Navigation);
        if passed {
            if was_lost {
                today.happened(Event::FoundTheWay);
            }
            today.set(Stat::Wandered, 0, Cause::Navigation);
            self.lost = None;
        } else {
            if !was_lost {
                today.happened(Event::GotLost);
            }
            let heading = Heading::ALL[usize::from(today.roll(Purpose::LostHeading.nth(nth), Dice::d(8))?) - 1];
            let hours = today.roll(Purpose::LostHours.nth(nth), Dice::d(6))?;
            self.lost = Some((heading, self.now + Seconds::from(hours) * HOUR));
        }
        Ok(())
    }

    /// Walks for this long, or until the ground changes.
    fn walk(&mut self, longest: Seconds) {
        let slowed: SmallVec<_> =
            if self.is_difficult() { smallvec![(Source::DifficultGround, 2)] } else { SmallVec::new() };
        let today = &mut *self.today;
        let Some(position) = today.ahead() else { return };
        let (route, pace, region) = (&today.setup.route, pace::held(today), today.ground_ahead().region);
        let base = pace::speed(today, pace);
        let speed = if slowed.is_empty() { base } else { base / 2 };

        let lost = self.lost.map(|(heading, _)| heading);
        let rough = Some(today.stat(Stat::RoughAhead)).filter(|rough| *rough > 0);
        let waypoint = lost.is_none().then(|| course::distance_to_waypoint(route, position));
        let same_ground = [rough, waypoint].into_iter().flatten().min().unwrap_or(Distance::MAX);
        let reach = distance_in(longest, speed).min(same_ground);
        let after = |distance| match lost {
            Some(heading) => course::astray(route, position, heading, distance),
            None => course::on_course(route, position, distance),
        };
        // A lost party casts about along a barrier and gets no further. One that knows its way finds a way over.
        let (walked, distance) = match course::meets(today.setup, reach, &after) {
            Some(Meets::Barrier(at)) if lost.is_some() => (reach, at),
            Some(Meets::Ground(at)) => (at, at),
            _ => (reach, reach),
        };
        let seconds = if walked < reach || walked == same_ground { time_to_cover(walked, speed) } else { longest };
        let to = after(distance);

        if region != today.region_here() {
            today.happened(Event::CrossedBorder);
        }
        today.record(Fact::Travelled(Stretch {
            region,
            pace: Some(pace),
            speed: base,
            fast_travel: false,
            slowed,
            seconds,
            distance,
            lost,
            to,
        }));
        today.change(Stat::RoughAhead, -walked, Cause::Travel);
        today.change(Stat::Wandered, if lost.is_some() { walked } else { 0 }, Cause::Travel);
        self.now += seconds;
    }
}
