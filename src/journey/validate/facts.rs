//! What must hold of a day that comes from outside.

use super::{LONGEST_LEG, MOST_DAYS, MOST_TIME_OWED, valid_answer, valid_change, valid_hexes, valid_position};
use crate::fault::{Result, at_most, each, in_range, require, valid_text};
use crate::journey::{Answer, Beat, Day, Fact, Setup, State, Visit};
use crate::units::HOUR;

impl State {
    /// [`Self::after`], for a day that comes from outside.
    pub fn checked_after(self, day: &Day) -> Result<Self> {
        let expected = self.progress.day;
        require(day.number == expected, "number", format_args!("day {expected} should come next"))?;
        in_range("number", day.number, 1..=MOST_DAYS.into())?;
        let mut state = self.checked_edits(&day.taps)?;
        each("facts", &day.facts, |fact| state.setup.valid_fact(fact).map(|()| state.apply(fact)))?;
        state.progress.day += 1;
        Ok(state.settled())
    }
}

impl Setup {
    pub(crate) fn valid_fact(&self, fact: &Fact) -> Result {
        match fact {
            Fact::Rolled(roll) => {
                roll.called.iter().try_for_each(|called| valid_answer(&Answer::Total(*called)))?;
                self.valid_key(roll.key).and(valid_answer(&Answer::Typed(roll.dice, roll.shown)))
            }
            Fact::Checked(outcome) => {
                let attempt = &outcome.attempt;
                at_most("modifiers", attempt.check.modifiers.len(), 100)?;
                attempt.activity.iter().try_for_each(|activity| self.knows_activity(*activity))?;
                self.valid_key(attempt.key)
            }
            Fact::Changed(change) => {
                change.credit.iter().try_for_each(|credit| self.knows(credit.who))?;
                change.credit.iter().flat_map(|credit| credit.activity).try_for_each(|id| self.knows_activity(id))?;
                self.valid_value(change.tally, change.to).and(valid_change(change.by))
            }
            Fact::Weather(_, region) => self.knows_region(*region),
            Fact::Travelled(stretch) => {
                in_range("seconds", stretch.seconds, 0..=24 * HOUR)?;
                in_range("speed", stretch.speed, 0..=LONGEST_LEG)?;
                in_range("distance", stretch.distance, 0..=LONGEST_LEG)?;
                self.knows_region(stretch.region).and(valid_position(stretch.to))
            }
            Fact::Moved(position) | Fact::Placed(position) => valid_position(*position),
            Fact::Relaid { position, furthest } => {
                valid_position((*position).into()).and(valid_position((*furthest).into()))
            }
            Fact::Idle(who, activity, _) => self.knows(*who).and(self.knows_activity(*activity)),
            Fact::Happened(_, Some(who)) | Fact::Boon(who, _) | Fact::InStore(who, _) | Fact::Knack(who, _) => {
                self.knows(*who)
            }
            Fact::Gifted(gift, helped) => helped.iter().chain([&gift.who]).try_for_each(|who| self.knows(*who)),
            Fact::Told(key, text) => self.valid_key(*key).and(valid_text("text", text)),
            Fact::Began(lasting) | Fact::Ended(lasting) | Fact::Removed(lasting) => self.valid_lasting(lasting),
            Fact::Period(Some(period)) => self.valid_period(period),
            Fact::Rerouted(course) => course.iter().try_for_each(|course| course.validate()),
            Fact::Aimed(aim) => aim.validate(),
            Fact::Saw(sighting) => valid_hexes(sighting.hexes()),
            Fact::Visited(Visit { after: time, .. }) | Fact::Searched { seconds: time, .. } | Fact::Paused(_, time) => {
                in_range("seconds", *time, 0..=48 * HOUR)
            }
            Fact::Faced { .. } | Fact::Halted(_) | Fact::ChartCleared | Fact::Concealed(_) => Ok(()),
            Fact::Turned { .. } | Fact::ChartPutRight | Fact::Found(_) | Fact::Stayed(_) => Ok(()),
            Fact::Encounter(encounter) => {
                let awake = encounter.watch.iter().flat_map(|watch| &watch.awake);
                awake.chain(&encounter.lookouts).try_for_each(|(who, _)| self.knows(*who))
            }
            Fact::Beat(Beat::Hurt(hurt, _)) => hurt.iter().try_for_each(|who| self.knows(*who)),
            Fact::Owed(time) => in_range("owed", *time, -MOST_TIME_OWED..=MOST_TIME_OWED),
            Fact::Rumoured(hex, _) => valid_hexes([*hex].into_iter()),
            Fact::Beat(_) | Fact::Used(_) | Fact::BehindIt(_) | Fact::Foretold(_) => Ok(()),
            Fact::Foreseen(_) | Fact::ForeseenRow(_) | Fact::Drawn(_) => Ok(()),
            Fact::Happened(_, None) | Fact::Period(None) => Ok(()),
        }
    }
}
