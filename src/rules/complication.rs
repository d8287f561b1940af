//! Adventuring's complication, terrain and obstacle tables. A 5A journey can switch to them.

use super::{Step, Today};
use crate::dice::Dice;
use crate::journey::{Cause, CombatRowsSwitch, Encounter, Purpose, Stat, TerrainLengthSwitch};
use crate::units::Unit;
use crate::world::content::{Complication, DEPTH_DICE, EncounterKind};

pub fn roll(today: &mut Today, nth: u16) -> Step<Complication> {
    let rolled = *today.roll_on(Purpose::Complication.nth(nth), &today.rulebook.tables().complications)?;
    Ok(match (today.setup.options.combat_rows, rolled) {
        (CombatRowsSwitch::Swapped, Complication::FairCombat) => Complication::UnfairCombat,
        (CombatRowsSwitch::Swapped, Complication::UnfairCombat) => Complication::FairCombat,
        _ => rolled,
    })
}

pub fn kind_of(complication: Complication) -> Option<EncounterKind> {
    match complication {
        Complication::Nothing => None,
        Complication::FairCombat | Complication::UnfairCombat => Some(EncounterKind::Combat),
        Complication::Social => Some(EncounterKind::Social),
        Complication::Exploration => Some(EncounterKind::Exploration),
        Complication::Astray => Some(EncounterKind::Circumstance),
        Complication::DifficultTerrain | Complication::Obstacle => Some(EncounterKind::NaturalTerrain),
    }
}

/// Rolls a complication's hour and details.
pub fn flesh_out(today: &mut Today, nth: u16, complication: Complication, hours: u8) -> Step<Encounter> {
    let tables = today.rulebook.tables();
    let mut encounter = super::encounters::at_its_hour(today, nth, hours)?;
    encounter.complication = Some(complication);
    encounter.kind = kind_of(complication);
    match complication {
        Complication::Obstacle => {
            encounter.text.clone_from(today.roll_on(Purpose::Obstacle.nth(nth), &tables.obstacles)?)
        }
        Complication::DifficultTerrain => {
            encounter.text.clone_from(today.roll_on(Purpose::Terrain.nth(nth), &tables.terrain)?);
            if encounter.text.contains(DEPTH_DICE) {
                let depth = today.roll(Purpose::Depth.nth(nth), Dice::new(2, 10))?;
                encounter.text = encounter.text.replace(DEPTH_DICE, &depth.to_string());
            }
            let unit = match today.setup.options.terrain_length {
                TerrainLengthSwitch::Miles => Unit::Miles,
                TerrainLengthSwitch::Km => Unit::Km,
            };
            let length = today.roll(Purpose::TerrainLength.nth(nth), Dice::d(10))?;
            encounter.length = i64::from(length) * today.setup.profile().one(unit);
        }
        _ => {}
    }
    Ok(encounter)
}

/// Puts the party at the start of a complication's difficult terrain, if it has any.
pub fn enter_terrain(today: &mut Today, encounter: &Encounter) {
    today.set(Stat::RoughAhead, today.stat(Stat::RoughAhead).max(encounter.length), Cause::Encounter);
}
