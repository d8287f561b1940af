//! The forecasts behind one report, run a batch at a time so that it gets sharper as trials come in.

use super::{Forecast, Outset, Report, Totals};
use crate::dice::Seed;
use crate::journey::{Orders, Pace, State};
use crate::play::consult;
use crate::rules::travel::true_distance_to_go;
use crate::rules::{self, Limit};
use crate::units::{Distance, distance_in};

/// The trials behind the play screen's one line, and behind the full forecast.
const TRIALS_FOR_A_GLANCE: u64 = 1_000;
const TRIALS: u64 = 10_000;
/// Packing and the other paces get one trial for this many of the main forecast's.
pub(super) const SIDE_SHARE: u64 = 10;
/// It is small, so that something shows at once.
const FIRST_BATCH: u64 = 100;
/// About how many days are played between one report and the next. A new question waits for no more than this.
const DAYS_PER_BATCH: u64 = 100_000;

pub(super) struct Run {
    pub forecast: Forecast,
    pub totals: Totals,
}

impl Run {
    fn new(mut from: Outset, seed: Seed, pace: Pace, never_short: bool) -> Self {
        from.dawn.setup.pace = pace;
        let forecast = Forecast { days: horizon(&from.intended()), from, seed, never_short };
        Self { totals: forecast.totals(), forecast }
    }

    pub fn pace(&self) -> Pace {
        self.forecast.from.dawn.setup.pace
    }

    fn reach(&mut self, trials: u64) {
        let more = trials.saturating_sub(self.totals.trials);
        self.forecast.run(&mut self.totals, more);
    }
}

/// Long enough for all but a hopeless party to arrive: twenty times what the pace table says, within limits.
pub(super) fn horizon(state: &State) -> u32 {
    (true_distance_to_go(&state.setup, &state.progress) * 20 / days_march(state, &Orders::default()).max(1))
        .clamp(90, 1_000) as u32
}

/// How far the chosen pace goes in a day, with nothing in the way.
pub(super) fn days_march(State { setup, progress }: &State, orders: &Orders) -> Distance {
    let paces = consult(setup, progress, orders, rules::pace_options);
    let chosen = paces.iter().find(|option| option.pace == setup.pace);
    chosen.map_or(1, |option| distance_in(option.day, option.speed))
}

/// The paces that the party can take today, if only for the first hour, and one that the GM holds it to.
pub fn open_paces(outset: &Outset) -> Vec<Pace> {
    let (State { setup, progress }, orders) = (&outset.intended(), outset.orders());
    let options = consult(setup, progress, &orders, rules::pace_options).into_iter();
    let open = options.filter(|option| {
        matches!(option.limit, None | Some((_, Limit::OneHour | Limit::Aboard)))
            || (orders.hold_pace && option.pace == setup.pace)
    });
    open.map(|option| option.pace).collect()
}

pub struct Study {
    pub(super) open_paces: Vec<Pace>,
    /// This dawn, with the stores and the route as the GM has changed them today.
    pub(super) state: State,
    pub(super) main: Run,
    /// Empty for a glance, as is `stocked`.
    pub(super) other_paces: Vec<Run>,
    /// How each pace goes with enough packed.
    pub(super) stocked: Vec<Run>,
    pub(super) wanted: u64,
}

impl Study {
    pub fn new(from: Outset, seed: Seed, in_full: bool) -> Self {
        let (chosen, restocked) = (from.dawn.setup.pace, from.clone().restocked());
        let open_paces = open_paces(&from);
        // The chosen pace is studied even when it is out of reach, for what to pack.
        let is_studied = |pace: &&Pace| in_full && (open_paces.contains(pace) || **pace == chosen);
        let paces: Vec<_> = from.dawn.setup.profile().paces.iter().filter(is_studied).copied().collect();
        let others = paces.iter().filter(|pace| **pace != chosen);
        let state = restocked.intended();
        let wanted = match in_full {
            _ if state.progress.is_exploring() => 0,
            true => TRIALS,
            false => TRIALS_FOR_A_GLANCE,
        };
        Self {
            other_paces: others.map(|pace| Run::new(from.clone(), seed, *pace, false)).collect(),
            stocked: paces.iter().map(|pace| Run::new(restocked.clone(), seed, *pace, true)).collect(),
            main: Run::new(from, seed, chosen, false),
            state,
            open_paces,
            wanted,
        }
    }

    /// Runs another batch of trials.
    pub fn refine(&mut self) -> Report {
        let so_far = self.main.totals.trials;
        let days: u64 =
            self.other_paces.iter().chain(&self.stocked).chain([&self.main]).map(|run| run.totals.days).sum();
        let batch = if so_far == 0 { FIRST_BATCH } else { DAYS_PER_BATCH * so_far / days.max(1) };
        self.reach(so_far + batch.next_multiple_of(SIDE_SHARE).max(SIDE_SHARE))
    }

    /// Runs trials until there are this many, or all that are wanted.
    pub fn reach(&mut self, trials: u64) -> Report {
        let trials = trials.min(self.wanted);
        self.main.reach(trials);
        self.other_paces.iter_mut().chain(&mut self.stocked).for_each(|run| run.reach(trials / SIDE_SHARE));
        self.report()
    }
}
