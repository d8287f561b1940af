//! A day's old taps as new ones, which play as they did and leave the same setup.

use serde_json::Value;

use super::reading::{Attendance, OldEntry, OldTap, Timing, When};
use super::state::OldState;
use crate::fault::{Result, each};
use crate::journey::{
    Act, Course, Edit, Entry, Fact, Feature, Halt, Intent, Moment, Order, Reason, Setup, Stat, Tap, Traveller,
    TravellerId,
};
use crate::units::HOUR;

struct Converter<'a> {
    old: &'a mut OldState,
    /// The tap so far, and its moment.
    tap: Tap,
    moment: Option<Moment>,
    upshots: Vec<Fact>,
    called_halts: u16,
    /// An old edit held from dawn, so it did not undo a joining or a leaving that was entered before it.
    attendance: Vec<(When, Attendance)>,
    /// Which way the party faces, once the intents so far are carried out.
    homeward: bool,
    /// A search's die is keyed by its place among the day's intents, so no intent may be added before it.
    has_a_search: bool,
    has_set_out: bool,
}

/// Makes the day's edits to `old`. Also returns the facts that do what those edits did beyond the setup.
pub fn convert(old: &mut OldState, old_taps: &[OldTap]) -> Result<(Vec<Tap>, Vec<Fact>)> {
    let is_a_search = |entry: &Value| entry["order"]["intend"][1].get("search").is_some();
    let mut converter = Converter {
        homeward: old.is_homeward(),
        old,
        tap: Tap::new(),
        moment: None,
        upshots: Vec::new(),
        called_halts: 0,
        attendance: Vec::new(),
        has_a_search: old_taps.iter().flatten().any(is_a_search),
        has_set_out: false,
    };
    let mut taps = Vec::new();
    each("taps", old_taps, |tap| {
        tap.iter().try_for_each(|entry| converter.take(OldEntry::read(entry)?))?;
        converter.tap.extend(converter.moment.take().map(Entry::At));
        taps.push(std::mem::take(&mut converter.tap));
        Ok(())
    })?;
    converter.old.settle();
    Ok((taps, converter.upshots))
}

/// A tap that gives `new` what only a fact had given `old` by the day's end. It is needed where an intent was dropped.
pub fn catching_up(old: &OldState, new: &Setup) -> Option<Tap> {
    let goal = &old.rest.setup;
    let differ = goal.travellers_on_record().filter(|(who, one)| new.party.get(who.index()) != Some(*one));
    let mut edits: Vec<_> = differ.map(|(who, one)| Edit::Traveller(who, one.clone().into())).collect();
    edits.extend((goal.pace != new.pace).then_some(Edit::Pace(goal.pace)));
    edits.extend((goal.route.unit != new.route.unit).then_some(Edit::Unit(goal.route.unit)));
    let has_other_legs = !old.route.is_mapped() && goal.route.legs != new.route.legs;
    edits.extend(has_other_legs.then(|| Edit::Route(goal.route.clone(), None)));
    (!edits.is_empty()).then(|| edits.into_iter().map(Entry::Edit).chain([Entry::At(Moment::Night)]).collect())
}

impl Converter<'_> {
    fn take(&mut self, entry: OldEntry) -> Result {
        match entry {
            OldEntry::Same(Entry::Edit(edit)) => self.edit(edit)?,
            OldEntry::Same(entry) => self.tap.push(entry),
            OldEntry::Route(route, position) => {
                let (was_mapped, unit) = (self.old.route.is_mapped(), self.old.route.line.unit);
                if !route.is_mapped() {
                    self.keep_the_trail();
                }
                self.old.take_route(route)?;
                if let Some(position) = position {
                    self.old.holds(position)?;
                    (self.old.position, self.old.furthest) = (position, position);
                }
                self.old.settle();
                let line = self.old.route.line.clone();
                if self.old.route.is_mapped() {
                    self.tap.extend((line.unit != unit).then(|| Edit::Unit(line.unit).into()));
                    self.put_where_it_was();
                } else {
                    let position = (was_mapped || position.is_some()).then(|| self.old.on_legs());
                    self.tap.push(Edit::Route(line, position).into());
                    if self.homeward != self.old.route.homeward {
                        self.steer([Intent::Turn { homeward: self.old.route.homeward }]);
                    }
                }
            }
            OldEntry::Homeward(homeward) => {
                self.old.route.homeward = homeward;
                self.steer([Intent::Turn { homeward }]);
            }
            OldEntry::Course(hexes) => {
                self.keep_the_trail();
                let place = self.old.set_course(&hexes)?.then(|| Intent::Place(hexes[0]));
                let course = self.old.rest.setup.map.as_ref().map(|map| Course::with_likely_stops(map, hexes));
                self.steer(place.into_iter().chain(course.map(Intent::Follow)));
            }
            // It has its own hour, which is rolled.
            OldEntry::Act(_, act @ Act::Complicate(_)) => self.tap.push(act.into()),
            OldEntry::Act(_, act @ Act::CallCheck { .. }) => self.act(When::Dusk, act),
            OldEntry::Act(when, act) => self.act(when, act),
            OldEntry::Attend(when, attendance) => {
                self.old.rest.setup.knows(attendance.who)?;
                self.attendance.push((when, attendance));
                self.edit_traveller(attendance.who, self.old.rest.setup.traveller(attendance.who).clone());
                self.act(when, no_change());
            }
            OldEntry::Wander(when, by) => {
                // A kept story moved a lost party's belief.
                if let Some(by) = by.filter(|_| when == When::Dawn) {
                    let mut amended = self.old.clone();
                    amended.settle();
                    amended.set_wandered(amended.wandered.saturating_add(by))?;
                    amended.rest.progress.stats.set(Stat::Lost.into(), (amended.wandered != 0).into());
                    self.tap.push(Edit::Whereabouts(amended.whereabouts().into()).into());
                }
                self.act(when, no_change());
            }
            OldEntry::Intend(timing, intent) => self.intend(timing, intent),
            OldEntry::Pace(timing, pace) => {
                self.tap.push(Edit::Pace(pace).into());
                self.intend(timing, Intent::Turn { homeward: self.homeward });
            }
        }
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result {
        // These took a route off the map, and left its legs.
        if self.old.route.is_mapped() && matches!(edit, Edit::Leg(..) | Edit::Map(_)) {
            self.tap.push(Edit::Route(self.old.route.line.clone(), Some(self.old.on_legs())).into());
        }
        self.upshots.extend(self.old.edit(&edit)?);
        match edit {
            Edit::Traveller(who, traveller) => self.edit_traveller(who, *traveller),
            edit => self.tap.push(edit.into()),
        }
        Ok(())
    }

    fn edit_traveller(&mut self, who: TravellerId, mut traveller: Traveller) {
        if let Some(&(when, latest)) = self.attendance.iter().rfind(|(_, earlier)| earlier.who == who) {
            traveller.features.set(Feature::Away, !latest.present);
            self.stamp(when);
        }
        self.tap.push(Edit::Traveller(who, traveller.into()).into());
    }

    /// The legs are not laid again after it, as the route is about to be replaced.
    fn keep_the_trail(&mut self) {
        if let Some(paint) = self.old.trail_to_keep() {
            self.old.rest.setup.edit(&paint);
            self.tap.push(paint.into());
        }
    }

    /// For an old edit that has just changed the party's way.
    fn steer(&mut self, intents: impl IntoIterator<Item = Intent>) {
        if self.has_a_search {
            self.put_where_it_was();
        } else {
            intents.into_iter().for_each(|intent| self.intend(Timing::Dawn, intent));
        }
    }

    fn put_where_it_was(&mut self) {
        self.homeward = self.old.is_homeward();
        self.tap.push(Edit::Whereabouts(self.old.whereabouts().into()).into());
    }

    fn stamp(&mut self, when: When) {
        self.moment = self.moment.or((when == When::Dusk).then_some(Moment::Evening));
    }

    fn act(&mut self, when: When, act: Act) {
        self.stamp(when);
        self.tap.push(act.into());
    }

    fn intend(&mut self, timing: Timing, intent: Intent) {
        match timing {
            Timing::Dawn => {}
            Timing::Next => _ = self.moment.get_or_insert(Moment::Halt(Reason::Standstill.into())),
            Timing::At(time) => {
                let halt = Halt::from(Reason::Called(self.called_halts));
                self.called_halts = self.called_halts.saturating_add(1);
                self.moment.get_or_insert(Moment::Halt(halt));
                self.tap.extend([Order::HaltAt(time.min(24 * HOUR)).into(), Entry::GoOn(halt)]);
            }
        }
        match intent {
            Intent::Turn { homeward } => self.homeward = homeward,
            Intent::Follow(_) | Intent::Step(_) | Intent::Place(_) => self.homeward = false,
            _ => {}
        }
        let sets_out = matches!(intent, Intent::Step(_) | Intent::Search(_)) && !self.has_set_out;
        self.has_set_out |= sets_out;
        self.tap.push(intent.into());
        self.tap.extend(sets_out.then_some(Entry::GoOn(Reason::Dawn.into())));
    }
}

/// Acts are numbered for their dice, so one that has gone keeps its place.
fn no_change() -> Act {
    Act::Adjust { tally: Stat::Coin.of(TravellerId(0)), by: 0, note: String::new() }
}
