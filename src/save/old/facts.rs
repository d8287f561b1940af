//! A day's old facts as new ones, which leave the party where those did, with the trail that it would now have.

use serde_json::Value;

use super::reading::{Attendance, OldFact, Rerouting};
use super::state::OldState;
use super::whereabouts::on_the_route;
use crate::fault::{Fault, Result};
use crate::journey::{Cause, Edit, Fact, Feature, OnLegs, Position, Progress, Sighting, Stretch};
use crate::world::map::{Hex, PlaceId};

struct Converter<'a> {
    old: &'a mut OldState,
    /// With all of `facts` applied.
    new: Progress,
    facts: Vec<Fact>,
    /// The places that a lost party has found today, each with the hex that it would believe it was in.
    found_astray: Vec<(PlaceId, Hex)>,
}

/// Applies the day's facts to `old`, which has had its edits. `upshots` are what those edits did.
pub fn convert(old: &mut OldState, dawn: &Progress, upshots: Vec<Fact>, facts: &[Value]) -> Result<Vec<Fact>> {
    let mut converter = Converter::new(old, dawn, upshots);
    let place = |index| move |fault: Fault| fault.within_item("facts", index);
    let read = facts.iter().enumerate().map(|(index, fact)| OldFact::read(fact).map_err(place(index)));
    let facts = read.collect::<Result<Vec<_>>>()?;
    (0..facts.len()).try_for_each(|index| converter.take(&facts[index..]).map_err(place(index)))?;
    converter.end_the_day();
    Ok(converter.facts)
}

/// The same for today's results, of which any that does not fit is dropped.
pub fn those_that_fit(mut old: OldState, dawn: &Progress, facts: &[Value]) -> Vec<Fact> {
    let mut converter = Converter::new(&mut old, dawn, Vec::new());
    let facts: Vec<_> = facts.iter().filter_map(|fact| OldFact::read(fact).ok()).collect();
    (0..facts.len()).for_each(|index| _ = converter.take(&facts[index..]));
    converter.facts
}

impl<'a> Converter<'a> {
    fn new(old: &'a mut OldState, dawn: &Progress, upshots: Vec<Fact>) -> Self {
        let mut converter = Self { old, new: dawn.clone(), facts: Vec::new(), found_astray: Vec::new() };
        upshots.into_iter().for_each(|fact| converter.record(fact));
        converter.catch_up();
        converter
    }

    fn record(&mut self, fact: Fact) {
        self.new.apply(&fact);
        self.facts.push(fact);
    }

    /// Takes the first of these facts.
    fn take(&mut self, facts: &[OldFact]) -> Result {
        match facts[0] {
            OldFact::Same(ref fact) => self.take_same(fact.clone(), &facts[1..])?,
            OldFact::Rerouted(Rerouting { ref route, position }) => {
                self.old.take_route(route.clone())?;
                (self.old.position, self.old.furthest) = (OnLegs::default(), OnLegs::default());
                self.move_to(position)?;
                self.catch_up();
            }
            OldFact::Paced(pace) => _ = self.old.edit(&Edit::Pace(pace))?,
            OldFact::Attended(Attendance { who, present }) => {
                self.old.rest.setup.knows(who)?;
                self.old.rest.setup.traveller_mut(who).features.set(Feature::Away, !present);
            }
            OldFact::Wandered(to, _) => self.old.set_wandered(to)?,
        }
        Ok(())
    }

    fn take_same(&mut self, fact: Fact, later: &[OldFact]) -> Result {
        self.old.rest.setup.valid_fact(&fact)?;
        let on_legs = |to: Position| to.on_legs().ok_or(Fault::new("a position needs a leg"));
        let (truly, believed) = (self.old.position, self.old.believed());
        match fact {
            Fact::Travelled(stretch) => {
                self.move_to(on_legs(stretch.to)?)?;
                wandered_by(later).into_iter().try_for_each(|to| self.old.set_wandered(to))?;
                self.record(Fact::Travelled(Stretch { to: self.old.new_position(), ..stretch }));
                self.extend_the_trail(truly, believed);
            }
            Fact::Moved(to) => {
                self.move_to(on_legs(to)?)?;
                self.record(Fact::Moved(self.old.new_position()));
                self.extend_the_trail(on_the_route(truly), believed);
            }
            Fact::Turned { homeward } => {
                self.old.route.homeward = homeward;
                self.record(fact);
                self.take_the_course();
            }
            Fact::Saw(sighting) => {
                self.old.rest.apply(&Fact::Saw(sighting.clone()));
                // The believed hexes were a set. They are now a trail, which is made from the stretches.
                self.see(Sighting { supposed: Vec::new(), ..*sighting });
            }
            _ => {
                match fact {
                    Fact::Found(place) => self.found_astray.extend(self.as_drawn(place).map(|hex| (place, hex))),
                    Fact::ChartPutRight => self.found_astray.clear(),
                    _ => {}
                }
                self.old.rest.apply(&fact);
                self.record(fact);
            }
        }
        Ok(())
    }

    fn move_to(&mut self, position: OnLegs) -> Result {
        self.old.holds(position)?;
        (self.old.position, self.old.furthest) = (position, self.old.furthest.max(position));
        Ok(())
    }

    /// Records whatever has changed the party's place or its way, other than travel.
    fn catch_up(&mut self) {
        let (position, furthest) = (self.old.new_position(), on_the_route(self.old.furthest));
        match position {
            Position::OnLegs(on_legs) if (position, furthest) != (self.new.position, self.new.furthest) => {
                self.record(Fact::Relaid { position: on_legs, furthest });
            }
            Position::OnMap(_) if position != self.new.position => self.record(Fact::Placed(position)),
            _ => {}
        }
        self.take_the_course();
        self.extend_the_trail(self.old.position, self.old.believed());
    }

    fn take_the_course(&mut self) {
        let (course, homeward) = (self.old.course(), self.old.is_homeward());
        if course.as_ref() != self.new.course.as_deref() {
            self.record(Fact::Rerouted(course.map(Into::into)));
        }
        if homeward != self.new.homeward {
            self.record(Fact::Faced { homeward });
        }
    }

    fn end_the_day(&mut self) {
        self.catch_up();
        let aim = self.old.aim();
        if aim != self.new.aim {
            self.record(Fact::Aimed(aim));
        }
        if self.old.has_a_blank_chart() {
            self.chart_what_is_behind();
        }
        let chart = &self.new.chart;
        let glimpsed = self.found_astray.iter().filter(|(place, _)| chart.glimpsed.contains(&place.0));
        let sketched = |place: PlaceId| chart.sketch.iter().find(|hex| hex.truly == place.0).map(|hex| hex.drawn);
        let misplaced = glimpsed.map(|&(place, believed)| (place, sketched(place).unwrap_or(believed))).collect();
        self.see(Sighting { misplaced, ..Sighting::default() });
    }

    fn see(&mut self, sighting: Sighting) {
        if sighting != Sighting::default() {
            self.record(Fact::Saw(Box::new(sighting)));
        }
    }

    /// From these two positions to where the party now is, and believes it is.
    fn extend_the_trail(&mut self, truly: OnLegs, believed: OnLegs) {
        let is_lost = self.old.is_lost();
        // The old chart was put right only if something had been glimpsed.
        if !is_lost && self.new.chart.needs_putting_right() && self.new.chart.glimpsed.is_empty() {
            self.record(Fact::ChartPutRight);
        }
        let (old, chart) = (&*self.old, &self.new.chart);
        let beyond = |trail: &[Hex], from, to| {
            let mut hexes = old.route.hexes_between(from, to);
            hexes.dedup();
            hexes.drain(..usize::from(!hexes.is_empty() && hexes.first() == trail.last()));
            hexes
        };
        let mut sighting = Sighting::default();
        if is_lost {
            sighting.supposed = beyond(&chart.supposed, believed, old.believed());
        }
        if is_lost || chart.needs_putting_right() {
            sighting.strayed = beyond(&chart.strayed, truly, old.position);
        } else {
            sighting.trail = beyond(&chart.trail, truly, old.position);
        }
        self.see(sighting);
    }

    /// Format 1 kept no chart, and format 2 filled a blank one in from the route.
    fn chart_what_is_behind(&mut self) {
        let (old, chart) = (&*self.old, &self.new.chart);
        let Some(map) = &old.rest.setup.map else { return };
        let behind = old.route.path_behind(old.furthest).iter().copied();
        let trodden: Vec<_> = behind.filter(|hex| !old.route.exploring && !chart.trodden.contains(hex)).collect();
        let in_sight = trodden.iter().flat_map(|hex| hex.within(old.rest.setup.options.sight()));
        let is_new = |hex: &Hex| map.hexes.get(*hex).region().is_some() && !chart.seen.contains(hex);
        let seen = std::collections::BTreeSet::from_iter(in_sight.filter(is_new)).into_iter().collect();
        self.see(Sighting { trodden, seen, ..Sighting::default() });
    }

    /// Where a lost party would put a place. None if it knows its way.
    fn as_drawn(&self, place: PlaceId) -> Option<Hex> {
        let (map, position) = self.old.rest.setup.map.as_ref().zip(self.old.new_position().on_map())?;
        let Hex(column, row) = place.0.carried(position.truly.hex, position.believed?.hex);
        Some(Hex(column.clamp(0, map.hexes.columns() as i16 - 1), row.clamp(0, map.hexes.rows() as i16 - 1)))
    }
}

/// A stretch's effect on a lost party's belief was among the changes that came just after it.
fn wandered_by(later: &[OldFact]) -> Option<i64> {
    later.iter().find(|fact| !matches!(fact, OldFact::Same(Fact::Changed(_)))).and_then(|fact| match fact {
        OldFact::Wandered(to, Cause::Travel) => Some(*to),
        _ => None,
    })
}
