//! The day's travel: navigating, getting lost, and the complications on the way.

use smallvec::{SmallVec, smallvec};

use super::{checks, navigation, pace};
use crate::check::Source;
use crate::journey::{Act, Encounter, EncounterSwitch, Event, Fact, Key, Leg, Purpose, Stat, Stretch, TravellerId};
use crate::rules::travel::lost::{self, Straying};
use crate::rules::travel::{self, Marcher, Stride};
use crate::rules::{Part, Step, Today, complication};
use crate::units::{HOUR, MINUTE, Seconds};
use crate::world::content::Complication;
use crate::world::{Skill, Weather};

/// A complication comes at the start of one of these hours.
const HOURS: u8 = 10;
/// More checks than can follow from one, since a party stays lost for an hour at least.
const CHECKS_IN_A_RUN: u16 = 32;

const SEARCH_DR: i16 = 18;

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

struct March {
    weather: Weather,
    now: Seconds,
    end: Seconds,
    /// The latest first.
    coming: Vec<Coming>,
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
    travel::march(today, &mut march)?;
    if end == 0 || !today.has_arrived() {
        // What the party has not reached finds it in camp, and any difficult terrain waits for the morning.
        march.coming.iter().for_each(|late| complication::enter_terrain(today, &late.encounter));
    } else if !march.coming.is_empty() {
        today.happened(Event::ArrivedFirst);
    }
    Ok(march.now)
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
        } else if let Some(met) = self.coming.pop_if(|next| next.starts_at() <= self.now) {
            complication::enter_terrain(today, &met.encounter);
            self.now += met.delay;
            (self.check_is_due, self.next_check) = (true, (met.nth + 1) * CHECKS_IN_A_RUN);
        } else if self.straying.is_some_and(|straying| straying.until <= self.now) {
            self.navigate(today)?;
        } else {
            let next = [self.coming.last().map(Coming::starts_at), self.straying.map(|straying| straying.until)];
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
            Some(dr) => checks::against(Source::Gm, dr.into()),
            None => checks::against(Source::Search, SEARCH_DR),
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
