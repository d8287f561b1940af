//! Encounters: the secret roll at dawn, and meeting what it or the night brings.

use super::checks;
use crate::dice::D20;
use crate::journey::{EncounterSwitch, Purpose};
use crate::rules::encounters::{self, Looming, Referee, fight, night, situations};
use crate::rules::{Part, Scene, Step, Today};

const HOURS: u8 = 8;
const AT_DAWN: u16 = 0;

/// Whether one comes, and in which hour. What it is must wait for the march.
pub fn roll_at_dawn(today: &mut Today, scene: &Scene) -> Step {
    if today.setup.options.encounters == EncounterSwitch::None {
        return Ok(());
    }
    today.begin(Part::Encounter(AT_DAWN));
    let usual = today.rulebook.type_of(scene.region).encounter_from;
    let threshold = today.setup.region(scene.region).encounter_from.unwrap_or(usual);
    if today.roll(Purpose::Encounter, D20)? >= threshold.into() {
        Looming::new(AT_DAWN, encounters::at_its_hour(today, AT_DAWN, HOURS)?).expect(today);
    }
    Ok(())
}

/// The encounter that the GM's nth act calls for.
pub fn call_for(today: &mut Today, act: u16) -> Step {
    today.begin(Part::Encounter(act + 1));
    Looming { is_called: true, ..Looming::new(act + 1, encounters::at_its_hour(today, act + 1, HOURS)?) }.expect(today);
    Ok(())
}

pub fn keep_watch(today: &mut Today, camp: &Scene, in_a_haven: bool) -> Step<Option<Looming>> {
    night::roll(today, in_a_haven, |today, who| checks::perception(today, camp, who).terms(None))
}

pub fn meet(today: &mut Today, referee: &dyn Referee, looming: Looming) -> Step {
    let (nth, site) = (looming.nth, looming.site(today));
    let Some(mut at_hand) = situations()?.fill_in(today, looming, site)? else { return Ok(()) };
    fight::roll_distance(today, &mut at_hand)?;
    situations()?.announce(today, at_hand, referee)?;
    today.prompt(Purpose::Outcome.nth(nth));
    Ok(())
}
