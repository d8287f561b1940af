//! A fault, told to somebody who is filling in a form and has never seen the file behind it.

use super::capitalised;
use crate::fault::Fault;

/// The lists of a journey, and what the screens call one of their items.
const LISTS: [(&str, &str); 7] = [
    ("months[", "month"),
    ("weekdays[", "weekday"),
    ("seasons[", "season"),
    ("moons[", "moon"),
    ("route[", "leg"),
    ("regions[", "region"),
    ("party[", "traveller"),
];

/// `route[0].length` becomes "Leg 1, length". A path that no form shows is left as it is.
pub fn refusal(fault: &Fault) -> String {
    let in_list = LISTS.iter().find_map(|(list, noun)| {
        let (index, field) = fault.place.strip_prefix(list)?.split_once(']')?;
        Some(format!("{noun} {}{field}", index.parse::<u32>().ok()?.checked_add(1)?))
    });
    let place = in_list.as_ref().unwrap_or(&fault.place);
    let place = if place.contains('[') { place.clone() } else { place.replace('.', ", ").replace('_', " ") };
    let words = capitalised(&Fault::at(&place, &fault.cause).to_string());
    if words.ends_with('?') { words } else { words + "." }
}
