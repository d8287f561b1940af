//! An old journey in the store, whole or damaged. Nothing is written until it is next saved.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::migration::{Dawn, OldJourney, Timeline};
use super::names::withdraw_borrowed_names;
use super::reading::{OldResults, OldTap, UnreadDay};
use super::state::OldState;
use crate::fault::{Fault, Result, require};
use crate::journey::{Chart, DAYS_PER_VOLUME, Day, Journey, Progress, State};
use crate::save::bulky::rejoin;
use crate::save::head::Head;
use crate::save::parts::PartName;
use crate::save::salvage::Remains;
use crate::save::{Salvage, Store, StoredJourney};

struct OldSave<'a> {
    head: Head<OldTap, OldResults>,
    store: &'a dyn Store,
    id: &'a str,
}

impl<'a> OldSave<'a> {
    fn find(store: &'a dyn Store, id: &'a str) -> Result<Self> {
        Ok(Self { head: Head::read(store, id)?, store, id })
    }

    fn part<T: DeserializeOwned>(&self, name: &PartName) -> Result<T> {
        name.load(self.store, self.id)?.unpack()
    }

    fn runs_of_days(&self) -> impl Iterator<Item = Result<Vec<UnreadDay>>> {
        self.head.volumes.iter().chain(&self.head.recent).map(|name| self.part(name))
    }

    fn results(&self) -> Option<OldResults> {
        let OldResults { revision, facts } = self.head.provisional.clone()?;
        let facts = rejoin(facts, self.head.large_facts.iter().map(|(place, name)| (*place, self.part(name).ok())));
        Some(OldResults { revision, facts: facts.into_iter().flatten().collect() })
    }

    fn dawn(&self, name: &PartName) -> Option<Dawn> {
        Dawn::of(OldState::read(self.part::<Value>(name).ok()?).ok()?, self.head.seed).ok()
    }
}

/// Today's dawn is worked out afresh, as it is for an export.
pub fn open(store: &dyn Store, id: &str) -> Result<(StoredJourney, Journey)> {
    let save = OldSave::find(store, id)?;
    let head = &save.head;
    let today: Option<_> = head.taps(store, id).into_iter().collect();
    let mut undone: Vec<_> = head.undone.iter().rev().map_while(|name| save.part(name).ok()).collect();
    undone.reverse();
    let old = OldJourney {
        seed: head.seed,
        start: save.part(&head.start)?,
        days: save.runs_of_days().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect(),
        today: today.ok_or(Fault::new("a part of this save is missing or damaged"))?,
        results: save.results(),
        superseded: head.superseded.iter().map(|name| save.part(name)).collect::<Result<_>>()?,
        undone,
    };
    let journey = old.migrate()?;
    let adds_up = save.part::<Value>(&head.dawn)?["progress"]["day"] == journey.day_number();
    require(adds_up, "", "this save is damaged: its days do not add up")?;
    Ok((StoredJourney::in_place_of(head, store, id), journey))
}

pub fn salvage(store: &dyn Store, id: &str) -> Result<Salvage> {
    let save = OldSave::find(store, id)?;
    let head = &save.head;
    let start = save.dawn(&head.start).filter(|start| start.new.progress.day == 1);
    let stored = save.dawn(&head.dawn);
    let named = head.volumes.len() * DAYS_PER_VOLUME + head.recent.len();
    let count = stored.as_ref().map_or(named, |dawn| dawn.new.progress.day as usize - 1);
    let mut old_days: Vec<_> = (0..count).map(|_| None).collect();
    for day in save.runs_of_days().flatten().flatten() {
        if let Some(place) = day.number.and_then(|number| old_days.get_mut((number as usize).checked_sub(1)?)) {
            *place = Some(day);
        }
    }
    let runs: Vec<Option<Vec<UnreadDay>>> = head.superseded.iter().map(|name| save.part(name).ok()).collect();

    let first = start.clone().or_else(|| stored.clone().map(|stored| on_day(stored, 1)));
    let first = first.ok_or(Fault::new("this save is damaged: both its first dawn and today's are gone"))?;
    let mut timeline = Timeline::new(first, runs.iter().flatten());
    let days = days_that_are_left(&mut timeline, &old_days, stored.as_ref());
    let is_unbroken = start.is_some() && days.iter().all(Option::is_some);
    if let Some(stored) = stored.clone().filter(|_| !is_unbroken) {
        timeline.dawn = with_what_was_worked_out(stored, &timeline.dawn.new);
    }
    let this_morning = timeline.dawn.clone();

    let old_taps = head.taps(store, id);
    let readable: Vec<_> = old_taps.iter().map_while(Clone::clone).collect();
    let taps = (0..=readable.len()).rev().find_map(|count| this_morning.taps(&readable[..count]).ok());
    let mut today: Vec<_> = taps.into_iter().flatten().map(Some).collect();
    today.resize(old_taps.len(), None);
    let mut superseded: Vec<_> = runs.iter().rev().map(|run| timeline.superseded(run.as_ref()?).ok()).collect();
    superseded.reverse();

    let (start, dawn) = (start.map(|start| start.new), stored.map(|_| this_morning.new.clone()));
    let remains =
        Remains { seed: head.seed, start, dawn, has_lost_bulk: false, days, today, provisional: None, superseded };
    let mut salvage = remains.salvage()?;
    this_morning.recall(&mut salvage.journey, &readable, save.results().as_ref());
    withdraw_borrowed_names(&mut salvage.journey);
    Ok(salvage)
}

/// Old positions are on the route of their day, which a lost day may have changed. After one, the route is today's
/// if no later day changes it, and is otherwise taken to be what it last was.
fn days_that_are_left(timeline: &mut Timeline, days: &[Option<UnreadDay>], today: Option<&Dawn>) -> Vec<Option<Day>> {
    let last_rerouted = days.iter().rposition(|day| day.as_ref().is_some_and(changes_the_route));
    let close = |(index, day): (usize, &Option<UnreadDay>)| {
        let day = day.as_ref().and_then(|day| timeline.close(day).ok());
        if day.is_none() {
            let has_todays_route = last_rerouted.is_none_or(|last| last <= index);
            let dawn = timeline.dawn.clone();
            let guess = today.map(|today| after_a_lost_day(dawn.clone(), today, has_todays_route));
            timeline.dawn = on_day(guess.unwrap_or(dawn), index as u32 + 2);
        }
        day
    };
    days.iter().enumerate().map(close).collect()
}

fn after_a_lost_day(mut dawn: Dawn, today: &Dawn, has_todays_route: bool) -> Dawn {
    fn fill<T: Clone>(list: &mut Arc<Vec<T>>, later: &[T]) {
        let known = list.len();
        Arc::make_mut(list).extend(later.iter().skip(known).cloned());
    }
    let known = &today.new.setup;
    if has_todays_route {
        let rest = State { setup: today.old.rest.setup.clone(), progress: dawn.old.rest.progress };
        (dawn.old, dawn.new.setup) = (OldState { rest, ..today.old.clone() }, known.clone());
        // The stand-in for the lost day takes the course, so no later day may seem to.
        let State { progress, .. } = dawn.old.to_new();
        dawn.new.progress = Progress { chart: dawn.new.progress.chart, ..progress };
    }
    // A later day may name a traveller, a region or a job that came on the lost one.
    for setup in [&mut dawn.old.rest.setup, &mut dawn.new.setup] {
        fill(&mut setup.party, &known.party);
        fill(&mut setup.regions, &known.regions);
        setup.house_rules = known.house_rules.clone();
    }
    dawn
}

fn changes_the_route(day: &UnreadDay) -> bool {
    const EDITS: [&str; 5] = ["/edit/route", "/edit/leg", "/edit/homeward", "/edit/map", "/edit/on_map/course"];
    day.read().is_ok_and(|day| {
        day.taps.iter().flatten().any(|entry| EDITS.iter().any(|edit| entry.pointer(edit).is_some()))
            || day.facts.iter().any(|fact| fact.get("rerouted").or(fact.get("turned")).is_some())
    })
}

fn on_day(mut dawn: Dawn, day: u32) -> Dawn {
    (dawn.old.rest.progress.day, dawn.new.progress.day) = (day, day);
    dawn
}

/// The dawn that was stored, with what only the days before it can tell: the trail, and the idle legs.
fn with_what_was_worked_out(mut stored: Dawn, worked_out: &State) -> Dawn {
    let State { setup, progress } = &mut stored.new;
    let Chart { trail, supposed, strayed, misplaced, .. } = (*worked_out.progress.chart).clone();
    progress.chart = match stored.old.has_a_blank_chart() {
        true => worked_out.progress.chart.clone(),
        false => Arc::new(Chart { trail, supposed, strayed, misplaced, ..(*progress.chart).clone() }),
    };
    progress.is_lodged = worked_out.progress.is_lodged;
    let are_known = worked_out.setup.route.legs.iter().all(|leg| leg.region.index() < setup.regions.len());
    if progress.is_on_the_map() && are_known {
        (setup.route.legs, progress.furthest) = (worked_out.setup.route.legs.clone(), worked_out.progress.furthest);
    }
    stored
}
