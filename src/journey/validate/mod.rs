//! What must hold before the rules see a state, an entry or a fact. Past here, ids index freely.

mod entries;
mod facts;
mod setup;

use super::{
    Answer, Chart, Handling, Key, Lasting, OnLegs, Period, Position, Route, Setup, Stat, State, Tally, TravellerId,
};
use crate::fault::{Fault, Result, each, in_range, require, valid_text};
use crate::id::Id;
use crate::units::{Distance, HOUR, LARGEST_AMOUNT, MILE, Seconds};
use crate::world::RegionId;
use crate::world::content::ActivityId;
use crate::world::map::{Hex, HexPoint};

pub const MOST_TRAVELLERS: usize = 200;
pub const MOST_REGIONS: usize = 2_000;
pub const MOST_LEGS: usize = 40_000;
pub const MOST_TIME_OWED: Seconds = 1_000 * HOUR;
pub const MOST_DAYS: u32 = 20_000;
pub(super) const LONGEST_LEG: Distance = LARGEST_AMOUNT * MILE;
/// Further than 20,000 days at any speed.
const FURTHEST_ASTRAY: Distance = 1 << 50;
const MINUTES_IN_A_DAY: i64 = 24 * 60;

impl State {
    pub fn validate(&self) -> Result {
        self.setup.validate().map_err(|fault| fault.within("setup"))?;
        self.validate_progress().map_err(|fault| fault.within("progress"))
    }

    fn validate_progress(&self) -> Result {
        let Self { setup, progress } = self;
        in_range("day", progress.day, 1..=i64::from(MOST_DAYS) + 1)?;
        setup.holds(progress.position).map_err(|fault| fault.within("position"))?;
        setup.route.holds(progress.furthest).map_err(|fault| fault.within("furthest"))?;
        progress.course.iter().try_for_each(|course| course.validate()).map_err(|fault| fault.within("course"))?;
        progress.aim.validate().map_err(|fault| fault.within("aim"))?;
        each("stats", &progress.stats.iter().collect::<Vec<_>>(), |(tally, value)| setup.valid_value(*tally, *value))?;
        each("lasting", &progress.lasting, |lasting| setup.valid_lasting(lasting))?;
        progress.weather.iter().try_for_each(|(_, region)| setup.knows_region(*region))?;
        valid_hexes(progress.chart.beyond(&Chart::default(), 0).hexes()).map_err(|fault| fault.within("chart"))?;
        valid_hexes(progress.chart.rumoured.iter().map(|(hex, _)| *hex)).map_err(|fault| fault.within("chart"))?;
        in_range("time_owed", progress.time_owed, -MOST_TIME_OWED..=MOST_TIME_OWED)?;
        progress.period.iter().try_for_each(|period| setup.valid_period(period))
    }
}

impl Route {
    fn holds(&self, position: OnLegs) -> Result {
        require(self.clamp(position) == position, "", "the position is not on the route")?;
        valid_position(position.into())
    }
}

impl Setup {
    fn holds(&self, position: Position) -> Result {
        match position {
            Position::OnLegs(on_legs) => self.route.holds(on_legs),
            Position::OnMap(_) => {
                require(self.map.is_some(), "", "there is no map for it").and(valid_position(position))
            }
        }
    }

    fn belongs<T: Id>(&self, place: &str, id: T, allowed: &[T]) -> Result {
        if allowed.contains(&id) {
            return Ok(());
        }
        let allowed: Vec<_> = allowed.iter().map(|id| id.id()).collect();
        let ruleset = self.ruleset.name();
        Err(Fault::at(place, format!("{ruleset} has no \"{}\"; use one of {}", id.id(), allowed.join(", "))))
    }

    pub(crate) fn knows(&self, who: TravellerId) -> Result {
        require(who.index() < self.party.len(), "who", format_args!("there is no traveller {}", who.0))
    }

    pub(super) fn knows_region(&self, id: RegionId) -> Result {
        require(id.index() < self.regions.len(), "region", format_args!("there is no region {}", id.0))
    }

    fn knows_activity(&self, id: ActivityId) -> Result {
        require(self.house_rules.knows_activity(id), "activity", format_args!("the house rules have no {id}"))
    }

    fn valid_tally(&self, tally: Tally) -> Result {
        let fits = tally.stat.scope().owners() == (tally.who.is_some(), tally.region.is_some());
        require(fits, "tally", format_args!("\"who\" and \"region\" do not suit {}", tally.stat))?;
        tally.who.iter().try_for_each(|who| self.knows(*who))?;
        tally.region.iter().try_for_each(|region| self.knows_region(*region))
    }

    fn valid_value(&self, tally: Tally, value: i64) -> Result {
        self.valid_tally(tally)?;
        in_range(tally.stat.id(), value, tally.stat.range())
    }

    fn valid_key(&self, key: Key) -> Result {
        key.who.iter().try_for_each(|who| self.knows(*who))
    }

    fn valid_lasting(&self, lasting: &Lasting) -> Result {
        self.knows(lasting.who).and_then(|()| valid_text("name", &lasting.name))
    }

    fn valid_period(&self, period: &Period) -> Result {
        in_range("time_lost", period.time_lost, 0..=24 * HOUR)?;
        in_range("stop_after", period.stop_after.unwrap_or(0), 0..=24 * HOUR)?;
        each("results", &period.results, |result| self.knows(result.who).and(self.knows_activity(result.activity)))
    }
}

/// A map can shrink under its chart, and a party can stray off it.
fn valid_hexes(mut hexes: impl Iterator<Item = Hex>) -> Result {
    require(hexes.all(Hex::is_in_range), "", "a hex lies beyond any map")
}

fn valid_change(by: i64) -> Result {
    in_range("by", by, -(1 << 42)..=1 << 42)
}

/// The legs can change later in a day, so this holds on any.
fn valid_position(position: Position) -> Result {
    match position {
        Position::OnLegs(OnLegs { along, astray, supposed, .. }) => {
            in_range("along", along, 0..=LONGEST_LEG)?;
            let mut parts = astray.into_iter().chain([supposed]);
            parts.try_for_each(|part| in_range("astray", part, -FURTHEST_ASTRAY..=FURTHEST_ASTRAY))
        }
        Position::OnMap(on_map) => {
            let points = [on_map.truly, on_map.believed()];
            require(points.into_iter().all(HexPoint::is_in_its_hex), "offset", "it lies outside its hex")?;
            valid_hexes(points.into_iter().map(|point| point.hex))
        }
    }
}

fn valid_answer(answer: &Answer) -> Result {
    match answer {
        Answer::Typed(dice, shown) => {
            require(dice.range().contains(shown), "", format_args!("{dice} cannot show {shown}"))
        }
        Answer::Total(called) => in_range("total", called.total, -100..=200),
        Answer::Number(number) => in_range("number", *number, -LARGEST_AMOUNT..=LARGEST_AMOUNT),
        Answer::Gap(gap) => in_range("gap", *gap, Stat::PursuerGap.range()),
        Answer::Text(text) => valid_text("text", text),
        Answer::Handling(handling) => {
            in_range("harder", handling.harder, (-Handling::MOST_STEPS).into()..=Handling::MOST_STEPS.into())?;
            valid_text("picked", &handling.picked).and(valid_text("words", &handling.words))
        }
        Answer::Reroll(_) | Answer::Overrule(_) | Answer::Choice(_) => Ok(()),
    }
}
