//! The GM's cards for the places that the party is at or near, or has come by today.

use crate::id::Id;
use crate::journey::{Fact, Nearness, State, Visit};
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
}

impl PlaceCard {
    /// Those that the party enters come first.
    pub(super) fn all(sheet: &Sheet, now: &State) -> Vec<Self> {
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
            })
        };
        let reach = visits.iter().map(|visit| here.steps_to(visit.place.0)).fold(1, u32::max);
        let near = map.places.iter().filter(|place| here.steps_to(place.hex) <= reach);
        let mut cards: Vec<_> = near.filter_map(card).collect();
        cards.sort_by_key(|card| (!card.is_here, card.id));
        cards
    }
}
