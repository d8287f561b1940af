//! The day's travel: navigating, getting lost, and the complications on the way.

use smallvec::{SmallVec, smallvec};

use super::{AdventuringPurpose, checks, navigation, pace};
use crate::check::{Check, Source};
use crate::journey::{EncounterSwitch, Event, Key, Leg, Pace, Purpose, Reason, Stat, Stretch, TravellerId};
use crate::rules::clock::Effort;
use crate::rules::encounters::{Looming, Referee, situations};
use crate::rules::travel::{self, Stride, lost, town};
use crate::rules::{Part, Step, Today, complication, gifts};
use crate::units::{MINUTE, Seconds};
use crate::world::content::Complication;
use crate::world::gm_tables::DayPart;
use crate::world::{Skill, Weather};

/// A complication comes at the start of one of these hours.
const HOURS: u8 = 10;
/// More checks than can follow from one, since a party stays lost for an hour at least.
const CHECKS_IN_A_RUN: u16 = 32;

const SEARCH_DR: i16 = 18;

pub struct March {
    weather: Weather,
    /// The party navigates before it takes another step.
    check_is_due: bool,
    /// Keys the next check's dice. Dawn and each complication start a run of their own, so that adding a
    /// complication never hands a die that has been typed to another check.
    next_check: u16,
}

impl March {
    pub fn new(weather: Weather) -> Self {
        Self { weather, check_is_due: true, next_check: 0 }
    }

    /// The day's complication, and the first Navigation check.
    pub fn begin(&mut self, today: &mut Today) -> Step {
        if today.setup.options.encounters != EncounterSwitch::None {
            loom(today, 0, None)?.into_iter().for_each(|looming| looming.expect(today));
        }
        today.begin(Part::Travel);
        if pace::time_left(today) < MINUTE {
            return Ok(());
        }
        pace::overloaded(today).into_iter().for_each(|who| today.happened_to(who, Event::Overloaded));
        if today.ahead().is_some() { self.navigate(today) } else { Ok(()) }
    }

    /// A complication that comes just as the hours astray run out has one check for both.
    pub fn check_is_due(&self, today: &Today) -> bool {
        let has_a_complication = || town::holds_an_encounter(today) && !town::shelters(today, true);
        self.check_is_due || (today.time_astray() == Some(0) && !has_a_complication())
    }

    /// One Navigation check follows each complication.
    pub fn check_after(&mut self, complication: u16) {
        (self.check_is_due, self.next_check) = (true, (complication + 1) * CHECKS_IN_A_RUN);
    }

    pub fn navigate(&mut self, today: &mut Today) -> Step {
        let nth = self.next_check;
        (self.check_is_due, self.next_check) = (false, nth + 1);
        let ground = today.ground_ahead();
        let passed = gifts::keeps_the_way(today, ground.region)
            || navigation::roll(today, nth, self.weather, is_difficult(today, ground))?;
        lost::settle(today, nth, passed)
    }
}

fn loom(today: &mut Today, nth: u16, picked: Option<Complication>) -> Step<Option<Looming>> {
    today.begin(Part::Encounter(nth));
    match picked.map_or_else(|| complication::roll(today, nth), Ok)? {
        Complication::Nothing => Ok(None),
        kind => Ok(Some(Looming::new(nth, complication::flesh_out(today, nth, kind, HOURS)?))),
    }
}

pub fn call_for(today: &mut Today, nth: u16, picked: Option<Complication>) -> Step {
    if let Some(looming) = loom(today, nth, picked)? {
        Looming { is_picked: picked.is_some(), is_called: true, ..looming }.expect(today);
    }
    Ok(())
}

/// Says what a complication is. The GM says how long one takes by day.
pub fn meet(today: &mut Today, referee: &dyn Referee, looming: Looming) -> Step {
    let (nth, site) = (looming.nth, looming.site(today));
    complication::enter_terrain(today, &looming.encounter);
    let Some(at_hand) = situations()?.fill_in(today, looming, site)? else { return Ok(()) };
    let encounter = &at_hand.encounter;
    let is_of_the_way = encounter.is_of_the_way();
    let takes_time = !is_of_the_way && encounter.when() == DayPart::Day;
    situations()?.announce(today, at_hand, referee)?;
    if takes_time {
        let minutes = today.ask_number(AdventuringPurpose::Delay.nth(nth), 0).max(0);
        today.clock.delay(Seconds::from(minutes) * MINUTE);
    }
    if !is_of_the_way {
        today.prompt(Purpose::Outcome.nth(nth));
    }
    Ok(())
}

/// There is no `pace` on a day without travel.
pub fn search(today: &mut Today, key: Key, searcher: Option<(TravellerId, Skill)>, pace: Option<Pace>) -> Step<bool> {
    let bonus = |(who, skill): &(TravellerId, Skill)| checks::bonus(today.setup.traveller(*who), *skill);
    let Some((who, skill)) = travel::searchers(today, searcher).into_iter().rev().max_by_key(bonus) else {
        return Ok(false);
    };
    let mut check = match today.setup.region(today.region_here()).search_dc {
        Some(dr) => Check::against(Source::Gm, dr),
        None => Check::against(Source::Search, SEARCH_DR),
    };
    pace.into_iter().for_each(|pace| checks::add_pace(&mut check, pace));
    Ok(checks::roll(today, Key { who: Some(who), ..key }, skill, check)?.grade.passed())
}

fn is_difficult(today: &Today, ground: Leg) -> bool {
    ground.difficult || today.is(Stat::RoughAhead)
}

/// Walks for this long, or until the ground changes.
pub fn walk(today: &mut Today, ground: Leg, longest: Seconds) -> Option<Reason> {
    let pace = pace::held(today);
    let (speed, region, lost) = (pace::speed(today, pace), ground.region, today.heading());
    let (is_slowed, sure_footed) = gifts::footing(today, region, is_difficult(today, ground));
    let slowed: SmallVec<_> = if is_slowed { smallvec![(Source::DifficultGround, 2)] } else { SmallVec::new() };
    let longest = today.time_astray().map_or(longest, |astray| astray.min(longest));
    let stride = Stride::plan(today, if is_slowed { speed / 2 } else { speed }, longest);
    let Stride { seconds, distance, to, .. } = stride;
    let stretch = Stretch {
        region,
        pace: Some(pace),
        speed,
        fast_travel: false,
        slowed,
        sure_footed,
        seconds,
        distance,
        lost,
        to,
    };
    stride.take(today, Effort::Ordinary, stretch)
}
