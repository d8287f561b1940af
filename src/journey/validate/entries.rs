//! What must hold of what the GM enters.

use super::setup::valid_options;
use super::{
    LONGEST_LEG, MINUTES_IN_A_DAY, MOST_LEGS, MOST_REGIONS, MOST_TRAVELLERS, valid_answer, valid_change, valid_position,
};
use crate::fault::{Fault, Result, at_most, each, in_range, require, valid_name, valid_text};
use crate::journey::{Act, Edit, Entry, Intent, LegEdit, Order, Setup, State, Tap, Traveller, TravellerId};
use crate::units::{HOUR, LARGEST_AMOUNT, QUARTERS};

impl State {
    /// Checks an entry against the state that the earlier entries of its day have left.
    pub fn validate_entry(&self, entry: &Entry) -> Result {
        match entry {
            Entry::Note { day, text, .. } | Entry::Corrected { day, summary: text, .. } => {
                in_range("day", *day, 1..=self.progress.day.into())?;
                valid_text("text", text)
            }
            Entry::Amended(amendment) => {
                in_range("day", amendment.day, 1..=self.progress.day.into())?;
                let dice = amendment.dice.iter().map(|(_, entry)| entry);
                dice.chain([&amendment.entry]).try_for_each(|entry| self.validate_entry(entry))
            }
            _ => self.setup.valid_entry(entry),
        }
    }

    /// Validates a day's entries and makes their edits.
    pub fn checked_edits(mut self, taps: &[Tap]) -> Result<Self> {
        each("taps", taps, |tap| {
            tap.iter().try_for_each(|entry| {
                self.validate_entry(entry)?;
                if let Entry::Edit(edit) = entry {
                    self.setup.edit(edit);
                }
                Ok(())
            })
        })?;
        Ok(self)
    }
}

impl Setup {
    /// Whether all that an entry names is in this setup.
    pub(in crate::journey) fn valid_entry(&self, entry: &Entry) -> Result {
        match entry {
            Entry::Edit(edit) => self.valid_edit(edit),
            Entry::Order(order) => self.valid_order(order),
            Entry::Act(act) => self.valid_act(act),
            Entry::Intend(intent) => self.valid_intent(intent),
            Entry::RollTable(id) => self.tables.knows(*id),
            Entry::Answer(key, answer) => self.valid_key(*key).and_then(|()| valid_answer(answer)),
            Entry::Reassigned { who, was, now } => {
                self.knows(*who).and(at_most("was", was.len(), 2)).and(at_most("now", now.len(), 2))
            }
            Entry::Roll(keys) => keys.iter().try_for_each(|key| self.valid_key(*key)),
            Entry::At(_) | Entry::GoOn(_) | Entry::PlayedOn | Entry::OtherWords(_) | Entry::GameNightEnded => Ok(()),
            Entry::Note { .. } | Entry::Corrected { .. } | Entry::Amended(_) | Entry::ToldBy(_) => Ok(()),
        }
    }

    pub(in crate::journey) fn valid_edit(&self, edit: &Edit) -> Result {
        match edit {
            Edit::Name(name) => valid_name("name", name),
            Edit::Pace(pace) => self.valid_pace(*pace),
            Edit::Conditions(conditions) => self.valid_conditions(conditions),
            Edit::Traveller(who, traveller) => {
                at_most("travellers", who.index() + 1, MOST_TRAVELLERS)?;
                require(who.index() <= self.party.len(), "who", "a new traveller takes the next free id")?;
                self.valid_traveller(traveller).and_then(|()| self.can_still_carry(*who, traveller))
            }
            Edit::Activities(who, activities) => self.knows(*who).and_then(|()| self.valid_activities(activities)),
            Edit::Region(id, region) => {
                at_most("regions", id.index() + 1, MOST_REGIONS)?;
                require(id.index() <= self.regions.len(), "region", "a new region takes the next free id")?;
                self.valid_region(region)
            }
            Edit::Route(route, position) => {
                self.valid_route(route)?;
                position.iter().try_for_each(|position| route.holds(*position))
            }
            Edit::Whereabouts(there) => {
                there.course.iter().try_for_each(|course| course.validate())?;
                valid_position(there.position).and(there.aim.validate())
            }
            Edit::RegionDeleted(id, _) => self.knows_region(*id),
            Edit::Rival(_, rival) => self.valid_rival(rival),
            Edit::HouseRules(new) => {
                let old = &self.house_rules;
                let kept = old.activities.iter().all(|rules| new.knows_activity(rules.id))
                    && old.region_types.iter().all(|kind| new.knows_region_type(kind.id));
                require(kept, "house_rules", "custom content can be retired, but not removed")?;
                new.validate()
            }
            Edit::Map(map) => map.iter().try_for_each(|map| self.valid_map(map)),
            Edit::OnMap(edit) => edit.validate(self),
            Edit::Calendar(edit) => edit.validate(self),
            Edit::Tables(edit) => edit.validate(self),
            Edit::WatchOrder(order) => self.valid_watch_order(order),
            Edit::Leg(index, change) => self.valid_leg_edit(*index, *change),
            Edit::Options(options) => valid_options(options),
            Edit::Unit(_) | Edit::Remove(_) => Ok(()),
        }
    }

    /// A change of kind must leave every ride as valid as it was.
    fn can_still_carry(&self, who: TravellerId, changed: &Traveller) -> Result {
        require(changed.rides != Some(who), "rides", "nothing can ride itself")?;
        let mut riders = self.party.iter().filter(|rider| rider.rides == Some(who));
        riders.try_for_each(|rider| {
            let cause = format_args!("{} rides {}, and must get off first", rider.name, changed.name);
            require(changed.kind > rider.kind, "kind", cause)
        })
    }

    fn valid_leg_edit(&self, index: u16, change: LegEdit) -> Result {
        let count = self.route.legs.len();
        require(usize::from(index) < count, "leg", format_args!("the route has no leg {}", usize::from(index) + 1))?;
        match change {
            LegEdit::Replace(leg) => self.valid_leg(&leg).map_err(|fault| fault.within_item("route", index.into())),
            LegEdit::Follow(leg) => at_most("route", count + 1, MOST_LEGS).and(self.valid_leg(&leg)),
            LegEdit::Remove => require(count > 1, "route", "it needs at least one leg"),
        }
    }

    fn valid_order(&self, order: &Order) -> Result {
        match order {
            Order::Weather(weather) => self.valid_weather(*weather),
            Order::LoseTime { minutes, note } => {
                in_range("minutes", *minutes, 0..=MINUTES_IN_A_DAY).and_then(|()| valid_text("note", note))
            }
            Order::StopAfter(Some(minutes)) | Order::TimeLost(minutes) => {
                in_range("minutes", *minutes, 0..=MINUTES_IN_A_DAY)
            }
            Order::PressOn(minutes) => in_range("minutes", *minutes, 0..=16 * 60),
            Order::Period(days) => in_range("days", *days, 1..=365),
            Order::Allow(who, _) => self.knows(*who),
            Order::GiftOff(who, name, _) => self.knows(*who).and(valid_name("name", name)),
            Order::HaltAt(time) => in_range("time", *time, 0..=24 * HOUR),
            Order::Stop(_) | Order::Ration(_) | Order::Stay(_) => Ok(()),
            Order::Rest(_) | Order::StopAfter(None) | Order::Skip(..) | Order::HoldPace(_) => Ok(()),
        }
    }

    fn valid_intent(&self, intent: &Intent) -> Result {
        let map = || self.map.as_ref().ok_or(Fault::new("this journey has no map"));
        match *intent {
            Intent::Follow(ref course) => map()?.valid_course(course),
            Intent::Place(hex) | Intent::TurnAside(hex) => map()?.holds(hex),
            Intent::Move(distance) => in_range("distance", distance, -LONGEST_LEG..=LONGEST_LEG),
            Intent::Search(Some((who, _))) => self.knows(who),
            Intent::Step(_) | Intent::Turn { .. } | Intent::Search(None) => Ok(()),
        }
    }

    fn valid_act(&self, act: &Act) -> Result {
        match act {
            Act::Adjust { tally, by, note } => {
                self.valid_tally(*tally)?;
                valid_change(*by).and_then(|()| valid_text("note", note))
            }
            Act::Set { tally, to, note } => self.valid_value(*tally, *to).and_then(|()| valid_text("note", note)),
            Act::Amend { tally, by } => self.valid_tally(*tally).and(valid_change(*by)),
            Act::Move(distance) => in_range("distance", *distance, -LONGEST_LEG..=LONGEST_LEG),
            Act::CallCheck { who, dc, .. } => self.knows(*who).and(in_range("dc", *dc, 0..=100)),
            Act::Buy { who, store, amount, .. } => {
                self.knows(*who).and(self.belongs("store", *store, self.profile().stores))?;
                in_range("amount", *amount, 1..=LARGEST_AMOUNT * QUARTERS)
            }
            Act::GrantBoon(who, _) | Act::Trigger(who, _) => self.knows(*who),
            Act::Complicate(_) | Act::Reveal(_) => Ok(()),
        }
    }
}
