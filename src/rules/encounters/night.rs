//! The watches: whether something comes in the night, and who is awake to see it.

use super::Looming;
use crate::check::{Edge, Terms};
use crate::dice::{D20, Dice};
use crate::journey::{Encounter, Purpose, TravellerId, Watch};
use crate::rules::travel::stay;
use crate::rules::{Part, Step, Today};
use crate::world::Region;

/// Rolls for the night, once camp is made. `perception` gives the terms of a watcher's Perception check.
pub fn roll(
    today: &mut Today,
    in_a_haven: bool,
    perception: impl Fn(&Today, TravellerId) -> Terms,
) -> Step<Option<Looming>> {
    if !today.setup.keeps_watches() || in_a_haven || stay::is_indoors(today) {
        return Ok(None);
    }
    today.begin(Part::Encounter(Encounter::BY_NIGHT));
    let threshold = today.setup.region(today.region_here()).night_encounter_from;
    if today.roll(Purpose::NightEncounter, D20)? < threshold.unwrap_or(Region::USUAL_NIGHT_ENCOUNTER_FROM).into() {
        return Ok(None);
    }
    let characters: Vec<_> = today.characters().iter().map(|(who, _)| *who).collect();
    let watches = today.setup.watches_of(&characters);
    let number = match watches.len() {
        1 => 1,
        count => today.roll(Purpose::Watch, Dice::d(count as u8))?,
    };
    let awake = watches[usize::from(number) - 1].iter().map(|who| (*who, passive(perception(today, *who)))).collect();
    let encounter = Encounter { watch: Some(Watch { number, awake }), ..Encounter::default() };
    Ok(Some(Looming::new(Encounter::BY_NIGHT, encounter)))
}

/// The score of a check that is not rolled.
pub fn passive(terms: Terms) -> i32 {
    let edge = match terms.edge {
        Edge::Advantage => 5,
        Edge::Normal => 0,
        Edge::Disadvantage => -5,
    };
    10 + terms.bonus + edge
}
