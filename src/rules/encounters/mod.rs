//! What an encounter is, under any rule set: a row of the GM's own table for that ground, or else a built-in situation.
//!
//! A rule set says whether one comes by day and in which hour, and [`night::roll`] whether one comes by night. Either
//! gives a [`Looming`]. When its hour comes, the [`situations`] fill it in and announce it. The day halts, and when it
//! goes on they settle it.

mod at_hand;
pub mod challenge;
pub mod choose;
mod draw;
pub mod fight;
pub mod foes;
mod foresight;
pub mod named;
pub mod night;
mod outcome;
mod referee;
mod rumours;
mod situations;

pub use at_hand::{AtHand, Brief};
pub use foresight::Foresight;
pub use outcome::Payout;
pub use referee::Referee;
pub use situations::{install_situations, situations};

use self::choose::Wanted;
use super::travel::Site;
use super::{Part, Step, Today};
use crate::dice::{D20, Dice};
use crate::journey::profile::Mechanic;
use crate::journey::{Encounter, Fact, Key, MOST_HAPPENINGS, Moment, Purpose, Setup};
use crate::units::HOUR;
use crate::world::content::{Complication, EncounterKind, RegionType};
use crate::world::gm_tables::{Area, DayPart, GmTable, GmTableId};
use crate::world::situations::Library;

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

    fn fill_in(self, today: &mut Today, site: Site) -> Step<Option<AtHand>> {
        let Self { nth, encounter, is_picked, .. } = self;
        today.begin(Part::Encounter(nth));
        let is_open = !is_picked && encounter.complication.is_none_or(is_left_to_the_gm);
        let Some(table) = table_at(today.setup, site, encounter.when()).filter(|_| is_open) else {
            let mut at_hand = AtHand::new(today, nth, encounter, site)?;
            return built_in(today, &mut at_hand, is_picked).map(|()| Some(at_hand));
        };
        let draw::Drawn { draw, kind, challenge, is_nothing } = draw::draw(today, table, nth)?;
        if is_nothing {
            today.note(|| Fact::Drawn(Box::new(draw)));
            return Ok(None);
        }
        let encounter = Encounter { kind, complication: None, text: draw.text, origin: Some(draw.origin), ..encounter };
        let mut at_hand = AtHand::new(today, nth, encounter, site)?;
        if let Some(challenge) = challenge {
            (at_hand.encounter.kind, at_hand.situation) = (Some(challenge.kind), Some(challenge));
        }
        Ok(Some(at_hand))
    }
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

/// Rolls its kind, where the rule set has region types. It is then one of the GM's ideas, or else a situation.
fn built_in(today: &mut Today, at_hand: &mut AtHand, is_picked: bool) -> Step {
    let (nth, encounter) = (at_hand.nth, &mut at_hand.encounter);
    if today.setup.has(Mechanic::RegionTypes) {
        let region_type = today.rulebook.type_of(at_hand.site.region);
        if encounter.kind.is_none() {
            encounter.kind = Some(roll_kind(today, Purpose::EncounterKind.nth(nth), region_type, encounter.when())?);
        }
        let mut ideas = region_type.prompts.iter().filter(|prompt| Some(prompt.kind) == encounter.kind);
        let count = ideas.clone().count() as u8;
        if count > 0 && encounter.complication.is_none_or(is_left_to_the_gm) && at_hand.handling.picked.is_empty() {
            let idea = ideas.nth(usize::from(today.roll(Purpose::EncounterPrompt.nth(nth), Dice::d(count))?) - 1);
            encounter.text.extend(idea.map(|idea| &*idea.text));
            return Ok(());
        }
    }
    let encounter = encounter.clone();
    wanted(Library::built_in(), &encounter, is_picked).map_or(Ok(()), |wanted| at_hand.choose(today, wanted))
}

/// None for a complication that is only about the way itself, and for an obstacle of the GM's own.
fn wanted<'a>(library: &Library, encounter: &'a Encounter, is_picked: bool) -> Option<Wanted<'a>> {
    match (encounter.complication, encounter.kind) {
        (Some(Complication::Obstacle), _) => {
            let is_built_in = library.situations.iter().any(|situation| situation.obstacle == encounter.text);
            is_built_in.then_some(Wanted::Obstacle(&encounter.text))
        }
        (Some(complication), _) if !is_left_to_the_gm(complication) => None,
        (_, Some(kind)) => Some(if is_picked { Wanted::Picked(kind) } else { Wanted::Rolled(kind) }),
        (_, None) => Some(Wanted::Anything),
    }
}

/// At night the die has only the faces of what can come to a camp, which a ravine cannot.
fn roll_kind(today: &mut Today, key: Key, region_type: &RegionType, when: DayPart) -> Step<EncounterKind> {
    use EncounterKind::*;
    let kind_on = |face| *region_type.encounter_kinds.look_up(face);
    if when == DayPart::Day {
        return today.roll(key, D20).map(kind_on);
    }
    let mut faces = D20.range().map(kind_on).filter(|kind| matches!(kind, Combat | Social | Weather | Supernatural));
    let rolled = match faces.clone().count() as u8 {
        0 => None,
        sides => faces.nth(usize::from(today.roll(key, Dice::d(sides))?) - 1),
    };
    Ok(rolled.unwrap_or(Combat))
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
