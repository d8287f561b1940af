//! Ways across a map, by what each kind of ground really costs this party.
//!
//! No rule is repeated here: the cost of a kind of ground comes from playing days on it with the real engine.

use pathfinding::directed::dijkstra::dijkstra;
use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::forecast::{Moment, Study};
use crate::journey::{Edit, Leg, MapEdit, Progress, Route, Stat, State};
use crate::play::{Automatic, believed_position};
use crate::rules::course::true_distance_to_go;
use crate::rules::{self, Orders, Rulebook, Today};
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

    fn can_enter(&self, hex: Hex) -> bool {
        let cell = self.map.hexes.get(hex);
        cell.region().is_some() && !Rulebook::of(&self.dawn.setup).bars(cell)
    }

    /// The cost of a step to a neighbour, if it can be taken.
    pub fn step(&mut self, from: Hex, to: Hex) -> Option<Cost> {
        self.can_enter(to).then(|| self.half(from, to).plus(self.half(to, from)))
    }

    fn half(&mut self, here: Hex, other: Hex) -> Cost {
        let ground = self.map.ground(&self.dawn.setup, here, other);
        let flags = [ground.road, ground.difficult, ground.known];
        let kind = flags.into_iter().fold(ground.region.index(), |kind, flag| 2 * kind + usize::from(flag));
        *self.halves[kind].get_or_insert_with(|| try_out(self.dawn, ground, self.map.scale / 2, self.seed))
    }

    /// The best way through each of `stops` in turn, with its cost.
    pub fn way(&mut self, stops: &[Hex], goal: Goal) -> Result<(Vec<Hex>, Cost)> {
        stops.iter().try_for_each(|hex| self.map.holds(*hex))?;
        let map = self.map;
        let mut path = stops.iter().take(1).copied().collect::<Vec<_>>();
        for pair in stops.windows(2) {
            let onward = |hex: &Hex| {
                let steps = hex.neighbours().into_iter();
                steps.filter_map(|next| Some((next, self.step(*hex, next)?.toward(goal)))).collect::<Vec<_>>()
            };
            let blocked = || {
                let why = "Impassable and blank hexes bar the way, and so does the sea without a vessel";
                let (from, to) = (map.name_of(pair[0]), map.name_of(pair[1]));
                Fault::new(format!("there is no way through from hex {from} to hex {to}. {why}"))
            };
            path.extend(&dijkstra(&pair[0], onward, |hex| *hex == pair[1]).ok_or_else(blocked)?.0[1..]);
        }
        let cost = path.windows(2).filter_map(|step| self.step(step[0], step[1])).fold(Cost::default(), Cost::plus);
        Ok((path, cost))
    }
}

/// Plays this morning over and over, on endless ground of one kind and with full packs, and scales to `length`.
fn try_out(dawn: &State, ground: Leg, length: Distance, seed: Seed) -> Cost {
    let State { mut setup, progress } = dawn.clone();
    let legs = vec![Leg { length: LARGEST_AMOUNT * MILE, ..ground }];
    (setup.map, setup.route) = (None, Route { legs, path: Vec::new(), homeward: false, ..setup.route });
    let mut start = Progress { day: progress.day, stats: progress.stats, ..Progress::default() };
    let passing = [Stat::Lost, Stat::Wandered, Stat::RoughAhead, Stat::RaisedTier];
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
        danger += u64::from(today.news.encounter) * encounter * ONE;
        let wear = tracks.iter().map(|track| (evening.stats.get(*track) - start.stats.get(*track)).max(0) as u64);
        danger += wear.sum::<u64>() * ONE / party;
        covered += setup.route.length() - true_distance_to_go(&setup.route, evening.position);
    }
    let daily = (covered / TRIAL_DAYS as Distance).max(LEAST_PROGRESS);
    let days = (length.unsigned_abs() * ONE / daily.unsigned_abs()).max(1);
    Cost { days, danger: days * (danger / TRIAL_DAYS) / ONE }
}

/// A way on offer to the GM.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    pub title: String,
    pub hexes: Vec<Hex>,
    pub figures: Vec<String>,
}

/// The fastest way that follows `begun` and goes on through `stops`, and the safest too where that is clearly safer.
pub fn offer(from: &Moment, begun: &[Hex], stops: &[Hex], seed: Seed) -> Result<Vec<Way>> {
    let mut surveyor = Surveyor::new(&from.dawn, seed)?;
    let (begun, end) = begun.split_at(begun.len().saturating_sub(1));
    let mut best =
        |goal| surveyor.way(&[end, stops].concat(), goal).map(|(path, cost)| ([begun, &path].concat(), cost));
    let (fastest, safest) = (best(Goal::Fastest)?, best(Goal::Safest)?);
    let differs = safest.1.danger * 20 < fastest.1.danger * 19;
    let ways = [(if differs { "Fastest" } else { "Fastest and safest" }, fastest), ("Safest", safest)];
    let forecast = |(title, (hexes, cost)): (&str, (Vec<Hex>, Cost))| {
        let (mut from, edit) = (from.clone(), Edit::OnMap(MapEdit::Course(hexes.clone())));
        from.dawn = from.dawn.checked_edits(&[vec![edit.into()]]).map_err(|fault| Fault::new(fault.cause))?;
        let (to_go, danger) = (words::distance_to_go(&from.dawn), words::decimal(cost.danger as i64, ONE as i64));
        let mut study = Study::new(from, seed, false);
        study.refine();
        study.refine();
        let figures = [to_go]
            .into_iter()
            .chain(study.main_points().into_iter().map(|point| words::capitalised(&point)))
            .chain([format!("Danger {danger}")]);
        Ok(Way { title: title.into(), hexes, figures: figures.collect() })
    };
    ways.into_iter().take(1 + usize::from(differs)).map(forecast).collect()
}

/// The hexes that a new course must begin with: the party's at dawn, and the rest of its route if that is `kept`.
pub fn setting_out(dawn: &State, kept: bool) -> Vec<Hex> {
    let (route, position) = (&dawn.setup.route, dawn.progress.position);
    let mut hexes = route.path_ahead(position);
    match (kept, dawn.stat(Stat::Lost) > 0) {
        (true, _) => {}
        // A party that is lost sets out from where it believes it is, or its own map would give the secret away.
        (false, true) => hexes.truncate(hexes.len() + 1 - route.path_ahead(believed_position(dawn)).len()),
        // One that has found itself again starts from where it truly is.
        (false, false) => {
            let is_on_map = |hex: &Hex| dawn.setup.map.as_ref().is_some_and(|map| map.hexes.contains(*hex));
            hexes = route.hex_at(position).filter(is_on_map).or(hexes.first().copied()).into_iter().collect();
        }
    }
    hexes
}

/// The course that adds one hex: at the route's end if it lies there, and otherwise straight from the party.
/// `start` is where a party that is not yet on the map stands.
pub fn stepping(dawn: &State, start: Option<Hex>, next: Hex) -> Result<Vec<Hex>> {
    let map = dawn.setup.map.as_ref().ok_or(Fault::new("this journey has no map"))?;
    let beginnings = [setting_out(dawn, true), setting_out(dawn, false), start.into_iter().collect()];
    let touching = beginnings.into_iter().find(|hexes| hexes.last().is_some_and(|last| last.steps_to(next) == 1));
    let hexes = touching.ok_or_else(|| map.fault(next, "is beside neither this morning's camp nor the route's end"))?;
    map.hexes
        .get(next)
        .passable()
        .ok_or_else(|| map.fault(next, "is impassable or blank; paint it to let the party in"))?;
    Ok([hexes, vec![next]].concat())
}
