//! Ways across a map, by what each kind of ground really costs this party.
//!
//! No rule is repeated here: the cost of a kind of ground comes from playing days on it with the real engine.

use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::forecast::{Outset, Study};
use crate::journey::{Course, Leg, Moment, Orders, Progress, Route, StatTag, State};
use crate::play::Automatic;
use crate::rules::travel::{self, router, true_distance_to_go};
use crate::rules::{self, Today};
use crate::units::{Distance, LARGEST_AMOUNT, MILE};
use crate::words;
use crate::world::map::{Hex, Map};

/// Every kind of ground gets the same dice, so this many days are enough to rank them.
const TRIAL_DAYS: u64 = 400;
/// Costs count in millionths.
const ONE: u64 = 1_000_000;
/// Ground that stops the party dead is costed as if it allowed this much in a day, so that it is a last resort.
const LEAST_PROGRESS: Distance = MILE / 10;

/// What a way is expected to take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub days: u64,
    /// Encounters, each counted once more for each tier, and the levels of fatigue, strife or Health lost by each character.
    pub danger: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Fastest,
    Safest,
}

impl Cost {
    /// Between ways that are equally safe, the safest is the quicker.
    pub fn toward(self, goal: Goal) -> u64 {
        if goal == Goal::Fastest { self.days } else { self.danger + self.days / 20 }
    }

    fn plus(self, other: Self) -> Self {
        Self { days: self.days + other.days, danger: self.danger + other.danger }
    }
}

pub struct Surveyor<'a> {
    dawn: &'a State,
    map: &'a Map,
    seed: Seed,
    /// Half a step over each kind of ground: eight kinds to a region, worked out when first met.
    halves: Vec<Option<Cost>>,
}

impl<'a> Surveyor<'a> {
    pub fn new(dawn: &'a State, seed: Seed) -> Result<Self> {
        let map = dawn.setup.map.as_ref().ok_or(Fault::new("this journey has no map"))?;
        Ok(Self { dawn, map, seed: seed.derive(u64::MAX - 2), halves: vec![None; 8 * dawn.setup.regions.len()] })
    }

    /// The cost of a step to a neighbour, if it can be taken.
    pub fn step(&mut self, from: Hex, to: Hex) -> Option<Cost> {
        travel::is_open(&self.dawn.setup, to).then(|| self.cost(from, to))
    }

    fn cost(&mut self, from: Hex, to: Hex) -> Cost {
        self.half(from, to).plus(self.half(to, from))
    }

    fn half(&mut self, here: Hex, other: Hex) -> Cost {
        let ground = self.map.ground(&self.dawn.setup, &self.dawn.progress.chart, here, other);
        let flags = [ground.road, ground.difficult, ground.known];
        let kind = flags.into_iter().fold(ground.region.index(), |kind, flag| 2 * kind + usize::from(flag));
        *self.halves[kind].get_or_insert_with(|| try_out(self.dawn, ground, self.map.scale / 2, self.seed))
    }

    /// The best way through each of `stops` in turn, with its cost.
    pub fn way(&mut self, stops: &[Hex], goal: Goal) -> Result<(Course, Cost)> {
        stops.iter().try_for_each(|hex| self.map.holds(*hex))?;
        let map = self.map;
        let mut path = stops.iter().take(1).copied().collect::<Vec<_>>();
        let mut waypoints = Vec::new();
        for pair in stops.windows(2) {
            waypoints.extend(Some(path.len() - 1).filter(|index| *index > 0));
            let way =
                router::cheapest(&self.dawn.setup, pair[0], pair[1], 0, |from, to| self.cost(from, to).toward(goal));
            let blocked = || {
                let why = "Impassable and blank hexes bar the way, and so does the sea without a vessel";
                let (from, to) = (map.name_of(pair[0]), map.name_of(pair[1]));
                Fault::new(format!("there is no way through from hex {from} to hex {to}. {why}"))
            };
            path.extend(&way.ok_or_else(blocked)?[1..]);
        }
        let cost = path.windows(2).map(|step| self.cost(step[0], step[1])).fold(Cost::default(), Cost::plus);
        Ok((Course { hexes: path, waypoints }, cost))
    }
}

/// Plays this morning over and over, on endless ground of one kind and with full packs, and scales to `length`.
fn try_out(dawn: &State, ground: Leg, length: Distance, seed: Seed) -> Cost {
    let State { mut setup, progress } = dawn.clone();
    let legs = vec![Leg { length: LARGEST_AMOUNT * MILE, ..ground }];
    (setup.map, setup.route) = (None, Route::of_legs(setup.route.unit, legs));
    let mut start = Progress { day: progress.day, stats: progress.stats, ..Progress::default() };
    let passing = setup.profile().stats_tagged(StatTag::Passing);
    passing.into_iter().for_each(|stat| start.stats.set(stat.into(), 0));
    setup.profile().stores.iter().for_each(|store| start.stats.set((*store).into(), LARGEST_AMOUNT));
    let tracks: Vec<_> =
        dawn.characters().flat_map(|(who, _)| setup.profile().tracks.iter().map(move |track| track.of(who))).collect();
    let party = dawn.characters().count().max(1) as u64;
    let encounter =
        1 + setup.ruleset.rules().danger(setup.region(ground.region)).map_or(0, |danger| u64::from(danger.tier));

    let (mut covered, mut danger, orders) = (0, 0, Orders::default());
    for trial in 0..TRIAL_DAYS {
        let (mut evening, mut answerer) = (start.clone(), Automatic { seed: seed.derive(trial), day: start.day });
        let mut today = Today::new(&setup, &mut evening, &orders, &mut answerer);
        _ = rules::play_day(&mut today);
        danger += (u64::from(today.news.encounter) + u64::from(today.news.by_night)) * encounter * ONE;
        let wear = tracks.iter().map(|track| (evening.stats.get(*track) - start.stats.get(*track)).max(0) as u64);
        danger += wear.sum::<u64>() * ONE / party;
        covered += setup.route.length() - true_distance_to_go(&setup, &evening);
    }
    let daily = (covered / TRIAL_DAYS as Distance).max(LEAST_PROGRESS);
    let days = (length.unsigned_abs() * ONE / daily.unsigned_abs()).max(1);
    Cost { days, danger: days * (danger / TRIAL_DAYS) / ONE }
}

/// A way on offer to the GM.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    pub title: String,
    pub course: Course,
    pub figures: Vec<String>,
}

/// The fastest way that follows `begun` and goes on through `stops`, and the safest too where that is clearly safer.
/// Its figures are for setting out at `moment`.
pub fn offer(from: &Outset, moment: Moment, begun: &Course, stops: &[Hex], seed: Seed) -> Result<Vec<Way>> {
    let mut surveyor = Surveyor::new(&from.dawn, seed)?;
    let (map, scale) = (surveyor.map, surveyor.map.scale);
    let (behind, end) = begun.hexes.split_at(begun.hexes.len().saturating_sub(1));
    let mut best = |goal| {
        let (onward, cost) = surveyor.way(&[end, stops].concat(), goal)?;
        let joint = Some(behind.len()).filter(|joint| *joint > 0);
        let later = onward.waypoints.iter().map(|index| behind.len() + index);
        let waypoints = begun.waypoints.iter().copied().chain(joint).chain(later).collect();
        Ok((Course { hexes: [behind, &onward.hexes].concat(), waypoints }, cost))
    };
    let (fastest, safest): ((Course, Cost), _) = (best(Goal::Fastest)?, best(Goal::Safest)?);
    let differs = safest.1.danger * 20 < fastest.1.danger * 19;
    let worst = fastest.1.danger;
    let ways = [(if differs { "Fastest" } else { "Fastest and safest" }, fastest), ("Safest", safest)];
    let forecast = |(title, (course, cost)): (&str, (Course, Cost))| {
        map.valid_course(&course).map_err(|fault| Fault::new(fault.cause))?;
        let from = from.clone().following(moment, course.clone());
        let length = words::distance(&from.dawn.setup, scale * (course.hexes.len() as Distance - 1));
        let mut study = Study::new(from, seed, false);
        study.refine();
        study.refine();
        let mut figures = vec![format!("{length} to go")];
        figures.extend(study.main_points().iter().map(|point| words::capitalised(point)));
        figures.push(match study.mean_encounters().round() as i64 {
            0 => "Probably no encounter".into(),
            met => format!("About {}", words::count(met, "encounter")),
        });
        let spared = (cost.danger < worst).then(|| 1.0 - cost.danger as f64 / worst as f64);
        figures.extend(spared.map(|share| format!("{} less dangerous than the fastest way", words::percent(share))));
        Ok(Way { title: title.into(), course, figures })
    };
    ways.into_iter().take(1 + usize::from(differs)).map(forecast).collect()
}

/// What a new course must begin with: the party's hex, and the rest of its route if that is `kept`.
///
/// A party that is lost sets out from where it believes it is, or its own map would give the secret away.
pub fn setting_out(now: &State, kept: bool) -> Course {
    let ahead = (kept && now.has_a_destination()).then(|| travel::course_ahead(now)).flatten();
    ahead.unwrap_or_else(|| Vec::from_iter(now.progress.believed_hex()).into())
}
