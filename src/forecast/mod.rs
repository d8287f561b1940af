//! Seeing ahead, by running the real rules many times with other dice.

pub mod advice;
mod chart;
mod figures;
mod histogram;
mod hunger;
pub mod report;
mod study;
mod totals;
mod trial;

use serde::{Deserialize, Serialize};

pub use chart::{Chart, Label};
pub use figures::Figures;
pub use histogram::Histogram;
pub use report::Report;
pub use study::{Study, open_paces};
pub use totals::Totals;

use crate::dice::Seed;
use crate::journey::{Act, Entry, Fact, Journey, Leg, Order, Roll, Route, Stat, State, Tap, Timing, When};
use crate::play::{Automatic, Sheet, consult};
use crate::rules::{self, Orders, Today};

/// A moment of play: a dawn, and what is settled of that day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// With today's edits made.
    pub dawn: State,
    /// Today's orders, acts and answers.
    pub entries: Tap,
    /// The dice already on the table. Every trial keeps them.
    pub rolled: Vec<Roll>,
}

impl Moment {
    /// The dawn of a journey's day, before any die.
    pub fn at_dawn(journey: &Journey) -> Self {
        let for_the_rules = |entry: &&Entry| {
            matches!(entry, Entry::Order(_) | Entry::Act(..) | Entry::Answer(..) | Entry::Reassigned { .. })
        };
        let entries = journey.today().iter().flatten().filter(for_the_rules).cloned().collect();
        Self { dawn: journey.state(), entries, rolled: Vec::new() }
    }

    pub fn now(journey: &Journey, sheet: &Sheet) -> Self {
        let rolled =
            sheet.facts.iter().filter_map(|fact| if let Fact::Rolled(roll) = fact { Some(roll.clone()) } else { None });
        Self { rolled: rolled.collect(), ..Self::at_dawn(journey) }
    }

    /// Leaves out what is written about places, which can be megabytes, and which no look ahead reads.
    pub fn abridged(mut self) -> Self {
        self.dawn.setup.map = self.dawn.setup.map.map(|map| map.without_words().into());
        self
    }

    /// This dawn, on the route that today's intents lead to.
    pub fn intended(&self) -> State {
        let mut orders = Orders::from_taps(std::slice::from_ref(&self.entries));
        orders.intents.iter_mut().for_each(|(timing, _)| *timing = Timing::Dawn);
        let (mut state, mut answerer) = (self.dawn.clone(), Automatic { seed: Seed(0), day: self.dawn.progress.day });
        let mut today = Today::new(&self.dawn.setup, &mut state.progress, &orders, &mut answerer);
        rules::travel::set_out(&mut today);
        today.into_changes().iter().for_each(|fact| state.setup.apply(fact));
        state
    }

    /// An explorer's next step may be short, or not chosen yet. This sends it on over the ground ahead.
    fn going_on_for(mut self, days: u32) -> Self {
        let mut dawn = self.intended();
        let ground = consult(&dawn.setup, &dawn.progress, &Orders::default(), |today| match today.ahead() {
            Some(_) => today.ground_ahead(),
            None => Leg { road: false, known: false, ..today.ground_ahead() },
        });
        let length = i64::from(days) * study::days_march(&dawn, &Orders::default()).max(1);
        dawn.setup.route = Route::of_legs(dawn.setup.route.unit, vec![Leg { length, ..ground }]);
        (dawn.progress.position, dawn.progress.furthest) = Default::default();
        self.entries.retain(|entry| !matches!(entry, Entry::Order(Order::Intend(..))));
        Self { dawn, ..self }
    }

    /// As if the GM had made today's changes to the stores before dawn. They are then no part of what the day uses.
    fn restocked(mut self) -> Self {
        let (orders, mut answerer) = (Orders::default(), Automatic { seed: Seed(0), day: self.dawn.progress.day });
        let mut today = Today::new(&self.dawn.setup, &mut self.dawn.progress, &orders, &mut answerer);
        for time in [When::Dawn, When::Dusk] {
            for entry in &mut self.entries {
                if let Entry::Act(when, act) = entry
                    && *when == time
                    && rules::restock(&mut today, act)
                {
                    // Acts are numbered for their dice, so this one keeps its place.
                    *act = Act::Adjust { tally: Stat::Supply.into(), by: 0, note: String::new() };
                }
            }
        }
        drop(today);
        self
    }
}

/// A question about the future. Its answer depends on these fields alone.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub from: Moment,
    /// A trial that has not arrived after this many days is given up.
    pub days: u32,
    /// Trials derive their seeds from this, so none shows the journey's real dice.
    pub seed: Seed,
    /// Tops the stores up each dawn, to learn how much a party that never goes hungry needs.
    pub never_short: bool,
}
