//! Encounters: the secret roll at dawn, and meeting what it or the night brings.

use super::{activities, checks, terrain};
use crate::dice::{D20, Dice};
use crate::journey::{Encounter, EncounterSwitch, Purpose};
use crate::rules::encounters::{self, Looming, night};
use crate::rules::travel::Site;
use crate::rules::{Part, Scene, Step, Today};

const HOURS: u8 = 8;
const AT_DAWN: u16 = 0;
/// Encounter distances are rolled in tens of feet.
const FEET_PER_PIP: u16 = 10;

/// Whether one comes, and in which hour. What it is must wait for the march.
pub fn roll_at_dawn(today: &mut Today, scene: &Scene) -> Step<Option<Looming>> {
    if today.setup.options.encounters == EncounterSwitch::None {
        return Ok(None);
    }
    today.begin(Part::Encounter(AT_DAWN));
    let usual = today.rulebook.type_of(scene.region).encounter_from;
    let threshold = today.setup.region(scene.region).encounter_from.unwrap_or(usual);
    if today.roll(Purpose::Encounter, D20)? < threshold.into() {
        return Ok(None);
    }
    loom(today, AT_DAWN).map(Some)
}

fn loom(today: &mut Today, nth: u16) -> Step<Looming> {
    let encounter = Encounter::at(today.roll(Purpose::EncounterHour.nth(nth), Dice::d(HOURS))?);
    Ok(Looming { nth, encounter, is_picked: false })
}

/// The encounter that the GM's nth act calls for.
pub fn add(today: &mut Today, scene: &Scene, act: u16) -> Step {
    today.begin(Part::Encounter(act + 1));
    let looming = loom(today, act + 1)?;
    meet_by_day(today, scene, looming)
}

pub fn meet_by_day(today: &mut Today, scene: &Scene, mut looming: Looming) -> Step {
    let site = today.site_at(looming.encounter.starts_at());
    looming.encounter.lookouts = activities::lookouts(today, &Scene { region: site.region, ..*scene });
    meet(today, looming, site)
}

/// In camp there is no pace, but the weather holds.
pub fn keep_watch(today: &mut Today, scene: &Scene, in_a_haven: bool) -> Step {
    let site = today.site_here();
    let camp = Scene { region: site.region, pace: None, ground: None, ..*scene };
    let perception = |today: &Today, who| checks::perception(today, &camp, who).terms(None);
    night::roll(today, in_a_haven, perception)?.map_or(Ok(()), |looming| meet(today, looming, site))
}

fn meet(today: &mut Today, looming: Looming, site: Site) -> Step {
    let nth = looming.nth;
    let Some(mut encounter) = looming.fill_in(today, site)? else { return Ok(()) };
    let dice = terrain::going(today, site.region).encounter_distance;
    encounter.feet = Some(today.roll(Purpose::EncounterDistance.nth(nth), dice)? * FEET_PER_PIP);
    encounters::announce(today, encounter);
    today.prompt(Purpose::Outcome.nth(nth));
    Ok(())
}
