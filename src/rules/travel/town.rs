//! Nothing of the wilderness is met inside a settlement, unless the GM has given it a table of its own.

use crate::journey::Quarters;
use crate::rules::Today;
use crate::units::{HOUR, Seconds};
use crate::world::gm_tables::{Area, DayPart};

/// With no map to say so, a party is out of the settlement that it slept in after this much travel.
const TIME_TO_LEAVE: Seconds = HOUR;

/// Whether the party is still in the settlement that it woke in, or has stopped in one.
pub fn shelters(today: &Today, is_walking: bool) -> bool {
    let has_a_table = |id| today.setup.tables.given_to(Area::Place(id), DayPart::Day).is_some();
    if today.places_here().any(|place| has_a_table(place.id())) {
        return false;
    }
    let is_staying = today.orders.stay.is_some_and(|stay| stay.quarters != Quarters::Camp);
    let is_in_its_hex = || today.places_here().any(|place| place.has_lodgings() && today.has_found(place));
    let woke_here = today.woke_at.on_map().map(|woke_at| woke_at.truly.hex) == today.hex();
    (is_staying && !is_walking) || until_out(today).is_some() || ((woke_here || !is_walking) && is_in_its_hex())
}

/// The travel that it will take to be out of a settlement that is on no map.
pub fn until_out(today: &Today) -> Option<Seconds> {
    let is_lodged = today.woke_lodged && !today.coming.is_empty() && !today.progress().is_on_the_map();
    Some(TIME_TO_LEAVE - today.clock.travelled).filter(|left| is_lodged && *left > 0)
}

/// Whether an encounter's hour has come, and it waits for the party to leave.
pub fn holds_an_encounter(today: &Today) -> bool {
    today.coming.first().is_some_and(|looming| looming.encounter.starts_at() <= today.clock.now())
}
