//! Where a look ahead starts from: a dawn, and what is settled of that day.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::study;
use crate::dice::Seed;
use crate::journey::{
    Course, Entry, Fact, Happening, Intent, Journey, Leg, Moment, Orders, Progress, Roll, Route, Setup, Stage, State,
    Tap,
};
use crate::play::{Automatic, Sheet, consult};
use crate::rules::{self, Today};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outset {
    /// With today's edits made.
    pub dawn: State,
    stages: Vec<Staged>,
    /// Today's choices, numbers and overrules.
    pub answers: Tap,
    /// The dice already on the table. Every trial keeps them.
    pub rolled: Vec<Roll>,
}

/// A [`Stage`] of today's agenda. A question about another pace or job changes only the latest setup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Staged {
    moment: Moment,
    /// None if it is the latest.
    setup: Option<Arc<Setup>>,
    orders: Arc<Orders>,
    happening: Option<Arc<Happening>>,
}

impl Outset {
    /// The dawn of a journey's day, before any die.
    pub fn at_dawn(journey: &Journey) -> Self {
        let latest = &journey.agenda().latest().setup;
        let staged = |Stage { moment, setup, orders, happening }| Staged {
            setup: Some(setup).filter(|setup| !Arc::ptr_eq(setup, latest)),
            moment,
            orders,
            happening,
        };
        let is_an_answer = |entry: &&Entry| matches!(entry, Entry::Answer(..) | Entry::Reassigned { .. });
        Self {
            dawn: State { setup: journey.setup().clone(), progress: journey.dawn().progress.clone() },
            stages: journey.agenda().stages().iter().cloned().map(staged).collect(),
            answers: journey.today().iter().flatten().filter(is_an_answer).cloned().collect(),
            rolled: Vec::new(),
        }
    }

    pub fn now(journey: &Journey, sheet: &Sheet) -> Self {
        let rolled =
            sheet.facts.iter().filter_map(|fact| if let Fact::Rolled(roll) = fact { Some(roll.clone()) } else { None });
        Self { rolled: rolled.collect(), ..Self::at_dawn(journey) }
    }

    /// Leaves out what is written about places, which can be megabytes, and which no look ahead reads.
    pub fn abridged(mut self) -> Self {
        let earlier = self.stages.iter_mut().filter_map(|stage| stage.setup.as_mut().map(Arc::make_mut));
        for setup in earlier.chain([&mut self.dawn.setup]) {
            setup.map = setup.map.as_ref().map(|map| map.without_words().into());
        }
        self
    }

    pub fn orders(&self) -> Orders {
        self.stages.last().map(|stage| (*stage.orders).clone()).unwrap_or_default()
    }

    /// Today's agenda, if this were the latest setup.
    pub(super) fn agenda(&self, latest: &Setup) -> Vec<Stage> {
        let latest = Arc::new(latest.clone());
        let stage = |Staged { moment, setup, orders, happening }| Stage {
            setup: setup.unwrap_or_else(|| latest.clone()),
            moment,
            orders,
            happening,
        };
        self.stages.iter().cloned().map(stage).collect()
    }

    /// As if every edit held from this morning.
    pub(super) fn under_one_setup(mut self) -> Self {
        self.stages.iter_mut().for_each(|stage| stage.setup = None);
        self
    }

    /// With a course taken at `moment`.
    pub fn following(mut self, moment: Moment, course: Course) -> Self {
        let place = self.stages.partition_point(|stage| stage.moment.phase() <= moment.phase()).max(1);
        let happening = Some(Happening::Intent(0, Intent::Follow(course)).into());
        self.stages.insert(place, Staged { moment, happening, ..self.stages[place - 1].clone() });
        self
    }

    /// This dawn, on the route that today's entries lead to.
    pub fn intended(&self) -> State {
        let (mut state, agenda) = (self.dawn.clone(), self.agenda(&self.dawn.setup));
        let mut answerer = Automatic { seed: Seed(0), day: state.progress.day };
        rules::steer_only(&mut Today::following(&agenda, &mut state.progress, &mut answerer));
        state
    }

    /// An explorer's next step may be short, or not chosen yet. This sends it on over the ground ahead.
    pub(super) fn going_on_for(mut self, days: u32) -> Self {
        let mut dawn = self.intended();
        let ground = consult(&dawn.setup, &dawn.progress, &Orders::default(), |today| {
            today.ahead().unwrap_or_else(|| Leg { road: false, known: false, ..today.ground_ahead() })
        });
        let length = i64::from(days) * study::days_march(&dawn, &Orders::default()).max(1);
        dawn.setup.route = Route::of_legs(dawn.setup.route.unit, vec![Leg { length, ..ground }]);
        let Progress { day, stats, weather, lasting, period, .. } = dawn.progress;
        dawn.progress = Progress { day, stats, weather, lasting, period, ..Progress::default() };
        for stage in &mut self.stages {
            stage.happening.take_if(|happening| matches!(**happening, Happening::Intent(..) | Happening::Upshot(_)));
        }
        Self { dawn, ..self }.under_one_setup()
    }

    /// As if the GM had made today's changes to the stores before dawn. They are then no part of what the day uses.
    pub(super) fn restocked(mut self) -> Self {
        let (orders, mut answerer) = (Orders::default(), Automatic { seed: Seed(0), day: self.dawn.progress.day });
        let mut today = Today::new(&self.dawn.setup, &mut self.dawn.progress, &orders, &mut answerer);
        for stage in &mut self.stages {
            stage
                .happening
                .take_if(|happening| matches!(&**happening, Happening::Act(_, act) if rules::restock(&mut today, act)));
        }
        drop(today);
        self
    }
}
