//! Where the day stands now: the hour, the spot, what is there, and what the party can do about it.

use super::ItemView;
use super::panels::{card_first, is_folded_away};
use crate::journey::{Beat, Encounter, Fact, Phase, Reason, Side, State};
use crate::play::{Item, Section, Sheet};
use crate::rules::Part;
use crate::words::{self, Narrator};
use crate::world::map::{Hex, Place};

#[derive(Clone, Debug, PartialEq)]
pub struct HaltView {
    /// None while the characters' rows have the centre.
    pub title: Option<String>,
    /// The hour and the spot.
    pub setting: String,
    pub advice: Option<&'static str>,
    /// Something has happened, as against the day only waiting.
    pub is_an_event: bool,
    /// The encounter or the meeting that the day has halted for, with whatever it asks.
    pub met: Vec<ItemView>,
    pub has_an_encounter: bool,
    /// Its whole card is up, since the players have yet to say what they do.
    pub awaits_a_response: bool,
    /// The march is over, so the meal and the night are shown.
    pub is_evening: bool,
    pub options: Vec<HaltOption>,
}

/// Something that the party can do now.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum HaltOption {
    /// To the known place of this name.
    TurnAside(Hex, String),
    Search,
    LoseTime,
    Stay,
    StopHere,
    GoOn,
    /// Nothing follows a halt in the night but the morning, so going on makes camp.
    SleepOn,
}

impl HaltOption {
    pub fn label(&self) -> String {
        match self {
            Self::TurnAside(_, name) => return format!("Turn aside to {name}"),
            Self::Search => "Search",
            Self::LoseTime => "Lose time",
            Self::Stay => "Stay here",
            Self::StopHere => "Stop here",
            Self::GoOn | Self::SleepOn => "Go on",
        }
        .into()
    }

    fn all(sheet: &Sheet) -> Vec<Self> {
        let can_search = sheet.state.progress.is_on_the_map() && sheet.now.moment.phase() != Phase::Night;
        let usual = can_search.then_some(Self::Search).into_iter().chain([Self::LoseTime]);
        match sheet.halted_for() {
            None | Some(Reason::Dusk) => usual.collect(),
            Some(reason) if reason.encounter() == Some(Encounter::BY_NIGHT) => vec![Self::SleepOn],
            Some(Reason::Dawn | Reason::Meeting(_)) => usual.chain([Self::GoOn]).collect(),
            Some(reason) => {
                let onward = (reason != Reason::Standstill).then_some(Self::GoOn);
                Self::asides(&sheet.state).chain(usual).chain([Self::Stay, Self::StopHere]).chain(onward).collect()
            }
        }
    }

    /// The known places in sight, but for those in the party's own hex and those that its way leads to anyway.
    fn asides(state: &State) -> impl Iterator<Item = Self> {
        let sight = u32::from(state.setup.options.sight());
        let on_the_way = state.progress.hexes_ahead().take(sight as usize + 1).filter(|_| !state.is_lost());
        let making_for: Vec<_> = on_the_way.chain(state.progress.aim.aside).collect();
        let is_in_sight = move |place: &&Place| {
            let steps = state.hex().map(|here| here.steps_to(place.hex));
            steps.is_some_and(|steps| (1..=sight).contains(&steps)) && !making_for.contains(&place.hex)
        };
        let places = state.setup.map.iter().flat_map(|map| &map.places).filter(is_in_sight);
        let aside = |place: &Place| Self::TurnAside(place.hex, Narrator::new(&state.setup).gms_place(place.id()));
        places.filter(|place| state.knows(place)).map(aside)
    }
}

impl HaltView {
    pub(super) fn of(sheet: &Sheet, rows_are_due: bool) -> Self {
        let (narrator, reason) = (Narrator::new(&sheet.state.setup), sheet.halted_for());
        let met = section_met(sheet)
            .into_iter()
            .flat_map(card_first)
            .filter(|item| !is_folded_away(item) && !is_on_the_card(item));
        let is_an_event = reason.is_some_and(Reason::is_an_event) || sheet.encounter_at_hand().is_some();
        let is_evening = sheet.has_ended_its_march() && !is_an_event && !rows_are_due;
        Self {
            title: match reason {
                _ if is_evening => Some("Evening".into()),
                Some(Reason::Standstill) => Some("Where to?".into()),
                Some(reason) if is_an_event => Some(headline(narrator, reason)),
                _ if rows_are_due || sheet.now.moment.phase() == Phase::Morning => None,
                _ => Some("Waiting for a roll".into()),
            },
            setting: format!("{} · {}", words::hour(sheet), spot(sheet)),
            advice: (reason == Some(Reason::Standstill))
                .then_some("Tap a hex next to the party to go there, or stop here for the evening."),
            is_an_event,
            met: met.filter_map(|item| ItemView::of(narrator, item)).collect(),
            has_an_encounter: sheet.brief().is_some(),
            awaits_a_response: sheet.awaits_a_response(),
            is_evening,
            options: HaltOption::all(sheet),
        }
    }
}

/// Whether the halt's title or a situation's own card tells it.
fn is_on_the_card(item: &Item) -> bool {
    match item.fact() {
        Some(Fact::Encounter(met)) => {
            met.origin.is_none() && met.particulars.as_ref().is_some_and(|it| !it.name.is_empty())
        }
        fact => matches!(fact, Some(Fact::Beat(Beat::Saw(..)) | Fact::Halted(_))),
    }
}

/// The part of the day that the halt shows, and that is therefore left out of the GM's column.
pub(super) fn section_met(sheet: &Sheet) -> Option<&Section> {
    match sheet.halted_for() {
        Some(Reason::Meeting(_)) => sheet.section(Part::Chase),
        _ => sheet.encounter_at_hand(),
    }
}

/// What a halt is for, in a few words that hold no tense.
pub(super) fn headline(narrator: Narrator, reason: Reason) -> String {
    match reason {
        Reason::Encounter(Encounter::BY_NIGHT) => "An encounter in the night".into(),
        Reason::Encounter(_) => "An encounter".into(),
        Reason::Outcome(_) => "How it went".into(),
        Reason::Meeting(Side::Pursuer) => "The pursuer catches up".into(),
        Reason::Meeting(Side::Quarry) => "The party catches up with its quarry".into(),
        Reason::Find(place) => format!("In sight: {}", narrator.gms_place(place)),
        Reason::Place(place) => format!("At {}", narrator.gms_place(place)),
        Reason::Arrival => "Arrival".into(),
        Reason::Called(_) => "A halt that you called".into(),
        Reason::Dawn | Reason::Standstill | Reason::Dusk => String::new(),
    }
}

/// Where the party truly is.
fn spot(sheet: &Sheet) -> String {
    let (state, setup) = (&sheet.state, &sheet.state.setup);
    let is_on_the_border = sheet.region() != setup.ground_at(state.progress.position).region;
    let region = Narrator::new(setup).region(sheet.region());
    let region = if is_on_the_border { format!("Entering {region}") } else { region.into() };
    match setup.map.as_ref().zip(state.hex()) {
        Some((map, hex)) => format!("{region}, hex {}", map.name_of(hex)),
        None => format!("{region}, {}", words::distance_done(state)),
    }
}
