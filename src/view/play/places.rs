//! The GM's cards for the places that the party is at or near, or has come by today.

use crate::id::Id;
use crate::journey::{Fact, Nearness, Reason, Visit};
use crate::play::Sheet;
use crate::words;
use crate::world::map::{Place, PlaceId, PlaceKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaceCard {
    pub id: PlaceId,
    pub name: String,
    pub kind: PlaceKind,
    /// Its kind, its hex, and how near the party comes.
    pub whereabouts: String,
    pub is_known: bool,
    pub text: String,
    pub notes: String,
    /// The party is in its hex, and can search it.
    pub is_here: bool,
    /// It is part of the story now, and so has the centre of the screen.
    pub is_at_hand: bool,
}

impl PlaceCard {
    /// Those that the party enters come first.
    pub(super) fn all(sheet: &Sheet, has_the_centre: bool) -> Vec<Self> {
        let (now, found) = (&sheet.state, found_at_this_halt(sheet));
        let Some((map, here)) = now.setup.map.as_ref().zip(now.hex()) else { return Vec::new() };
        let visits: Vec<&Visit> = sheet
            .facts
            .iter()
            .filter_map(|fact| if let Fact::Visited(visit) = fact { Some(visit) } else { None })
            .collect();
        let card = |place: &Place| {
            let nearest = visits.iter().filter(|visit| visit.place == place.id()).max_by_key(|visit| visit.nearness);
            let after = |visit: &Visit| format!("after {}", words::duration(visit.after));
            let how = match (here.steps_to(place.hex), nearest) {
                (0, _) => "here".into(),
                (_, Some(visit)) if visit.nearness > Nearness::Beside => format!("entered {}", after(visit)),
                (1, _) => "next to the party".into(),
                (_, Some(visit)) => format!("passed {}", after(visit)),
                (_, None) if found.contains(&place.id()) => "in sight".into(),
                (_, None) => return None,
            };
            Some(Self {
                id: place.id(),
                name: place.gms_name().into(),
                kind: place.kind(),
                whereabouts: format!("{}, hex {}, {how}", place.kind().name(), map.name_of(place.hex)),
                is_known: sheet.state.knows(place),
                text: place.text.clone(),
                notes: place.notes.clone(),
                is_here: place.hex == here,
                is_at_hand: has_the_centre && (place.hex == here || found.contains(&place.id())),
            })
        };
        let reach =
            visits.iter().map(|visit| &visit.place).chain(&found).map(|place| here.steps_to(place.0)).fold(1, u32::max);
        let near = map.places.iter().filter(|place| here.steps_to(place.hex) <= reach);
        let mut cards: Vec<_> = near.filter_map(card).collect();
        cards.sort_by_key(|card| (!card.is_here, card.id));
        cards
    }
}

/// The places that have come into sight at the spot where the day is halted for one.
fn found_at_this_halt(sheet: &Sheet) -> Vec<PlaceId> {
    let Some(Reason::Find(first) | Reason::Place(first)) = sheet.halted_for() else { return Vec::new() };
    let here = sheet.told().iter().rev().take_while(|fact| fact.stretch().is_none());
    here.filter_map(|fact| if let Fact::Found(place) = fact { Some(*place) } else { None }).chain([first]).collect()
}
