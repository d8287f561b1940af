//! Making a journey of what is left of a damaged save.
//!
//! A stand-in takes the place of each day that is gone. It assigns whatever that day must have changed, as far as
//! the later days and today's dawn show it. So the numbers add up, and the journey is as valid as any other.

use std::mem::discriminant;

use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::id::Id;
use crate::journey::{
    Cause, Change, Chart, Day, Edit, Entry, Fact, Journey, Progress, Provisional, Setup, Side, Sighting, State, Stats,
    Tap, Traveller,
};
use crate::words;
use crate::world::RegionId;
use crate::world::map::HexPoint;

const STAND_IN_NOTE: &str =
    "This day's record was lost from a damaged save. Any change shown here was worked out from what came after.";

/// The parts of a save that can still be read.
pub(super) struct Remains {
    pub seed: Seed,
    pub start: Option<State>,
    pub dawn: Option<State>,
    /// Something large is missing from `dawn`.
    pub has_lost_bulk: bool,
    /// A place for each day that has ended.
    pub days: Vec<Option<Day>>,
    pub today: Vec<Option<Tap>>,
    pub provisional: Option<Provisional>,
    pub superseded: Vec<Option<Vec<Day>>>,
}

/// A journey from a rescue file, and what it has lost.
#[derive(Debug)]
pub struct Salvage {
    pub journey: Journey,
    pub lost_days: Vec<u32>,
    /// Whatever else is gone, in words.
    other_losses: Vec<&'static str>,
}

impl Salvage {
    pub(super) fn whole(journey: Journey) -> Self {
        Self { journey, lost_days: Vec::new(), other_losses: Vec::new() }
    }

    /// What to tell the GM, if anything is gone.
    pub fn losses(&self) -> Option<String> {
        let run = |days: &[u32]| match days {
            [first, .., last] => format!("days {first} to {last}"),
            _ => format!("day {}", days[0]),
        };
        let runs = self.lost_days.chunk_by(|day, next| day + 1 == *next).map(run);
        let gone: Vec<_> = runs.chain(self.other_losses.iter().map(|loss| (*loss).into())).collect();
        let name = self.journey.state().setup.name;
        (!gone.is_empty()).then(|| format!("{name} was rescued, without the record of {}.", words::list(&gone)))
    }
}

impl Remains {
    pub fn salvage(self) -> Result<Salvage> {
        let start = self.start.clone().or_else(|| self.likely_start());
        let start = start.ok_or(Fault::new("this save is damaged: both its first dawn and today's are gone"))?;
        let mut salvage = Salvage::whole(Journey::new(start, self.seed)?);
        let Salvage { journey, lost_days, other_losses } = &mut salvage;
        other_losses.extend(self.start.is_none().then_some("how it stood on setting out"));
        other_losses.extend(self.has_lost_bulk.then_some("its map, tables or route as they last stood"));

        for (index, day) in self.days.iter().enumerate() {
            if day.clone().is_none_or(|day| journey.close(day).is_err()) {
                lost_days.push(journey.day_number());
                journey.close(self.stand_in(journey.dawn(), &self.days[index + 1..]))?;
            }
        }
        if let Some(dawn) = &self.dawn {
            let edits = valid_edits(&mut journey.state(), &dawn.setup, |_| true);
            if !edits.is_empty() {
                journey.enter(edits)?;
            }
        }
        if self.dawn.as_ref().map_or(!lost_days.is_empty(), |dawn| *dawn != journey.state()) {
            other_losses.push("exactly how things stood this morning (check the party's place and stores)");
        }
        if !self.today.iter().all(|tap| tap.clone().is_some_and(|tap| journey.enter(tap).is_ok())) {
            other_losses.push("some of today's entries");
        }
        journey.recall(self.provisional);
        if !self.superseded.iter().all(|run| run.as_ref().is_some_and(|run| journey.supersede(run).is_ok())) {
            journey.superseded.clear();
            other_losses.push("the days that corrections replaced");
        }
        Ok(salvage)
    }

    /// Today's party and route, at the beginning, with the numbers that the days open on.
    fn likely_start(&self) -> Option<State> {
        let State { setup, progress: today } = self.dawn.as_ref()?;
        let first_hex = today.chart.trail.first().filter(|_| today.is_on_the_map());
        let position = first_hex.map(|hex| HexPoint::from(*hex).into()).unwrap_or_default();
        let stats = self.stats_before(&self.days, &Stats::default());
        let start =
            State { setup: setup.clone(), progress: Progress { day: 1, position, stats, ..Progress::default() } };
        // The course and the first sights that no day supplies were there from the start.
        let is_of_a_day = |fact: &Fact| matches!(fact, Fact::Weather(..) | Fact::Period(_) | Fact::Began(_));
        let facts = facts_towards(&start.progress, today, &self.days);
        Some(start.with(facts.iter().filter(|fact| !is_of_a_day(fact))))
    }

    /// Each number as it was before `days` first changed it. `otherwise` serves if today's dawn is gone.
    fn stats_before(&self, days: &[Option<Day>], otherwise: &Stats) -> Stats {
        let mut stats = self.dawn.as_ref().map_or(otherwise, |dawn| &dawn.progress.stats).clone();
        for fact in days.iter().flatten().flat_map(|day| &day.facts).rev() {
            if let Fact::Changed(change) = fact {
                stats.set(change.tally, change.to.saturating_sub(change.by));
            }
        }
        stats
    }

    fn stand_in(&self, dawn: &State, later: &[Option<Day>]) -> Day {
        let number = dawn.progress.day;
        let note = Entry::Note { day: number, text: STAND_IN_NOTE.into(), secret: true };
        let mut day = Day::unplayed(number, vec![vec![note]]);
        // Of several lost days in a row, the last makes up for all.
        if matches!(later.first(), Some(None)) {
            return day;
        }
        let mut state = dawn.clone();
        if let Some(today) = &self.dawn {
            let entries = || later.iter().flatten().flat_map(|day| day.taps.iter().flatten());
            let is_made_later = |edit: &Edit| entries().any(|entry| overwrites(entry, edit, &dawn.setup));
            day.taps[0].extend(valid_edits(&mut state, &today.setup, |edit| !is_made_later(edit)));
            day.facts = facts_towards(&state.progress, &today.progress, later);
        }
        let (had, has) = (&state.progress.stats, self.stats_before(later, &state.progress.stats));
        let tallies = had.iter().chain(has.iter().filter(|(tally, _)| !had.is(*tally))).map(|(tally, _)| tally);
        day.facts.extend(tallies.filter(|tally| had.get(*tally) != has.get(*tally)).map(|tally| {
            let to = has.get(tally);
            Fact::Changed(Change { tally, by: to.saturating_sub(had.get(tally)), to, why: Cause::Gm, credit: None })
        }));
        let fits = |fact: &Fact| {
            let alone = Day { facts: vec![fact.clone()], ..Day::unplayed(number, Vec::new()) };
            state.clone().checked_after(&alone).is_ok()
        };
        day.facts.retain(fits);
        day
    }
}

/// Whether a later entry sets what `edit` would. One that adds a traveller or a region is needed all the same.
fn overwrites(later: &Entry, edit: &Edit, setup: &Setup) -> bool {
    let Entry::Edit(later) = later else { return false };
    match (later, edit) {
        (Edit::Traveller(one, _) | Edit::Activities(one, _), Edit::Traveller(other, _)) => {
            one == other && other.index() < setup.party.len()
        }
        (Edit::Region(one, _), Edit::Region(other, _)) => one == other && other.index() < setup.regions.len(),
        (Edit::Rival(one, _), Edit::Rival(other, _)) => one == other,
        (Edit::Route(..) | Edit::Map(_), Edit::Route(..) | Edit::Map(_)) => true,
        // A later reminder or date needs the calendar to be there.
        (Edit::Calendar(_), _) => false,
        _ => discriminant(later) == discriminant(edit),
    }
}

/// Brings `state` towards `goal` by each edit that is wanted, valid and makes a difference, and returns those.
fn valid_edits(state: &mut State, goal: &Setup, is_wanted: impl Fn(&Edit) -> bool) -> Tap {
    let regions = goal.regions.iter().zip(0..).map(|(region, id)| Edit::Region(RegionId(id), region.clone()));
    // A rider may come before their mount, so newcomers first join on foot.
    let newcomers = goal.travellers().skip(state.setup.party.len());
    let newcomers =
        newcomers.map(|(who, one)| Edit::Traveller(who, Box::new(Traveller { rides: None, ..one.clone() })));
    let party = goal.travellers().map(|(who, one)| Edit::Traveller(who, Box::new(one.clone())));
    let rivals = Side::ALL.iter().filter_map(|side| Some(Edit::Rival(*side, goal.rival(*side)?.clone())));
    let settings = [
        Edit::HouseRules(goal.house_rules.clone()),
        Edit::Name(goal.name.clone()),
        Edit::Pace(goal.pace),
        Edit::Conditions(goal.conditions),
        Edit::Options(goal.options),
    ];
    let map = (state.setup.map != goal.map).then(|| Edit::Map(goal.map.clone()));
    let almanac = goal.almanac.iter().filter(|_| state.setup.almanac != goal.almanac);
    let calendar: Vec<_> = almanac.flat_map(|almanac| almanac.as_edits()).map(Edit::Calendar).collect();
    let edits =
        settings.into_iter().chain(calendar).chain(regions).chain(newcomers).chain(party).chain(rivals).chain(map);

    let mut tap = Tap::new();
    for edit in edits.chain([Edit::Route(goal.route.clone(), None)]).filter(is_wanted) {
        let made = vec![edit.into()];
        match state.clone().checked_edits(std::slice::from_ref(&made)) {
            Ok(edited) if edited != *state => {
                *state = edited;
                tap.extend(made);
            }
            _ => {}
        }
    }
    tap
}

/// The facts, other than numbers, that lead from `now` to `today` and that no later day supplies.
fn facts_towards(now: &Progress, today: &Progress, later: &[Option<Day>]) -> Vec<Fact> {
    let comes_later = |is_it: &dyn Fn(&Fact) -> bool| later.iter().flatten().flat_map(|day| &day.facts).any(is_it);
    let mut facts = Vec::new();
    if !comes_later(&|fact| matches!(fact, Fact::Weather(..))) {
        facts.extend(today.weather.map(|(weather, region)| Fact::Weather(weather, region)));
    }
    if !comes_later(&|fact| matches!(fact, Fact::Travelled(_) | Fact::Moved(_))) {
        let on_legs = today.position.on_legs().filter(|_| now.furthest != today.furthest);
        facts.extend(on_legs.map(|position| Fact::Relaid { position, furthest: today.furthest }));
        facts.extend((now.position != today.position).then_some(Fact::Moved(today.position)));
    }
    if now.course != today.course && !comes_later(&|fact| matches!(fact, Fact::Rerouted(_))) {
        facts.push(Fact::Rerouted(today.course.clone()));
    }
    if now.aim != today.aim && !comes_later(&|fact| matches!(fact, Fact::Aimed(_))) {
        facts.push(Fact::Aimed(today.aim.clone()));
    }
    if now.homeward != today.homeward && !comes_later(&|fact| matches!(fact, Fact::Turned { .. } | Fact::Faced { .. }))
    {
        facts.push(Fact::Faced { homeward: today.homeward });
    }
    if now.period != today.period && !comes_later(&|fact| matches!(fact, Fact::Period(_))) {
        facts.push(Fact::Period(today.period.clone()));
    }
    let ended = now.lasting.iter().filter(|one| !today.lasting.contains(one)).cloned().map(Fact::Ended);
    let began = today.lasting.iter().filter(|one| !now.lasting.contains(one)).cloned().map(Fact::Began);
    facts.extend(ended.chain(began).filter(|fact| !comes_later(&|other| other == fact)));
    if now.time_owed != today.time_owed && !comes_later(&|fact| matches!(fact, Fact::Owed(_))) {
        facts.push(Fact::Owed(today.time_owed));
    }
    // Each goes to the end of the list, so all are given again to put them in order.
    let used = today.used.iter().filter(|_| now.used != today.used).copied().map(Fact::Used);
    let rumoured = today.chart.rumoured.difference(&now.chart.rumoured).map(|&(hex, kind)| Fact::Rumoured(hex, kind));
    facts.extend(used.chain(rumoured).filter(|fact| !comes_later(&|other| other == fact)));
    facts.extend(sights_towards(&now.chart, &today.chart, later));
    facts
}

/// What the party must have seen and found on a lost day, for its chart to become `today`'s.
fn sights_towards(now: &Chart, today: &Chart, later: &[Option<Day>]) -> Vec<Fact> {
    let way_was_found = !now.glimpsed.is_subset(&today.glimpsed) && now.glimpsed.is_subset(&today.seen);
    let mut facts = Vec::from_iter(way_was_found.then_some(Fact::ChartPutRight));
    let mut without = Progress { chart: now.clone().into(), ..Progress::default() };
    let later = later.iter().flatten().flat_map(|day| &day.facts);
    let is_charted = |fact: &&Fact| matches!(fact, Fact::Saw(_) | Fact::ChartPutRight | Fact::Found(_));
    facts.iter().for_each(|fact| without.apply(fact));
    let parting = without.chart.trail.len();
    later.filter(is_charted).for_each(|fact| without.apply(fact));
    let missed = Some(today.beyond(&without.chart, parting)).filter(|sighting| *sighting != Sighting::default());
    facts.extend(missed.map(|sighting| Fact::Saw(Box::new(sighting))));
    facts.extend(today.found.difference(&without.chart.found).copied().map(Fact::Found));
    facts
}
