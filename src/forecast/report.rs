//! A forecast for the GM to read: a study's totals as words, tables and charts.

use serde::{Deserialize, Serialize};

use super::hunger::LIKELY;
use super::study::{Run, SIDE_SHARE, Study};
use super::{Chart, Histogram, Totals};
use crate::id::Id;
use crate::journey::{Orders, Stat, State};
use crate::play::consult;
use crate::rules;
use crate::words::{self, Rows, amount, percent, with_header};

const SAFE_PERCENT: u64 = 90;
/// The headline leaves out any risk but hunger that is smaller than this.
const NOTABLE: f64 = 0.01;
const HUNGER: &str = "hunger";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub headline: String,
    /// There is a [warning](super::cure::warning) to ask for.
    pub foresees_want: bool,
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

impl Study {
    pub fn report(&self) -> Report {
        let is_idle = self.state.has_a_destination() && self.state.awaits_its_jobs();
        let is_a_guess =
            self.state.setup.options.totals && self.state.has_a_destination() && self.assumption().is_some();
        let mut report = Report {
            headline: self.main_points().join(" · ")
                + if is_idle { " · if nobody takes a job" } else { "" }
                + if is_a_guess { " · unknown bonuses as +0" } else { "" },
            foresees_want: self.main.totals.share(self.main.totals.went_short) >= LIKELY,
            trials: self.main.totals.trials,
            trials_wanted: self.wanted,
            ..Report::default()
        };
        if !self.stocked.is_empty() && self.state.has_a_destination() {
            (report.figures, report.charts, report.paces, report.notes) =
                (self.figures(), self.charts(), self.paces_table(), self.notes());
        }
        report
    }

    /// When the party arrives, and each notable risk.
    pub fn main_points(&self) -> Vec<String> {
        let (state, Run { forecast, totals }) = (&self.state, &self.main);
        if state.progress.is_exploring() {
            return vec!["The party has no destination, so there is no arrival to forecast.".into()];
        } else if state.has_arrived() {
            return vec!["The party has arrived.".into()];
        }
        let mut parts = Vec::new();
        if totals.arrivals.total() == 0 {
            parts.push(format!("No arrival within {} days", forecast.days));
        } else {
            parts.push(format!("Arrival about {}", arrival(state, totals)));
            parts.extend((never(totals) >= NOTABLE).then(|| format!("{} never arrive", percent(never(totals)))));
        }
        let notable = risks(state, totals).into_iter().filter(|(risk, share)| *share >= NOTABLE || *risk == HUNGER);
        parts.extend(notable.map(|(risk, share)| format!("{risk} {}", percent(share))));
        parts
    }

    /// By day and by night together.
    pub fn mean_encounters(&self) -> f64 {
        let totals = &self.main.totals;
        totals.share(totals.met_by_day + totals.met_by_night)
    }

    fn figures(&self) -> Rows {
        let (state, Run { forecast, totals }) = (&self.state, &self.main);
        let stocked = self.stocked.iter().find(|run| run.pace() == state.setup.pace);
        let wants = if carries_water(state) { "hunger and thirst" } else { HUNGER };
        let rows = [
            ("Arrival".into(), arrival(state, totals)),
            (format!("Not there within {} days", forecast.days), percent(never(totals))),
            (
                format!("To be {SAFE_PERCENT}% safe from {wants}, carry"),
                stocked.map_or_else(String::new, |run| packing(state, &run.totals)),
            ),
            ("Carrying".into(), words::stores(state)),
        ];
        let capacity = consult(&state.setup, &state.progress, &Orders::default(), rules::supply_capacity);
        let capacity = capacity.map(|most| ("Able to carry".into(), format!("Supply {most}")));
        let risks = risks(state, totals).into_iter().map(|(risk, share)| (format!("Chance of {risk}"), percent(share)));
        with_header(
            &["What", "Forecast"],
            rows.into_iter()
                .chain(capacity)
                .chain(encounters(state, totals))
                .chain(challenges(totals))
                .chain(risks)
                .map(|(what, figure)| vec![what, figure]),
        )
    }

    fn paces_table(&self) -> Rows {
        let state = &self.state;
        let mut rows = with_header(&["Pace", "Arrival", "Never arrives", "Carry"], []);
        rows[0].extend(risks(state, &self.main.totals).iter().map(|(risk, _)| words::capitalised(risk)));
        for stocked in self.stocked.iter().filter(|run| self.open_paces.contains(&run.pace())) {
            let pace = stocked.pace();
            let (name, totals) = match self.other_paces.iter().find(|run| run.pace() == pace) {
                Some(run) => (pace.name().into(), &run.totals),
                None => (format!("{} (now)", pace.name()), &self.main.totals),
            };
            let row = [name, arrival(state, totals), percent(never(totals)), packing(state, &stocked.totals)];
            rows.push(row.into_iter().chain(risks(state, totals).iter().map(|(_, share)| percent(*share))).collect());
        }
        rows
    }

    fn charts(&self) -> Vec<Chart> {
        let (state, totals) = (&self.state, &self.main.totals);
        let arrivals = Chart::arrivals(&totals.arrivals, totals.trials, yesterday(state)).map(|chart| {
            let caption = format!(
                "About {}. At least four times in five, it is on a day with a solid bar.",
                arrival(state, totals)
            );
            Chart { title: "When they arrive".into(), caption, ..chart }
        });
        let stores = state.setup.profile().stores.iter().enumerate();
        arrivals.into_iter().chain(stores.filter_map(|(index, stat)| self.store_chart(index, *stat))).collect()
    }

    /// One store's level, for as long as a tenth of the trials are still under way.
    fn store_chart(&self, index: usize, stat: Stat) -> Option<Chart> {
        let (state, totals) = (&self.state, &self.main.totals);
        let spread = |levels: &Histogram| [10, 50, 90].map(|percent| levels.percentile(percent).unwrap_or(0));
        let nights = totals.stores_by_day.iter().take_while(|(_, levels)| levels[index].total() * 10 >= totals.trials);
        let nights = nights.map(|(day, levels)| (yesterday(state) + i64::from(*day), spread(&levels[index])));
        let points: Vec<_> = [(yesterday(state), [state.stat(stat); 3])].into_iter().chain(nights).collect();

        let usual_arrival = totals.arrivals.percentile(50).map_or(i64::MAX, |days| yesterday(state) + days);
        let (day, levels) = points.iter().rfind(|(day, _)| *day <= usual_arrival)?;
        let [low, middle, high] = levels.map(|level| amount(&state.setup, stat, level));
        let caption = format!(
            "The line is what a typical party has left on the road, and four in five are within the band. \
             On the night of day {day}: {middle} ({low} to {high})."
        );
        let (one, _) = words::unit_of(&state.setup, stat);
        Some(Chart { title: format!("{} over time", stat.name()), caption, ..Chart::band(&points, one)? })
    }

    /// What stands in for the bonuses that have not been entered, if any have not.
    fn assumption(&self) -> Option<String> {
        let skills = self.state.setup.profile().skills.iter().filter(|skill| !skill.is_tool());
        let lacks_any = self.state.characters().any(|(_, one)| skills.clone().any(|skill| one.lacks_bonus(*skill)));
        let whose = match words::only_names(&self.state) {
            nobody if nobody.is_empty() => String::new(),
            names => format!(", which is every one for {names}"),
        };
        lacks_any
            .then(|| format!("A bonus that has not been entered is taken as +0{whose}. Enter them on the Party tab."))
    }

    fn notes(&self) -> Vec<String> {
        let trials = self.main.totals.trials;
        let habits = self.state.setup.profile().wording.habits;
        let pace = self.state.setup.pace;
        let out_of_reach = (!self.open_paces.contains(&pace)).then(|| {
            format!("The chosen pace, {}, is beyond the party today, so it goes as fast as it can.", pace.name())
        });
        let always = [
            format!(
                "Rutter played the rest of the journey {trials} times, with dice of its own, and {} times for each \
                 other pace and for what to carry. An arrival is the likely day, and then the days that hold four \
                 arrivals in five.",
                trials / SIDE_SHARE
            ),
            format!("Today's dice and choices stand. After that {habits}."),
            format!(
                "A party never arrives if every character dies, or if it is still on the road after {} days. \
                 Each other pace has such a limit of its own.",
                self.main.forecast.days
            ),
            "Each challenge is taken by its likeliest way, and what it costs in hours, stores and levels is counted."
                .into(),
            "Left out: fights and their wounds, spells that are not set as gifts, buying supplies, and players who \
             change their plans."
                .into(),
        ];
        let gifts = Some(words::party_gifts(&self.state)).filter(|gifts| !gifts.is_empty());
        let gifts = gifts.map(|gifts| format!("These gifts are used on every day when they work: {gifts}."));
        out_of_reach.into_iter().chain(self.assumption()).chain(gifts).chain(always).collect()
    }
}

/// Trials count their days from the night before today.
fn yesterday(state: &State) -> i64 {
    i64::from(state.progress.day) - 1
}

/// The share of trials that do not arrive.
fn never(totals: &Totals) -> f64 {
    totals.share(totals.trials - totals.arrivals.total())
}

fn arrival(state: &State, totals: &Totals) -> String {
    let day = |percent| totals.arrivals.percentile(percent).map(|days| yesterday(state) + days);
    let date = day(50).and_then(|day| state.setup.date_in_words(day as u32));
    let date = date.map_or_else(String::new, |date| format!(", {date}"));
    match (day(10), day(50), day(90)) {
        (Some(early), Some(middle), Some(late)) if early < late => format!("day {middle} ({early}–{late}){date}"),
        (_, Some(middle), _) => format!("day {middle}{date}"),
        _ => "never".into(),
    }
}

/// The row for the mean number of encounters, unless none can come.
fn challenges(totals: &Totals) -> Option<(String, String)> {
    let [met, hours] =
        [totals.share(totals.challenges), totals.mean(totals.hours_taken, 1).max(0.0)].map(words::tenths);
    (totals.challenges > 0).then(|| ("Challenges among them".into(), format!("{met}, which take {hours} h")))
}

fn encounters(state: &State, totals: &Totals) -> Option<(String, String)> {
    let [by_day, by_night] = [totals.met_by_day, totals.met_by_night].map(|met| words::tenths(totals.share(met)));
    let figure = if state.setup.keeps_watches() { format!("{by_day} by day, {by_night} by night") } else { by_day };
    (totals.met_by_day + totals.met_by_night > 0).then(|| ("Encounters to expect".into(), figure))
}

fn packing(state: &State, stocked: &Totals) -> String {
    let stores = state.setup.profile().stores;
    // The risk is split between the stores, so that together they are safe enough.
    let percent = 100 - (100 - SAFE_PERCENT) / stores.len() as u64;
    let each = stores.iter().zip(&stocked.deepest_draw).map(|(stat, draws)| {
        format!("{} {}", stat.name(), amount(&state.setup, *stat, draws.percentile(percent).unwrap_or(0)))
    });
    each.collect::<Vec<_>>().join(", ")
}

fn carries_water(state: &State) -> bool {
    state.setup.profile().stores.contains(&Stat::Water)
}

fn risks(state: &State, totals: &Totals) -> Vec<(&'static str, f64)> {
    let wording = &state.setup.profile().wording;
    let risks = [
        (true, HUNGER, totals.went_hungry),
        (carries_water(state), "thirst", totals.went_thirsty),
        (true, wording.worn_out, totals.worn_out),
        (true, wording.death, totals.deaths),
        (state.stat(Stat::PursuerGap) > 0, "being caught", totals.caught),
        (state.stat(Stat::QuarryGap) > 0, "catching the quarry", totals.caught_up),
    ];
    risks.into_iter().filter(|(applies, ..)| *applies).map(|(_, name, count)| (name, totals.share(count))).collect()
}
