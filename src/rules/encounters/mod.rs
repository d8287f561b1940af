//! What an encounter is, under any rule set: a row of the GM's own table for that ground, or else a built-in idea.
//!
//! A rule set says whether one comes by day and in which hour, and [`night::roll`] whether one comes by night. Either
//! gives a [`Looming`]. When its hour comes, that is [filled in](Looming::fill_in) and [announced](announce).

pub mod choose;
mod draw;
pub mod foes;
pub mod named;
pub mod night;

use super::travel::Site;
use super::{Part, Step, Today};
use crate::dice::{D20, Dice};
use crate::journey::profile::Mechanic;
use crate::journey::{Encounter, Fact, Key, MOST_HAPPENINGS, Moment, Purpose, Setup};
use crate::units::HOUR;
use crate::world::content::{Complication, EncounterKind, RegionType};
use crate::world::gm_tables::{Area, DayPart, GmTable, GmTableId};

/// The rolls by hand are numbered after the encounters.
const FIRST_BY_HAND: u16 = Encounter::BY_NIGHT + 1;

/// An encounter that is known to be coming, before it is known what it is.
#[derive(Clone, Debug)]
pub struct Looming {
    /// Which of the day's encounters it is. This keys its dice.
    pub nth: u16,
    pub encounter: Encounter,
    /// The GM chose its kind, and no table may change that.
    pub is_picked: bool,
    /// The GM called for it, and it comes wherever the party is.
    pub is_called: bool,
}

/// An encounter in one of a day's so many `hours`. One that is called for on the road comes at once.
pub fn at_its_hour(today: &mut Today, nth: u16, hours: u8) -> Step<Encounter> {
    Ok(Encounter::at(match today.moment {
        Moment::Morning | Moment::SETTING_OUT => today.roll(Purpose::EncounterHour.nth(nth), Dice::d(hours))?,
        _ => (today.clock.now() / HOUR + 1) as u16,
    }))
}

impl Looming {
    pub fn new(nth: u16, encounter: Encounter) -> Self {
        Self { nth, encounter, is_picked: false, is_called: false }
    }

    /// Has it come at its hour.
    pub fn expect(self, today: &mut Today) {
        let place = today.coming.partition_point(|other| other.encounter.hour <= self.encounter.hour);
        today.coming.insert(place, self);
    }

    /// Where the party is as it comes.
    pub fn site(&self, today: &Today) -> Site {
        today.site(self.encounter.when() == DayPart::Day)
    }

    /// Rolls what it is. None if the GM's table says that nothing comes.
    pub fn fill_in(self, today: &mut Today, site: Site) -> Step<Option<Encounter>> {
        let Self { nth, encounter, is_picked, .. } = self;
        today.begin(Part::Encounter(nth));
        let is_open = !is_picked && encounter.complication.is_none_or(is_left_to_the_gm);
        let Some(table) = table_at(today.setup, site, encounter.when()).filter(|_| is_open) else {
            return built_in(today, nth, site, encounter).map(Some);
        };
        let draw::Drawn { draw, kind, is_nothing } = draw::draw(today, table, nth)?;
        if is_nothing {
            today.note(|| Fact::Drawn(Box::new(draw)));
            return Ok(None);
        }
        Ok(Some(Encounter { kind, complication: None, text: draw.text, origin: Some(draw.origin), ..encounter }))
    }
}

pub fn announce(today: &mut Today, encounter: Encounter) {
    match encounter.when() {
        DayPart::Day => (today.news.encounter, today.news.by_day) = (true, today.news.by_day + 1),
        DayPart::Night => today.news.by_night += 1,
    }
    today.note(|| Fact::Encounter(Box::new(encounter)));
}

/// The most specific table: a place's, the region's, or its type's.
pub fn table_at(setup: &Setup, site: Site, when: DayPart) -> Option<&GmTable> {
    let places = setup.places_in(site.hex).map(|place| Area::Place(place.id()));
    let mut areas = places.chain([Area::Region(site.region), Area::RegionType(setup.region(site.region).kind)]);
    areas.find_map(|area| setup.tables.given_to(area, when)).map(|table| &**table)
}

/// The other complications are about the way itself, and have rules of their own.
fn is_left_to_the_gm(complication: Complication) -> bool {
    use Complication::*;
    matches!(complication, FairCombat | UnfairCombat | Exploration | Social)
}

/// Adds a kind and an idea from the region's type, where the rule set has those.
fn built_in(today: &mut Today, nth: u16, site: Site, mut encounter: Encounter) -> Step<Encounter> {
    if !today.setup.has(Mechanic::RegionTypes) {
        return Ok(encounter);
    }
    let region_type = today.rulebook.type_of(site.region);
    let kind = match encounter.kind {
        Some(kind) => kind,
        None => roll_kind(today, Purpose::EncounterKind.nth(nth), region_type, encounter.when())?,
    };
    encounter.kind = Some(kind);
    let mut ideas = region_type.prompts.iter().filter(|prompt| prompt.kind == kind);
    let count = ideas.clone().count() as u8;
    if count > 0 && encounter.text.is_empty() && encounter.complication != Some(Complication::Astray) {
        let idea = ideas.nth(usize::from(today.roll(Purpose::EncounterPrompt.nth(nth), Dice::d(count))?) - 1);
        encounter.text.extend(idea.filter(|_| today.keeps_facts()).map(|idea| &*idea.text));
    }
    Ok(encounter)
}

/// At night the die has only the faces of what can come to a camp, which a ravine cannot.
fn roll_kind(today: &mut Today, key: Key, region_type: &RegionType, when: DayPart) -> Step<EncounterKind> {
    use EncounterKind::*;
    let kinds = D20.range().map(|face| *region_type.encounter_kinds.look_up(face));
    let mut faces =
        kinds.filter(|kind| when == DayPart::Day || matches!(kind, Combat | Social | Weather | Supernatural));
    let rolled = match faces.clone().count() as u8 {
        0 => None,
        sides => faces.nth(usize::from(today.roll(key, Dice::d(sides))?) - 1),
    };
    Ok(rolled.unwrap_or(Combat))
}

/// What a scout can tell of the first encounter of `day`, were it to come here. None if the table has nothing.
pub fn foresee(today: &Today, day: u32, site: Site, complication: Option<Complication>) -> Option<Fact> {
    match (
        table_at(today.setup, site, DayPart::Day).filter(|_| complication.is_none_or(is_left_to_the_gm)),
        complication,
    ) {
        (Some(table), _) => {
            let shown = today.foresee(day, draw::row_key(0), table.dice.dice);
            let row = table.row_for(table.dice.total(shown)).map(|row| &table.rows[row]);
            let text = row.map(|row| row.text.clone()).unwrap_or_default();
            row.is_none_or(|row| !row.is_nothing()).then_some(Fact::ForeseenRow(text))
        }
        (None, Some(complication)) => super::complication::kind_of(complication).map(Fact::Foreseen),
        (None, None) => {
            let kinds = &today.rulebook.type_of(site.region).encounter_kinds;
            Some(Fact::Foreseen(*kinds.look_up(today.foresee(day, Purpose::EncounterKind, D20))))
        }
    }
}

/// The die that chooses the row, in the day's nth roll by hand. None past the limit for one day.
pub fn key_by_hand(nth: u16) -> Option<Key> {
    (nth < MOST_HAPPENINGS).then(|| draw::row_key(FIRST_BY_HAND + nth))
}

pub(super) fn roll_by_hand(today: &mut Today, nth: u16, table: GmTableId) -> Step {
    let Some(table) = today.setup.tables.get(table) else { return Ok(()) };
    today.begin(Part::Table(nth));
    let drawn = draw::draw(today, table, FIRST_BY_HAND + nth)?;
    today.note(|| Fact::Drawn(Box::new(drawn.draw)));
    Ok(())
}
