//! The day's travel: navigating, getting lost, and the complications on the way.

use smallvec::{SmallVec, smallvec};

use super::{checks, navigation, pace};
use crate::check::{Check, Source};
use crate::journey::{Act, EncounterSwitch, Event, Key, Leg, Purpose, Stat, Stretch, TravellerId};
use crate::rules::encounters::{self, Looming};
use crate::rules::travel::lost::{self, Straying};
use crate::rules::travel::{self, Marcher, Stride};
use crate::rules::{Part, Step, Today, complication};
use crate::units::{MINUTE, Seconds};
use crate::world::content::Complication;
use crate::world::{Skill, Weather};

/// A complication comes at the start of one of these hours.
const HOURS: u8 = 10;
/// More checks than can follow from one, since a party stays lost for an hour at least.
const CHECKS_IN_A_RUN: u16 = 32;

const SEARCH_DR: i16 = 18;

struct March {
    weather: Weather,
    now: Seconds,
    end: Seconds,
    /// The latest first.
    coming: Vec<Looming>,
    /// The party navigates before it takes another step.
    check_is_due: bool,
    /// Keys the next check's dice. Dawn and each complication start a run of their own, so that adding a
    /// complication never hands a die that has been typed to another check.
    next_check: u16,
    straying: Option<Straying>,
}

/// Returns the time from setting out to stopping.
pub fn march(today: &mut Today, weather: Weather) -> Step<Seconds> {
    let (coming, end) = (complications(today)?, pace::hours_ahead(today));
    today.begin(Part::Travel);
    if end > 0 {
        pace::overloaded(today).into_iter().for_each(|who| today.happened_to(who, Event::Overloaded));
    }
    let mut march = March { weather, now: 0, end, coming, check_is_due: true, next_check: 0, straying: None };
    let marched = travel::march(today, &mut march);
    let is_too_late = marched.is_ok() && end > 0 && today.has_arrived();
    let unreached = !march.coming.is_empty();
    for late in march.coming.into_iter().rev() {
        // What the party has not reached finds it in camp, and any difficult terrain waits for the morning.
        if marched.is_ok() && !is_too_late {
            complication::enter_terrain(today, &late.encounter);
        }
        meet(today, late)?;
    }
    if is_too_late && unreached {
        today.happened(Event::ArrivedFirst);
    }
    marched.map(|()| march.now)
}

/// Says what a complication is, where the party is at its hour. Returns the time that it takes.
fn meet(today: &mut Today, looming: Looming) -> Step<Seconds> {
    let (nth, site) = (looming.nth, today.site_at(looming.encounter.starts_at()));
    let mut minutes = 0;
    if let Some(encounter) = looming.fill_in(today, site)? {
        let takes_time = !matches!(encounter.complication, Some(Complication::Astray | Complication::DifficultTerrain));
        encounters::announce(today, encounter);
        if takes_time {
            minutes = today.ask_number(Purpose::Delay.nth(nth), 0).max(0);
            today.prompt(Purpose::Outcome.nth(nth));
        }
    }
    today.begin(Part::Travel);
    Ok(Seconds::from(minutes) * MINUTE)
}

/// The day's complications, the latest first.
fn complications(today: &mut Today) -> Step<Vec<Looming>> {
    let daily = today.setup.options.encounters != EncounterSwitch::None && pace::travels(today);
    let called_for = today.orders.numbered_acts().filter_map(|(nth, _, act)| match act {
        Act::Complicate(picked) => Some((nth + 1, *picked)),
        _ => None,
    });
    let mut coming: Vec<Looming> = Vec::new();
    for (nth, picked) in daily.then_some((0, None)).into_iter().chain(called_for) {
        today.begin(Part::Encounter(nth));
        let kind = picked.map_or_else(|| complication::roll(today, nth), Ok)?;
        if kind == Complication::Nothing {
            continue;
        }
        let encounter = complication::flesh_out(today, nth, kind, HOURS)?;
        let place = coming.partition_point(|other| other.encounter.hour > encounter.hour);
        coming.insert(place, Looming { nth, encounter, is_picked: picked.is_some() });
    }
    Ok(coming)
}

impl Marcher for March {
    fn now(&self) -> Seconds {
        self.now
    }

    fn time_left(&self, _today: &Today) -> Seconds {
        self.end - self.now
    }

    fn advance(&mut self, today: &mut Today, longest: Seconds) -> Step {
        // The GM may have moved the party back to its route.
        self.straying = self.straying.filter(|_| today.is(Stat::Lost));
        if self.check_is_due {
            self.navigate(today)?;
        } else if let Some(met) = self.coming.pop_if(|next| next.encounter.starts_at() <= self.now) {
            complication::enter_terrain(today, &met.encounter);
            (self.check_is_due, self.next_check) = (true, (met.nth + 1) * CHECKS_IN_A_RUN);
            self.now += meet(today, met)?;
        } else if self.straying.is_some_and(|straying| straying.until <= self.now) {
            self.navigate(today)?;
        } else {
            let complication = self.coming.last().map(|next| next.encounter.starts_at());
            let next = [complication, self.straying.map(|straying| straying.until)];
            self.walk(today, next.into_iter().flatten().fold(self.now + longest, Seconds::min) - self.now);
        }
        Ok(())
    }

    fn search(&mut self, today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
        let bonus = |(who, skill): &(TravellerId, Skill)| checks::bonus(today.setup.traveller(*who), *skill);
        let Some((who, skill)) = travel::searchers(today, searcher).into_iter().rev().max_by_key(bonus) else {
            return Ok(false);
        };
        let mut check = match today.setup.region(today.region_here()).search_dc {
            Some(dr) => Check::against(Source::Gm, dr),
            None => Check::against(Source::Search, SEARCH_DR),
        };
        if pace::travels(today) {
            checks::add_pace(&mut check, pace::held(today));
        }
        Ok(checks::roll(today, Key { who: Some(who), ..key }, skill, check)?.grade.passed())
    }

    fn pause(&mut self, seconds: Seconds) {
        self.now += seconds;
    }
}

fn is_difficult(today: &Today, ground: Leg) -> bool {
    ground.difficult || today.is(Stat::RoughAhead)
}

impl March {
    fn navigate(&mut self, today: &mut Today) -> Step {
        let nth = self.next_check;
        (self.check_is_due, self.next_check) = (false, nth + 1);
        let passed = navigation::roll(today, nth, self.weather, is_difficult(today, today.ground_ahead()))?;
        self.straying = lost::settle(today, nth, passed, self.now)?;
        Ok(())
    }

    /// Walks for this long, or until the ground changes.
    fn walk(&mut self, today: &mut Today, longest: Seconds) {
        let Some(position) = today.ahead() else { return };
        let (pace, ground) = (pace::held(today), today.ground_at(position));
        let (speed, region) = (pace::speed(today, pace), ground.region);
        let slowed: SmallVec<_> =
            if is_difficult(today, ground) { smallvec![(Source::DifficultGround, 2)] } else { SmallVec::new() };
        let lost = self.straying.map(|straying| straying.heading);
        let stride = Stride::plan(today, position, lost, if slowed.is_empty() { speed } else { speed / 2 }, longest);
        let Stride { seconds, distance, to, .. } = stride;
        if region != today.region_here() {
            today.happened(Event::CrossedBorder);
        }
        let stretch =
            Stretch { region, pace: Some(pace), speed, fast_travel: false, slowed, seconds, distance, lost, to };
        stride.take(today, self.now, stretch);
        self.now += seconds;
    }
}
