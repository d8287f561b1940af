//! A forecast for the GM to read, which gets sharper as trials come in.

use serde::{Deserialize, Serialize};

use super::{Chart, Forecast, Moment, Totals};
use crate::dice::Seed;
use crate::id::Id;
use crate::journey::*;
use crate::play::consult;
use crate::rules::adventuring::course::true_distance_to_go;
use crate::rules::{self, Orders};
use crate::units::distance_in;
use crate::words::{self, Rows, amount, percent, with_header};

/// The trials behind the play screen's one line, and behind the full forecast.
const TRIALS_FOR_A_GLANCE: u64 = 1_000;
const TRIALS: u64 = 10_000;
/// Packing and the other paces get one trial for this many of the main forecast's.
const SIDE_SHARE: u64 = 5;
/// About how many days of travel are played between one report and the next.
const DAYS_PER_BATCH: u64 = 40_000;
const SAFE_PERCENT: u64 = 90;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub headline: String,
    pub trials: u64,
    pub trials_wanted: u64,
    pub figures: Rows,
    pub charts: Vec<Chart>,
    pub paces: Rows,
    pub notes: Vec<String>,
}

impl Report {
    pub fn is_done(&self) -> bool {
        self.trials >= self.trials_wanted
    }
}

struct Run(Forecast, Totals);

impl Run {
    fn new(forecast: Forecast) -> Self {
        let totals = forecast.totals();
        Self(forecast, totals)
    }

    fn reach(&mut self, trials: u64) {
        let more = trials.saturating_sub(self.1.trials);
        self.0.run(&mut self.1, more);
    }
}

/// The forecasts that one report needs.
pub struct Study {
    main: Run,
    /// For each pace: how it goes, and how it goes with enough packed. Empty for a glance.
    paces: Vec<(Run, Run)>,
    wanted: u64,
}

/// Long enough for all but a hopeless party to arrive.
fn horizon(State { setup, progress }: &State) -> u32 {
    let paces = consult(setup, progress, &Orders::default(), rules::pace_options);
    let day =
        paces.iter().find(|option| option.pace == setup.pace).map_or(1, |option| distance_in(option.day, option.speed));
    (true_distance_to_go(&setup.route, progress.position) * 20 / day.max(1)).clamp(90, 1_000) as u32
}

impl Study {
    pub fn new(from: Moment, seed: Seed, in_full: bool) -> Self {
        let at_pace = |pace, never_short| {
            let mut from = from.clone();
            from.dawn.setup.pace = pace;
            Run::new(Forecast { days: horizon(&from.dawn), from, seed, never_short })
        };
        let setup = &from.dawn.setup;
        let paces =
            setup.ruleset.paces().iter().filter(|_| in_full).map(|pace| (at_pace(*pace, false), at_pace(*pace, true)));
        Self {
            main: at_pace(setup.pace, false),
            paces: paces.collect(),
            wanted: if in_full { TRIALS } else { TRIALS_FOR_A_GLANCE },
        }
    }

    fn state(&self) -> &State {
        &self.main.0.from.dawn
    }

    /// Runs another batch of trials. The first is small, so that something shows at once.
    pub fn refine(&mut self) -> Report {
        let Run(forecast, totals) = &self.main;
        let usual_days = totals.arrivals.percentile(50).filter(|_| totals.arrivals.total() * 2 > totals.trials);
        let days_per_trial = usual_days.map_or(forecast.days.into(), |days| days.unsigned_abs().max(1));
        let batch = if totals.trials == 0 { 100 } else { (DAYS_PER_BATCH / days_per_trial).clamp(SIDE_SHARE, 1_000) };
        let trials = (totals.trials + batch).min(self.wanted);
        self.main.reach(trials);
        self.paces
            .iter_mut()
            .flat_map(|(plain, stocked)| [plain, stocked])
            .for_each(|run| run.reach(trials / SIDE_SHARE));
        self.report()
    }

    pub fn report(&self) -> Report {
        let (state, totals) = (self.state(), &self.main.1);
        let mut report = Report {
            headline: headline(state, totals),
            trials: totals.trials,
            trials_wanted: self.wanted,
            ..Report::default()
        };
        if !self.paces.is_empty() && !state.has_arrived() {
            (report.figures, report.charts, report.paces, report.notes) =
                (self.figures(), self.charts(), self.paces_table(), self.notes());
        }
        report
    }

    fn figures(&self) -> Rows {
        let (state, Run(forecast, totals)) = (self.state(), &self.main);
        let stocked =
            self.paces.iter().find(|(_, run)| run.0.from.dawn.setup.pace == state.setup.pace).map(|(_, run)| &run.1);
        let never = percent(1.0 - totals.share(totals.arrivals.total()));
        let rows = [
            ("Arrival".into(), arrival(state, totals)),
            (format!("Not there within {} days", forecast.days), never),
            (
                format!("To be {SAFE_PERCENT}% safe from hunger, carry"),
                stocked.map_or_else(String::new, |totals| packing(state, totals)),
            ),
            ("Carrying at dawn".into(), words::stores(state)),
        ];
        let risks = risks(state, totals).into_iter().map(|(risk, share)| (words::capitalised(risk), percent(share)));
        with_header(&["What", "Forecast"], rows.into_iter().chain(risks).map(|(what, figure)| vec![what, figure]))
    }

    fn paces_table(&self) -> Rows {
        let state = self.state();
        let mut rows = with_header(&["Pace", "Arrival", "Never arrives", "Carry"], []);
        rows[0].extend(risks(state, &self.main.1).iter().map(|(risk, _)| words::capitalised(risk)));
        for (Run(forecast, totals), Run(_, stocked)) in &self.paces {
            let pace = forecast.from.dawn.setup.pace;
            let (name, totals) = if pace == state.setup.pace {
                (format!("{} (now)", pace.name()), &self.main.1)
            } else {
                (pace.name().into(), totals)
            };
            let row = [
                name,
                arrival(state, totals),
                percent(1.0 - totals.share(totals.arrivals.total())),
                packing(state, stocked),
            ];
            rows.push(row.into_iter().chain(risks(state, totals).iter().map(|(_, share)| percent(*share))).collect());
        }
        rows
    }

    fn charts(&self) -> Vec<Chart> {
        let (state, totals) = (self.state(), &self.main.1);
        let yesterday = i64::from(state.progress.day) - 1;
        let arrivals = Chart::arrivals(&totals.arrivals, totals.trials, yesterday).map(|chart| {
            let caption = format!("Most likely {}. The solid bars hold four arrivals in five.", arrival(state, totals));
            Chart { title: "When they arrive".into(), caption, ..chart }
        });
        let stores = state.setup.ruleset.stores().iter().enumerate().filter_map(|(index, stat)| {
            let nights = totals.stores_by_day.iter().take_while(|(_, levels)| levels[index].total() * 10 >= totals.trials);
            let spread = |(day, levels): &(u32, [super::Histogram; 2])| {
                (yesterday + i64::from(*day), [10, 50, 90].map(|percent| levels[index].percentile(percent).unwrap_or(0)))
            };
            let points: Vec<_> = [(yesterday, [state.stat(*stat); 3])].into_iter().chain(nights.map(spread)).collect();
            let (day, levels) = points.last()?;
            let [low, middle, high] = levels.map(|level| amount(&state.setup, *stat, level));
            let caption = format!("Of the parties still travelling on day {day}, half have {middle} or less. Four in five have from {low} to {high}: that is the band.");
            let (one, _) = words::unit_of(&state.setup, *stat);
            Some(Chart { title: format!("{} over time", stat.name()), caption, ..Chart::band(&points, one)? })
        });
        arrivals.into_iter().chain(stores).collect()
    }

    fn notes(&self) -> Vec<String> {
        let trials = self.main.1.trials;
        vec![
            format!("{trials} trials of the real rules, with dice of their own. Packing and each other pace use {}.", trials / SIDE_SHARE),
            "The policy: today's dice and orders stand. After that everyone keeps their job, the party holds its pace or the fastest \
             still allowed, camps outside havens and never rests, encounters take no time, and boons stay owed."
                .into(),
            "Not modelled: fights and their wounds, spells, buying supplies, and players who change their plans.".into(),
        ]
    }
}

fn arrival(state: &State, totals: &Totals) -> String {
    let day = |percent| totals.arrivals.percentile(percent).map(|days| i64::from(state.progress.day) - 1 + days);
    match (day(10), day(50), day(90)) {
        (Some(early), Some(middle), Some(late)) if early < late => format!("day {middle} ({early}–{late})"),
        (_, Some(middle), _) => format!("day {middle}"),
        _ => "never".into(),
    }
}

fn packing(state: &State, stocked: &Totals) -> String {
    let stores = state.setup.ruleset.stores();
    // The risk is split between the stores, so that together they are safe enough.
    let percent = 100 - (100 - SAFE_PERCENT) / stores.len() as u64;
    let each = stores.iter().zip(&stocked.deepest_draw).map(|(stat, draws)| {
        format!("{} {}", stat.name(), amount(&state.setup, *stat, draws.percentile(percent).unwrap_or(0)))
    });
    each.collect::<Vec<_>>().join(", ")
}

fn risks(state: &State, totals: &Totals) -> Vec<(&'static str, f64)> {
    let is_5a = state.setup.ruleset == Ruleset::FiveA;
    let risks = [
        (true, "hunger", totals.went_hungry),
        (true, if is_5a { "fatigue 3 or more" } else { "half Health" }, totals.worn_out),
        (true, if is_5a { "doom or a death" } else { "a death" }, totals.deaths),
        (state.stat(Stat::PursuerGap) > 0, "being caught", totals.caught),
        (state.stat(Stat::QuarryGap) > 0, "catching the quarry", totals.caught_up),
    ];
    risks.into_iter().filter(|(applies, ..)| *applies).map(|(_, name, count)| (name, totals.share(count))).collect()
}

fn headline(state: &State, totals: &Totals) -> String {
    if state.has_arrived() {
        return "The party has arrived.".into();
    }
    let never = 1.0 - totals.share(totals.arrivals.total());
    let lead = if totals.arrivals.total() == 0 {
        "No trial arrives".into()
    } else {
        format!("Arrival about {}", arrival(state, totals))
    };
    let never = (never >= 0.01 && totals.arrivals.total() > 0).then(|| format!("{} never arrive", percent(never)));
    let notable = risks(state, totals).into_iter().filter(|(risk, share)| *share >= 0.01 || *risk == "hunger");
    let parts: Vec<_> = [lead]
        .into_iter()
        .chain(never)
        .chain(notable.map(|(risk, share)| format!("{risk} {}", percent(share))))
        .collect();
    parts.join(" · ")
}
